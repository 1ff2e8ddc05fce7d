"""A deal that fits what has been seen at a table, found by letting the engine play it."""

from collections.abc import Mapping
from copy import copy
from random import Random
from typing import Final

from game.engine.actions import PAIR, SECRET_TRUMP, Action, LayTrump, Play
from game.engine.cards import FIRST_DEAL, HAND_SIZE, NO_TRUMP, PACK, Card, Cards, pair_of
from game.engine.errors import IllegalActionError
from game.engine.hand import Hand
from game.engine.play import CardPlay
from game.engine.rules import Rules
from game.engine.scoring import Score
from game.engine.seats import SEATS, Seat

Place = tuple[Seat, int]  # a seat, and which of its cards as dealt
_TRIES: Final = 60  # for a deal that the rules do not throw in


class ContradictionError(ValueError):
    """No deal fits. The message says why."""


def places_of(seat: Seat, count: int = HAND_SIZE) -> frozenset[Place]:
    return frozenset((seat, index) for index in range(count))


class Imagining:
    """`hand` has taken every action so far, and is dealt afresh when one does not fit it."""

    def __init__(
        self, rules: Rules, dealer: Seat, score: Score, given: Mapping[Place, Card]
    ) -> None:
        self._rules, self._dealer, self._score = rules, dealer, score
        free = frozenset().union(*map(places_of, SEATS)).difference(given)
        self._places = dict.fromkeys(PACK, free)  # where each card might have been dealt
        self._places |= {card: frozenset({place}) for place, card in given.items()}
        self._owners = {card: seat for (seat, _), card in given.items()}
        self._ruled_out: dict[tuple[Seat, Card], str] = {}  # with the action that did it
        self._actions: list[Action] = []
        self._dice = Random(0)
        self.hand = self._dealt()

    def put(self, card: Card, seat: Seat, places: frozenset[Place]) -> None:
        """It was dealt to one of these places of that seat."""
        if (owner := self._owners.setdefault(card, seat)) is not seat:
            raise ContradictionError(f"{card.name} is {owner.title}'s, and not {seat.title}'s")
        if shown_by := self._ruled_out.get((seat, card)):
            raise ContradictionError(f"{seat.title} cannot hold {card.name} after {shown_by}")
        self._places[card] = self._places[card] & places or self._places[card]

    def take(self, action: Action, holder: Seat = Seat.SOUTH) -> None:
        """SECRET_TRUMP stands for any choice. A pair needs its `holder`."""
        hand, seat = self.hand, self.hand.to_act
        if seat is None:
            hand.replay(action)  # which refuses it
            return
        if action is PAIR:
            for card in sorted(pair_of(hand.play.order.trump if hand.play else NO_TRUMP)):
                self.put(card, holder, places_of(holder))
        elif isinstance(action, LayTrump):
            among = HAND_SIZE if hand.fully_dealt else FIRST_DEAL
            self.put(action.card, seat, places_of(seat, among))
        elif hand.play:
            self._learn_from(hand.play, seat, action)
        self._actions.append(action)
        self.hand = self._dealt()

    def _learn_from(self, play: CardPlay, seat: Seat, action: Action) -> None:
        """The seat has the card that it plays, and none that would have barred its action."""
        gone = {each.card for each in self._actions if isinstance(each, Play)}
        played: Cards = frozenset({action.card} if isinstance(action, Play) else ())
        for card in played:
            if card in gone:
                raise ContradictionError(f"{card.name} has been played already")
            self.put(card, seat, places_of(seat))
        alone = _standing(play, seat, action, played)
        for card in sorted(set(PACK) - gone - self._owners.keys()):
            if _standing(play, seat, action, played | {card}) != alone:
                self._places[card] -= places_of(seat)
                self._ruled_out[seat, card] = f"action {len(self._actions) + 1} ({action})"
                if not self._places[card]:
                    raise ContradictionError(
                        f"after {seat.title}'s {action}, nobody is left who could hold {card.name}"
                    )

    def _dealt(self) -> Hand:
        """A deal that is thrown in will do only if they all are."""
        for tries_left in reversed(range(_TRIES)):
            hand = Hand(self._rules, self._dealer, self._deal(), self._score)
            try:
                for action in self._actions:
                    hand.replay(hand.in_turn()[0] if action is SECRET_TRUMP else action)
            except IllegalActionError:
                if hand.play or not tries_left:
                    raise
            else:
                if hand.play or not hand.outcome:
                    break
        return hand

    def _deal(self) -> list[list[Card]]:
        """Each card finds a place, moving others along if it must."""
        dealt: dict[Place, Card] = {}

        def settles(card: Card, tried: set[Place]) -> bool:
            places = sorted(self._places[card] - tried)
            if empty := [place for place in places if place not in dealt]:
                dealt[self._dice.choice(empty)] = card
                return True
            tried.update(places)
            for place in places:
                if settles(dealt[place], tried):
                    dealt[place] = card
                    return True
            return False

        if not all(settles(card, set()) for card in self._dice.sample(PACK, len(PACK))):
            raise ContradictionError(
                "the unseen cards cannot be shared out among the seats that could still hold them"
            )
        return [[dealt[seat, index] for index in range(HAND_SIZE)] for seat in SEATS]


def _standing(play: CardPlay, seat: Seat, action: Action, held: Cards) -> object:
    """Whether the action would be allowed from such a hand, and if not what would bar it."""
    trial = copy(play)
    trial.hands = [held if each is seat else play.hands[each] for each in SEATS]
    return action in trial.legal(), isinstance(action, Play) and trial.barred().get(action.card)
