"""This device's copy of a room: the log, the packs, and what it has yet to send."""

from collections.abc import Iterable, Sequence
from typing import Final

from game.online.client.storage import RoomStorage, has_id, with_id
from game.online.deal.entries import Entry, Kind, Plan, chunks
from game.online.deal.pack import Pack
from game.online.deal.participant import Participant
from game.online.identity import Identity, digest
from game.online.net.messages import Inventory, Packet
from game.online.room.log import Log, LogStep
from game.online.room.state import Room
from game.online.room.tally import results_in
from game.online.wire import from_bytes, to_bytes

_MARK_BYTES: Final = 4


class Replica:
    def __init__(self, identity: Identity, storage: RoomStorage) -> None:
        self._identity, self._storage = identity, storage
        self.log = Log(identity, storage.room.steps)
        self.packs: dict[bytes, Pack] = {}
        self.participants: dict[bytes, Participant] = {}
        self._last_plan = storage.deal.last_pack
        self._new_steps: list[LogStep] = []
        self._new_entries: list[Entry] = []
        self._as_bytes: dict[Entry, bytes] = {}
        entries = [from_bytes(Entry, data) for data in storage.deal.entries]
        self._open_packs({entry.pack for entry in entries})
        self.add(entries)

    @property
    def room(self) -> Room | None:
        return self.log.room if self.log.steps else None

    def write(self, room: Room, above: int = 0) -> None:
        before = self.room
        self._new_steps.append(self.log.write(room, above))
        self._changed_from(before)

    def adopt(self, steps: Sequence[LogStep]) -> None:
        before = self.room
        self._storage.keep_apart(results_in(self.log.replaced_by(steps)))
        self.log.adopt(steps)
        self._changed_from(before)

    def _changed_from(self, before: Room | None) -> None:
        if before and before.pack and before.pack != self.log.room.pack:
            self._last_plan = before.pack
        self._open_packs()
        self._storage.save_room(self._storage.room._replace(steps=tuple(self.log.stored)))

    # Packs.

    def _open_packs(self, stored: Iterable[bytes] = ()) -> None:
        room, known = self.room, {*self.packs, *stored}
        plans = [room.pack, room.next_pack, self._last_plan] if room else []
        self.packs = {plan.id: self._pack_for(plan) for plan in plans if plan}
        self.participants = {n: each for n, each in self.participants.items() if n in self.packs}
        for name, pack in self.packs.items():
            # With its old seed, a pack that is planned a second time would hide nothing.
            is_usable = name in known or not has_id(self._storage.room.spent, name)
            is_ours = self._identity.key in pack.plan.devices
            if is_ours and is_usable and (name not in known or name in stored):
                self.participants[name] = Participant(pack, self._identity, self._signed)

    def _pack_for(self, plan: Plan) -> Pack:
        return self.packs.get(plan.id) or Pack(self._identity.sodium, plan)

    def _signed(self, entry: Entry) -> None:
        self._new_entries.append(entry)
        if entry.kind is Kind.SEED or (entry.kind is Kind.PART and entry.author == entry.subject):
            saved = self._storage.room
            self._storage.save_room(saved._replace(spent=with_id(saved.spent, entry.pack)))

    def add(self, entries: Iterable[Entry]) -> list[bytes]:
        """Returns the keys of the authors of those that are new."""
        authors = []
        for entry in entries:
            if (pack := self.packs.get(entry.pack)) and pack.add(entry):
                authors.append(pack.plan.devices[entry.author])
        return authors

    @property
    def _in_use(self) -> list[Pack]:
        plans = (self.room.pack, self.room.next_pack) if self.room else ()
        return [self.packs[plan.id] for plan in plans if plan]

    @property
    def entry_count(self) -> int:
        return sum(len(pack.entries) for pack in self.packs.values())

    # Catching up.

    @property
    def digest(self) -> bytes:
        """Of the entries for the hand and the next."""
        return digest(*sorted(name for pack in self._in_use for name in pack.entries), size=8)

    def inventory_for(self, other: bytes, salt: object) -> Inventory:
        """The salt is new each time, so that nobody can make two entries share a mark."""
        packs = self._in_use
        marks = b"".join(_mark(name, salt) for pack in packs for name in pack.entries)
        return Inventory(other[:_MARK_BYTES], tuple(pack.id for pack in packs), marks)

    def missing_from(self, inventory: Inventory, salt: object) -> tuple[Entry, ...]:
        if inventory.to != self._identity.key[:_MARK_BYTES]:
            return ()
        marks = set(chunks(inventory.marks, _MARK_BYTES))
        packs = [pack for name, pack in self.packs.items() if name in inventory.packs]
        held = (item for pack in packs for item in pack.entries.items())
        return tuple(entry for name, entry in held if _mark(name, salt) not in marks)

    def steps_after(self, tip: bytes) -> Packet:
        """For a device whose log ends there. A newcomer needs only the last step."""
        if (steps := self.log.since(tip)) is not None:
            return Packet(steps=steps)
        return Packet(
            steps=tuple(self.log.steps if tip else self.log.steps[-1:]), is_whole_log=True
        )

    # Sending.

    def take_news(self) -> Packet:
        """What this device has signed since last asked. It is saved first."""
        packet = Packet(steps=tuple(self._new_steps), entries=tuple(self._new_entries))
        self._new_steps, self._new_entries = [], []
        if packet.entries or packet.steps or self._last_plan != self._storage.deal.last_pack:
            self._save_entries()
        return packet

    def _save_entries(self) -> None:
        entries = [entry for pack in self._in_use for entry in pack.entries.values()]
        last = self._last_plan and self.participants.get(self._last_plan.id)
        if last and last.pack not in self._in_use:
            entries += [each for each in last.pack.entries.values() if each.author == last.device]
        self._as_bytes = {each: self._as_bytes.get(each) or to_bytes(each) for each in entries}
        stored = tuple(self._as_bytes.values())
        self._storage.save_deal(
            self._storage.deal._replace(entries=stored, last_pack=self._last_plan)
        )


def _mark(name: bytes, salt: object) -> bytes:
    return digest(str(salt), name, size=_MARK_BYTES)
