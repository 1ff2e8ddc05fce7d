"""What each bid shows under each preset, as measured from the bots' own auctions."""

import json
from typing import Final, NamedTuple

from game import ASSETS
from game.engine.rules import Rules

TABLE: Final = ASSETS / "tables" / "bids.json"


class Meaning(NamedTuple):
    """The card points that a free bid shows: nine in ten hands that go so high have at least these.

    None is for a shape of hand that seldom makes it.
    """

    bid: int
    short: int | None  # with no three cards of one suit
    long: int | None  # with three or four


def meanings_under(rules: Rules) -> list[Meaning]:
    """Those of the nearest preset, from the lowest bid up."""
    return [Meaning(*row) for row in json.loads(TABLE.read_bytes())[rules.preset]]
