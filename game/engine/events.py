"""What a hand with unknown cards is told, beside the players' actions. See `Hand.observe`."""

from typing import NamedTuple

from game.engine.actions import TrumpAction
from game.engine.cards import Card
from game.engine.scoring import Cause
from game.engine.seats import Seat


class Dealt(NamedTuple):
    """A seat's cards so far, in the order dealt. Only those who may see them are told."""

    seat: Seat
    cards: tuple[Card | None, ...]  # None for one that is not known


class Shown(NamedTuple):
    """What the reveal showed. A seventh card is shown as a card that was laid down."""

    trump: TrumpAction


class Redeal(NamedTuple):
    """A seat's claim that the cards must be thrown in. It is believed until they are opened."""

    seat: Seat
    cause: Cause


Event = Dealt | Shown | Redeal
