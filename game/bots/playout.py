"""A fast, unchecked copy of the card play, for imagining how a hand might go.

Seats here are places: the next to play is always one higher, whichever way the table goes.
A move is a card or CALL, and a set of moves is a mask. Tests hold this to the engine.
"""

from typing import Final

from game.bots.masks import ABOVE, NO_TRUMP, PAIRS, POINTS, SUIT_MASKS, cards_in, mask_of
from game.engine import actions as act
from game.engine.actions import Action, Play
from game.engine.cards import PACK
from game.engine.rules import CallerRule, Direction, PairRule, RevealRule, Rules, Unrevealed
from game.engine.scoring import Outcome, Result, points_with_pair, settle
from game.engine.seats import SIDES
from game.engine.view import View

CALL: Final = 32
CALL_BIT: Final = 1 << CALL


def place_of(rules: Rules, seat: int) -> int:
    """A seat's place, or a place's seat. Partners and sides stay as they are."""
    return int(seat) if rules.direction is Direction.CLOCKWISE else -seat & 3


def move_of(action: Action) -> int:
    return int(action.card) if isinstance(action, Play) else CALL


def action_of(move: int) -> Action:
    return act.REVEAL if move == CALL else Play(PACK[move])


def moves_in(mask: int) -> list[int]:
    return [*cards_in(mask ^ CALL_BIT), CALL] if mask >= CALL_BIT else cards_in(mask)


class Terms:
    """What was fixed, in public, before the first lead."""

    def __init__(self, view: View) -> None:
        assert view.bidder is not None
        self.rules = rules = view.rules
        self.bidder = place_of(rules, view.bidder)
        self.opener = place_of(rules, rules.after(view.dealer))
        self.bid = view.auction.bid
        self.stake = view.stake
        self.by_seventh = view.trump.by_seventh
        self.forced = rules.reveal is RevealRule.FORCED
        self.must_trump = rules.caller is not CallerRule.FREE
        self.must_overtrump = rules.caller is CallerRule.OVERTRUMP
        self.has_pair = rules.pair is not PairRule.OFF
        self.pair_needs_win = rules.pair is PairRule.AFTER_WIN
        self.annuls = rules.unrevealed is Unrevealed.ANNUL
        self.last_point = int(rules.last_trick)
        self.spoke = [False] * 4  # who made a bid
        for call in view.auction.calls:
            if call.bid:
                self.spoke[place_of(rules, call.seat)] = True


