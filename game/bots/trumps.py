"""Where reverse is on offer, every trump is tried in imagined deals.

The bidding network has met too few good hands for reverse to rank it among the other choices.
"""

from struct import Struct
from typing import Final

from game.bots.equity import equities
from game.bots.questions import (
    TERMS_BYTES,
    ByEnding,
    Kind,
    ask_rows,
    mask_of,
    terms_of,
    trump_choice,
)
from game.bots.thinking import Thinking
from game.engine.actions import SEVENTH_CARD, Action, LayTrump, NameTrump
from game.engine.phases import Phase
from game.engine.view import TrumpView, View

_ROW: Final = Struct(f"<{TERMS_BYTES}s3I")
_OUTLOOK: Final = Struct("<5f4x")
_SEED: Final = 29


def _row(view: View, action: Action) -> bytes:
    laid = action.card if isinstance(action, LayTrump) else None
    is_seventh = action is SEVENTH_CARD
    chosen = TrumpView(
        is_chosen=True, by_seventh=is_seventh, by_card=is_seventh or laid is not None
    )
    terms = terms_of(view._replace(phase=Phase.PLAY, trump=chosen))
    trump = (
        trump_choice(action.trump, action.reverse)
        if isinstance(action, NameTrump | LayTrump)
        else 0
    )
    return _ROW.pack(terms, mask_of(view.hand), mask_of([laid]), trump)


def tried(view: View, action: Action) -> Thinking[tuple[float, float]]:
    """The chances of winning the hand and the match. Every choice meets the same deals."""
    answer = yield from ask_rows(Kind.TRY_TRUMPS, [_row(view, action)], _SEED)
    ends = ByEnding(*_OUTLOOK.unpack(answer))
    match = sum(each * worth for each, worth in zip(ends, equities(view), strict=True))
    return ends.made + ends.made_all_tricks + ends.annulled / 2, match
