"""Seats 0 to 3 run clockwise from South. A seat's side is its parity."""

from typing import Final

SOUTH, WEST, NORTH, EAST = range(4)
SEATS: Final = ("South", "West", "North", "East")
SIDES: Final = ("NS", "EW")


def side_of(seat: int) -> int:
    return seat & 1


def partner_of(seat: int) -> int:
    return seat ^ 2


def seat_named(word: str) -> int | None:
    """The seat with this name or initial, in any letter case."""
    for seat, name in enumerate(SEATS):
        if word.lower() in (name.lower(), name[0].lower()):
            return seat
    return None
