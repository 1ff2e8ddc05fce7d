"""What anyone at the table can work out, from public facts alone."""

from game.engine.cards import PAIRS
from game.engine.hand import PLAY
from game.engine.scoring import Outcome, contract_with_pair, settle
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
    return view.phase == PLAY and len(_possible_outcomes(view)) == 1


def is_sure_to_win(view: View, side: int) -> bool:
    """Enough points are not enough while a pair may move the contract, or the hand be annulled."""
    outcomes = _possible_outcomes(view)
    return bool(outcomes) and all(outcome.gain_for(side) > 0 for outcome in outcomes)


def _possible_outcomes(view: View) -> set[Outcome]:
    """The extremes, or none while there is no telling."""
    rules = view.rules
    if view.bidder is None or view.contract is None:
        return set()
    if rules.unrevealed == "annul" and not view.revealed:
        return set()
    side = side_of(view.bidder)
    contracts = [view.contract]
    if pair_may_come(view):
        contracts += [contract_with_pair(rules, view.bid, ours) for ours in (True, False)]
    unbeaten = all(side_of(trick.winner) == side for trick in view.tricks)
    extremes = ((view.points[side], False), (rules.total_points - view.points[1 - side], unbeaten))
    return {
        settle(rules, side, contract, view.stake, taken, swept)
        for contract in contracts
        for taken, swept in extremes
    }


def points_wanted(view: View, side: int) -> int | None:
    """How many points `side` must take in all to win the hand, once there is a contract."""
    if view.bidder is None or view.contract is None:
        return None
    if side == side_of(view.bidder):
        return view.contract
    return max(0, view.rules.total_points - view.contract + 1)
