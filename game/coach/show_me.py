"""Two moves, each played on to the end with the real cards, by experts in every seat."""

from enum import StrEnum
from typing import Final

from game.bots import levels
from game.bots.cast import Level
from game.bots.thinking import Thinking
from game.coach.reasons import seed_for
from game.engine.actions import NO_PAIR, PAIR, Action
from game.engine.hand import Hand
from game.engine.seats import Seat
from game.engine.view import view_of

_SHARE_OF_A_HINT: Final = 6


class Luck(StrEnum):
    """Which move the real cards favoured."""

    BETTER = "better"
    POINTS = "points"  # the better, though only in card points
    LEVEL = "level"
    WORSE = "worse"


def played_on(position: Hand, seat: Seat, action: Action) -> Thinking[Hand]:
    """The finished hand. Each seat sees only its own cards."""
    hand = position.rewound(len(position.turns))
    if action not in (PAIR, NO_PAIR) and (holder := hand.pair.declarer()) is not None:
        hand.apply(holder, NO_PAIR)
    hand.apply(seat, action)
    while pending := hand.pending:
        view, budget = view_of(hand, pending.seat), levels.BUDGET // _SHARE_OF_A_HINT
        move = yield from levels.decide(view, Level.EXPERT, seed_for(view), budget)
        hand.apply(pending.seat, move)
        yield
    return hand


def result_of(hand: Hand, seat: Seat) -> tuple[int, int]:
    """The game points that a seat's side gained, and the card points that it took."""
    assert hand.outcome
    return hand.outcome.gain_for(seat.side), hand.play.points[seat.side] if hand.play else 0


def luck_of(better: Hand, worse: Hand, seat: Seat) -> Luck:
    (gain, points), (other_gain, other_points) = result_of(better, seat), result_of(worse, seat)
    if gain != other_gain:
        return Luck.BETTER if gain > other_gain else Luck.WORSE
    if points == other_points or better.contract != worse.contract:
        return Luck.LEVEL
    return Luck.POINTS if points > other_points else Luck.WORSE