class Playout:
    def __init__(self, terms: Terms, hands: list[int], trump: int, face_down: int = 0) -> None:
        self.terms = terms
        self.hands = hands  # without the face-down card
        self.trump = trump
        self.face_down = face_down
        self.declares_pairs = True  # every holder declares at the first chance
        self.revealed = False
        self.just_called = False
        self.contract = terms.bid
        self.pair_declared = False
        self.turn = terms.opener
        self.trick: tuple[int, ...] = ()
        self.best = 0
        self.best_place = 0
        self.trick_points = 0
        self.tricks = 0
        self.swept = True
        self.points = [0, 0]
        self.gone = 0
        self.played = [0, 0, 0, 0]
        self.voids = [0, 0, 0, 0]  # a bit at the foot of each suit's byte
        self.bidder_led = 0  # likewise, while the trump was hidden

    def copy(self) -> "Playout":
        twin = Playout(self.terms, self.hands.copy(), self.trump, self.face_down)
        twin.declares_pairs = self.declares_pairs
        twin.revealed = self.revealed
        twin.just_called = self.just_called
        twin.contract = self.contract
        twin.pair_declared = self.pair_declared
        twin.turn = self.turn
        twin.trick = self.trick
        twin.best = self.best
        twin.best_place = self.best_place
        twin.trick_points = self.trick_points
        twin.tricks = self.tricks
        twin.swept = self.swept
        twin.points = self.points.copy()
        twin.gone = self.gone
        twin.played = self.played.copy()
        twin.voids = self.voids.copy()
        twin.bidder_led = self.bidder_led
        return twin

    def known_trump(self) -> int:
        """The trump as the place to act knows it: NO_TRUMP if it does not."""
        return self.trump if self.revealed or self.turn == self.terms.bidder else NO_TRUMP

    def needs(self) -> tuple[int, int]:
        """The points still needed to win the hand: by the side to act, then by the other."""
        bidding = self.terms.bidder & 1
        to_make = max(0, self.contract - self.points[bidding])
        to_set = max(0, 29 + self.terms.last_point - self.contract - self.points[1 - bidding])
        return (to_make, to_set) if self.turn & 1 == bidding else (to_set, to_make)

    def options(self) -> int:
        hand = self.hands[self.turn]
        if not self.trick:
            return hand
        following = hand & SUIT_MASKS[self.trick[0] >> 3]
        if following:
            return following
        if not self.revealed:
            return CALL_BIT if self.terms.forced else hand | CALL_BIT
        if self.just_called and self.terms.must_trump:
            trumps = hand & SUIT_MASKS[self.trump]
            if self.terms.must_overtrump and (self.best_place ^ self.turn) & 1:
                return trumps & ABOVE[self.best] or trumps or hand
            return trumps or hand
        return hand

    def takers(self, hand: int) -> int:
        """The cards of `hand` that would beat the best card of the trick so far."""
        if self.revealed and self.best >> 3 != self.trump:
            return hand & (ABOVE[self.best] | SUIT_MASKS[self.trump])
        return hand & ABOVE[self.best]

    def play(self, move: int) -> None:
        place = self.turn
        if self.trick and move >> 3 != self.trick[0] >> 3:
            self.voids[place] |= 1 << (self.trick[0] & 24)
        if move == CALL:
            self._reveal()
            self.just_called = True
            return
        self.just_called = False
        bit = 1 << move
        self.hands[place] &= ~bit
        self.played[place] |= bit
        self.gone |= bit
        self.trick_points += POINTS[move]
        if not self.trick:
            self.best, self.best_place = move, place
            if place == self.terms.bidder and not self.revealed:
                self.bidder_led |= 1 << (move & 24)
        elif self.takers(bit):
            self.best, self.best_place = move, place
        if len(self.trick) == 3:
            self._gather()
        else:
            self.trick += (move,)
            self.turn = (place + 1) & 3
        if self.tricks == 7 and self.terms.by_seventh and self.turn == self.terms.bidder:
            self._reveal()

    def pair_holder(self) -> int:
        """The place with an undeclared King and Queen of trumps, or -1."""
        both = PAIRS[self.trump]
        if self.terms.has_pair and both and not self.pair_declared:
            for place in range(4):
                if self.hands[place] & both == both:
                    return place
        return -1

    def declarer(self) -> int:
        """The place that could declare a pair now, or -1."""
        if self.trick or not self.revealed:
            return -1
        holder = self.pair_holder()
        return -1 if self.terms.pair_needs_win and (holder ^ self.turn) & 1 else holder

    def declare(self, place: int) -> None:
        terms = self.terms
        self.pair_declared = True
        self.contract = points_with_pair(terms.rules, terms.bid, not (place ^ terms.bidder) & 1)

    def outcome(self) -> Outcome:
        terms = self.terms
        if terms.annuls and not self.revealed:
            return Outcome(Result.ANNULLED)
        side = SIDES[terms.bidder & 1]
        return settle(terms.rules, side, self.contract, terms.stake, self.points[side], self.swept)

    def _reveal(self) -> None:
        self.revealed = True
        self.hands[self.terms.bidder] |= self.face_down
        self.face_down = 0
        place = self.turn - len(self.trick)
        for card in self.trick:
            if self.takers(1 << card):
                self.best, self.best_place = card, place & 3
            place += 1

    def _gather(self) -> None:
        winner = self.best_place
        self.tricks += 1
        if self.tricks == 8:
            self.trick_points += self.terms.last_point
        self.points[winner & 1] += self.trick_points
        if (winner ^ self.terms.bidder) & 1:
            self.swept = False
        self.trick = ()
        self.trick_points = 0
        self.turn = winner
        if self.terms.has_pair and self.declares_pairs:
            holder = self.declarer()
            if holder >= 0:
                self.declare(holder)


def history(view: View) -> list[tuple[int, Action]]:
    """The cards, the call and the pair so far, each with its place."""
    return [
        (place_of(view.rules, seat), action)
        for seat, action in view.turns
        if isinstance(action, Play) or action in (act.REVEAL, act.PAIR)
    ]


def as_seen(view: View) -> Playout:
    """The play so far with only this seat's cards in it."""
    trump = view.trump.suit
    state = Playout(Terms(view), [0, 0, 0, 0], NO_TRUMP if trump is None else int(trump))
    for place, action in history(view):
        if action == act.PAIR:
            state.declare(place)
        else:
            state.play(move_of(action))
    state.hands[place_of(view.rules, view.seat)] = mask_of(view.hand)
    if view.trump.card is not None and not view.trump.revealed:
        state.face_down = 1 << view.trump.card
    return state
