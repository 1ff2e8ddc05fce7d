"""The expert's advice to a seat, from that seat's view alone. A review is made of these too."""

from typing import Final, NamedTuple

from game.bots import levels
from game.bots.thinking import Appraisal, PenaltyReason, Thinking, best_of
from game.coach.reasons import reason
from game.engine.actions import Action
from game.engine.dealing import hashed
from game.engine.view import View
from game.words import Phrase, phrase

_MODEL_ERROR: Final = 0.02  # on top of the sampling's own: the bots' picture of play is not exact


class Hint(NamedTuple):
    action: Action
    chances: dict[Action, float]  # of winning the hand, for each alternative
    reason: Phrase
    appraisals: dict[Action, Appraisal]


def seed_for(view: View) -> int:
    """The seed for a hint, made only of what a record keeps, so that a replay has the same."""
    return hashed("coach", view.seat, *sorted(view.hand), *(action for _, action in view.turns))


def hint(view: View, seed: int = 0) -> Thinking[Hint]:
    """The expert's advice. Another `seed` gives a second opinion."""
    return advice(view, (yield from levels.appraise(view, seed_for(view) + seed, levels.BUDGET)))


def margin(appraisal: Appraisal) -> float:
    """How far its chance can be from the advised move's and mean nothing."""
    return 2 * appraisal.std_error + _MODEL_ERROR


def advice(view: View, appraisals: list[Appraisal]) -> Hint:
    """The hint from these appraisals. A move that rates higher is shown level, or explained."""
    best = best_of(appraisals)
    rivals = [each for each in appraisals if each.chance - best.chance > margin(each)]
    chances = {
        each.action: each.chance if each in rivals else min(each.chance, best.chance)
        for each in appraisals
    }
    why = reason(view, best.action)
    if rivals:
        why = phrase(_why_not(rivals, best), why=why)
    return Hint(best.action, chances, why, {each.action: each for each in appraisals})


def _why_not(rivals: list[Appraisal], best: Appraisal) -> str:
    if all(rival.match < best.match for rival in rivals):
        return "hint.for_the_match"
    if all(rival.penalty_reason is PenaltyReason.UNSOUND for rival in rivals):
        return "hint.for_sound_play"
    return "hint.for_safety"
