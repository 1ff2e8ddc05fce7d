"""The daily deal: the same hands for everyone on a date, under each preset.

A table lists shuffles on which the choices matter. It never changes for a date that has come,
so neither do the deals, whatever becomes of the bots.
"""

import json
from datetime import date
from functools import cache
from itertools import permutations
from typing import Final

from game import ASSETS
from game.bots import levels
from game.bots.cast import Level, Temper
from game.bots.thinking import Thinking
from game.engine.actions import Action
from game.engine.cards import PACK, RANKS, SUITS
from game.engine.dealing import dealt, hashed, shuffled
from game.engine.hand import Hand
from game.engine.rules import PRESETS, Rules
from game.engine.seats import Seat
from game.engine.view import view_of

SEAT: Final = Seat.SOUTH
TABLE: Final = ASSETS / "tables/dailies.json"
_SUIT_ORDERS: Final = tuple(permutations(SUITS))

# From each date on: for each preset, and each of a day's hands, the numbers of the shuffles.
Seasons = dict[str, dict[str, list[list[int]]]]


@cache
def seasons() -> Seasons:
    found: Seasons = json.loads(TABLE.read_bytes())
    return found


def daily_hand(day: str, preset: str, number: int) -> Hand:
    """A day's nth hand. With no preset, it is the deal that releases before 1.2 gave."""
    if not preset:
        return dealt(Rules(), Rules().after(Seat.EAST, number), shuffled(f"daily/{day}", number))
    start = max((each for each in seasons() if each <= day), default=min(seasons()))
    shuffles = seasons()[start][preset][number]
    # When a list runs out it goes round again, with the suits changed.
    lap, place = divmod((date.fromisoformat(day) - date.fromisoformat(start)).days, len(shuffles))
    return candidate(preset, number, shuffles[place], lap)


def candidate(preset: str, number: int, shuffle: int, lap: int = 0) -> Hand:
    """A hand that may be a day's nth. It starts from a level score, so that it stands alone.

    The number moves the dealer, and so gives the person each of the shuffle's four hands in turn.
    """
    rules, suits = PRESETS[preset], _SUIT_ORDERS[7 * lap % len(_SUIT_ORDERS)]
    cards = shuffled(f"daily/{preset}", shuffle)
    pack = [PACK[suits[card.suit] * len(RANKS) + card % len(RANKS)] for card in cards]
    return dealt(rules, rules.after(Seat.EAST, number), pack)


def bot_seed(seed: str, number: int, hand: Hand) -> int:
    """A one-way hash, so that a bot's random choices say nothing of the shuffle."""
    return hashed("bot", seed, number, len(hand.turns))


def experts_move(hand: Hand, seed: str, number: int, temper: Temper) -> Thinking[Action]:
    """The expert's move for whichever seat must decide, seeded as it is at your own table."""
    assert hand.pending
    view = view_of(hand, hand.pending.seat)
    return levels.decide(view, Level.EXPERT, bot_seed(seed, number, hand), levels.BUDGET, temper)
