"""Rules of thumb for bidding and play: the `easy` level, and the yardstick's rollouts."""

from typing import Final

from game.bots.masks import ABOVE, DECK, NO_TRUMP, POINTS, SUIT_MASKS, cards_in, mask_of
from game.bots.playout import CALL, CALL_BIT, Playout
from game.engine import actions as act
from game.engine.actions import Action, Bid, Raise
from game.engine.phases import Phase
from game.engine.view import View

# What a card adds to a bid, by rank, as a trump and in a side suit.
_AS_TRUMP: Final = (1.2, 1.2, 1.2, 1.2, 1.5, 1.6, 2.1, 2.8)
_AS_SIDE: Final = (0.0, 0.0, 0.0, 0.0, 0.1, 0.2, 0.3, 1.0)
_RANK_MASKS: Final = tuple(0x01010101 << rank for rank in range(8))


def worth(four: int, trump: int) -> float:
    """Roughly what these four cards can bid with this suit as trump."""
    return 12.5 + sum((_AS_TRUMP if c >> 3 == trump else _AS_SIDE)[c & 7] for c in cards_in(four))


def best_suit(four: int) -> int:
    return max(range(4), key=lambda suit: worth(four, suit))


def bid_limit(view: View) -> float:
    four = mask_of(view.first_four)
    return worth(four, best_suit(four)) + 0.5 * view.rules.last_trick


def too_weak_to_outbid_partner(view: View, bid: int) -> bool:
    return view.bidder == view.seat.partner and bid_limit(view) < max(bid + 1, 18)


def before_play(view: View, boldness: float = 0.0) -> Action:
    """A bid, a trump, or the answer to a doubling offer."""
    limit = bid_limit(view) + boldness
    if view.phase is Phase.TRUMP:
        suit = best_suit(mask_of(view.first_four))
        scattered = (mask_of(view.first_four) & SUIT_MASKS[suit]).bit_count() == 1
        if scattered and act.SEVENTH_CARD in view.legal:
            return act.SEVENTH_CARD
        return act.SUIT_TRUMPS[suit]
    if view.legal[0] != act.PASS or len(view.legal) == 1:
        return view.legal[0]
    offer = view.legal[1]
    if isinstance(offer, Bid):
        bid = offer.points
        return offer if bid <= limit and not too_weak_to_outbid_partner(view, bid) else act.PASS
    if offer == Raise.REDOUBLE:
        return offer if view.seat == view.bidder and limit >= view.auction.bid + 3 else act.PASS
    jacks = (mask_of(view.first_four) & _RANK_MASKS[7]).bit_count()
    return (
        offer
        if jacks + boldness >= (2 if offer == Raise.DOUBLE and view.auction.bid > 17 else 3)
        else act.PASS
    )


def masters(hand: int, unseen: int) -> int:
    """The cards of `hand` that nothing unseen in their suit can beat."""
    unseen |= unseen >> 1 & 0x7F7F7F7F
    unseen |= unseen >> 2 & 0x3F3F3F3F
    unseen |= unseen >> 4 & 0x0F0F0F0F
    return hand & ~unseen


def lowest(cards: int) -> int:
    for rank in _RANK_MASKS:
        if cards & rank:
            return (cards & rank).bit_length() - 1
    raise ValueError("no card to choose from")


def highest(cards: int) -> int:
    for rank in range(7, -1, -1):
        if cards & _RANK_MASKS[rank]:
            return (cards & _RANK_MASKS[rank]).bit_length() - 1
    raise ValueError("no card to choose from")


def move(state: Playout, options: int) -> int:
    """One of `options`, chosen from what the place to act can see."""
    if not options & (options - 1):
        return options.bit_length() - 1
    me = state.turn
    hand = state.hands[me]
    unseen = DECK & ~state.gone & ~hand
    trumps = SUIT_MASKS[state.known_trump()]
    tops = masters(hand, unseen)
    if not state.trick:
        return _lead(state, options, unseen, trumps, tops)

    led = state.trick[0] >> 3
    last = len(state.trick) == 3
    ruff_behind = not last and state.voids[(me + 1) & 3] >> led * 8 & 1 and state.best >> 3 == led
    ours = not (state.best_place ^ me) & 1
    safe = ours and (last or not (ruff_behind or unseen & ABOVE[state.best]))
    if options >= CALL_BIT:
        if _has_reason_to_call(state, hand, trumps, safe):
            return CALL
        options ^= CALL_BIT
    plain = options & ~trumps or options
    if safe:
        spare = plain & ~tops & 0xF0F0F0F0
        return highest(spare or plain)
    takers = state.takers(options)
    if takers and hand & SUIT_MASKS[led]:
        if last:
            return highest(takers & ~tops or takers)
        if takers & tops and not ruff_behind:
            return highest(takers & tops)
    elif takers and (state.trick_points or not last):
        return highest(takers & ~tops) if last and takers & ~tops else lowest(takers)
    return lowest(plain)


def _has_reason_to_call(state: Playout, hand: int, trumps: int, safe: bool) -> bool:
    terms = state.terms
    # Only a revealed hand counts, so the side that is ahead wants it revealed.
    if terms.annuls and state.tricks >= 5 and state.needs()[0] <= 2:
        return True
    if safe:
        return False
    if state.turn == terms.bidder and not (hand | state.face_down) & trumps:
        return False
    return state.trick_points > 0 or len(state.trick) < 3


def _lead(state: Playout, options: int, unseen: int, trumps: int, tops: int) -> int:
    me = state.turn
    left, right = state.voids[(me + 1) & 3], state.voids[(me + 3) & 3]
    enemy_trumps = unseen & trumps & ~((left & right) * 255)
    if enemy_trumps and state.revealed and tops & trumps & options:
        return highest(tops & trumps & options)
    plain = options & ~trumps or options
    if enemy_trumps or (state.known_trump() == NO_TRUMP and not state.revealed):
        plain = plain & ~((left | right) * 255) or plain
    if plain & tops:
        return highest(plain & tops)
    cheapest = lowest(plain)
    if POINTS[cheapest] and options & ~plain & 0x0F0F0F0F:
        return lowest(options & ~plain)
    return cheapest
