"""How far a choice fell short of the hint that could have been had for it."""

from enum import StrEnum
from typing import Final, NamedTuple

from game.coach.hints import Hint, margin
from game.engine.actions import Action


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


class Mark(NamedTuple):
    grade: Grade
    loss: float = 0.0
    loss_of: Prize = Prize.HAND


# The losses above which a choice is an inaccuracy, and a mistake.
_LIMITS: Final = {Prize.HAND: (0.02, 0.1), Prize.MATCH: (0.015, 0.04)}


def mark(advice: Hint, action: Action) -> Mark:
    """The grade of an action. Only the part of its loss that noise cannot explain counts."""
    if action == advice.action:
        return Mark(Grade.BEST)
    best, chosen = advice.appraisals[advice.action], advice.appraisals[action]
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
