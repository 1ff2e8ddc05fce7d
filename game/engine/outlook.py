"""What anyone at the table can work out, from public facts alone."""

from game.engine.phases import Phase
from game.engine.rules import Unrevealed
from game.engine.scoring import Outcome, points_with_pair, settle_contract
from game.engine.seats import Side
from game.engine.view import View


def is_settled(view: View) -> bool:
    """Whether the game points are the same however the rest is played."""
    return view.phase is Phase.PLAY and len(_possible_outcomes(view)) == 1


def is_sure_to_win(view: View, side: Side) -> bool:
    """Whether a side has its points, and no pair or annulment can take the hand away."""
    outcomes = _possible_outcomes(view)
    return bool(outcomes) and all(outcome.gain_for(side) > 0 for outcome in outcomes)


def _possible_outcomes(view: View) -> set[Outcome]:
    """The best and worst outcomes that remain, or none while there is no telling."""
    rules, contract, points = view.rules, view.contract, view.play.points
    if contract is None or (rules.unrevealed is Unrevealed.ANNUL and not view.trump.revealed):
        return set()
    side, needs = contract.side, [contract.points]
    if view.pair_may_come:
        needs += [points_with_pair(rules, contract.bid, ours) for ours in (True, False)]
    unbeaten = all(trick.winner.side is side for trick in view.play.tricks)
    extremes = ((points[side], False), (rules.total_points - points[side.other], unbeaten))
    return {
        settle_contract(rules, contract, needed, taken, swept)
        for needed in needs
        for taken, swept in extremes
    }


def points_wanted(view: View, side: Side) -> int | None:
    """How many points `side` must take in all to win the hand, once there is a contract."""
    if view.contract is None:
        return None
    if side is view.contract.side:
        return view.contract.points
    return max(0, view.rules.total_points - view.contract.points + 1)
