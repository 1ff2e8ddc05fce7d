"""Why to bid or to pass, and how far to go."""

from typing import Final

from game.bots.bidding import by_network, natural
from game.bots.thinking import Thinking, best_of
from game.coach.reasons.facts import Reason, because, ends_match, own_cards
from game.coach.themes import Theme
from game.engine.actions import PASS, Action, Bid
from game.engine.cards import JACKS, SUITS, Cards, in_hand_order, pair_of, points_of, suit_cards
from game.engine.events import Dealt
from game.engine.hand import Hand
from game.engine.phases import Phase
from game.engine.rules import PairRule
from game.engine.scoring import contract_for
from game.engine.view import View, view_of
from game.words import Phrase, phrase

_GOOD_POINTS: Final = 5  # in four cards
_HIGH_BID: Final = 21


def for_call(view: View, best: Action, other: Action) -> Thinking[Reason]:
    """`other` is the best itself where there is nothing to set against it."""
    if not isinstance(best, Bid):
        assert isinstance(other, Bid)
        return _for_pass(view, other.points)
    is_hold = view.auction.may_hold and best.points == view.auction.bid
    move = phrase("bid.hold" if is_hold else "action.bid", bid=best.points)
    is_lower = isinstance(other, Bid) and other.points >= best.points
    theme, cards = Theme.OVERBIDDING if is_lower else Theme.UNDERBIDDING, _strength(view)
    if view.auction.is_second:
        return because(theme, "why.bid_second", move=move, n=points_of(own_cards(view)))
    if natural.is_stretch(view, best.points):
        key = "why.bid_desperate" if natural.is_desperate(view) else "why.bid_stretch"
        return because(theme, key, move=move, cards=cards)
    if other is PASS and (for_match := _for_the_match(view, move)):
        return for_match
    if isinstance(other, Bid) and not is_lower:
        stake = contract_for(view.rules, view.seat, best.points).stake
        if stake > contract_for(view.rules, view.seat, other.points).stake:
            return because(theme, "why.bid_stake", move=move, cards=cards, gain=stake)
        return because(theme, "why.bid_jump", move=move, cards=cards, bid=other.points)
    limit = yield from how_far(view, best)
    if isinstance(other, Bid) and other.points > limit:
        key = "why.bid_less" if limit == best.points else "why.bid_less_up_to"
        return because(theme, key, move=move, cards=cards, limit=limit, bid=other.points)
    if isinstance(other, Bid) and other != best:
        return because(theme, "why.bid_slowly", move=move, limit=limit, bid=other.points)
    key = "why.bid_once" if limit == best.points else "why.bid_up_to"
    reason = because(theme, key, move=move, cards=cards, limit=limit)
    has_pair = any(pair_of(suit) <= _best_suit(view.hand) for suit in SUITS)
    if has_pair and view.rules.pair is not PairRule.OFF and limit > view.rules.min_bid:
        return because(theme, "why.with_pair", why=reason.why)
    return reason


def how_far(view: View, bid: Bid) -> Thinking[int]:
    """The expert's last bid that is no stretch, if an opponent always goes one better."""
    hand, limit = Hand(view.rules, view.dealer, None, view.score), bid.points
    hand.observe(Dealt(view.seat, tuple(sorted(view.hand))))
    for action in (*(action for _, action in view.turns), bid):
        hand.replay(action)
    while hand.phase is Phase.AUCTION and (seat := hand.to_act) is not None:
        action = PASS
        if seat is view.seat:
            pushed = view_of(hand, seat)
            action = best_of((yield from by_network.appraise(pushed))).action
            if not isinstance(action, Bid) or natural.is_stretch(pushed, action.points):
                break
            limit = action.points
        elif seat is not view.seat.partner and hand.bidder is view.seat:
            action = next((each for each in hand.in_turn() if isinstance(each, Bid)), PASS)
        hand.replay(action)
    return limit


def _for_the_match(view: View, move: Phrase) -> Reason | None:
    if view.bidder is not None and view.bidder in view.seat.opponents:
        theirs = contract_for(view.rules, view.bidder, view.auction.bid)
        if ends_match(view, theirs, made=True):
            return because(Theme.UNDERBIDDING, "why.bid_to_block", move=move, theirs=theirs.bid)
    return None


def _for_pass(view: View, bid: int) -> Reason:
    theme, standing, points = Theme.OVERBIDDING, view.auction.bid, points_of(own_cards(view))
    ours, spare = contract_for(view.rules, view.seat, bid), view.rules.total_points - bid
    if view.bidder is view.seat.partner:
        return because(theme, "why.pass_partner", theirs=standing, bid=bid)
    if bid >= _HIGH_BID:
        return because(theme, "why.pass_high", bid=bid, n=spare)
    if ends_match(view, ours, made=False):
        return because(theme, "why.pass_match", bid=bid, cards=_strength(view))
    if view.bidder is not None and points >= _GOOD_POINTS:
        loss = contract_for(view.rules, view.bidder, standing).loss(view.rules)
        if loss > ours.stake:
            return because(
                theme, "why.pass_stake", theirs=standing, loss=loss, bid=bid, gain=ours.stake
            )
        return because(theme, "why.pass_to_defend", bid=bid, n=points, theirs=standing)
    suit = _best_suit(view.hand)
    if len(suit) > 2 or (len(suit) == 2 and suit & JACKS):
        return because(theme, "why.pass_far", bid=bid, cards=_listed(suit))
    return because(theme, "why.pass_weak", bid=bid, cards=_listed(suit))


def _best_suit(cards: Cards) -> Cards:
    suits = (cards & suit_cards(suit) for suit in SUITS)
    return max(suits, key=lambda held: (len(held), points_of(held)))


def _strength(view: View) -> str:
    """The cards that a bid rests on: the best suit, and any other Jack."""
    suit = _best_suit(view.hand)
    return " ".join(filter(None, (_listed(suit), _listed(view.hand & JACKS - suit))))


def _listed(cards: Cards) -> str:
    return " ".join(card.pretty for card in in_hand_order(cards))
