"""The four seats and the two sides. Both are numbers too, so that they index a deal or a score."""

from enum import IntEnum
from typing import Final


class Side(IntEnum):
    NS = 0
    EW = 1

    @property
    def other(self) -> "Side":
        return SIDES[1 - self]

    @property
    def seats(self) -> tuple["Seat", ...]:
        return SEATS[self :: len(SIDES)]


class Seat(IntEnum):
    """A seat at the table. They count clockwise from South."""

    SOUTH = 0
    WEST = 1
    NORTH = 2
    EAST = 3

    @property
    def title(self) -> str:
        return self.name.capitalize()

    @property
    def side(self) -> Side:
        return SIDES[self % len(SIDES)]

    @property
    def partner(self) -> "Seat":
        return self.clockwise(2)

    @property
    def opponents(self) -> tuple["Seat", "Seat"]:
        return self.clockwise(1), self.clockwise(3)

    def clockwise(self, steps: int) -> "Seat":
        return SEATS[(self + steps) % len(SEATS)]


SEATS: Final = tuple(Seat)
SIDES: Final = tuple(Side)


def seat_named(word: str) -> Seat | None:
    """The seat with this name or initial, in any letter case."""
    return next((seat for seat in SEATS if word.upper() in (seat.name, seat.name[0])), None)
