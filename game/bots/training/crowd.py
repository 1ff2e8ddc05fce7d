"""Thousands of playouts in step, as arrays: what game.bots.playout does for one.

Places count from the trick's leader, so the same place is to act in every hand. Tests hold this
to Playout, move for move.
"""

from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.bots import masks
from game.bots.playout import CALL, CALL_BIT, Playout
from game.bots.training.model import Ints
from game.engine.scoring import points_with_pair

Flags = NDArray[np.bool_]
ABOVE, PAIRS, POINTS, SUIT_MASKS = (
    np.array(table) for table in (masks.ABOVE, masks.PAIRS, masks.POINTS, masks.SUIT_MASKS)
)
_PLACES = np.arange(4)[:, None]


@dataclass
class Crowd:
    """The last axis of every array is the hand. Fields are named as in Playout and Terms."""

    hands: Ints
    played: Ints
    voids: Ints
    spoke: Flags
    trick: Ints
    points: Ints  # the bidding side's, then the defenders'
    with_pair: Ints  # the contract after a pair from the bidding side, then from the defenders
    bidder: Ints
    bid: Ints
    contract: Ints
    trump: Ints
    face_down: Ints
    best: Ints
    best_place: Ints
    trick_points: Ints
    gone: Ints
    bidder_led: Ints
    revealed: Flags
    just_called: Flags
    pair_to_come: Flags
    last_point: Flags
    forced: Flags
    must_trump: Flags
    must_overtrump: Flags
    annuls: Flags
    pair_needs_win: Flags
    by_seventh: Flags
    turn: int = 0
    tricks: int = 0

    @staticmethod
    def of(states: list[Playout]) -> "Crowd":
        """From playouts at their first lead."""
        rows = []
        for state in states:
            terms, first = state.terms, state.turn
            row: dict[str, Any] = vars(terms) | vars(state)
            row["hands"] = state.hands[first:] + state.hands[:first]
            row["spoke"] = terms.spoke[first:] + terms.spoke[:first]
            row["trick"], row["bidder"] = [0, 0, 0], terms.bidder - first & 3
            row["with_pair"] = [points_with_pair(terms.rules, terms.bid, s) for s in (True, False)]
            row["pair_to_come"] = terms.has_pair
            rows.append(row)
        arrays: dict[str, Any] = {name: np.array([row[name] for row in rows]).T for name in _ARRAYS}
        return Crowd(**arrays)

    def __len__(self) -> int:
        return len(self.trump)

    def take(self, rows: Ints) -> "Crowd":
        """Copies of these hands, which may repeat."""
        return replace(self, **{name: getattr(self, name).take(rows, axis=-1) for name in _ARRAYS})

    def defending(self) -> Flags:
        return ((self.bidder ^ self.turn) & 1).astype(bool)

    def needs(self) -> tuple[Ints, Ints]:
        to_make = np.maximum(0, self.contract - self.points[0])
        to_set = np.maximum(0, 29 + self.last_point - self.contract - self.points[1])
        defending = self.defending()
        return np.where(defending, to_set, to_make), np.where(defending, to_make, to_set)

    def options(self) -> Ints:
        hand: Ints = self.hands[self.turn]
        if not self.turn:
            return hand
        trumps = hand & SUIT_MASKS[self.trump] * (self.just_called & self.must_trump)
        must_beat = self.must_overtrump & ((self.best_place ^ self.turn) & 1 == 1)
        shown = _first_of(trumps & ABOVE[self.best] * must_beat, _first_of(trumps, hand))
        void = np.where(self.revealed, shown, hand * ~self.forced | CALL_BIT)
        return _first_of(hand & SUIT_MASKS[self.trick[0] >> 3], void)

    def takers(self, hand: Ints) -> Ints:
        may_ruff = self.revealed & (self.best >> 3 != self.trump)
        found: Ints = hand & (ABOVE[self.best] | SUIT_MASKS[self.trump] * may_ruff)
        return found

    def call(self, moves: Ints) -> Flags:
        """Call wherever that is the move. Those hands have still to choose a card."""
        calling: Flags = moves == CALL
        if calling.any():
            self.voids[self.turn] |= calling << (self.trick[0] & 24)
            self.just_called |= calling
            self._reveal(calling)
        return calling

    def play(self, played: Ints) -> None:
        """A card in every hand."""
        place, bit = self.turn, 1 << played
        self.just_called[:] = False
        self.hands[place] &= ~bit
        self.played[place] |= bit
        self.gone |= bit
        self.trick_points += POINTS[played]
        if place:
            self.voids[place] |= (played >> 3 != self.trick[0] >> 3) << (self.trick[0] & 24)
            self._challenge(played, place, self.takers(bit) != 0)
        else:
            self.best[:], self.best_place[:] = played, 0
            self.bidder_led |= ((self.bidder == 0) & ~self.revealed) << (played & 24)
        if place == 3:
            self._gather()
        else:
            self.trick[place] = played
            self.turn += 1
        if self.tricks == 7:
            self._reveal(self.by_seventh & (self.bidder == self.turn))

    def pair_holder(self) -> Ints:
        both = PAIRS[self.trump]
        holds = (self.hands & both == both) & (both != 0) & self.pair_to_come
        holder: Ints = (holds * (_PLACES + 1)).sum(axis=0) - 1
        return holder

    def with_face_down(self) -> Ints:
        """The four hands, with the seventh card in the bidder's."""
        whole: Ints = self.hands | self.face_down * (self.bidder == _PLACES)
        return whole

    def _challenge(self, card: Ints, place: int, wins: Flags) -> None:
        self.best = np.where(wins, card, self.best)
        self.best_place = np.where(wins, place, self.best_place)

    def _reveal(self, where: Flags) -> None:
        self.revealed |= where
        self.hands = np.where(where, self.with_face_down(), self.hands)
        self.face_down *= ~where
        for place, card in enumerate(self.trick[: self.turn]):
            self._challenge(card, place, where & (self.takers(1 << card) != 0))

    def _gather(self) -> None:
        self.tricks += 1
        self.turn = 0
        self.trick_points += self.last_point * (self.tricks == 8)
        self.bidder = self.bidder - self.best_place & 3
        self.points += self.trick_points * (self.bidder & 1 == _PLACES[:2])
        self.trick_points[:] = 0
        order = (_PLACES + self.best_place & 3) * len(self) + np.arange(len(self))
        self.hands, self.played = self.hands.take(order), self.played.take(order)
        self.voids, self.spoke = self.voids.take(order), self.spoke.take(order)
        holder = self.pair_holder()
        declares = (holder >= 0) & self.revealed & ~(self.pair_needs_win & (holder & 1 == 1))
        moved = np.where((holder ^ self.bidder) & 1, self.with_pair[1], self.with_pair[0])
        self.contract = np.where(declares, moved, self.contract)
        self.pair_to_come &= ~declares


_ARRAYS = [field.name for field in fields(Crowd) if field.type is not int]


def _first_of(wanted: Ints, otherwise: Ints) -> Ints:
    return np.where(wanted != 0, wanted, otherwise)
