"""Sound play: the moves that a good partner would not complain of. Every level keeps to them."""

from typing import Final

from game.engine.actions import REVEAL, Action, Play
from game.engine.cards import NO_TRUMP, PACK, Card, Cards, suit_cards
from game.engine.rules import Unrevealed
from game.engine.seats import Seat
from game.engine.view import View

_DEAR: Final = 2  # points: a nine or a Jack
_LIKELY_TO_FOLLOW: Final = 3  # cards of the suit that a seat might still hold


def unseen_by(view: View) -> Cards:
    return frozenset(PACK) - view.hand - view.play.played - {view.trump.card}


def masters(view: View) -> Cards:
    """The seat's cards that nothing unseen in their suit can beat."""
    unseen = unseen_by(view)
    return frozenset(card for card in view.hand if not unseen & view.play.order.above(card))


def _worth_keeping(view: View) -> Cards:
    """Winners, and trumps that the seat knows of, are no cheap discards."""
    return masters(view) | suit_cards(NO_TRUMP if view.trump.suit is None else view.trump.suit)


def _might_hold(view: View, seat: Seat) -> Cards:
    """The cards that another seat could still play, for all that this seat knows."""
    unseen, laid = unseen_by(view), view.trump.card
    if seat is not view.bidder or not view.trump.by_card:
        return unseen - view.play.lacks[seat]
    return unseen if laid is None else unseen - view.play.lacks[seat] | {laid} - view.play.played


def _partners_trick_is_safe(view: View) -> bool:
    """Whether the partner is winning, and the last player is unlikely to beat or ruff it."""
    winning = view.play.winning
    if winning is None or winning.seat is not view.seat.partner:
        return False
    if len(view.play.trick) == len(Seat) - 1:
        return True
    best, theirs = winning.card, _might_hold(view, view.rules.after(view.seat))
    trumps = theirs if view.trump.suit is None else theirs & suit_cards(view.trump.suit)
    may_be_void = len(theirs & suit_cards(best.suit)) < _LIKELY_TO_FOLLOW
    may_ruff = best.suit is not view.trump.suit and trumps and may_be_void
    return not (theirs & view.play.order.above(best) or may_ruff)


def _will_ruff(view: View, seat: Seat, card: Card) -> bool:
    """Whether a seat has shown that it cannot follow this card, and may hold a trump."""
    trump = view.trump.suit
    if card.suit is trump or not view.play.lacks[seat] >= suit_cards(card.suit):
        return False
    return trump is None or bool(_might_hold(view, seat) & suit_cards(trump))


def _for_lead(view: View, cards: Cards) -> Cards:
    """The sound leads: no Jack or nine into a ruff, and no drawing of trumps that are gone."""
    opponents, trumps = view.seat.opponents, suit_cards(view.trump.in_force)
    if not any(_might_hold(view, seat) & trumps for seat in opponents):
        cards = cards - trumps or cards
    dear = (card for card in cards if card.points >= _DEAR)
    gifts = {card for card in dear if any(_will_ruff(view, seat, card) for seat in opponents)}
    return cards - gifts or cards


def _for_partners_trick(view: View, cards: Cards) -> Cards:
    """The sound cards on a safe trick: no trumping it, and no holding back of spare points."""
    led, trumps = view.play.trick[0].card.suit, suit_cards(view.trump.in_force)
    if led is view.trump.in_force and cards & trumps:
        return cards
    cards = cards - trumps or cards
    points = frozenset(card for card in cards if card.points)
    return points if points - _worth_keeping(view) else cards


def _partner_may_win(view: View, best: Card) -> bool:
    """Whether the partner is still to play, and has a fair hope of beating this card."""
    partner, led = view.seat.partner, view.play.trick[0].card
    if any(seat is partner for seat, _ in view.play.trick):
        return False
    return bool(_might_hold(view, partner) & view.play.order.above(best)) or _will_ruff(
        view, partner, led
    )


def _for_opponents_trick(view: View, cards: Cards) -> Cards:
    """The sound cards: no points given away, and no under-trump, while a cheaper card would do."""
    assert view.play.winning
    order, best, led = view.play.order, view.play.winning.card, view.play.trick[0].card.suit
    losers = frozenset(card for card in cards if not order.beats(card, best))
    wasted = frozenset(c for c in losers if c.suit is order.trump and c.suit is not led)
    if not any(card.points < _DEAR for card in losers - wasted):
        return cards
    precious = _worth_keeping(view)
    has_rag = any(not c.points and (c.suit is led or c not in precious) for c in losers)
    too_many = 1 if has_rag and not _partner_may_win(view, best) else _DEAR
    return cards - wasted - {card for card in losers if card.points >= too_many}


def sound_moves(view: View) -> list[Action]:
    """The legal moves, less the unsound ones."""
    cards = frozenset(action.card for action in view.legal if isinstance(action, Play))
    may_call, winning = REVEAL in view.legal, view.play.winning
    if winning is None:
        cards = _for_lead(view, cards)
    elif _partners_trick_is_safe(view):
        # Where a hidden trump annuls the hand, a call has a purpose even on the partner's trick.
        if cards and view.rules.unrevealed is not Unrevealed.ANNUL:
            may_call = False
        cards = _for_partners_trick(view, cards)
    elif winning.seat is not view.seat.partner:
        cards = _for_opponents_trick(view, cards)
    return [a for a in view.legal if (a.card in cards if isinstance(a, Play) else may_call)]
