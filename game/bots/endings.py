"""The ways a hand can end for a side, and which bids are worth weighing."""

from typing import Final

from game.bots.thumb import too_weak_to_outbid_partner
from game.engine import actions as act
from game.engine.actions import Action, Bid
from game.engine.phases import Phase
from game.engine.view import View

STAKES: Final = (1, 2, 4, 6, 8, 12)
# (our game points, their game points). The bidding table gives the chance of each.
ENDINGS: Final = (
    *(ending for s in STAKES for ending in ((s, 0), (-s, 0), (0, s), (0, -s))),
    (0, 0),
)


def sensible(view: View) -> list[Action]:
    """The actions that a bot weighs before the second deal."""
    legal = list(view.legal)
    if view.phase is not Phase.AUCTION:
        return legal
    bids = [action.points for action in legal if isinstance(action, Bid)]
    steps = bids[:2] + [bid for bid in bids[2:] if bid == view.rules.double_from]
    polite: list[Action] = [Bid(bid) for bid in steps if not too_weak_to_outbid_partner(view, bid)]
    return [act.PASS, *polite] if act.PASS in legal else polite
