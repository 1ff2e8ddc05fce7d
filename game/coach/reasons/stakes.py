"""Reasons for doubles, for going alone, and for the cards of a single hand."""

from game.coach.reasons.facts import Facts, Reason, because, ends_match
from game.coach.themes import Theme
from game.engine.actions import PASS, Action, Raise
from game.engine.cards import Card, points_of
from game.engine.scoring import SINGLE_STAKE, contract_for
from game.engine.view import View
from game.words import Phrase, phrase


def for_doubling(view: View, action: Action) -> Phrase:
    offer = next(each for each in view.legal if isinstance(each, Raise))
    assert view.contract
    now, points = view.contract, points_of(view.first_four)
    raised = contract_for(view.rules, now.bidder, now.bid, offer.value)
    is_ours = now.side is view.seat.side
    if action is PASS:
        if ends_match(view, now, made=is_ours):
            return phrase("why.no_double_enough")
        if ends_match(view, raised, not is_ours) and not ends_match(view, now, not is_ours):
            return phrase("why.no_double_match")
        return phrase("why.no_double", bid=now.bid, n=points)
    move = phrase(f"action.{action}")
    if ends_match(view, now, made=not is_ours):
        return phrase("why.double_free", move=move)
    if ends_match(view, raised, is_ours) and not ends_match(view, now, is_ours):
        return phrase("why.double_to_win", move=move)
    key = "why.double_ours" if is_ours else "why.double_theirs"
    return phrase(key, move=move, bid=now.bid, total=view.rules.total_points, n=points)


def for_single(facts: Facts, action: Action) -> Phrase:
    view, tops = facts.view, sum(map(facts.is_top, facts.own))
    assert view.contract
    if action is not PASS:
        wins_match = view.score[view.seat.side] + SINGLE_STAKE >= view.rules.target
        return phrase("why.single_to_win" if wins_match else "why.single", n=tops)
    if ends_match(view, view.contract, made=view.contract.side is view.seat.side):
        return phrase("why.no_single_enough")
    return phrase("why.no_single", n=tops)


def in_a_single_hand(facts: Facts, card: Card, other: Card) -> Reason:
    if not facts.view.play.trick:
        is_sure = facts.is_top(card) and not facts.is_top(other)
        key = "why.alone_top" if is_sure else "why.alone_likelier"
    elif facts.goes_ahead(card) and not facts.goes_ahead(other):
        key = "why.single_stop"
    else:
        return because(Theme.GUARD, "why.single_keep", card=card, other=other)
    return because(Theme.TAKING, key, card=card, other=other)
