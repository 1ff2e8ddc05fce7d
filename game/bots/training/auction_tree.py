"""Every public state of the auctions met so far, as arrays, so that many deals can bid at once.

The engine works each state out once, on a stand-in deal, since what is public is the same for all.
A state leaves out how it was reached: each deal keeps its seats' bid histories for itself.
"""

import random
from dataclasses import replace
from functools import cache
from typing import Any, Final

import numpy as np

from game.bots.abi.layout import AUCTION_BYTES, BID_HISTORY_BYTES, PLACES
from game.bots.abi.structs import pack
from game.bots.bid_features import STAKES, auction_bytes, history_bits
from game.bots.bidding.by_network import bids_worth_weighing
from game.bots.bidding.natural import Spot, spot_of
from game.bots.questions import terms_of
from game.bots.training.kernel import TERMS
from game.bots.training.model import Ints
from game.engine.actions import PASS, SEVENTH_CARD, Action, Bid, LayTrump, NameTrump, Raise, Turn
from game.engine.auction import Call
from game.engine.cards import PACK, TRUMPS
from game.engine.hand import Hand
from game.engine.phases import Phase
from game.engine.rules import MAX_BID, OPTIONS, PRESETS, Direction, Reverse, Rules
from game.engine.seats import SEATS, Seat
from game.engine.view import View, view_of

ACTIONS: Final[list[Action]] = [
    PASS,
    *map(Bid, range(min(map(int, OPTIONS["min_bid"])), MAX_BID + 1)),
    *Raise,
    SEVENTH_CARD,
    *(NameTrump(trump, reverse) for reverse in (False, True) for trump in TRUMPS),
    *(LayTrump(card, reverse) for reverse in (False, True) for card in PACK),
]
_SEEN: Final = list(dict.fromkeys(action.seen_by_others for action in ACTIONS))
_EDGE_OF: Final = np.array([_SEEN.index(action.seen_by_others) for action in ACTIONS])
_INDEX: Final = {action: index for index, action in enumerate(ACTIONS)}
_ANY_DEAL: Final = [range(seat, len(PACK), len(SEATS)) for seat in SEATS]

SPOTS: Final = [
    Spot(action.points, may_pass, is_partners)
    for action in ACTIONS
    if isinstance(action, Bid)
    for may_pass in (False, True)
    for is_partners in (False, True)
]

_PRESET_SHARES: Final = {
    "last-trick": 14,
    "royals": 9,
    "bangladesh": 22,
    "contest": 24,
    "twenty-eight": 12,
}
_CUSTOM_SHARES: Final = {
    "bangladesh no_bid=all-pass": 3,
    "twenty-eight undertrump=barred bidder_plays=laid": 4,
}
_REVERSED_SHARE: Final = 1.2  # for each preset with each form of reverse
_RANDOM_SETS, _RANDOM_SHARE = 36, 0.3

HISTORIES_BYTES: Final = PLACES * BID_HISTORY_BYTES  # at the start of an auction's bytes
BIDDING, PLAYED, NO_BID = range(3)  # a node's stages
NODE: Final = np.dtype(
    [
        ("stage", "u1"),
        ("seat", "u1"),  # to act, or else the bidder
        ("has_eight", "?"),
        ("was_rebid", "?"),
        ("is_choosing_trump", "?"),
        ("spot", "<i2"),  # its place in SPOTS, or -1 outside the first auction
        ("auction", "u1", AUCTION_BYTES),
        ("legal", "?", len(ACTIONS)),  # with every card that could be laid
        ("weighed", "?", len(ACTIONS)),
        ("next", "<i4", len(_SEEN)),  # 0 until it is worked out
        ("history", "<u2", len(_SEEN)),
        ("terms", TERMS),
        ("stakes", "u1", 2),  # made and set, as places in STAKES
    ]
)


def rule_sets(seed: int) -> dict[Rules, float]:
    """The rules to train on, each with its share of the deals. No network judges going alone."""
    rng = random.Random(seed)
    shares = {PRESETS[name]: float(share) for name, share in _PRESET_SHARES.items()}
    for preset in list(shares):
        shares |= {
            replace(preset, reverse=r): _REVERSED_SHARE for r in Reverse if r != preset.reverse
        }
    shares |= {Rules.parse(text): share for text, share in _CUSTOM_SHARES.items()}
    for _ in range(_RANDOM_SETS):
        choices: dict[str, Any] = {option: rng.choice(values) for option, values in OPTIONS.items()}
        shares[Rules(**choices)] = _RANDOM_SHARE
    return {
        replace(rules, single_hand=False, direction=Direction.CLOCKWISE): share
        for rules, share in shares.items()
    }


