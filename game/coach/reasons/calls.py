"""Reasons for the calls that set the stakes: bids, doubles and going alone."""

from game.coach.reasons.facts import Facts, bid_shown_by, own_cards
from game.engine.actions import PASS, Action, Bid, Raise
from game.engine.cards import SUITS, points_of, suit_cards
from game.engine.scoring import SINGLE_STAKE, Contract, contract_for
from game.engine.view import View
from game.words import Phrase, phrase


def for_call(view: View, action: Action) -> Phrase:
    least = next(each.points for each in view.legal if isinstance(each, Bid))
    lowest, points = contract_for(view.rules, view.seat, least), points_of(own_cards(view))
    if isinstance(action, Bid):
        return _for_bid(view, contract_for(view.rules, view.seat, action.points), lowest, points)
    if view.auction.is_second:
        return phrase("why.pass_second", bid=least, n=points)
    if view.bidder is view.seat.partner:
        if least > view.auction.bid + 1:
            return phrase("why.pass_over_partner", bid=view.auction.bid, least=least)
        return phrase("why.pass_partner", bid=view.auction.bid)
    if _ends_match(view, lowest, made=False):
        return phrase("why.pass_match", bid=least, n=points)
    if (loss := lowest.loss(view.rules)) > 1:
        return phrase("why.pass_stake", bid=least, gain=lowest.stake, loss=loss, n=points)
    if theirs := max(bid_shown_by(view, seat) for seat in view.seat.opponents):
        return phrase("why.pass_outbid", theirs=theirs, n=points)
    return phrase("why.pass", bid=least, n=points)


def _for_bid(view: View, ours: Contract, lowest: Contract, points: int) -> Phrase:
    """The reason for a bid. It names no suit, since the trump has its own hint."""
    is_hold = view.auction.may_hold and ours.bid == view.auction.bid
    move = phrase("bid.hold" if is_hold else "action.bid", bid=ours.bid)
    if PASS not in view.legal and ours == lowest:
        return phrase("why.must_open", move=move, n=points)
    if view.bidder is not None and view.bidder in view.seat.opponents:
        theirs = view.contract or contract_for(view.rules, view.bidder, view.auction.bid)
        if _ends_match(view, theirs, made=True):
            return phrase("why.bid_to_block", move=move, theirs=theirs.bid)
    if _ends_match(view, ours, made=True):
        return phrase("why.bid_to_win", move=move, n=points)
    if view.auction.is_second:
        return phrase("why.bid_second", move=move, n=points)
    if ours.stake > lowest.stake:
        return phrase("why.bid_stake", move=move, gain=ours.stake, n=points)
    if partners := bid_shown_by(view, view.seat.partner):
        return phrase("why.bid_partner", move=move, partners=partners, n=points)
    longest = max(len(view.hand & suit_cards(suit)) for suit in SUITS)
    if longest > 1:
        return phrase("why.bid_long", move=move, held=longest, n=points)
    return phrase("why.bid_points", move=move, n=points)


def for_doubling(view: View, action: Action) -> Phrase:
    offer = next(each for each in view.legal if isinstance(each, Raise))
    assert view.contract
    now, points = view.contract, points_of(view.first_four)
    raised = contract_for(view.rules, now.bidder, now.bid, offer.value)
    is_ours = now.side is view.seat.side
    if action is PASS:
        if _ends_match(view, now, made=is_ours):
            return phrase("why.no_double_enough")
        if _ends_match(view, raised, not is_ours) and not _ends_match(view, now, not is_ours):
            return phrase("why.no_double_match")
        return phrase("why.no_double", bid=now.bid, n=points)
    move = phrase(f"action.{action}")
    if _ends_match(view, now, made=not is_ours):
        return phrase("why.double_free", move=move)
    if _ends_match(view, raised, is_ours) and not _ends_match(view, now, is_ours):
        return phrase("why.double_to_win", move=move)
    key = "why.double_ours" if is_ours else "why.double_theirs"
    return phrase(key, move=move, bid=now.bid, total=view.rules.total_points, n=points)


def for_single(facts: Facts, action: Action) -> Phrase:
    view, tops = facts.view, sum(map(facts.is_top, facts.own))
    assert view.contract
    if action is not PASS:
        wins_match = view.score[view.seat.side] + SINGLE_STAKE >= view.rules.target
        return phrase("why.single_to_win" if wins_match else "why.single", n=tops)
    if _ends_match(view, view.contract, made=view.contract.side is view.seat.side):
        return phrase("why.no_single_enough")
    return phrase("why.no_single", n=tops)


def _ends_match(view: View, contract: Contract, made: bool) -> bool:
    change = contract.stake if made else -contract.loss(view.rules)
    return abs(view.score[contract.side] + change) >= view.rules.target
