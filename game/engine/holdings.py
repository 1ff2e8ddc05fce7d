"""Who was dealt which cards, as far as that is known."""

from collections.abc import Sequence
from typing import Final

from game.engine.cards import HAND_SIZE, PACK, WHOLE_PACK, Card, Cards
from game.engine.errors import IllegalActionError
from game.engine.seats import SEATS, Seat

ALL_PLACES: Final = range(HAND_SIZE)


class Holdings:
    """Who is known to hold which cards. A *place* is a position in a seat's deal, from 0 to 7."""

    def __init__(self, deal: Sequence[Sequence[int]] | None) -> None:
        self.is_whole = deal is not None
        if deal is None:
            deal = [()] * len(SEATS)
        elif not _is_whole_pack(deal):
            raise ValueError("a deal is the 32 cards, eight to each of four seats")
        self.places = [{place: PACK[card] for place, card in enumerate(cards)} for cards in deal]
        # Those with a place, and those that a seat has since played or shown.
        self.dealt = [frozenset(places.values()) for places in self.places]
        self.played: Cards = frozenset()
        # Cards that a seat has shown it does not hold, each with the action that showed it.
        self.ruled_out: list[dict[Card, str]] = [{} for _ in SEATS]

    def knows(self, seat: Seat, count: int) -> bool:
        """Whether the first `count` cards dealt to a seat are known."""
        return self.is_whole or all(place in self.places[seat] for place in range(count))

    def cards_at(self, seat: Seat, places: range) -> Cards:
        """The cards that are known to have been dealt to these places."""
        known = self.places[seat]
        return frozenset(known[place] for place in places if place in known)

    def could_have(self, seat: Seat, places: range = ALL_PLACES) -> Cards:
        """The cards that might have been dealt to these places, the known ones included."""
        cards = self.cards_at(seat, places)
        if len(cards) < len(places):
            cards |= self.dealt[seat].difference(self.places[seat].values())
            if len(self.dealt[seat]) < HAND_SIZE:
                cards |= WHOLE_PACK.difference(*self.dealt)
        return cards

    def why_not_held(self, seat: Seat, card: Card) -> str | None:
        """What shows that a seat does not hold a card, where not all cards are known."""
        if self.is_whole:
            return None
        if card in self.played:
            return f"{card.name} has been played already"
        for owner in SEATS:
            if owner is not seat and card in self.dealt[owner]:
                return f"{card.name} is {owner.title}'s, and not {seat.title}'s"
        if card in self.ruled_out[seat]:
            return f"{seat.title} cannot hold {card.name} after {self.ruled_out[seat][card]}"
        return None

    def deal_to(self, seat: Seat, cards: Sequence[Card | None]) -> None:
        places = {place: card for place, card in enumerate(cards) if card is not None}
        given = frozenset(places.values())
        if any(places.get(place, card) != card for place, card in self.places[seat].items()):
            raise IllegalActionError(f"{seat.title} has been dealt other cards already")
        if max(len(cards), len(self.dealt[seat] | given)) > HAND_SIZE:
            raise IllegalActionError(f"{seat.title} would have more than {HAND_SIZE} cards")
        places |= self.places[seat]
        is_repeated = len(set(places.values())) < len(places)
        if is_repeated or any(given & self.dealt[other] for other in SEATS if other is not seat):
            raise IllegalActionError(f"one of {seat.title}'s cards is dealt twice")
        self.places[seat] = dict(sorted(places.items()))
        self.give(seat, given)

    def give(self, seat: Seat, cards: Cards) -> None:
        """Note that these were dealt to a seat, in whichever places."""
        self.dealt[seat] |= cards

    def play(self, seat: Seat, card: Card) -> None:
        self.played |= {card}
        self.dealt[seat] |= {card}

    def rule_out(self, seat: Seat, cards: Cards, shown_by: str) -> None:
        for card in cards:
            self.ruled_out[seat].setdefault(card, shown_by)


def _is_whole_pack(deal: Sequence[Sequence[int]]) -> bool:
    is_even = all(len(cards) == HAND_SIZE for cards in deal)
    return is_even and sorted(card for cards in deal for card in cards) == list(PACK)
