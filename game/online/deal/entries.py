"""What devices say about one pack: signed entries, which count in whatever order they come."""

from enum import IntEnum
from functools import lru_cache
from typing import Final, NamedTuple

from game.engine.cards import HAND_SIZE, PACK
from game.engine.seats import SEATS, Seat
from game.online.identity import ID_BYTES, KEY_BYTES, digest
from game.online.wire import to_bytes

PACK_BYTES: Final = len(PACK) * KEY_BYTES


class Plan(NamedTuple):
    """Who shuffles a pack, and whose device holds each seat's cards."""

    nonce: bytes
    devices: tuple[bytes, ...]  # their public keys, in the order that they shuffle
    seats: tuple[Seat, ...]  # where each one's person sits

    @property
    def holders(self) -> tuple[int, ...]:
        """By seat: a place in `devices`."""
        return _holders(self.seats)

    @property
    def id(self) -> bytes:
        return _id_of(self)

    @property
    def is_sound(self) -> bool:
        sizes = map(len, (self.devices, set(self.devices), self.seats, set(self.seats)))
        return len(set(sizes)) == 1 and {*map(len, self.devices)} == {KEY_BYTES}

    def stand_in_for(self, device: int) -> int:
        """The device that plays for an absent one: its partner's, or else the next."""
        partner = self.seats[device].partner
        return (
            self.seats.index(partner) if partner in self.seats else (device + 1) % len(self.seats)
        )

    def slots_of_others(self, device: int, places: range) -> list[int]:
        seats = (seat for seat in SEATS if self.holders[seat] != device)
        return [slot_of(seat, place) for seat in seats for place in places]


@lru_cache(maxsize=16)
def _id_of(plan: Plan) -> bytes:
    return digest("pack", to_bytes(plan), size=ID_BYTES)


@lru_cache(maxsize=16)
def _holders(people: tuple[Seat, ...]) -> tuple[int, ...]:
    """A bot's cards go to its partner's device if that is a person's. The rest are spread."""
    holders = {seat: device for device, seat in enumerate(people)}
    for seat in people:
        holders.setdefault(seat.partner, holders[seat])
    spare = [seat for seat in SEATS if seat not in holders]
    holders |= {seat: index % len(people) for index, seat in enumerate(spare)}
    return tuple(holders[seat] for seat in SEATS)


def slot_of(seat: Seat, place: int) -> int:
    """The position in the shuffled pack of a seat's card, from its place in the deal."""
    return seat * HAND_SIZE + place


class Kind(IntEnum):
    """Beside each is what its `data` holds. Its `subject` is a device, or for a move a seat."""

    SHUFFLE = 0  # the seed's commitment, the seed masked by its parts, and the shuffled pack
    LOCK = 1  # the pack, with a key to each slot in place of the shuffling key
    FIRST_KEYS = 2  # the keys to the first four slots of the other devices' seats
    LAST_KEYS = 3  # likewise to the last four
    MOVE = 4  # a card's slot and key, or a trump's commitment
    NO_PAIR = 5
    PART = 6  # of the subject's seed, sealed for its stand-in; all of it if the subject sends it
    BACK = 7  # the subject has returned, and takes its seat from the stand-in
    SEED = 8  # the seed, at the end of the hand
    OBJECTION = 9  # the ids of entries that show a foul. It stops the hand.


class Entry(NamedTuple):
    pack: bytes  # the plan's id
    author: int  # a place in the plan's devices
    kind: Kind
    subject: int
    after: bytes = b""  # the id of the move before
    text: str = ""  # a move, as the table sees it
    data: bytes = b""
    is_automatic: bool = False  # the device moved for its idle person
    signature: bytes = b""

    @property
    def id(self) -> bytes:
        return digest("entry", to_bytes(self._replace(signature=b"")), size=ID_BYTES)

    @property
    def question(self) -> tuple[object, ...]:
        """What it answers. An honest device never gives one question two answers."""
        return self.author, self.kind, self.subject, self.after


def chunks(data: bytes, size: int = KEY_BYTES) -> list[bytes]:
    return [data[start : start + size] for start in range(0, len(data), size)]
