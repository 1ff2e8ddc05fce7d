"""Puzzles: a position with the other hands hidden, and the moves that are right in it."""

import json
from collections.abc import Collection
from functools import cache
from typing import Final, NamedTuple

from game import ASSETS
from game.coach.review import position_before
from game.coach.themes import Theme
from game.codec import decode
from game.engine.actions import NO_PAIR, PAIR, Action, Play
from game.engine.hand import Hand
from game.engine.record import read_record
from game.engine.seats import Seat

FILE: Final = ASSETS / "practice/puzzles.json"
DIFFICULTIES: Final = (1, 2, 3)


class Puzzle(NamedTuple):
    id: str
    record: str  # up to the decision
    seat: Seat
    sound: tuple[Action, ...]  # the right answers, the best first
    tempting: Action  # a wrong one
    theme: str
    difficulty: int = 0  # or 0 for a player's own mistake
    is_defence: bool = False

    @property
    def preset(self) -> str:
        return self.record.split()[1]

    @property
    def position(self) -> Hand:
        hand = read_record(self.record)
        return position_before(hand, len(hand.turns) + 1, self.tempting in (PAIR, NO_PAIR))

    def choices(self, legal: tuple[Action, ...]) -> tuple[Action, ...]:
        """What may be answered: any card, but only a few of the bids or the trumps."""
        if isinstance(legal[-1], Play):
            return legal
        offered = {*legal[:2], self.sound[0], self.tempting}
        return tuple(action for action in legal if action in offered)


def set_of(theme: str) -> str:
    """The set that a theme's puzzles are in. Overbidding alone would give its answers away."""
    return "bidding" if theme in (Theme.OVERBIDDING, Theme.UNDERBIDDING) else theme


@cache
def shipped() -> tuple[Puzzle, ...]:
    return decode(tuple[Puzzle, ...], json.loads(FILE.read_bytes()))


def to_try(puzzles: Collection[Puzzle], done: Collection[str], preset: str) -> list[Puzzle]:
    """In the order to offer them: the unsolved, in the player's rules, and the easy ones first."""
    return sorted(puzzles, key=lambda p: (p.id in done, p.preset != preset, p.difficulty, p.id))
