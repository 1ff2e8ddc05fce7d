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
    Trump,
    cards_above,
    points_of,
    suit_cards,
)
from game.engine.phases import Phase, PhaseRules
from game.engine.rules import CallerRule, RevealRule, Rules
from game.engine.seats import SEATS, Seat
from game.engine.trump import ChosenTrump


class Duty(StrEnum):
    """Why a card cannot be played."""

    FOLLOW = "follow"
    CALL = "call"
    TRUMP = "trump"
    OVERTRUMP = "overtrump"


_DUTY_RULES: Final = {
    Duty.FOLLOW: "a player who can must follow suit ({suit})",
    Duty.CALL: "the first player who cannot follow suit must call for the reveal",
    Duty.TRUMP: "the caller must play a trump if they hold one",
    Duty.OVERTRUMP: "the caller must beat an opponent's trump if they can",
}


class Played(NamedTuple):
    seat: Seat
    card: Card


Plays = tuple[Played, ...]  # in the order played


class Trick(NamedTuple):
    plays: Plays
    winner: Seat
    points: int  # with the last trick's own point


def winning_play(plays: Plays, trump: Trump) -> Played:
    best = plays[0]
    for play in plays[1:]:
        if play.card.beats(best.card, trump):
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
        self.trump, self.face_down = trump or ChosenTrump(NO_TRUMP)
        self.hands = [frozenset(cards) - {self.face_down} for cards in deal]
        self._owner = next((seat for seat in SEATS if self.face_down in deal[seat]), None)
        self.by_seventh = self.face_down is not None
        self.to_act = leader
        self.revealed = False
        self.just_called = False
        self.trick: Plays = ()
        self.tricks: list[Trick] = []
        self.points = [0, 0]
        # What each seat's play has shown that it does not hold, a face-down card apart.
        self.lacks: list[Cards] = [frozenset() for _ in SEATS]

    @property
    def trump_in_force(self) -> Trump:
        return self.trump if self.revealed else NO_TRUMP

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
        ahead, best = winning_play(self.trick, self.trump)
        is_their_trump = best.suit is self.trump and ahead in self.to_act.opponents
        if self.rules.caller is CallerRule.OVERTRUMP and is_their_trump:
            duties.append((Duty.OVERTRUMP, cards_above(best)))
        return duties

    def _duties(self) -> list[tuple[Duty, Cards]]:
        """Each duty on the seat to act with its cards that meet it, the narrowest last."""
        if not self.trick:
            return []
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
        if action.card == self.face_down and self.to_act is self._owner:
            return "the seventh card cannot be played until the reveal"
        if action.card not in self._hand:
            return "a player can only play a card that they hold"
        led = self.trick[0].card.suit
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
        if self.face_down is not None and self._owner is not None:
            self.hands[self._owner] |= {self.face_down}
        self.face_down = None

    def _gather(self) -> None:
        winner = winning_play(self.trick, self.trump_in_force).seat
        is_last = len(self.tricks) == HAND_SIZE - 1
        points = points_of(card for _, card in self.trick) + (self.rules.last_trick and is_last)
        self.tricks.append(Trick(self.trick, winner, points))
        self.points[winner.side] += points
        self.trick = ()
        single_is_lost = self.alone not in (None, winner)
        self.to_act = None if is_last or single_is_lost else winner
