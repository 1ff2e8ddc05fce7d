"""The three levels. Each answers from a seat's view, a seed and a budget, and nothing else."""

from random import Random
from typing import Final

from game.bots import alone, bidding, thumb
from game.bots.endings import sensible
from game.bots.manners import polite
from game.bots.network import building
from game.bots.playout import action_of, as_seen
from game.bots.policy import Policy
from game.bots.search import Search
from game.bots.thinking import Appraisal, Budget, Thinking, best_of
from game.engine import actions as act
from game.engine.hand import PLAY, SINGLE
from game.engine.scoring import contract_with_pair
from game.engine.seats import side_of
from game.engine.view import View

LEVELS: Final = ("easy", "normal", "expert")
WORK: Final = 9000  # the expert's budget for a decision, natively and in the browser alike
PAIR_WORK: Final = 500  # small enough to hide in the pause after a trick
_NORMAL_BY_THUMB: Final = 0.45  # the share of its cards, which sets it midway between the others
_EASY_GOES_ALONE: Final = 0.85


def decide(view: View, level: str, seed: int, budget: Budget | None = None) -> Thinking[str]:
    """The action of the seat to act."""
    rng, budget = Random(seed), budget or Budget(WORK)
    if len(view.legal) == 1:
        return view.legal[0]
    if level != "easy":
        yield from building("bidding", "play", "prospects")
    if view.single is not None:
        return best_of((yield from alone.appraise_cards(view, rng))).action
    if view.phase == SINGLE:
        if level == "easy":
            chance = yield from alone.chance_alone(view, rng)
            return act.SINGLE if chance >= _EASY_GOES_ALONE else act.PASS
        return best_of((yield from alone.appraise_offer(view, rng, budget, fully=False))).action
    if view.phase != PLAY:
        if level == "easy":
            return thumb.before_play(view)
        return best_of(bidding.appraise(view, sensible(view))).action
    if level == "expert":
        return (yield from Search(view, rng, budget).choose())
    seen = as_seen(view)
    if level == "easy" or rng.random() < _NORMAL_BY_THUMB:
        return action_of(thumb.move(seen, polite(view, seen)))
    return action_of(Policy(budget).favourite(seen, polite(view, seen)))


def pair_moves_contract(view: View) -> bool:
    assert view.bidder is not None
    ours = side_of(view.seat) == side_of(view.bidder)
    return contract_with_pair(view.rules, view.bid, ours) != view.bid


def declares_pair(view: View, level: str, seed: int) -> Thinking[bool]:
    """Whether a seat that may declare a pair does so now."""
    if not pair_moves_contract(view):
        return False  # it would only show two cards
    if level != "expert":
        return True
    appraisals = yield from Search(view, Random(seed), Budget(PAIR_WORK)).appraise_pair()
    return best_of(appraisals).action == act.PAIR


def appraise(view: View, seed: int, budget: Budget) -> Thinking[list[Appraisal]]:
    """The expert's opinion of every action open to the seat to act."""
    rng = Random(seed)
    yield from building("bidding", "play", "prospects")
    if view.single is not None:
        return (yield from alone.appraise_cards(view, rng))
    if view.phase == SINGLE:
        found = yield from alone.appraise_offer(view, rng, budget, fully=True)
        return [appraisal for appraisal in found if appraisal.action in view.legal]
    if view.phase == PLAY:
        return (yield from Search(view, rng, budget).appraise())
    return bidding.appraise(view, list(view.legal))
