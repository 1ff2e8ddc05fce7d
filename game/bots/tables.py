"""The small learned tables: what bids give away, and what a match score is worth."""

import json
from functools import cache
from typing import Final, NamedTuple

from game import ASSETS
from game.bots.masks import SUIT_MASKS, points_in
from game.engine.rules import NoBid
from game.engine.view import View

LEVELS: Final = 4
ROLES: Final = 5
STRENGTHS: Final = 28


class Tables(NamedTuple):
    """The first four are odds, in hundredths, against what a random deal would give."""

    trump: list[list[int]]  # by the bidder's level, then their eight-card holding in the trump suit
    side_points: list[list[int]]  # by the bidder's level, then their points in other suits
    strength: list[list[int]]  # by another seat's role, then the strength of its eight cards
    no_trump: int
    equity: dict[str, list[list[int]]]  # by target, our score and theirs: our chances in 10,000


@cache
def tables() -> Tables:
    return Tables(**json.loads((ASSETS / "tables" / "tells.json").read_text()))


def level_of(view: View) -> int:
    """How much the winning bid says: 0 if it was forced, up to 3."""
    opened = view.rules.no_bid is NoBid.OPENER and view.auction.calls[0] == (
        view.bidder,
        view.auction.bid,
    )
    stuck = not any(call.bid for call in view.auction.calls[:3])
    return 0 if opened or stuck else 1 + (view.auction.bid >= 18) + (view.auction.bid >= 20)


def role_of(view: View, seat: int) -> int:
    """What a seat that lost the auction did in it."""
    highest, standing, bidder, passed_cheaply = 0, 0, -1, False
    for index, (who, bid) in enumerate(view.auction.calls):
        if who == seat and (
            index or view.rules.no_bid is not NoBid.OPENER or bid > view.rules.min_bid
        ):
            highest = max(highest, bid)
        if who == seat and not bid and standing <= 16 and bidder != seat ^ 2:
            passed_cheaply = True
        if bid:
            standing, bidder = bid, who
    if highest:
        return 2 + (highest >= 17) + (highest >= 19)
    return 0 if passed_cheaply else 1


def strength_of(eight: int) -> int:
    longest = max((eight & suit).bit_count() for suit in SUIT_MASKS)
    return min(STRENGTHS - 1, points_in(eight) + 2 * longest - 4)


def equity(target: int, ours: int, theirs: int) -> float:
    """The chance of winning the match from this score."""
    if ours >= target or theirs <= -target:
        return 1.0
    if theirs >= target or ours <= -target:
        return 0.0
    return tables().equity[str(target)][ours + target - 1][theirs + target - 1] / 10_000
