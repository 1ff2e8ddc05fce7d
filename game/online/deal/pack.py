"""One pack: its plan, and every entry about it that this device holds."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import Final

from game.engine.cards import FIRST_DEAL, HAND_SIZE, Card
from game.engine.seats import SEATS
from game.host.network import Sodium
from game.online.deal.entries import PACK_BYTES, Entry, Kind, Plan, chunks
from game.online.deal.shuffle import Faces
from game.online.identity import ID_BYTES, KEY_BYTES

PLACES: Final = {Kind.FIRST_KEYS: range(FIRST_DEAL), Kind.LAST_KEYS: range(FIRST_DEAL, HAND_SIZE)}
_MOST_ENTRIES: Final = 300  # from one device: several times what a hand needs
_LONGEST_MOVE: Final = 24
_LONGEST_DATA: Final = 16_000


class Pack:
    def __init__(self, sodium: Sodium, plan: Plan, faces: Faces | None = None) -> None:
        self.sodium, self.plan, self.id = sodium, plan, plan.id
        self.devices = range(len(plan.devices))
        self.faces = faces or Faces(sodium, self.id)
        self.entries: dict[bytes, Entry] = {}
        self.two_faced: int | None = None  # a device that has given one question two answers
        self._ids: dict[Entry, bytes] = {}
        self._answers: dict[tuple[object, ...], Entry] = {}
        self._by_kind: dict[Kind, list[Entry]] = {kind: [] for kind in Kind}
        self._counts: Counter[int] = Counter()
        # The stage of the shuffle that is due, if any, and the pack as the last stage left it.
        self.stage_due: tuple[int, Kind] | None = self.stages[0]
        self.points: list[bytes] = []

    def add(self, entry: Entry) -> bool:
        """Returns whether it is new, well formed and truly signed."""
        if entry in self._ids or not self._is_well_formed(entry):
            return False
        name, key = entry.id, self.plan.devices[entry.author]
        if name in self.entries or not self.sodium.verify(key, name, entry.signature):
            return False
        self._index(name, entry)
        return True

    def only(self, ids: Iterable[bytes]) -> "Pack":
        """The pack as a device that held just these entries saw it."""
        part = Pack(self.sodium, self.plan, self.faces)
        for name in sorted(set(ids)):
            part._index(name, self.entries[name])
        return part

    def _index(self, name: bytes, entry: Entry) -> None:
        self.entries[name], self._ids[entry] = entry, name
        self._by_kind[entry.kind].append(entry)
        self._counts[entry.author] += 1
        if self._answers.setdefault(entry.question, entry) is not entry:
            self.two_faced = entry.author
        if entry.kind in (Kind.SHUFFLE, Kind.LOCK):
            self._follow_shuffle()

    def _is_well_formed(self, entry: Entry) -> bool:
        subjects: Collection[int] = self.devices
        if entry.kind in (Kind.MOVE, Kind.NO_PAIR):
            subjects = SEATS
        elif entry.after and entry.kind is not Kind.SEED:
            return False
        if (
            entry.pack != self.id
            or entry.author not in self.devices
            or entry.subject not in subjects
        ):
            return False
        if self._counts[entry.author] >= _MOST_ENTRIES or len(entry.text) > _LONGEST_MOVE:
            return False
        size, is_own = len(entry.data), entry.author == entry.subject
        match entry.kind:
            case Kind.SHUFFLE:
                return is_own and size == 2 * KEY_BYTES + PACK_BYTES
            case Kind.LOCK:
                return is_own and size == PACK_BYTES
            case Kind.FIRST_KEYS | Kind.LAST_KEYS:
                slots = self.plan.slots_of_others(entry.subject, PLACES[entry.kind])
                return size == KEY_BYTES * len(slots)
            case Kind.SEED:
                return size == KEY_BYTES
            case Kind.BACK | Kind.OBJECTION:
                return is_own and size % ID_BYTES == 0 and size <= _LONGEST_DATA
        return size <= 3 * KEY_BYTES

    # Finding entries.

    def id_of(self, entry: Entry) -> bytes:
        return self._ids[entry]

    def all(self, kind: Kind) -> list[Entry]:
        return self._by_kind[kind]

    def by(self, author: int, kind: Kind, subject: int, after: bytes = b"") -> Entry | None:
        return self._answers.get((author, kind, subject, after))

    def of(self, device: int, kind: Kind) -> Entry | None:
        """A device's own entry, or else the one that its stand-in gave for it."""
        found = [e for e in self.all(kind) if e.subject == device and self.speaks_for(e, device)]
        return min(found, key=lambda entry: entry.author != device, default=None)

    def speaks_for(self, entry: Entry, device: int) -> bool:
        if entry.author == device:
            return True
        return entry.author == self.plan.stand_in_for(device) and self.is_given_up(device)

    def is_given_up(self, device: int) -> bool:
        """Whether its stand-in has been given its seed: by itself, or in parts by all the rest."""
        givers = {entry.author for entry in self.all(Kind.PART) if entry.subject == device}
        return device in givers or (self.is_split and len(givers) == len(self.devices) - 1)

    @property
    def is_split(self) -> bool:
        """Between two people there is no safe split, since one part would be the whole seed."""
        return len(self.devices) > 2

    # The shuffle.

    @property
    def stages(self) -> list[tuple[int, Kind]]:
        """The last to shuffle is the first to lock, which saves one wait."""
        shuffles = [(device, Kind.SHUFFLE) for device in self.devices]
        return shuffles + [(device, Kind.LOCK) for device in reversed(self.devices)]

    def _follow_shuffle(self) -> None:
        for device, kind in self.stages:
            self.stage_due = device, kind
            if not (entry := self.by(device, kind, device)):
                return
            self.points = chunks(entry.data[-PACK_BYTES:])
        self.stage_due = None

    def commitment(self, device: int) -> bytes | None:
        entry = self.by(device, Kind.SHUFFLE, device)
        return entry.data[:KEY_BYTES] if entry else None

    def lacking(self, kind: Kind) -> list[int]:
        return [device for device in self.devices if not self.of(device, kind)]

    def open(self, slot: int, holders_key: bytes) -> Card | None:
        """The card in a slot, once the other devices have given their keys to it."""
        seat, place = divmod(slot, HAND_SIZE)
        kind, keys = Kind.FIRST_KEYS if place < FIRST_DEAL else Kind.LAST_KEYS, [holders_key]
        for device in self.devices:
            if device != self.plan.holders[seat]:
                entry = self.of(device, kind)
                assert entry
                index = self.plan.slots_of_others(device, PLACES[kind]).index(slot)
                keys.append(chunks(entry.data)[index])
        return self.faces.open(self.points[slot], keys)
