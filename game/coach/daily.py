"""The daily deal: the same hands for everyone on a date, and what the expert scores with them."""

from typing import Final

from game.bots import levels
from game.bots.cast import Level, Temper
from game.bots.thinking import Thinking
from game.engine.actions import Action
from game.engine.dealing import dealt, hashed, shuffled
from game.engine.hand import Hand
from game.engine.rules import Rules
from game.engine.seats import Seat
from game.engine.view import view_of

_PREFIX: Final = "daily/"
SEAT: Final = Seat.SOUTH


def daily_seed(date: str) -> str:
    return _PREFIX + date


def date_of(seed: str) -> str:
    return seed.removeprefix(_PREFIX)


def daily_hand(seed: str, number: int) -> Hand:
    """A day's nth hand. Each starts from a level score, so that it can be compared alone."""
    rules = Rules()
    return dealt(rules, rules.after(Seat.EAST, number), shuffled(seed, number))


def bot_seed(seed: str, number: int, hand: Hand) -> int:
    """A one-way hash, so that a bot's random choices say nothing of the shuffle."""
    return hashed("bot", seed, number, len(hand.turns))


def experts_move(hand: Hand, seed: str, number: int, temper: Temper) -> Thinking[Action]:
    """The expert's move for whichever seat must decide, seeded as it is at your own table."""
    assert hand.pending
    view = view_of(hand, hand.pending.seat)
    return levels.decide(view, Level.EXPERT, bot_seed(seed, number, hand), levels.BUDGET, temper)
