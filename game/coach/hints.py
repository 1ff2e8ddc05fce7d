"""The expert's advice to a seat, from that seat's view alone. A review is made of these too."""

from typing import Final, NamedTuple

from game.bots import levels
from game.bots.thinking import Appraisal, PenaltyReason, Thinking, best_of
from game.coach.grading import Mark, margin, mark
from game.coach.reasons import explain, seed_for
from game.coach.themes import Theme
from game.engine.actions import NO_PAIR, PASS, REVEAL, Action, Bid, Play
from game.engine.outlook import is_settled
from game.engine.phases import Phase
from game.engine.view import View
from game.words import Phrase, phrase

_LEAST_GAP: Final = 0.005


class Hint(NamedTuple):
    action: Action
    chances: dict[Action, float]  # of winning the hand, for each alternative
    reason: Phrase
    marks: dict[Action, Mark]
    theme: Theme | None  # None where every choice is as good


def hint(view: View, seed: int = 0, taken: Action | None = None) -> Thinking[Hint]:
    """The expert's advice. Another `seed` gives a second opinion.

    If what was `taken` is a slip, the reason is the difference from that.
    """
    appraisals = yield from levels.appraise(view, seed_for(view) + seed, levels.BUDGET)
    return (yield from advice(view, appraisals, taken))


def advice(view: View, appraisals: list[Appraisal], taken: Action | None = None) -> Thinking[Hint]:
    """The hint from these appraisals. A move that rates higher is shown level, or explained."""
    best = best_of(appraisals)
    marks = {each.action: mark(best, each) for each in appraisals}
    higher = [each for each in appraisals if each.chance - best.chance > margin(each)]
    chances = {
        each.action: each.chance if each in higher else min(each.chance, best.chance)
        for each in appraisals
    }
    if taken is not None and marks[taken].grade.is_bad:
        theme, why = yield from explain(view, best.action, taken)
        return Hint(best.action, chances, why, marks, theme)
    other = _temptation(view, best, appraisals)
    if other is None:
        return Hint(best.action, chances, _for_level(view, best.action), marks, None)
    theme, why = yield from explain(view, best.action, other)
    if _is_any_low_card(best.action, other, marks):
        assert isinstance(other, Play)
        why = phrase("why.any_low", other=other.card.pretty)
    if higher:
        why = phrase(_why_not(higher, best), why=why)
    matters = any(each.grade.is_bad for each in marks.values())
    return Hint(best.action, chances, why, marks, theme if matters else None)


def _temptation(view: View, best: Appraisal, appraisals: list[Appraisal]) -> Action | None:
    """The move to set the best against: the likeliest to be chosen of those that are worse."""
    others = [each for each in appraisals if each.action != best.action]
    if not others:
        return None
    if view.phase is Phase.AUCTION:
        if best.action is PASS:
            return next(action for action in view.legal if isinstance(action, Bid))
        return PASS if PASS in view.legal else best.action
    if view.phase is Phase.PLAY and NO_PAIR not in view.legal:
        others = [each for each in others if _is_behind(each, best)]
    if any(each.action is REVEAL for each in others):
        return REVEAL
    return best_of(others).action if others else None


def _is_behind(appraisal: Appraisal, best: Appraisal) -> bool:
    """Whether it is worse by more than the sampling can explain, if not by enough to be a slip."""
    return best.chance - appraisal.chance > 2 * appraisal.std_error + _LEAST_GAP


def _for_level(view: View, best: Action) -> Phrase:
    if len(view.legal) == 1:
        return phrase("why.forced")
    if not isinstance(best, Play):
        return phrase("why.level_call")
    return phrase("why.settled" if is_settled(view) else "why.level", card=best.card.pretty)


def _is_any_low_card(best: Action, other: Action, marks: dict[Action, Mark]) -> bool:
    """Whether several cards with no points are level, and the one to keep has some."""
    low = [each for each in marks if isinstance(each, Play) and not each.card.points]
    are_level = len(low) > 1 and best in low and not any(marks[each].grade.is_bad for each in low)
    return are_level and isinstance(other, Play) and other.card.points > 0


def _why_not(higher: list[Appraisal], best: Appraisal) -> str:
    if all(each.match < best.match for each in higher):
        return "hint.for_the_match"
    if all(each.penalty_reason is PenaltyReason.UNSOUND for each in higher):
        return "hint.for_sound_play"
    return "hint.for_safety"
