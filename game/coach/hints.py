"""The expert's advice to a seat, from that seat's view alone."""

from random import Random
from typing import NamedTuple

from game.bots import levels
from game.bots.search import Search
from game.bots.thinking import Budget, Thinking, best_of
from game.coach.reasons import reason
from game.engine import actions as act
from game.engine.match import draw
from game.engine.view import View
from game.words import Phrase, phrase

NO_PAIR = "no-pair"


class Hint(NamedTuple):
    action: str
    chances: dict[str, float]  # of winning the hand, for each alternative
    reason: Phrase


def seed_for(view: View) -> int:
    """The same position gets the same advice, on any device."""
    return draw("coach", view.seat, view.hand, *(action for _, action in view.turns))


def hint(view: View, budget: Budget) -> Thinking[Hint]:
    appraisals = yield from levels.appraise(view, seed_for(view), budget)
    action = best_of(appraisals).action
    return Hint(action, {each.action: each.chance for each in appraisals}, reason(view, action))


def pair_hint(view: View, budget: Budget) -> Thinking[Hint]:
    now, later = yield from Search(view, Random(seed_for(view)), budget).appraise_pair()
    chances = {act.PAIR: now.chance, NO_PAIR: later.chance}
    if levels.pair_moves_contract(view) and now.merit > later.merit:
        return Hint(act.PAIR, chances, reason(view, act.PAIR))
    return Hint(NO_PAIR, chances, phrase("why.no_pair"))
