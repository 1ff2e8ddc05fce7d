"""Bids, the trump and doubles, from the learned table of how hands end."""

from math import exp
from typing import Final

from game.bots.endings import ENDINGS, sensible
from game.bots.features import bid_features
from game.bots.masks import SUIT_MASKS, mask_of
from game.bots.network import network
from game.bots.tables import equity
from game.bots.thinking import Appraisal
from game.engine import actions as act
from game.engine.actions import Action, Bid, Raise
from game.engine.phases import Phase
from game.engine.view import View

# In game points. The table's small errors should not start a doubling war or a jump.
_RELUCTANCE: Final[dict[Action, float]] = {Raise.DOUBLE: 0.12, Raise.REDOUBLE: 0.25, Raise.SET: 0.4}
_JUMP_RELUCTANCE: Final = 0.02
# Self-play seldom meets the seventh card, and the table misjudges it. Played both ways, it gains
# about this much on four cards of four suits, and loses a little on any others.
_SEVENTH: Final = 0.13
_HOPELESS: Final = 0.3  # a sacrifice below this chance of making reads as a blunder
_NEVER: Final = 100.0


def appraise(view: View, actions: list[Action], daring: float = 0.0) -> list[Appraisal]:
    """`daring` is added to the merit of each bid and double."""
    table, target = network("bidding"), view.rules.target
    ours, theirs = view.score[view.seat.side], view.score[1 - view.seat.side]
    worths = [equity(target, ours + us, theirs + them) for us, them in ENDINGS]
    game_point = max(1e-3, (worths[0] - worths[1] + worths[3] - worths[2]) / 4)
    weighed = sensible(view)
    found = []
    for action, features in zip(actions, bid_features(view, actions), strict=True):
        logits = table(features)
        top = max(logits)
        odds = [round(1e6 * exp((logit - top) / table.unit)) for logit in logits]
        if view.phase is Phase.DOUBLING:
            odds = _at_known_stake(odds, view, action)
        total = sum(odds)
        made, was_set = sum(odds[:-1:4]), sum(odds[1::4])
        chance = (made + sum(odds[3::4]) + odds[-1] / 2) / total
        merit = sum(round(o * w) for o, w in zip(odds, worths, strict=True)) / total / game_point
        match = merit * game_point
        merit -= _RELUCTANCE.get(action, 0.0) * view.stake / max(1, _factor(view))
        if action == act.SEVENTH_CARD:
            merit += (
                _SEVENTH
                if all(mask_of(view.first_four) & suit for suit in SUIT_MASKS[:4])
                else -_SEVENTH
            )
        if isinstance(action, Bid | Raise):
            merit += daring
        if view.phase is Phase.AUCTION and action != act.PASS:
            merit -= _JUMP_RELUCTANCE * (view.legal.index(action) - (act.PASS in view.legal))
            if action not in weighed or made < _HOPELESS * (made + was_set):
                merit -= _NEVER
        found.append(Appraisal(action, chance, merit, match=match))
    return found


def _factor(view: View) -> int:
    return 2 * sum(action in _RELUCTANCE for _, action in view.turns)


def _at_known_stake(odds: list[int], view: View, action: Action) -> list[int]:
    """Strike out the endings that the contract and the stake on the table rule out."""
    assert view.bidder is not None
    bidding = view.seat.side == view.bidder.side
    least = view.stake + (action != act.PASS)
    return [
        chance + 1 if not (us or them) or abs(us if bidding else them) >= least else 0
        for chance, (us, them) in zip(odds, ENDINGS, strict=True)
    ]