class AuctionTree:
    """The states as nodes. South opens and play goes clockwise, so a seat is its own place."""

    def __init__(self, rules: list[Rules]) -> None:
        self.nodes = np.zeros(1024, NODE)
        self._ways: list[tuple[Rules, tuple[Action, ...]]] = []  # one way to reach each node
        self._known: dict[object, int] = {}
        self.roots = np.array([self._node(each, ()) for each in rules])

    def follow(self, nodes: Ints, actions: Ints) -> tuple[Ints, Ints]:
        """The next nodes, and the bits that these actions add to their seats' bid histories."""
        edges = _EDGE_OF[actions]
        is_new = self.nodes["next"][nodes, edges] == 0
        for node, edge in sorted(set(zip(nodes[is_new], edges[is_new], strict=True))):
            rules, way = self._ways[node]
            child = self._node(rules, way, _SEEN[edge])
            self.nodes["next"][node, edge] = child
        return self.nodes["next"][nodes, edges], self.nodes["history"][nodes, edges]

    def _node(self, rules: Rules, way: tuple[Action, ...], seen: Action | None = None) -> int:
        hand = Hand(without_redeals(rules), Seat.EAST, _ANY_DEAL)
        for action in way:
            hand.replay(action)
        if seen:
            way += (next(action for action in hand.in_turn() if action.seen_by_others == seen),)
            hand.replay(way[-1])
        seat = hand.bidder if hand.phase is Phase.PLAY else hand.to_act
        view = view_of(hand, seat or Seat.SOUTH)._replace(rules=rules)
        passed = frozenset(call.seat for call in view.auction.calls if not call.bid)
        still_matters = hand.contract is None and not hand.fully_dealt and rules.auction != "open"
        state = auction_bytes(view)[Seat.SOUTH][HISTORIES_BYTES:]
        key = rules, view.seat, state, still_matters and passed
        if key not in self._known:
            if len(self._ways) == len(self.nodes):
                self.nodes = np.concatenate([self.nodes, np.zeros_like(self.nodes)])
            self._known[key] = len(self._ways)
            _describe(view, self.nodes[len(self._ways)])
            self._ways.append((rules, way))
        return self._known[key]


@cache
def without_redeals(rules: Rules) -> Rules:
    return replace(rules, redeal_pointless=False, redeal_jacks=False, redeal_trumpless=False)


def _describe(view: View, node: Any) -> None:
    node["seat"] = view.seat
    node["was_rebid"] = any(bid for _, bid in view.auction.second_calls)
    if view.phase is Phase.OVER:
        node["stage"] = NO_BID
    elif view.contract and view.phase is Phase.PLAY:
        node["stage"], node["terms"] = PLAYED, np.frombuffer(pack(terms_of(view)), TERMS)[0]
        stakes = view.contract.stake, view.contract.loss(view.rules)
        node["stakes"] = [abs(np.array(STAKES) - stake).argmin() for stake in stakes]
    else:
        node["has_eight"] = view.auction.is_second or node["was_rebid"]
        node["is_choosing_trump"] = view.phase is Phase.TRUMP
        is_first_auction = view.phase is Phase.AUCTION and not view.auction.is_second
        has_bids = is_first_auction and view.legal[-1] is not PASS
        node["spot"] = SPOTS.index(spot_of(view)) if has_bids else -1
        node["auction"] = np.frombuffer(auction_bytes(view)[view.seat], np.uint8)
        ways = {action.reverse for action in view.legal if isinstance(action, LayTrump)}
        legal = [*view.legal, *(LayTrump(card, way) for way in ways for card in PACK)]
        weighed = bids_worth_weighing(view)
        for action in legal:
            node["legal"][_INDEX[action]] = True
            node["weighed"][_INDEX[action]] = not isinstance(action, Bid) or action in weighed
        standing = None if view.bidder is None else Call(view.bidder, view.auction.bid)
        for action in view.legal:
            if view.phase is Phase.AUCTION or isinstance(action, Raise):
                bits = history_bits(
                    view.rules, Turn(view.seat, action), standing, view.auction.is_second
                )
                node["history"][_EDGE_OF[_INDEX[action]]] = bits
