"""What anyone at the table can work out, from public facts alone."""

from game.engine.cards import PAIRS
from game.engine.hand import PLAY
from game.engine.scoring import contract_with_pair, settle
from game.engine.seats import side_of
from game.engine.view import View


def pair_may_come(view: View) -> bool:
    """Whether someone might yet declare a pair, for all that an onlooker knows."""
    if view.rules.pair == "off" or view.pair is not None or len(view.tricks) > 6:
        return False
    if not view.revealed:
        return True
    both = PAIRS[view.trump_in_force]
    return bool(both) and not view.played & both


def is_settled(view: View) -> bool:
    """Whether the game points are the same however the rest is played."""
    rules = view.rules
    if view.phase != PLAY or view.bidder is None or view.contract is None:
        return False
    if rules.unrevealed == "annul" and not view.revealed:
        return False
    side = side_of(view.bidder)
    contracts = [view.contract]
    if pair_may_come(view):
        contracts += [contract_with_pair(rules, view.bid, ours) for ours in (True, False)]
    unbeaten = all(side_of(trick.winner) == side for trick in view.tricks)
    extremes = ((view.points[side], False), (rules.total_points - view.points[1 - side], unbeaten))
    outcomes = {
        settle(rules, side, contract, view.stake, taken, swept)
        for contract in contracts
        for taken, swept in extremes
    }
    return len(outcomes) == 1


def points_wanted(view: View, side: int) -> int | None:
    """How many points `side` must take in all to win the hand, once there is a contract."""
    if view.bidder is None or view.contract is None:
        return None
    if side == side_of(view.bidder):
        return view.contract
    return max(0, view.rules.total_points - view.contract + 1)
