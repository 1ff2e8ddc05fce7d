"""The expert's advice to a seat, from that seat's view alone."""

from typing import NamedTuple

from game.bots import levels
from game.bots.thinking import Thinking, best_of
from game.coach.reasons import reason
from game.engine.actions import SECRET_TRUMP, Action, NameTrump
from game.engine.dealing import hashed
from game.engine.view import View
from game.words import Phrase


class Hint(NamedTuple):
    action: Action
    chances: dict[Action, float]  # of winning the hand, for each alternative
    reason: Phrase


def seed_for(view: View) -> int:
    """The same position gets the same advice, on any device."""
    trump = NameTrump(view.trump.in_force) if view.trump.revealed else SECRET_TRUMP
    known = (trump if action is SECRET_TRUMP else action for _, action in view.turns)
    return hashed("coach", view.seat, sum(1 << card for card in view.hand), *known)


def hint(view: View, work: int) -> Thinking[Hint]:
    appraisals = yield from levels.appraise(view, seed_for(view), work)
    action = best_of(appraisals).action
    return Hint(action, {each.action: each.chance for each in appraisals}, reason(view, action))
