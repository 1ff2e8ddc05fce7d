"""Thousands of deals bid at once, by the bidding network as it stands."""

from typing import Final, NamedTuple

import numpy as np

from game.bots.abi.layout import QuestionKind
from game.bots.bid_features import SCORE_CHANGES, action_bytes
from game.bots.questions import mask_of, trump_choice
from game.bots.training.auction_tree import ACTIONS, BIDDING, HISTORIES_BYTES, PLAYED, AuctionTree
from game.bots.training.bidders import Bidders
from game.bots.training.kernel import BID_QUERY, FULL_DEAL, Rows, TrainingKernel
from game.bots.training.model import Ints
from game.engine.actions import PASS, SEVENTH_CARD, LayTrump, NameTrump
from game.engine.cards import FIRST_DEAL, NO_TRUMP, PACK, suit_cards
from game.engine.rules import Rules
from game.engine.seats import SEATS

_EXPLORATION, _TRUMP_EXPLORATION = 0.035, 0.08  # random actions, so that every action is learned
_ANY_BID_SHARE = 0.15  # of those, which may be any legal bid

_GAINS: Final = np.array([ours - theirs for ours, theirs in SCORE_CHANGES], np.float32)
_NO_CHOICE: Final = ACTIONS.index(PASS)
_SEVENTH: Final = ACTIONS.index(SEVENTH_CARD)
_CHOICES: Final = [a if isinstance(a, NameTrump | LayTrump) else None for a in ACTIONS]
_TRUMP: Final = np.array([trump_choice(c.trump, c.reverse) if c else NO_TRUMP for c in _CHOICES])
_TRUMPS: Final = np.array([mask_of(suit_cards(c.trump)) if c else 0 for c in _CHOICES])
_LAID: Final = np.array([1 << a.card if isinstance(a, LayTrump) else 0 for a in ACTIONS])
_ACTION_BYTES: Final = np.array(
    [[list(action_bytes(a, c)) for c in ACTIONS] for a in ACTIONS], "u1"
)
_POINT_CARDS: Final = mask_of(card for card in PACK if card.points)


class Decisions(NamedTuple):
    rows: Rows  # of BID_QUERY
    deals: Ints
    seats: Ints


def shuffled_packs(count: int, rng: np.random.Generator) -> Ints:
    """Shuffled cards, indexed by deal, then first or second four, then seat."""
    return rng.permuted(np.tile(np.arange(len(PACK)), (count, 1)), axis=1).reshape(count, 2, 4, 4)


def masks(cards: Ints) -> Ints:
    found: Ints = (1 << cards).sum(axis=-1)
    return found


