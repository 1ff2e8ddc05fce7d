"""What a match score is worth: the chance of winning the match from it, between equal sides."""

import json
from functools import cache
from typing import Final

from game import ASSETS
from game.bots.questions import ByEnding
from game.engine.scoring import settle_contract, settle_single
from game.engine.seats import Side
from game.engine.view import View

TABLE: Final = ASSETS / "tables" / "equity.json"
WHOLE: Final = 10_000  # a sure thing, in the table


@cache
def _table() -> dict[str, dict[str, list[list[int]]]]:
    """By the way of scoring, the target, our score and theirs."""
    found: dict[str, dict[str, list[list[int]]]] = json.loads(TABLE.read_bytes())
    return found


def equity(view: View, we_gain: int, they_gain: int) -> float:
    """For the viewer's side, once the scores have moved by so much."""
    side, target = view.seat.side, view.rules.target
    ours, theirs = view.score[side] + we_gain, view.score[side.other] + they_gain
    if ours >= target or theirs <= -target:
        return 1.0
    if theirs >= target or ours <= -target:
        return 0.0
    return _table()[view.rules.scoring][str(target)][ours + target - 1][theirs + target - 1] / WHOLE


def bidding_side(view: View) -> Side:
    seat = view.bidder if view.single is None else view.single
    assert seat is not None
    return seat.side


def equities(view: View) -> ByEnding:
    """For the viewer's side, after each way that the hand in play can end."""
    side, rules, contract = bidding_side(view), view.rules, view.contract
    if contract:
        ways = ((2, False), (2, True), (1, False), (0, False))  # of 2 points needed
        outcomes = [settle_contract(rules, contract, 2, taken, swept) for taken, swept in ways]
    else:
        outcomes = [settle_single(side, swept) for swept in (True, True, False, False)]
    gains = [*(outcome.game_points for outcome in outcomes), 0]
    is_ours = side is view.seat.side
    return ByEnding(*(equity(view, gain * is_ours, gain * (not is_ours)) for gain in gains))
