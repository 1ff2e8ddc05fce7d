"""The play of the cards: following suit, the call for the trump, and who takes each trick."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Final, NamedTuple

from game.engine.actions import REVEAL, Action, Play
from game.engine.cards import (
    HAND_SIZE,
    NO_TRUMP,
    Card,
    Cards,
    Suit,
    Trump,
    points_of,
    suit_cards,
)
from game.engine.phases import Phase, PhaseRules
from game.engine.rules import BidderLeads, CallerRule, EarlyTrumps, RevealRule, Rules
from game.engine.seats import SEATS, Seat
from game.engine.trump import ChosenTrump


class Duty(StrEnum):
    """Why a card cannot be played."""

    FOLLOW = "follow"
    CALL = "call"
    TRUMP = "trump"
    OVERTRUMP = "overtrump"
    LEAD = "lead"  # the bidder's, of a suit that is not the hidden trump


_DUTY_RULES: Final = {
    Duty.FOLLOW: "a player who can must follow suit ({suit})",
    Duty.CALL: "the first player who cannot follow suit must call for the reveal",
    Duty.TRUMP: "the caller must play a trump if they hold one",
    Duty.OVERTRUMP: "the caller must beat an opponent's trump if they can",
    Duty.LEAD: "before the reveal, the bidder may lead the trump suit only with nothing else",
}


class Played(NamedTuple):
    seat: Seat
    card: Card


Plays = tuple[Played, ...]  # in the order played


class Trick(NamedTuple):
    plays: Plays
    winner: Seat
    points: int  # with the last trick's own point


class Order(NamedTuple):
    """What beats what. `Order()` is the one before the reveal: no trump, and the usual ranks."""

    trump: Trump = NO_TRUMP
    reverse: bool = False
    powerless: Cards = frozenset()  # trumps thrown before the reveal, that are plain discards

    def is_reversed(self, suit: Suit) -> bool:
        return self.reverse and self.trump in (suit, NO_TRUMP)

    def is_trump(self, card: Card) -> bool:
        return card.suit is self.trump and card not in self.powerless

    def strength(self, card: Card) -> int:
        """A key for sorting the cards of one suit, weakest first."""
        return -card if self.is_reversed(card.suit) else card

    def beats(self, card: Card, best: Card) -> bool:
        """Whether `card` takes the trick from `best`, which is winning it."""
        if card.suit is not best.suit:
            return self.is_trump(card)
        return card not in self.powerless and self.strength(card) > self.strength(best)

    def above(self, card: Card) -> Cards:
        """Those of its own suit that beat it."""
        return frozenset(other for other in suit_cards(card.suit) if self.beats(other, card))

    def winning(self, plays: Plays) -> Played:
        best = plays[0]
        for play in plays[1:]:
            if self.beats(play.card, best.card):
                best = play
        return best


class CardPlay(PhaseRules):
    phase = Phase.PLAY

    def __init__(
        self, rules: Rules, deal: Sequence[Sequence[Card]], leader: Seat, trump: ChosenTrump | None
    ) -> None:
        """With no trump chosen, the leader plays a single hand and their partner sits out."""
        self.rules = rules
        self.alone = leader if trump is None else None
        self.players = [seat for seat in SEATS if trump or seat is not leader.partner]
        self._chosen = trump or ChosenTrump(leader, NO_TRUMP)
        self.trump, self.face_down = self._chosen.suit, self._chosen.card
        self.hands = [frozenset(cards) - {self.face_down} for cards in deal]
        self.by_card = self.face_down is not None
        self.order = Order()
        self.to_act = leader
        self.revealed = False
        self.just_called = False
        self.trick: Plays = ()
        self.tricks: list[Trick] = []
        self.points = [0, 0]
        # What each seat's play has shown that it does not hold, a face-down card apart.
        self.lacks: list[Cards] = [frozenset() for _ in SEATS]

    @property
    def _hand(self) -> Cards:
        assert self.to_act is not None
        return self.hands[self.to_act]

    @property
    def _led_suit(self) -> Cards:
        return suit_cards(self.trick[0].card.suit)

    def _may_call(self) -> bool:
        if self.revealed or self.alone is not None or not self.trick:
            return False
        return not self._hand & self._led_suit

    def _callers_duties(self) -> list[tuple[Duty, Cards]]:
        """The cards that a seat which has just called must play from if it can, narrowest last."""
        if not self.just_called or self.rules.caller is CallerRule.FREE:
            return []
        assert self.to_act is not None
        duties = [(Duty.TRUMP, suit_cards(self.trump))]
        ahead, best = self.order.winning(self.trick)
        is_their_trump = self.order.is_trump(best) and ahead in self.to_act.opponents
        if self.rules.caller is CallerRule.OVERTRUMP and is_their_trump:
            duties.append((Duty.OVERTRUMP, self.order.above(best)))
        return duties

    def _leaders_duties(self) -> list[tuple[Duty, Cards]]:
        is_bound = self.rules.bidder_leads is BidderLeads.NOT_TRUMP and not self.revealed
        others = self._hand - suit_cards(self.trump)
        return (
            [(Duty.LEAD, others)] if is_bound and self.to_act is self._chosen.by and others else []
        )

    def _duties(self) -> list[tuple[Duty, Cards]]:
        """Each duty on the seat to act with its cards that meet it, the narrowest last."""
        if not self.trick:
            return self._leaders_duties()
        if following := self._hand & self._led_suit:
            return [(Duty.FOLLOW, following)]
        if self.rules.reveal is RevealRule.FORCED and self._may_call():
            return [(Duty.CALL, frozenset())]
        held = [(duty, self._hand & cards) for duty, cards in self._callers_duties()]
        return [(duty, cards) for duty, cards in held if cards]

    def barred(self) -> dict[Card, Duty]:
        """The cards that the seat to act cannot play, each with the first duty that it breaks."""
        duties = reversed(self._duties())
        return {card: duty for duty, cards in duties for card in self._hand - cards}

    def legal(self) -> list[Action]:
        cards: list[Action] = [Play(card) for card in sorted(self._hand.difference(self.barred()))]
        return [REVEAL, *cards] if self._may_call() else cards

    def objection(self, action: Action) -> str:
        if action is REVEAL:
            if self.alone is not None:
                return "a single hand has no trump to reveal"
            if self.revealed:
                return "the trump is already revealed"
            if not self.trick:
                return "the leader can never call for the reveal"
            return "only a player who cannot follow suit can call for the reveal"
        if not isinstance(action, Play):
            return "the cards are being played, so a card must come next"
        if action.card == self.face_down and self.to_act is self._chosen.by:
            kind = "seventh" if self._chosen.is_seventh else "face-down"
            return f"the {kind} card cannot be played until the reveal"
        if action.card not in self._hand:
            return "a player can only play a card that they hold"
        led = (self.trick[0].card if self.trick else action.card).suit
        return _DUTY_RULES[self.barred()[action.card]].format(suit=led.name.lower())

    def apply(self, seat: Seat, action: Action) -> None:
        if isinstance(action, Play):
            self._note_what_it_lacks(seat, action.card)
            self._play(seat, action.card)
        else:
            self.lacks[seat] |= self._led_suit
            self._reveal()
        self.just_called = action is REVEAL

    def _note_what_it_lacks(self, seat: Seat, card: Card) -> None:
        if self.trick:
            for expected in (self._led_suit, *(cards for _, cards in self._callers_duties())):
                if card not in expected:
                    self.lacks[seat] |= expected

    def _play(self, seat: Seat, card: Card) -> None:
        self.hands[seat] -= {card}
        self.trick += (Played(seat, card),)
        if len(self.trick) == len(self.players):
            self._gather()
        else:
            following = self.rules.after(seat)
            self.to_act = following if following in self.players else self.rules.after(following)
        if self.to_act is not None and not self._hand:
            self._reveal()  # all that it has left is the face-down card

    def _reveal(self) -> None:
        self.revealed = True
        self.order = Order(self.trump, self._chosen.reverse, self._powerless())
        if self.face_down is not None:
            self.hands[self._chosen.by] |= {self.face_down}
        self.face_down = None

    def _powerless(self) -> Cards:
        """The trumps in the trick that a reveal at this moment does not wake."""
        early = frozenset(card for _, card in self.trick if card.suit is self.trump)
        is_thrown = bool(early) and self.trick[0].card not in early
        return (
            early if is_thrown and self.rules.early_trumps is EarlyTrumps.POWERLESS else frozenset()
        )

    def _gather(self) -> None:
        winner = self.order.winning(self.trick).seat
        is_last = len(self.tricks) == HAND_SIZE - 1
        points = points_of(card for _, card in self.trick) + (self.rules.last_trick and is_last)
        self.tricks.append(Trick(self.trick, winner, points))
        self.points[winner.side] += points
        self.trick = ()
        single_is_lost = self.alone not in (None, winner)
        self.to_act = None if is_last or single_is_lost else winner
