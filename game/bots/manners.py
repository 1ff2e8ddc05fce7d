"""What a good partner does not do. Every level keeps to these."""

from game.bots.masks import ABOVE, DECK, NO_TRUMP, SUIT_MASKS, mask_of
from game.bots.playout import CALL_BIT, Playout
from game.bots.thumb import masters
from game.engine.play import winning_play
from game.engine.rules import Unrevealed
from game.engine.view import View

POINT_CARDS = 0xF0F0F0F0


def _seventh(view: View) -> int:
    return 0 if view.trump.card is None else 1 << view.trump.card


def unseen_by(view: View) -> int:
    return DECK & ~mask_of(view.hand | view.play.played) & ~_seventh(view)


def might_hold(view: View, seat: int) -> int:
    """The cards that another seat could still play, for all that this seat knows."""
    cards = unseen_by(view) & ~mask_of(view.play.lacks[seat])
    if seat == view.bidder and view.trump.by_seventh:
        cards |= (_seventh(view) or unseen_by(view)) & ~mask_of(view.play.played)
    return cards


def partner_is_winning(view: View) -> bool:
    if not view.play.trick:
        return False
    return winning_play(view.play.trick, view.trump.in_force)[0] == view.seat.partner


def partners_trick_is_safe(view: View) -> bool:
    """The last player can neither beat the partner's card in its suit nor be expected to ruff."""
    if not partner_is_winning(view):
        return False
    if len(view.play.trick) == 3:
        return True
    best = winning_play(view.play.trick, view.trump.in_force)[1]
    theirs = might_hold(view, view.rules.after(view.seat))
    trumps = SUIT_MASKS[view.trump.suit] if view.trump.suit is not None else DECK
    following = (theirs & SUIT_MASKS[best >> 3]).bit_count()
    may_ruff = best >> 3 != view.trump.suit and theirs & trumps and following < 3
    return not theirs & ABOVE[best] and not may_ruff


def opponents_lack_trumps(view: View) -> bool:
    if view.trump.suit is None or view.trump.suit == NO_TRUMP:
        return False
    theirs = might_hold(view, view.seat ^ 1) | might_hold(view, view.seat ^ 3)
    return not theirs & SUIT_MASKS[view.trump.suit]


def polite(view: View, seen: Playout) -> int:
    """The legal moves that no partner would complain of."""
    options = seen.options()
    trumps = SUIT_MASKS[view.trump.in_force]
    if not view.play.trick:
        return (options & ~trumps or options) if opponents_lack_trumps(view) else options
    if not partners_trick_is_safe(view):
        return options
    # Where a hidden trump annuls the hand, a call has a purpose even on the partner's trick.
    call = (
        options & CALL_BIT
        if view.rules.unrevealed is Unrevealed.ANNUL or options == CALL_BIT
        else 0
    )
    cards = options & ~CALL_BIT
    if view.play.trick[0][1] >> 3 == view.trump.in_force and cards & trumps:
        return cards
    cards = cards & ~trumps or cards
    own_trumps = 0 if view.trump.suit is None else SUIT_MASKS[view.trump.suit]
    spare = cards & POINT_CARDS & ~masters(mask_of(view.hand), unseen_by(view)) & ~own_trumps
    return call | (cards & POINT_CARDS if spare else cards)
