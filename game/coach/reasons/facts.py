"""What a seat can be sure of, once all its cards are dealt."""

from typing import NamedTuple

from game.coach.themes import Theme
from game.engine.cards import HAND_SIZE, PACK, Card, Cards, Suit, points_of, suit_cards
from game.engine.outlook import points_wanted
from game.engine.scoring import Contract
from game.engine.seats import Seat, Side
from game.engine.view import View
from game.words import Phrase, phrase


class Reason(NamedTuple):
    theme: Theme
    why: Phrase


def because(theme: Theme, key: str, **values: int | str | Phrase) -> Reason:
    """A reason, with any cards and suits among its values named."""
    for name, value in values.items():
        if isinstance(value, Card):
            values[name] = value.pretty
        elif isinstance(value, Suit):
            values[name] = suit_phrase(value)
    return Reason(theme, Phrase(key, values))


def suit_phrase(suit: Suit) -> Phrase:
    return phrase(f"suit.{suit.letter}")


def own_cards(view: View) -> Cards:
    """The cards in the hand, and one that this seat has laid down and looked at."""
    card = view.trump.card
    return view.hand | {card} if card is not None and not view.trump.revealed else view.hand


def ends_match(view: View, contract: Contract, made: bool) -> bool:
    change = contract.stake if made else -contract.loss(view.rules)
    return abs(view.score[contract.side] + change) >= view.rules.target


class Facts:
    def __init__(self, view: View) -> None:
        self.view, self.seat, self.order = view, view.seat, view.play.order
        self.own = own_cards(view)
        self.out = frozenset(PACK) - self.own - view.play.played  # with the other three

    def might_hold(self, seat: Seat) -> Cards:
        """The cards that a seat might hold, including one that it has laid face down."""
        trump, cards = self.view.trump, self.out - self.view.play.lacks[seat]
        if not trump.by_card:
            return cards
        if trump.card is None:
            return self.out if seat is trump.chosen_by else cards
        return (
            cards | (self.out & {trump.card}) if seat is trump.chosen_by else cards - {trump.card}
        )

    def is_void(self, seat: Seat, suit: Suit) -> bool:
        return not self.might_hold(seat) & suit_cards(suit)

    def may_trump(self, seat: Seat) -> bool:
        trump = self.view.trump.suit
        return trump is None or bool(self.might_hold(seat) & suit_cards(trump))

    def is_top(self, card: Card) -> bool:
        """Whether nobody else holds a card above it in its suit, as the ranks now stand."""
        return not self.out & self.order.above(card)

    def highest_above(self, card: Card) -> Card | None:
        """The best card of its suit that an opponent still to play might beat it with."""
        theirs = (each for seat in self.opponents_to_play for each in self.might_hold(seat))
        higher = self.order.above(card).intersection(theirs)
        return max(higher, key=self.order.strength, default=None)

    @property
    def led(self) -> Suit:
        return self.view.play.trick[0].card.suit

    @property
    def winning_card(self) -> Card:
        return self.order.winning(self.view.play.trick).card

    @property
    def is_partner_ahead(self) -> bool:
        return self.order.winning(self.view.play.trick).seat is self.seat.partner

    def goes_ahead(self, card: Card) -> bool:
        return self.order.beats(card, self.winning_card)

    def is_ruff(self, card: Card) -> bool:
        """Whether it is a trump that heads another suit's trick, or would if it were played."""
        return card.suit is not self.led and (card == self.winning_card or self.goes_ahead(card))

    def is_lost(self, card: Card) -> bool:
        """Whether the trick is sure to be theirs, if this card is played to it."""
        if self.is_partner_ahead or self.goes_ahead(card):
            return False
        if self.is_last:
            return True
        if not self.view.trump.revealed:
            return False  # a call could change everything
        has_played = any(seat is self.seat.partner for seat, _ in self.view.play.trick)
        return has_played or not any(map(self.goes_ahead, self.might_hold(self.seat.partner)))

    @property
    def opponents_to_play(self) -> list[Seat]:
        """The opponents who have yet to play to this trick."""
        done = {seat for seat, _ in self.view.play.trick}
        return [seat for seat in self.view.seat.opponents if seat not in done]

    @property
    def is_last(self) -> bool:
        return len(self.view.play.trick) == len(Seat) - 1

    def holds_up(self, best: Card) -> bool:
        """Whether a card of ours that is taking the trick is sure to keep it for our side."""
        if not self.view.trump.revealed:
            return self.is_last  # a call could change everything
        threats = (card for seat in self.opponents_to_play for card in self.might_hold(seat))
        return not any(self.order.beats(card, best) for card in threats)

    def threatening_void(self, suit: Suit) -> Seat | None:
        """An opponent still to play who cannot follow this suit, and may hold a trump."""
        if suit is self.view.trump.suit:
            return None
        voids = (seat for seat in self.opponents_to_play if self.is_void(seat, suit))
        return next(filter(self.may_trump, voids), None)

    def trick_points(self, *added: Card) -> int:
        play = self.view.play
        points = points_of(card for _, card in play.trick) + points_of(added)
        has_last_point = self.view.rules.last_trick and len(play.tricks) == HAND_SIZE - 1
        return points + 1 if has_last_point else points

    def still_needs(self, side: Side) -> int:
        """The points that a side still needs to win the hand, as the contract stands."""
        return max(0, (points_wanted(self.view, side) or 0) - self.view.play.points[side])

    def opponent_phrase(self, seat: Seat) -> Phrase:
        return phrase("who.left" if seat is self.view.seat.clockwise(1) else "who.right")
