"""Why an action makes sense, in plain words. Each reason states only facts in the seat's view.

Of the facts that hold, it gives the weightiest: the match score, the points still needed, who is
void, what the bids showed, and last what the card itself does.
"""

from game.coach.reasons import calls, cards, declarations
from game.coach.reasons.facts import Facts, suit_phrase
from game.engine.actions import NO_PAIR, PAIR, Action, Play
from game.engine.phases import Phase
from game.engine.view import View
from game.words import Phrase, phrase

__all__ = ["reason", "suit_phrase"]


def reason(view: View, action: Action) -> Phrase:
    if action in (PAIR, NO_PAIR):
        return declarations.for_pair(view, action)
    if view.legal == (action,):
        return phrase("why.forced")
    if view.phase is Phase.AUCTION:
        return calls.for_call(view, action)
    if view.phase is Phase.DOUBLING:
        return calls.for_doubling(view, action)
    if view.phase is Phase.TRUMP:
        return declarations.for_trump(view, action)
    if view.phase is Phase.SINGLE:
        return calls.for_single(Facts(view), action)
    if isinstance(action, Play):
        return cards.for_card(Facts(view), action.card)
    return declarations.for_reveal(Facts(view))
