"""Judges a choice of trump by trying it in random deals, where reverse is on offer.

The bidding network has met too few good hands for reverse to rank it among the other choices.
"""

from typing import Final

from game.bots.abi.layout import Estimate, QuestionKind, TrumpQuery
from game.bots.equity import chance_of_making, equities, expected_equity
from game.bots.questions import ask_batch, mask_of, terms_of, trump_choice
from game.bots.thinking import Thinking
from game.engine.actions import SEVENTH_CARD, Action, LayTrump, NameTrump
from game.engine.phases import Phase
from game.engine.view import TrumpView, View

_SEED: Final = 29  # fixed, so that every choice meets the same deals


def try_trump(view: View, action: Action) -> Thinking[tuple[float, float]]:
    """The chances of winning the hand and the match."""
    query = _query(view, action)
    (estimate,) = yield from ask_batch(QuestionKind.TRY_TRUMPS, [query], Estimate, _SEED)
    return chance_of_making(estimate), expected_equity(estimate.chances, equities(view))


def _query(view: View, action: Action) -> TrumpQuery:
    laid = action.card if isinstance(action, LayTrump) else None
    is_seventh = action is SEVENTH_CARD
    chosen = TrumpView(
        is_chosen=True, by_seventh=is_seventh, by_card=is_seventh or laid is not None
    )
    trump = 0  # for the seventh card, the kernel takes it from each deal
    if isinstance(action, NameTrump | LayTrump):
        trump = trump_choice(action.trump, action.reverse)
    return TrumpQuery(
        terms=terms_of(view._replace(phase=Phase.PLAY, trump=chosen)),
        hand=mask_of(view.hand),
        laid=mask_of([laid]),
        trump=trump,
    )
