"""The pool of bidders that the training sits at its tables, since people will not bid as we do."""

from functools import cache
from typing import Final

import numpy as np

from game.bots.bidding import natural
from game.bots.bidding.by_network import RAISE_PENALTY
from game.bots.training.auction_tree import ACTIONS, SPOTS
from game.bots.training.kernel import Rows
from game.bots.training.model import Ints
from game.engine.actions import Bid, Raise
from game.engine.cards import PACK
from game.engine.rules import Reverse, Rules

_BY_COUNT_SHARE: Final = 0.25  # of the seats, which bid up to their count and never jump
_COUNT_SPREAD: Final = 0.6  # card points, by which those differ among themselves
_LOOSE_SHARE: Final = 0.35  # of the tables, where one side bids whatever gains, natural or not
# Of our own bidders, some are timid or wild, by about so many game points.
_ODD_SHARE, _BOLDNESS, _BOLDNESS_SPREAD = 0.1, 0.02, 0.12

_BIDS: Final = np.array([action.points if isinstance(action, Bid) else 0 for action in ACTIONS])
_IS_RAISE: Final = np.array([isinstance(action, Raise) for action in ACTIONS])
_RAISE_PENALTIES: Final = np.array(
    [RAISE_PENALTY[action] if isinstance(action, Raise) else 0 for action in ACTIONS]
)
_LOWEST: Final = np.array([spot.lowest for spot in SPOTS])


@cache
def _count(mask: int, last_trick: bool, has_reverse: bool) -> natural.Count:
    four = frozenset(card for card in PACK if mask >> card & 1)
    return natural.count_of(four, _rules_with(last_trick, has_reverse))


@cache
def _rules_with(last_trick: bool, has_reverse: bool) -> Rules:
    """Rules with all that a count depends on, so that many sets of rules share their counts."""
    return Rules(last_trick=last_trick, reverse=Reverse.SUIT if has_reverse else Reverse.OFF)


@cache
def _prices(count: natural.Count) -> list[list[float]]:
    """By spot, and then by bid."""
    bids = range(_BIDS.max() + 1)
    return [[natural.price(count, spot, bid) for bid in bids] for spot in SPOTS]


class Bidders:
    """Who sits in each seat of many deals. Every array is indexed by deal and seat."""

    def __init__(
        self, fours: Ints, rules: list[Rules], which: Ints, rng: np.random.Generator
    ) -> None:
        """`fours` are the first four cards, and `which` is each deal's place in `rules`."""
        kinds = [(each.last_trick, each.reverse is not Reverse.OFF) for each in rules]
        known: dict[natural.Count, int] = {}
        self._counts = np.array(
            [
                [known.setdefault(_count(mask, *kinds[kind]), len(known)) for mask in masks]
                for masks, kind in zip(fours.tolist(), which.tolist(), strict=True)
            ]
        )
        self._prices = np.array([_prices(count) for count in known], np.float32)
        self.limits = np.array([count.limit for count in known])[self._counts]
        self.limits += rng.normal(0, _COUNT_SPREAD, fours.shape)
        self.by_count = rng.random(fours.shape) < _BY_COUNT_SHARE
        sides, loose_sides = np.arange(fours.shape[1]) % 2, rng.integers(2, size=(len(fours), 1))
        self.is_loose = (sides == loose_sides) & (rng.random((len(fours), 1)) < _LOOSE_SHARE)
        is_odd = rng.random(fours.shape) < _ODD_SHARE
        self.boldness = rng.normal(_BOLDNESS, _BOLDNESS_SPREAD, fours.shape) * is_odd

    @property
    def is_ours(self) -> Rows:
        """The seats that bid as the bots do, and whose decisions are learned from."""
        found: Rows = ~(self.by_count | self.is_loose)
        return found

    def make_all_ours(self) -> None:
        self.by_count[:] = self.is_loose[:] = self.boldness[:] = 0

    def merits(self, gains: Rows, deals: Ints, seats: Ints, spots: Ints, actions: Ints) -> Rows:
        """What these seats think of these actions, whose gains the network has predicted."""
        who, bids, is_bidding = (deals, seats), _BIDS[actions], spots >= 0
        prices = self._prices[self._counts[who], spots, bids] * is_bidding
        is_barred = prices >= natural.NEVER
        merits = gains - _RAISE_PENALTIES[actions] - prices * (is_barred | ~self.is_loose[who])
        merits += self.boldness[who] * ((bids > 0) | _IS_RAISE[actions])
        is_wanted = (bids == _LOWEST[spots]) & (bids <= self.limits[who]) & ~is_barred
        by_count = np.where(is_wanted, 1, -bids)  # or else a pass, or the least that it must bid
        found: Rows = np.where(self.by_count[who] & is_bidding, by_count, merits)
        return found
