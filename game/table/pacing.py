"""The state changes at once; the table catches up through beats, so that people can follow."""

from typing import Final, NamedTuple

from game.engine import actions as act
from game.engine.cards import CARDS
from game.engine.view import View

DEAL: Final = "deal"
TAKEN: Final = "taken"  # a finished trick lies on the table
GATHER: Final = "gather"
REVEAL: Final = "reveal"
NEWS: Final = "news"  # a pair, a double, a single hand
BID: Final = "bid"
CARD: Final = "card"

# At normal speed.
SECONDS: Final = {DEAL: 1.1, TAKEN: 1.3, GATHER: 0.36, REVEAL: 1.5, NEWS: 1.6, BID: 0.75, CARD: 0.6}


class Beat(NamedTuple):
    kind: str
    view: View


def beats(before: View, after: View) -> list[Beat]:
    """What to show for the one action that lies between two views of the same seat."""
    action = after.turns[-1][1]
    found = []
    if action in CARDS:
        # A seventh card that turns by itself does so after the card, not with it.
        shown = after._replace(revealed=before.revealed, trump=before.trump, seventh=before.seventh)
        shown = shown._replace(hand=before.hand & after.hand, score=before.score)
        kinds = (TAKEN, GATHER) if len(after.tricks) > len(before.tricks) else (CARD,)
        found += [Beat(kind, shown) for kind in kinds]
    elif action in (act.PAIR, *act.DOUBLES, act.SINGLE):
        found.append(
            Beat(NEWS, after if action in (act.PAIR, act.SINGLE) else _undealt(before, after))
        )
    elif action != act.REVEAL:
        found.append(Beat(BID, _undealt(before, after)))
    if after.revealed and not before.revealed:
        found.append(Beat(REVEAL, after))
    if sum(before.counts) == 16 and sum(after.counts) > 30:
        found.append(Beat(DEAL, after))
    return found


def _undealt(before: View, after: View) -> View:
    return after._replace(hand=before.hand, counts=before.counts)