class Auctions:
    def __init__(
        self,
        tree: AuctionTree,
        rules: dict[Rules, float],
        count: int,
        rng: np.random.Generator,
        packs: Ints | None = None,
    ) -> None:
        self.count, shares = count, np.array(list(rules.values()))
        which = rng.choice(len(rules), count, p=shares / shares.sum())
        if packs is None:
            packs = shuffled_packs(count, rng)
        is_pointless = masks(packs[:, 0, 0]) & _POINT_CARDS == 0
        is_kept = ~(is_pointless & np.array([each.redeal_pointless for each in rules])[which])
        which, self.packs = which[is_kept], packs[is_kept]
        self.rules = np.array(list(rules))[which]
        self.has_second = np.array([bool(each.second_auction) for each in rules])[which]
        self._tree, self._rng, self._nodes = tree, rng, tree.roots[which]
        self._fours, self.eights = masks(self.packs[:, 0]), masks(self.packs).sum(axis=1)
        self._choices = np.full((len(which), len(SEATS)), _NO_CHOICE)  # each seat's, of trump
        self._histories = np.zeros(self._choices.shape, "<u2")
        self._exploration = 1.0
        self.bidders = Bidders(self._fours, list(rules), which, rng)

    @property
    def ends(self) -> Rows:
        """Each deal's last node."""
        found: Rows = self._tree.nodes[self._nodes]
        return found

    def bid(self, kernel: TrainingKernel, noise: float, exploration: float = 1.0) -> Decisions:
        """Bids every deal, and returns our own bidders' decisions that no random action followed.

        `exploration` multiplies the rate of random actions.
        """
        self._exploration = exploration
        made: list[tuple[Rows, Ints, Ints]] = []
        steps, last_explored = [], np.zeros(len(self._nodes), int)
        while len(deals := np.flatnonzero(self._tree.nodes["stage"][self._nodes] == BIDDING)):
            nodes = self._tree.nodes[self._nodes[deals]]
            nodes["auction"][:, :HISTORIES_BYTES] = self._histories_from(deals, nodes["seat"])
            actions, explores = self._choose(kernel, deals, nodes, noise)
            last_explored[deals[explores]] = len(made)
            steps.append(np.full(len(deals), len(made)))
            made.append(
                (self._queries(deals, nodes, np.arange(len(deals)), actions), deals, nodes["seat"])
            )
            self.take(deals, actions)
        rows, deals, seats = (np.concatenate(part) for part in zip(*made, strict=True))
        on_policy = np.concatenate(steps) >= last_explored[deals]
        on_policy &= self.bidders.is_ours[deals, seats]
        # Joining arrays of structs drops their padding.
        return Decisions(rows[on_policy].astype(BID_QUERY), deals[on_policy], seats[on_policy])

    def take(self, deals: Ints, actions: Ints) -> None:
        """The next action in each of these deals."""
        nodes, at = self._tree.nodes, self._nodes[deals]
        seats, chose = nodes["seat"][at], nodes["is_choosing_trump"][at]
        self._choices[deals[chose]] = _NO_CHOICE
        self._choices[deals[chose], seats[chose]] = actions[chose]
        self._nodes[deals], history = self._tree.follow(at, actions)
        self._histories[deals, seats] |= history

    @property
    def played(self) -> Ints:
        return np.flatnonzero(self._tree.nodes["stage"][self._nodes] == PLAYED)

    def full_deals(self, deals: Ints, redeal: Rows) -> Rows:
        """These deals at their first lead. Where `redeal` holds, the second four are new."""
        nodes, rows = self._tree.nodes[self._nodes[deals]], np.arange(len(deals))
        later = self.packs[deals, 1].reshape(len(deals), -1)
        later[redeal] = self._rng.permuted(later[redeal], axis=1)
        later = later.reshape(-1, len(SEATS), FIRST_DEAL)
        choices, seventh = self._choices[deals, nodes["seat"]], later[rows, nodes["seat"], 2]
        found = np.zeros(len(deals), FULL_DEAL)
        found["terms"] = nodes["terms"]
        for seat in SEATS:
            histories = self._histories_from(deals, np.array([seat]))
            found["terms"]["auction"][:, seat, :HISTORIES_BYTES] = histories
        deal = found["deal"]
        deal["face_down"] = np.where(choices == _SEVENTH, 1 << seventh, _LAID[choices])
        deal["trump"] = np.where(choices == _SEVENTH, seventh // 8, _TRUMP[choices])
        deal["hands"] = (self._fours[deals] | masks(later)) & ~deal["face_down"][:, None]
        return found

    def _histories_from(self, deals: Ints, seats: Ints) -> Rows:
        round_from = (seats[:, None] + np.arange(len(SEATS))) % len(SEATS)
        return np.ascontiguousarray(self._histories[deals[:, None], round_from]).view(np.uint8)

    def _choose(
        self, kernel: TrainingKernel, deals: Ints, nodes: Rows, noise: float
    ) -> tuple[Ints, Rows]:
        rng, seats = self._rng, nodes["seat"]
        rates = np.where(nodes["is_choosing_trump"], _TRUMP_EXPLORATION, _EXPLORATION)
        explores = rng.random(len(deals)) < rates * self._exploration
        is_wild = explores & (rng.random(len(deals)) < _ANY_BID_SHARE)
        asked, actions = np.nonzero(np.where(is_wild[:, None], nodes["legal"], nodes["weighed"]))
        is_held = _LAID[actions] & ~self._hands(deals, nodes)[asked] == 0
        asked, actions = asked[is_held], actions[is_held]
        queries = self._queries(deals, nodes, asked, actions)
        gains = kernel.ask(QuestionKind.JUDGE_BIDS, queries)["chances"] @ _GAINS
        gains = self.bidders.merits(
            gains, deals[asked], seats[asked], nodes["spot"][asked], actions
        )
        gains += rng.normal(0, np.where(explores, 100, noise)[asked])
        table = np.full(nodes["legal"].shape, -np.inf, np.float32)
        table[asked, actions] = gains
        return table.argmax(axis=1), explores

    def _hands(self, deals: Ints, nodes: Rows) -> Ints:
        seats = nodes["seat"]
        eights, fours = self.eights[deals, seats], self._fours[deals, seats]
        hands: Ints = np.where(nodes["has_eight"], eights, fours)
        return hands

    def _queries(self, deals: Ints, nodes: Rows, asked: Ints, actions: Ints) -> Rows:
        """The BidQuery for each of these actions in the deals at `asked`, as a bot makes it."""
        seats = nodes["seat"]
        choices = self._choices[deals, seats][asked]
        choices = np.where(nodes["is_choosing_trump"][asked], actions, choices)
        seventh = self.packs[deals, 1, seats, 2][asked]
        has_looked = (choices == _SEVENTH) & nodes["has_eight"][asked]
        rows = np.zeros(len(asked), BID_QUERY)
        rows["hand"], rows["auction"] = self._hands(deals, nodes)[asked], nodes["auction"][asked]
        rows["trumps"] = np.where(has_looked, 0xFF << seventh // 8 * 8, _TRUMPS[choices])
        rows["laid"] = np.where(has_looked, 1 << seventh, _LAID[choices])
        rows["action"] = _ACTION_BYTES[actions, choices]
        return rows
