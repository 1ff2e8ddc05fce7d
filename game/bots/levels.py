"""The three levels. Each answers from a seat's view, a seed and a budget, and nothing else."""

from random import Random
from typing import Final

from game.bots import alone, bidding, search, thumb
from game.bots.cast import Temper
from game.bots.level import Level
from game.bots.manners import polite
from game.bots.questions import Kind, choose_among
from game.bots.thinking import Appraisal, Thinking, best_of
from game.engine.actions import NO_PAIR, PAIR, PASS, Action
from game.engine.phases import Phase
from game.engine.view import View

WORK: Final = 30_000  # the expert's budget for a decision, in looks at the policy, on any device
_PAIR_SHARE: Final = 4  # a fourth of the budget hides in the pause after a trick
_NORMAL_BY_THUMB: Final = 0.17  # the share of its cards, which sets it midway between the others
_EASY_GOES_ALONE: Final = 0.85
# What a temper adds to a bid or a double: card points for easy, and game points for the others.
_DARING_POINTS, _DARING_MERIT = 0.5, 0.06


def decide(
    view: View, level: Level, seed: int, work: int | None = None, temper: Temper = Temper.STEADY
) -> Thinking[Action]:
    """One of the seat's choices."""
    work = work or WORK
    if len(view.legal) == 1:
        return view.legal[0]
    if PAIR in view.legal:
        if not search.pair_moves_contract(view):
            return NO_PAIR
        if level is not Level.EXPERT:
            return PAIR
        work //= _PAIR_SHARE
    elif view.phase is Phase.SINGLE:
        least = _EASY_GOES_ALONE if level is Level.EASY else alone.WORTH_A_THOUGHT
        if (yield from alone.chance_alone(view, seed)) < least:
            return PASS
    elif view.phase is not Phase.PLAY:
        if level is Level.EASY:
            return thumb.before_play(view, temper.daring * _DARING_POINTS)
        return best_of((yield from bidding.appraise(view, temper.daring * _DARING_MERIT))).action
    elif view.single is None and level is not Level.EXPERT:
        by_thumb = level is Level.EASY or Random(seed).random() < _NORMAL_BY_THUMB
        kind, twin_of = Kind.BY_THUMB if by_thumb else Kind.BY_POLICY, search.twins(view)
        return (yield from choose_among(view, kind, (twin_of[move] for move in polite(view))))
    return best_of((yield from appraise(view, seed, work))).action


def appraise(view: View, seed: int, work: int) -> Thinking[list[Appraisal]]:
    """The expert's opinion of each of the seat's choices."""
    if NO_PAIR in view.legal:
        return search.appraise_pair(view, seed, work)
    if view.single is not None:
        return alone.appraise_cards(view, seed, work)
    if view.phase is Phase.SINGLE:
        return alone.appraise_offer(view, seed, work)
    if view.phase is Phase.PLAY:
        return search.appraise_cards(view, seed, work)
    return bidding.appraise(view)
