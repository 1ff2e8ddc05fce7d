"""A hand's position as plain data: what `twentynine replay --json` prints."""

from collections.abc import Sequence
from typing import Any

from game.engine.cards import NO_TRUMP, Suit
from game.engine.hand import Hand
from game.engine.scoring import match_winner
from game.engine.seats import SIDES, Seat


def by_side(figures: Sequence[int]) -> dict[str, int]:
    return {side.name: figures[side] for side in SIDES}


def _name(seat: Seat | None) -> str | None:
    return None if seat is None else seat.title


def position(hand: Hand) -> dict[str, Any]:
    """The position after the last action, with nothing hidden."""
    play, outcome = hand.play, hand.outcome
    chosen = hand.trump
    trump = chosen.suit if chosen else None
    winner = match_winner(hand.rules, hand.score)
    return {
        "phase": hand.phase.value,
        "to_act": _name(hand.to_act),
        "legal": hand.legal(),
        "bidder": _name(hand.bidder),
        "bid": None if hand.bidder is None else hand.auction.bid,
        "contract": hand.contract.points if hand.contract else None,
        "trump": trump.letter if isinstance(trump, Suit) else None,
        "revealed": hand.is_revealed,
        "winners": [trick.winner.title for trick in play.tricks] if play else [],
        "points": by_side(play.points if play else (0, 0)),
        "score": by_side(hand.score),
        "result": outcome.result.value if outcome else None,
        "match_winner": None if winner is None else winner.name,
        "rules": str(hand.rules),
        "stake": hand.stake,
        "no_trump": trump is NO_TRUMP,
        "seventh_card": chosen is not None and chosen.is_seventh,
        "single": _name(hand.single),
        "pair": _name(hand.pair.declared_by),
        "cause": outcome.cause.value if outcome and outcome.cause else None,
        "loss": hand.loss,
        "trump_card": chosen.card.name if chosen and chosen.card is not None else None,
        "reverse": chosen is not None and chosen.reverse,
    }
