"""This device's part in one pack: the entries that it owes, and the secrets that they come from."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import reduce

from game.bots.thinking import Thinking
from game.engine.actions import NO_PAIR, Play, TrumpAction
from game.engine.seats import SEATS, Seat
from game.online.deal.entries import Entry, Kind, slot_of
from game.online.deal.moves import Deed, PublicHand, text_of
from game.online.deal.pack import PLACES, Pack
from game.online.deal.seat_hand import SeatHand
from game.online.deal.shuffle import Seed
from game.online.identity import KEY_BYTES, Identity

_NONCE = bytes(24)  # each sealing key is used for one message only


class Participant:
    def __init__(self, pack: Pack, identity: Identity, send: Callable[[Entry], object]) -> None:
        self.pack, self._identity, self._send = pack, identity, send
        self.device = pack.plan.devices.index(identity.key)
        self._seeds = {self.device: Seed(pack.sodium, identity.derive("seed", pack.id))}
        self._hands: dict[Seat, SeatHand] = {}

    @property
    def seed(self) -> Seed:
        return self._seeds[self.device]

    def _say(self, kind: Kind, subject: int, after: bytes = b"", data: bytes = b"") -> None:
        self._sign(Entry(self.pack.id, self.device, kind, subject, after, data=data))

    def _sign(self, entry: Entry) -> None:
        """Never a second answer to one question, which would look like cheating."""
        if not self.pack.by(entry.author, entry.kind, entry.subject, entry.after):
            entry = entry._replace(signature=self._identity.sign(entry.id))
            if self.pack.add(entry):
                self._send(entry)

    def object(self) -> None:
        """Stop the hand, for a foul that the entries held here show."""
        self._say(Kind.OBJECTION, self.device, data=b"".join(self.pack.entries))

    # The shuffle.

    @property
    def is_to_shuffle(self) -> bool:
        due = self.pack.stage_due
        return due is not None and due[0] == self.device and not self.pack.all(Kind.OBJECTION)

    def shuffle(self) -> Thinking[None]:
        """Take this device's stage."""
        due, points, seed = self.pack.stage_due, self.pack.points, self.seed
        faces = yield from self.pack.faces.prepare()
        try:
            if due == (self.device, Kind.SHUFFLE):
                shuffled = yield from seed.shuffle(points or faces)
                data = b"".join([seed.commitment, self._masked_seed(), *shuffled])
                self._say(Kind.SHUFFLE, self.device, data=data)
            elif due == (self.device, Kind.LOCK):
                locked = yield from seed.lock(points)
                self._say(Kind.LOCK, self.device, data=b"".join(locked))
        except ValueError:
            self.object()

    # Splitting a seed. It is the exclusive or of a public mask and each other device's part.

    def _part(self, owner: int, other: int) -> bytes:
        """Known to its owner and one other device. `other` is whichever of the two this is not."""
        return self._identity.shared_with(
            self.pack.plan.devices[other], "part", self.pack.id, owner
        )

    def _masked_seed(self) -> bytes:
        if not self.pack.is_split:
            return bytes(KEY_BYTES)
        others = (device for device in self.pack.devices if device != self.device)
        return reduce(_xor, (self._part(self.device, other) for other in others), self.seed.value)

    def _sealing_key(self, other: int, giver: int, absent: int) -> bytes:
        key = self.pack.plan.devices[other]
        return self._identity.shared_with(key, "stand-in", self.pack.id, giver, absent)

    def give_up(self, absent: int) -> None:
        """Give a stand-in our part of an absent device's seed, or all of our own as we leave."""
        stand_in = self.pack.plan.stand_in_for(absent)
        secret = self.seed.value if absent == self.device else self._part(absent, absent)
        key = self._sealing_key(stand_in, self.device, absent)
        self._say(Kind.PART, absent, data=self.pack.sodium.seal(key, _NONCE, secret))

    def seed_of(self, device: int) -> Seed | None:
        """Our own, or that of a device that we have been given to stand in for."""
        pack = self.pack
        is_ours = pack.plan.stand_in_for(device) == self.device and pack.is_given_up(device)
        if device not in self._seeds and is_ours:
            with suppress(ValueError):  # with a false part, the hand can only be thrown in
                self._seeds[device] = self._put_together(device)
        return self._seeds.get(device)

    def _put_together(self, absent: int) -> Seed:
        pack, parts = self.pack, {}
        for entry in pack.all(Kind.PART):
            if entry.subject == absent:
                key = self._sealing_key(entry.author, entry.author, absent)
                parts[entry.author] = pack.sodium.unseal(key, _NONCE, entry.data)
        if not (shuffle := pack.by(absent, Kind.SHUFFLE, absent)):
            raise ValueError("it has not shuffled")
        mask = shuffle.data[KEY_BYTES : 2 * KEY_BYTES]
        seed = Seed(pack.sodium, parts.get(absent) or reduce(_xor, parts.values(), mask))
        if seed.commitment != pack.commitment(absent):
            raise ValueError("the parts do not make the seed")
        return seed

    # The hand.

    def do_what_is_owed(self, public: PublicHand, standing_in_for: Collection[int]) -> None:
        """All that needs no choice: keys when they are due, and the seed at the end."""
        pack = self.pack
        if pack.is_given_up(self.device) and not pack.by(self.device, Kind.PART, self.device):
            self._say(Kind.BACK, self.device)
        if public.refused and not pack.all(Kind.OBJECTION):
            self.object()
        for device in (self.device, *standing_in_for):
            if not (seed := self.seed_of(device)):
                continue
            if public.is_over or pack.all(Kind.OBJECTION):
                if not pack.of(device, Kind.SEED):
                    self._say(Kind.SEED, device, public.head, seed.value)
            elif pack.stage_due is None and not pack.of(device, public.keys_due):
                slots = pack.plan.slots_of_others(device, PLACES[public.keys_due])
                self._say(public.keys_due, device, data=b"".join(seed.slot_keys[s] for s in slots))

    def hand_of(self, seat: Seat, public: PublicHand) -> SeatHand | None:
        """Up to date, if we hold its cards and the hand can go on. A contradiction stops it."""
        seed = self.seed_of(self.pack.plan.holders[seat])
        if seed is None or self.pack.all(Kind.OBJECTION) or public.is_over:
            return None
        if seat not in self._hands or self._hands[seat].public is not public:
            self._hands[seat] = SeatHand(public, seat, seed)
        try:
            while self._hands[seat].advance():
                pass
        except ValueError:
            self.object()
            return None
        return self._hands[seat] if public.is_dealt else None

    def seats_of(self, devices: Collection[int]) -> list[Seat]:
        return [seat for seat in SEATS if self.pack.plan.holders[seat] in devices]

    def move(self, held: SeatHand, deed: Deed, is_automatic: bool = False) -> None:
        seat, head = held.seat, held.public.head
        seed, data = self._seeds[self.pack.plan.holders[seat]], b""
        if deed is NO_PAIR:
            self._say(Kind.NO_PAIR, seat, head)
            return
        if isinstance(deed, Play):
            slot = slot_of(seat, held.hand.deal[seat].index(deed.card))
            data = bytes([slot]) + seed.slot_keys[slot]
        elif isinstance(deed, TrumpAction):
            data = seed.commit_to(str(deed), head)
        text = text_of(deed)
        self._sign(
            Entry(self.pack.id, self.device, Kind.MOVE, seat, head, text, data, is_automatic)
        )


def _xor(one: bytes, other: bytes) -> bytes:
    return bytes(a ^ b for a, b in zip(one, other, strict=True))
