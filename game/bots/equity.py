"""Match equity: the chance of winning the match from a score, between equal sides."""

import json
from collections.abc import Sequence
from functools import cache
from typing import Final

from game import ASSETS
from game.bots.abi.layout import Ending, Estimate
from game.engine.scoring import settle_contract, settle_single
from game.engine.seats import Side
from game.engine.view import View

TABLE: Final = ASSETS / "tables" / "equity.json"
CERTAIN: Final = 10_000  # a chance of 1, in the table


@cache
def _table() -> dict[str, dict[str, list[list[int]]]]:
    """Equities by the way of scoring, the target, our score and theirs."""
    found: dict[str, dict[str, list[list[int]]]] = json.loads(TABLE.read_bytes())
    return found


def equity(view: View, we_gain: int, they_gain: int) -> float:
    """The equity of the viewer's side, once the scores have moved by so much."""
    side, target = view.seat.side, view.rules.target
    ours, theirs = view.score[side] + we_gain, view.score[side.other] + they_gain
    if ours >= target or theirs <= -target:
        return 1.0
    if theirs >= target or ours <= -target:
        return 0.0
    by_score = _table()[view.rules.scoring][str(target)]
    return by_score[ours + target - 1][theirs + target - 1] / CERTAIN


def bidding_side(view: View) -> Side:
    seat = view.bidder if view.single is None else view.single
    assert seat is not None
    return seat.side


def equities(view: View) -> list[float]:
    """The equity of the viewer's side after each Ending of the hand in play."""
    side = bidding_side(view)
    gains = [_game_points(view, ending) for ending in Ending]
    if side is view.seat.side:
        return [equity(view, gain, 0) for gain in gains]
    return [equity(view, 0, gain) for gain in gains]


def _game_points(view: View, ending: Ending) -> int:
    """What an ending scores for the bidder's side."""
    if ending is Ending.ANNULLED:
        return 0
    if view.contract is None:
        is_made = ending in (Ending.MADE, Ending.MADE_ALL_TRICKS)
        return settle_single(bidding_side(view), is_made).game_points
    # Points taken that give each ending, when only 2 are needed.
    taken = {Ending.SET_UNDER_HALF: 0, Ending.SET: 1}.get(ending, 2)
    swept = ending is Ending.MADE_ALL_TRICKS
    return settle_contract(view.rules, view.contract, 2, taken, swept).game_points


def expected_equity(chances: Sequence[float], equities: Sequence[float]) -> float:
    return sum(chance * each for chance, each in zip(chances, equities, strict=True))


def chance_of_making(estimate: Estimate) -> float:
    """The chance that the bidder's side wins the hand. An annulled hand counts as half."""
    chances = estimate.chances
    return chances[Ending.MADE] + chances[Ending.MADE_ALL_TRICKS] + chances[Ending.ANNULLED] / 2
