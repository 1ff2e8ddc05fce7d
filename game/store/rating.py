"""A rating in the manner of Elo's, moved by each hand. docs/progress.md explains it."""

from typing import Final

from game.bots.cast import Level
from game.engine.seats import Seat
from game.store.players import PERSON, Players

FIRST_RATING: Final = 1000.0
# These gaps, on this scale, give the shares of hands that the levels win in the arena.
LEVEL_RATINGS: Final = {Level.EASY: 750, Level.NORMAL: 1000, Level.EXPERT: 1250}
_SCALE: Final = 2000
_STEP: Final = 16


def rated(rating: float, players: Players, seat: Seat, has_won: bool) -> float:
    """The lone person's rating after a hand. A side is as strong as the mean of its players."""

    def strength(seats: tuple[Seat, ...]) -> float:
        levels = [players[each].level for each in seats]
        return sum(rating if level is PERSON else LEVEL_RATINGS[level] for level in levels) / 2

    behind = strength(seat.opponents) - strength((seat, seat.partner))
    expected: float = 1 / (1 + 10 ** (behind / _SCALE))
    result = 1 if has_won else 0
    return round(rating + _STEP * (result - expected), 2)
