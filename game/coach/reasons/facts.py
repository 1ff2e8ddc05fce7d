"""What a seat can be sure of, once all its cards are dealt."""

from game.engine.cards import HAND_SIZE, NO_TRUMP, PACK, Card, Cards, Suit, points_of, suit_cards
from game.engine.outlook import points_wanted
from game.engine.seats import Seat, Side
from game.engine.view import View
from game.words import Phrase, phrase


def suit_phrase(suit: Suit) -> Phrase:
    return phrase(f"suit.{suit.letter}")


def own_cards(view: View) -> Cards:
    """The cards in the hand, and one that this seat has laid down and looked at."""
    card = view.trump.card
    return view.hand | {card} if card is not None and not view.trump.revealed else view.hand


def bid_shown_by(view: View, seat: Seat) -> int:
    """Its highest bid, or 0 if that is only the minimum, which it may have been made to bid."""
    calls = (*view.auction.calls, *view.auction.second_calls)
    highest = max((call.bid for call in calls if call.seat is seat), default=0)
    return highest if highest > view.rules.min_bid else 0


class Facts:
    def __init__(self, view: View) -> None:
        self.view, self.order = view, view.play.order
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

    @property
    def has_trumps_in_force(self) -> bool:
        return self.order.trump is not NO_TRUMP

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
