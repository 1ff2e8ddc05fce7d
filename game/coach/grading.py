"""How far a choice fell short of the expert's."""

from enum import StrEnum
from math import exp
from typing import Final, NamedTuple

from game.bots.thinking import Appraisal

_MODEL_ERROR: Final = 0.02  # on top of the sampling's own: the bots' picture of play is not exact
_STEEPNESS: Final = 0.7  # so that the least of mistakes scores about 50


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"

    @property
    def is_bad(self) -> bool:
        return self in (Grade.INACCURACY, Grade.MISTAKE)


class Prize(StrEnum):
    """What a loss is a chance of winning."""

    HAND = "hand"
    MATCH = "match"


# The losses above which a choice is an inaccuracy, and a mistake.
_LIMITS: Final = {Prize.HAND: (0.02, 0.1), Prize.MATCH: (0.015, 0.04)}


class Mark(NamedTuple):
    grade: Grade
    loss: float = 0.0
    loss_of: Prize = Prize.HAND

    @property
    def accuracy(self) -> int:
        """From 0 to 100. A loss that may be noise costs nothing."""
        if not self.grade.is_bad:
            return 100
        return round(100 * exp(-_STEEPNESS * self.loss / _LIMITS[self.loss_of][1]))


def margin(appraisal: Appraisal) -> float:
    """How far its chance can be from the advised move's and mean nothing."""
    return 2 * appraisal.std_error + _MODEL_ERROR


def mark(best: Appraisal, chosen: Appraisal) -> Mark:
    """The grade of a choice. Only the part of its loss that noise cannot explain counts."""
    if chosen.action == best.action:
        return Mark(Grade.BEST)
    by_hand = _mark(Prize.HAND, best.chance - chosen.chance, margin(chosen))
    by_match = _mark(Prize.MATCH, best.match - chosen.match, 2 * chosen.std_error)
    if chosen.match > best.match:
        return by_match  # whatever it cost in this hand was well spent
    # A double, for one, moves the stake and leaves the chance of the hand as it was.
    return max(by_hand, by_match, key=lambda each: list(Grade).index(each.grade))


def _mark(prize: Prize, loss: float, noise: float) -> Mark:
    inaccuracy, mistake = _LIMITS[prize]
    if loss - noise > mistake:
        grade = Grade.MISTAKE
    else:
        grade = Grade.INACCURACY if loss - noise > inaccuracy else Grade.GOOD
    return Mark(grade, round(max(0.0, loss), 4), prize)
