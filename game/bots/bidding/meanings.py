"""What each bid shows under each preset, as measured from the bots' own auctions."""

import json
from typing import Final, NamedTuple

from game import ASSETS
from game.engine.cards import PACK, Card
from game.engine.rules import Rules

TABLE: Final = ASSETS / "tables" / "bids.json"


class Meaning(NamedTuple):
    """The hands whose highest free bid was this one. A bid of 0 stands for making none."""

    bid: int
    fewest: int  # card points: four hands in five lie from here
    most: int  # to here
    example: tuple[Card, ...]  # a hand of middling strength among them


def meanings_under(rules: Rules) -> list[Meaning]:
    """Those of the nearest preset, from the pass upward."""
    rows = json.loads(TABLE.read_bytes())[rules.preset]
    return [
        Meaning(bid, fewest, most, tuple(PACK[card] for card in cards))
        for bid, fewest, most, cards in rows
    ]
