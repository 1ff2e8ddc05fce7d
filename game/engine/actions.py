"""Actions are the words of a hand record. Bids are numbers, and cards go by their names."""

from typing import Final

from game.engine.cards import CARDS, SUITS

PASS: Final = "pass"
REVEAL: Final = "reveal"
PAIR: Final = "pair"
DOUBLE: Final = "double"
REDOUBLE: Final = "redouble"
SET: Final = "set"
SINGLE: Final = "single"
TRUMP_SUITS: Final = tuple(f"trump:{suit}" for suit in SUITS)
TRUMP_SEVENTH: Final = "trump:7th"
TRUMP_NONE: Final = "trump:none"
TRUMP_SECRET: Final = "trump:?"  # how another seat's choice looks in a view

DOUBLES: Final = (DOUBLE, REDOUBLE, SET)
TRUMPS: Final = (*TRUMP_SUITS, TRUMP_SEVENTH, TRUMP_NONE)
_WORDS: Final = {PASS, REVEAL, PAIR, DOUBLE, REDOUBLE, SET, SINGLE, *TRUMPS, *CARDS}


def is_bid(action: str) -> bool:
    return action.isascii() and action.isdigit() and len(action) <= 3


def is_action(word: str) -> bool:
    return word in _WORDS or is_bid(word)
