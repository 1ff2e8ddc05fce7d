"""A hand's position as plain data: what `twentynine replay --json` prints."""

from typing import Any

from game.engine.cards import NO_TRUMP, SUITS
from game.engine.hand import Hand
from game.engine.scoring import match_winner
from game.engine.seats import SEATS, SIDES


def _name(seat: int | None) -> str | None:
    return None if seat is None else SEATS[seat]


def position(hand: Hand) -> dict[str, Any]:
    """The position after the last action, with nothing hidden."""
    play, outcome = hand.play, hand.outcome
    winner = match_winner(hand.rules, hand.score)
    return {
        "phase": hand.phase,
        "to_act": _name(hand.to_act),
        "legal": hand.legal(),
        "bidder": _name(hand.bidder),
        "bid": None if hand.bidder is None else hand.auction.bid,
        "contract": hand.contract,
        "trump": None if hand.trump is None or hand.trump == NO_TRUMP else SUITS[hand.trump],
        "revealed": bool(play and play.revealed),
        "winners": [SEATS[trick.winner] for trick in play.tricks] if play else [],
        "points": dict(zip(SIDES, play.points if play else (0, 0), strict=True)),
        "score": dict(zip(SIDES, hand.score, strict=True)),
        "result": outcome.result if outcome else None,
        "match_winner": None if winner is None else SIDES[winner],
        "rules": str(hand.rules),
        "stake": hand.stake,
        "no_trump": hand.trump == NO_TRUMP,
        "seventh_card": hand.seventh is not None,
        "single": _name(hand.single),
        "pair": _name(hand.pair),
        "cause": (outcome.cause or None) if outcome else None,
    }
