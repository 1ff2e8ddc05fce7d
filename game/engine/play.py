"""The play of the cards: following suit, the call for the trump, and who takes each trick."""

from enum import StrEnum
from typing import Final, NamedTuple

from game.engine.actions import REVEAL, Action, Play, TrumpAction
from game.engine.cards import (
    HAND_SIZE,
    NO_TRUMP,
    PACK,
    WHOLE_PACK,
    Card,
    Cards,
    Suit,
    Trump,
    points_of,
    suit_cards,
)
from game.engine.holdings import Holdings
from game.engine.phases import Phase, PhaseRules
from game.engine.rules import (
    BidderLeads,
    BidderPlays,
    CallerRule,
    EarlyTrumps,
    RevealRule,
    Rules,
    Undertrump,
)
from game.engine.seats import SEATS, Seat
from game.engine.trump import ChosenTrump, TrumpChoice


class Duty(StrEnum):
    """Why a card cannot be played."""

    FOLLOW = "follow"
    CALL = "call"
    TRUMP = "trump"
    OVERTRUMP = "overtrump"
    LEAD = "lead"  # the bidder's, of a suit that is not the hidden trump
    LAID = "laid"
    UNDERTRUMP = "undertrump"


_PLAYS: Final[list[Action]] = [Play(card) for card in PACK]
_DUTY_RULES: Final = {
    Duty.FOLLOW: "a player who can must follow suit ({suit})",
    Duty.CALL: "the first player who cannot follow suit must call for the reveal",
    Duty.TRUMP: "the caller must play a trump if they hold one",
    Duty.OVERTRUMP: "the caller must beat an opponent's trump if they can",
    Duty.LEAD: "before the reveal, the bidder may lead the trump suit only with nothing else",
    Duty.LAID: "a bidder who calls for their own face-down card must play it",
    Duty.UNDERTRUMP: "only a player with nothing but trumps may trump below the winning trump",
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
        """The cards of its own suit that beat it."""
        return frozenset(other for other in suit_cards(card.suit) if self.beats(other, card))

    def winning(self, plays: Plays) -> Played:
        best = plays[0]
        for play in plays[1:]:
            if self.beats(play.card, best.card):
                best = play
        return best


class CardPlay(PhaseRules):
    """The eight tricks. A seat with unknown cards may do whatever it might hold the cards for."""

    phase = Phase.PLAY

    def __init__(
        self, rules: Rules, holdings: Holdings, leader: Seat, choice: TrumpChoice | None
    ) -> None:
        """With no choice of trump, the leader plays a single hand and their partner sits out."""
        self.rules, self._holdings, self._choice = rules, holdings, choice
        self.alone = leader if choice is None else None
        self.players = [seat for seat in SEATS if choice or seat is not leader.partner]
        self.by_card = choice is not None and choice.by_card
        self.counts = [HAND_SIZE] * len(SEATS)  # of the cards in each hand
        self._laid_by = choice.bidder if choice and self.by_card else None  # until the reveal
        if self._laid_by is not None:
            self.counts[self._laid_by] -= 1
        self.order = Order()
        self.to_act = leader
        self.awaits_trump = False  # it is being revealed, and has yet to be shown
        self.revealed = False
        self.just_called = False
        self.trick: Plays = ()
        self.tricks: list[Trick] = []
        self.points = [0, 0]
        # What each seat's play has shown that it does not hold, a face-down card apart.
        self.lacks: list[Cards] = [frozenset() for _ in SEATS]

    # Where the cards are.

    @property
    def _trump(self) -> ChosenTrump | None:
        return self._choice.chosen if self._choice else None

    @property
    def face_down(self) -> Card | None:
        """The card that lies face down now, if it is known."""
        trump = self._trump
        return trump.card if trump and not self.revealed else None

    def held(self, seat: Seat) -> Cards:
        """The cards that are known to be in a seat's hand."""
        cards = self._holdings.dealt[seat] - self._holdings.played
        if seat is not self._laid_by:
            return cards
        # While the face-down card is unknown, it could be any of them.
        return frozenset() if self.face_down is None else cards - {self.face_down}

    def might_hold(self, seat: Seat) -> Cards:
        """The cards that could be in a seat's hand, the known ones included."""
        held, holdings = self.held(seat), self._holdings
        if len(held) == self.counts[seat]:
            return held
        unplayed = holdings.could_have(seat) - holdings.played
        return held | unplayed.difference(holdings.ruled_out[seat], [self.face_down])

    def could_hold(self, seat: Seat, cards: Cards) -> bool:
        """Whether all of these could be in a seat's hand together."""
        return cards <= self.might_hold(seat) and len(cards | self.held(seat)) <= self.counts[seat]

    # What the seat to act may do.

    @property
    def _hand(self) -> Cards:
        assert self.to_act is not None
        return self.held(self.to_act)

    @property
    def _led_suit(self) -> Cards:
        return suit_cards(self.trick[0].card.suit)

    def _may_call(self, hand: Cards) -> bool:
        if self.revealed or self.alone is not None or not self.trick:
            return False
        return not hand & self._led_suit

    def _duties(self) -> list[tuple[Duty, Cards]]:
        """The cards that the seat to act must play from if it holds any, weightiest duty first."""
        if not self.trick:
            return self._leaders_duties()
        return [(Duty.FOLLOW, self._led_suit), *self._callers_duties()]

    def _leaders_duties(self) -> list[tuple[Duty, Cards]]:
        trump = self._trump
        is_bound = self.rules.bidder_leads is BidderLeads.NOT_TRUMP and not self.revealed
        if is_bound and trump and self.to_act is trump.by:
            return [(Duty.LEAD, WHOLE_PACK - suit_cards(trump.suit))]
        return []

    def _callers_duties(self) -> list[tuple[Duty, Cards]]:
        if not self.just_called:
            return []
        assert self.to_act is not None
        trump = self._trump
        is_bound = self.rules.bidder_plays is BidderPlays.LAID
        if is_bound and trump and trump.card is not None and self.to_act is trump.by:
            return [(Duty.LAID, frozenset({trump.card}))]
        if self.rules.caller is CallerRule.FREE:
            return []
        duties = [(Duty.TRUMP, suit_cards(self.order.trump))]
        ahead, best = self.order.winning(self.trick)
        is_their_trump = self.order.is_trump(best) and ahead in self.to_act.opponents
        if self.rules.caller is CallerRule.OVERTRUMP and is_their_trump:
            duties.append((Duty.OVERTRUMP, self.order.above(best)))
        return duties

    def _undertrumps(self) -> Cards:
        """The trumps that the seat to act may play only if it holds nothing but trumps."""
        if self.rules.undertrump is Undertrump.ANY or not self.trick or self._callers_duties():
            return frozenset()
        best = self.order.winning(self.trick).card
        if best in self._led_suit:
            return frozenset()
        return suit_cards(best.suit) - self.order.above(best)

    def _barred_from(self, hand: Cards) -> dict[Card, Duty]:
        if self.rules.reveal is RevealRule.FORCED and self._may_call(hand):
            return dict.fromkeys(hand, Duty.CALL)
        barred: dict[Card, Duty] = {}
        for duty, cards in self._duties():
            if hand & cards:
                barred = dict.fromkeys(hand - cards, duty) | barred
        if hand - suit_cards(self.order.trump):
            barred = dict.fromkeys(hand & self._undertrumps(), Duty.UNDERTRUMP) | barred
        return barred

    def barred(self) -> dict[Card, Duty]:
        """The cards that the seat to act cannot play, each with the first duty that it breaks."""
        return self._barred_from(self._hand)

    def _duty_against(self, card: Card) -> Duty | None:
        """The duty that the seat to act would break with a card, supposing that it holds it."""
        return self._barred_from(self._hand | {card}).get(card)

    def legal(self) -> list[Action]:
        assert self.to_act is not None
        if self.awaits_trump:
            return []
        hand = self._hand
        cards = hand.difference(self._barred_from(hand))
        if not self._holdings.is_whole:
            unseen = self.might_hold(self.to_act) - hand
            cards |= {card for card in unseen if not self._duty_against(card)}
        plays = [_PLAYS[card] for card in sorted(cards)]
        return [REVEAL, *plays] if self._may_call(hand) else plays

    def allows(self, action: Action) -> bool:
        assert self.to_act is not None
        if self.awaits_trump:
            return False
        if isinstance(action, Play):
            card = action.card
            return card in self.might_hold(self.to_act) and not self._duty_against(card)
        return action is REVEAL and self._may_call(self._hand)

    def objection(self, action: Action) -> str:
        seat = self.to_act
        assert seat is not None
        if self.awaits_trump:
            return "the trump must first be shown"
        if action is REVEAL:
            return self._objection_to_call()
        if not isinstance(action, Play):
            return "the cards are being played, so a card must come next"
        card = action.card
        if self._choice and card == self.face_down and seat is self._laid_by:
            kind = "seventh" if self._choice.is_seventh else "face-down"
            return f"the {kind} card cannot be played until the reveal"
        if card in self.might_hold(seat) and (duty := self._duty_against(card)):
            led = self.trick[0].card if self.trick else card
            return _DUTY_RULES[duty].format(suit=led.suit.name.lower())
        why = self._holdings.why_not_held(seat, card)
        return why or "a player can only play a card that they hold"

    def _objection_to_call(self) -> str:
        if self.alone is not None:
            return "a single hand has no trump to reveal"
        if self.revealed:
            return "the trump is already revealed"
        if not self.trick:
            return "the leader can never call for the reveal"
        return "only a player who cannot follow suit can call for the reveal"

    def denied_by(self, action: Action) -> Cards:
        """The cards that the seat to act shows, by this action, that it does not hold."""
        if not isinstance(action, Play):
            return self._led_suit
        unmet = [cards for _, cards in self._duties() if action.card not in cards]
        if action.card in self._undertrumps():
            unmet.append(WHOLE_PACK - suit_cards(self.order.trump))
        return frozenset().union(*unmet)

    # Taking an action.

    def apply(self, seat: Seat, action: Action) -> None:
        if self.trick:  # what a lead denies depends on the hidden trump, so it is not public
            self.lacks[seat] |= self.denied_by(action)
        if isinstance(action, Play):
            self._play(seat, action.card)
        else:
            self._begin_reveal()
        self.just_called = action is REVEAL

    def show(self, shown: TrumpAction) -> None:
        """Finish a reveal that was waiting to be told the trump."""
        assert self._choice
        self._choice.show(shown)
        self._reveal()

    def _play(self, seat: Seat, card: Card) -> None:
        self._holdings.play(seat, card)
        self.counts[seat] -= 1
        self.trick += (Played(seat, card),)
        if len(self.trick) == len(self.players):
            self._gather()
        else:
            following = self.rules.after(seat)
            self.to_act = following if following in self.players else self.rules.after(following)
        if self.to_act is not None and not self.counts[self.to_act]:
            self._begin_reveal()  # all that it has left is the face-down card

    def _begin_reveal(self) -> None:
        if self._holdings.is_whole:
            self._reveal()
        else:
            self.awaits_trump = True

    def _reveal(self) -> None:
        trump = self._trump
        assert trump
        self.revealed, self.awaits_trump = True, False
        self.order = Order(trump.suit, trump.reverse, self._powerless(trump.suit))
        if self._laid_by is not None:
            self.counts[self._laid_by] += 1
        self._laid_by = None

    def _powerless(self, trump: Trump) -> Cards:
        """The trumps in the trick that a reveal at this moment does not wake."""
        early = frozenset(card for _, card in self.trick if card.suit is trump)
        was_led = bool(early) and self.trick[0].card in early
        if self.rules.early_trumps is EarlyTrumps.POWERLESS and not was_led:
            return early
        return frozenset()

    def _gather(self) -> None:
        winner = self.order.winning(self.trick).seat
        is_last = len(self.tricks) == HAND_SIZE - 1
        points = points_of(card for _, card in self.trick)
        if is_last and self.rules.last_trick:
            points += 1
        self.tricks.append(Trick(self.trick, winner, points))
        self.points[winner.side] += points
        self.trick = ()
        single_is_lost = self.alone not in (None, winner)
        self.to_act = None if is_last or single_is_lost else winner
