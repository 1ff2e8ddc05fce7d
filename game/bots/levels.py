"""The three levels. Each answers from a seat's view, a seed and a budget, and nothing else."""

from random import Random
from typing import Final

from game.bots import alone, bidding, thumb
from game.bots.cast import Temper
from game.bots.endings import sensible
from game.bots.level import Level
from game.bots.manners import polite
from game.bots.network import building
from game.bots.playout import action_of, as_seen
from game.bots.policy import Policy
from game.bots.search import Search
from game.bots.thinking import Appraisal, Budget, Thinking, best_of
from game.engine import actions as act
from game.engine.actions import Action
from game.engine.phases import Phase
from game.engine.view import View

WORK: Final = 9000  # the expert's budget for a decision, natively and in the browser alike
PAIR_WORK: Final = 500  # small enough to hide in the pause after a trick
_NORMAL_BY_THUMB: Final = 0.45  # the share of its cards, which sets it midway between the others
_EASY_GOES_ALONE: Final = 0.85
# What a temper adds to a bid or a double: card points for easy, and game points for the others.
_DARING_POINTS, _DARING_MERIT = 0.5, 0.06


def decide(
    view: View,
    level: Level,
    seed: int,
    work: int | None = None,
    temper: Temper = Temper.STEADY,
) -> Thinking[Action]:
    """One of the seat's choices."""
    rng, budget = Random(seed), Budget(work or WORK)
    if len(view.legal) == 1:
        return view.legal[0]
    if act.PAIR in view.legal:
        return (yield from answer_pair(view, level, seed))
    if level is not Level.EASY:
        yield from building("bidding", "play", "prospects")
    if view.single is not None:
        return best_of((yield from alone.appraise_cards(view, rng))).action
    if view.phase is Phase.SINGLE:
        if level is Level.EASY:
            chance = yield from alone.chance_alone(view, rng)
            return act.SINGLE if chance >= _EASY_GOES_ALONE else act.PASS
        return best_of((yield from alone.appraise_offer(view, rng, budget, fully=False))).action
    if view.phase is not Phase.PLAY:
        if level is Level.EASY:
            return thumb.before_play(view, temper.daring * _DARING_POINTS)
        return best_of(bidding.appraise(view, sensible(view), temper.daring * _DARING_MERIT)).action
    if level is Level.EXPERT:
        return (yield from Search(view, rng, budget).choose())
    seen = as_seen(view)
    if level is Level.EASY or rng.random() < _NORMAL_BY_THUMB:
        return action_of(thumb.move(seen, polite(view, seen)))
    return action_of(Policy(budget).favourite(seen, polite(view, seen)))


def pair_moves_contract(view: View) -> bool:
    assert view.contract
    return view.contract.with_pair(view.rules, view.seat).points != view.contract.bid


def answer_pair(view: View, level: Level, seed: int) -> Thinking[Action]:
    if not pair_moves_contract(view):
        return act.NO_PAIR  # it would only show two cards
    if level is not Level.EXPERT:
        return act.PAIR
    return best_of(
        (yield from Search(view, Random(seed), Budget(PAIR_WORK)).appraise_pair())
    ).action


def appraise(view: View, seed: int, work: int) -> Thinking[list[Appraisal]]:
    """The expert's opinion of every action open to the seat to act."""
    rng, budget = Random(seed), Budget(work)
    yield from building("bidding", "play", "prospects")
    if act.PAIR in view.legal:
        now, later = yield from Search(view, rng, budget).appraise_pair()
        return [now if pair_moves_contract(view) else now._replace(merit=later.merit - 1), later]
    if view.single is not None:
        return (yield from alone.appraise_cards(view, rng))
    if view.phase is Phase.SINGLE:
        found = yield from alone.appraise_offer(view, rng, budget, fully=True)
        return [appraisal for appraisal in found if appraisal.action in view.legal]
    if view.phase is Phase.PLAY:
        return (yield from Search(view, rng, budget).appraise())
    return bidding.appraise(view, list(view.legal))
