"""The daily deal: the same hands for everyone on a date, and what the expert scores with them."""

from typing import Final

from game.bots import levels
from game.bots.thinking import Budget, Thinking
from game.engine.hand import Hand
from game.engine.match import dealt, draw, shuffled
from game.engine.rules import Rules
from game.engine.seats import EAST, SOUTH
from game.engine.view import view_of

HANDS: Final = 4
WORK: Final = 2000  # fixed and never hurried, so it is kept small enough for a slow phone


def daily_seed(date: str) -> str:
    return f"daily/{date}"


def daily_hand(seed: str, number: int) -> Hand:
    """Each hand starts from a level score, so that it can be compared on its own."""
    rules = Rules()
    dealer = rules.after(EAST, number)
    return Hand(rules, dealer, dealt(rules, dealer, shuffled(seed, number)))


def bot_seed(seed: str, number: int, hand: Hand) -> int:
    """A one-way hash, so that a bot's dice say nothing of the shuffle."""
    return draw("bot", seed, number, len(hand.turns))


def expert_score(seed: str, number: int) -> Thinking[int]:
    """South's game points with the expert there too. The other three answer as they do for you."""
    hand = daily_hand(seed, number)
    while hand.to_act is not None:
        view, dice = view_of(hand, hand.to_act), bot_seed(seed, number, hand)
        hand.act((yield from levels.decide(view, "expert", dice, Budget(WORK))))
        yield
    assert hand.outcome
    return hand.outcome.gain_for(SOUTH)
