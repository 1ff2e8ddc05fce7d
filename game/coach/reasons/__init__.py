"""Why one move is better than another, in a player's words. docs/coach.md has the method."""

from game.bots.thinking import Thinking
from game.coach.reasons import bids, calling, declarations, follows, leads, stakes
from game.coach.reasons.contrast import Contrast
from game.coach.reasons.facts import Facts, Reason, suit_phrase
from game.coach.reasons.lines import Lines, played_out, summed
from game.coach.themes import Theme
from game.engine.actions import NO_PAIR, PAIR, Action, Play
from game.engine.dealing import hashed
from game.engine.phases import Phase
from game.engine.view import View

__all__ = ["Reason", "explain", "seed_for", "suit_phrase"]


def seed_for(view: View) -> int:
    """The coach's seed, made only of what a record keeps, so that a replay has the same."""
    return hashed("coach", view.seat, *sorted(view.hand), *(action for _, action in view.turns))


def explain(view: View, best: Action, other: Action) -> Thinking[Reason]:
    """Why `best` is better than `other`, from the seat's view alone."""
    if best in (PAIR, NO_PAIR):
        return Reason(Theme.PAIR, declarations.for_pair(view, best))
    if view.phase is Phase.AUCTION:
        return (yield from bids.for_call(view, best, other))
    if view.phase is Phase.TRUMP:
        return Reason(Theme.TRUMP_CHOICE, declarations.for_trump(view, best, other))
    if view.phase is Phase.DOUBLING:
        return Reason(Theme.STAKES, stakes.for_doubling(view, best))
    if view.phase is Phase.SINGLE:
        return Reason(Theme.STAKES, stakes.for_single(Facts(view), best))
    if view.single is not None:
        assert isinstance(best, Play) and isinstance(other, Play)
        return stakes.in_a_single_hand(Facts(view), best.card, other.card)
    rows = yield from played_out(view, best, other, seed_for(view))
    return _for_play(Facts(view), best, other, (yield from summed(view, rows)))


def _for_play(facts: Facts, best: Action, other: Action, lines: Lines) -> Reason:
    if not isinstance(best, Play):
        assert isinstance(other, Play)
        return next(calling.for_calling(facts, other.card, lines))
    if not isinstance(other, Play):
        return next(calling.against_calling(facts, best.card, lines))
    both = Contrast(facts, best.card, other.card, lines)
    return next(follows.reasons(both) if facts.view.play.trick else leads.reasons(both))
