"""What a good partner does not do. Every level keeps to these."""

from game.bots.deals import cannot_hold
from game.bots.playout import CALL_BIT, Playout
from game.bots.thumb import masters
from game.engine.cards import ABOVE, DECK, NO_TRUMP, SUIT_MASKS
from game.engine.seats import partner_of
from game.engine.tricks import winning_play
from game.engine.view import View

POINT_CARDS = 0xF0F0F0F0


def unseen_by(view: View) -> int:
    return DECK & ~view.hand & ~view.played & ~(0 if view.seventh is None else 1 << view.seventh)


def might_hold(view: View, seat: int) -> int:
    """The cards that another seat could still play, for all that this seat knows."""
    cards = unseen_by(view) & ~cannot_hold(view)[seat]
    if seat == view.bidder and view.by_seventh:
        cards |= unseen_by(view) if view.seventh is None else 1 << view.seventh & ~view.played
    return cards


def partner_is_winning(view: View) -> bool:
    if not view.plays:
        return False
    return winning_play(view.plays, view.trump_in_force)[0] == partner_of(view.seat)


def partners_trick_is_safe(view: View) -> bool:
    """The last player can neither beat the partner's card in its suit nor be expected to ruff."""
    if not partner_is_winning(view):
        return False
    if len(view.plays) == 3:
        return True
    best = winning_play(view.plays, view.trump_in_force)[1]
    theirs = might_hold(view, view.rules.after(view.seat))
    trumps = SUIT_MASKS[view.trump] if view.trump is not None else DECK
    following = (theirs & SUIT_MASKS[best >> 3]).bit_count()
    may_ruff = best >> 3 != view.trump and theirs & trumps and following < 3
    return not theirs & ABOVE[best] and not may_ruff


def opponents_lack_trumps(view: View) -> bool:
    if view.trump is None or view.trump == NO_TRUMP:
        return False
    theirs = might_hold(view, view.seat ^ 1) | might_hold(view, view.seat ^ 3)
    return not theirs & SUIT_MASKS[view.trump]


def polite(view: View, seen: Playout) -> int:
    """The legal moves that no partner would complain of."""
    options = seen.options()
    trumps = SUIT_MASKS[view.trump_in_force]
    if not view.plays:
        return (options & ~trumps or options) if opponents_lack_trumps(view) else options
    if not partners_trick_is_safe(view):
        return options
    # Where a hidden trump annuls the hand, a call has a purpose even on the partner's trick.
    call = options & CALL_BIT if view.rules.unrevealed == "annul" or options == CALL_BIT else 0
    cards = options & ~CALL_BIT
    if view.plays[0][1] >> 3 == view.trump_in_force and cards & trumps:
        return cards
    cards = cards & ~trumps or cards
    own_trumps = 0 if view.trump is None else SUIT_MASKS[view.trump]
    spare = cards & POINT_CARDS & ~masters(view.hand, unseen_by(view)) & ~own_trumps
    return call | (cards & POINT_CARDS if spare else cards)
