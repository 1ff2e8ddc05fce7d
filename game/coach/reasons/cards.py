"""Reasons for a card: led, played to a trick, or in a single hand."""

from typing import Final

from game.coach.reasons.facts import Facts, bid_shown_by, suit_phrase
from game.engine.actions import REVEAL, Play
from game.engine.cards import NO_TRUMP, Card, suit_cards
from game.engine.outlook import is_settled
from game.engine.play import Duty
from game.words import Phrase, phrase

_CLOSE: Final = 6  # points: about what one trick can bring


def for_card(facts: Facts, card: Card) -> Phrase:
    view, ahead = facts.view, facts.view.play.winning
    if is_settled(view):
        return _about(card, "why.settled")
    if view.single is not None:
        return _alone(facts, card) if ahead is None else _against_single(facts, card, ahead.card)
    if ahead is None:
        return _trump_lead(facts, card) if card.suit is facts.order.trump else _lead(facts, card)
    if facts.order.beats(card, ahead.card):
        if ahead.seat is view.seat.partner and not facts.holds_up(card):
            return _about(card, "why.overtake")
        return _taking(facts, card)
    if ahead.seat is view.seat.partner:
        return _on_partners(facts, card, ahead.card)
    return _yielding(facts, card, ahead.card)


def _about(card: Card, key: str, **values: int | str | Phrase) -> Phrase:
    return phrase(key, card=card.pretty, **values)


def _trump_lead(facts: Facts, card: Card) -> Phrase:
    view = facts.view
    if facts.holds_up(card) and 0 < (needed := facts.still_needs(view.seat.side)) <= card.points:
        return _about(card, "why.win_hand", n=needed)
    if all(facts.is_void(seat, card.suit) for seat in view.seat.opponents):
        return _about(card, "why.lead_only_trumps")
    if not facts.is_top(card):
        return _about(card, "why.force_trumps")
    return _about(card, "why.draw_reversed" if facts.order.reverse else "why.draw_trumps")


def _lead(facts: Facts, card: Card) -> Phrase:
    view, suit, partner = facts.view, suit_phrase(card.suit), facts.view.seat.partner
    if facts.holds_up(card):
        if 0 < (needed := facts.still_needs(view.seat.side)) <= card.points:
            return _about(card, "why.win_hand", n=needed)
        if facts.has_trumps_in_force:
            return _about(card, "why.lead_sure", suit=suit)
    if (void := facts.threatening_void(card.suit)) is not None and not card.points:
        return _about(card, "why.lead_to_void", who=facts.opponent_phrase(void), suit=suit)
    if facts.is_top(card):
        if facts.order.is_reversed(card.suit):
            return _about(card, "why.lead_reversed", suit=suit)
        will_turn = view.trump.reverse and view.trump.suit in (card.suit, NO_TRUMP)
        return _about(card, "why.lead_before_reverse" if will_turn else "why.lead_top", suit=suit)
    is_side_suit = card.suit is not view.trump.suit
    if is_side_suit and facts.is_void(partner, card.suit) and facts.may_trump(partner):
        return _about(card, "why.lead_for_ruff", suit=suit)
    if len(facts.own & suit_cards(card.suit)) == 1 and view.trump.suit is not NO_TRUMP:
        return _about(card, "why.lead_last", suit=suit)
    if card.points:
        return _about(card, "why.lead_points")
    if any(duty is Duty.LEAD for _, duty in view.play.barred):
        return _about(card, "why.lead_barred")
    if partners := bid_shown_by(view, partner):
        return _about(card, "why.lead_to_partner", partners=partners)
    return _about(card, "why.lead_low")


def _taking(facts: Facts, card: Card) -> Phrase:
    view, points = facts.view, facts.trick_points(card)
    needed, is_sure = facts.still_needs(view.seat.side), facts.holds_up(card)
    if is_sure and 0 < needed <= points:
        return _about(card, "why.win_hand", n=needed)
    if dead := sorted(facts.order.powerless.intersection(each for _, each in view.play.trick)):
        return _about(card, "why.beat_powerless", other=dead[0].pretty)
    if facts.is_last:
        if needed:
            return _about(card, "why.win_towards", n=points, left=needed - points)
        return _about(card, "why.win", n=points)
    if is_sure:
        return _about(card, "why.win_safe")
    if 0 < facts.still_needs(view.seat.side.other) <= facts.trick_points():
        return _about(card, "why.beat_to_stop")
    if card.suit is not view.play.trick[0].card.suit:
        return _about(card, "why.ruff")
    if facts.order.is_reversed(card.suit):
        return _about(card, "why.beat_reversed")
    if facts.is_top(card):
        return _about(card, "why.beat_top", suit=suit_phrase(card.suit))
    return _about(card, "why.beat")


def _on_partners(facts: Facts, card: Card, partners: Card) -> Phrase:
    view, is_sure = facts.view, facts.holds_up(partners)
    if card.points:
        if not is_sure:
            return _about(card, "why.feed_hope", n=card.points)
        needed = facts.still_needs(view.seat.side)
        if facts.trick_points() < needed <= facts.trick_points(card):
            return _about(card, "why.feed_hand")
        return _about(card, "why.feed", n=card.points)
    led = view.play.trick[0].card.suit
    if (void := facts.threatening_void(led)) is not None and not is_sure:
        who = facts.opponent_phrase(void)
        return _about(card, "why.low_void", who=who, suit=suit_phrase(led))
    return _about(card, "why.partner_low")


def _yielding(facts: Facts, card: Card, best: Card) -> Phrase:
    view, led = facts.view, facts.view.play.trick[0].card.suit
    allowed = [action.card for action in view.legal if isinstance(action, Play)]
    if card.points:
        if len(view.play.trick) == 1:
            return _about(card, "why.trust_partner")
        if card.points == min(each.points for each in allowed):
            return _about(card, "why.cheapest")
        return _about(card, "why.let_go", n=card.points)
    if (void := facts.threatening_void(led)) is not None and card.suit is led:
        who = facts.opponent_phrase(void)
        return _about(card, "why.low_void", who=who, suit=suit_phrase(led))
    takers = [each for each in allowed if facts.order.beats(each, best)]
    if takers and not any(map(facts.is_top, takers)) and facts.opponents_to_play:
        return _about(card, "why.duck", kept=max(takers, key=facts.order.strength).pretty)
    if 0 < (theirs := facts.still_needs(view.seat.side.other)) <= _CLOSE:
        return _about(card, "why.low_close", n=theirs)
    if REVEAL in view.legal and view.bidder in view.seat.opponents:
        return _about(card, "why.keep_hidden")
    return _about(card, "why.low")


def _alone(facts: Facts, card: Card) -> Phrase:
    if facts.is_top(card):
        return _about(card, "why.lead_top", suit=suit_phrase(card.suit))
    return _about(card, "why.alone_risk")


def _against_single(facts: Facts, card: Card, best: Card) -> Phrase:
    if best != facts.view.play.trick[0].card:
        return _about(card, "why.single_broken")
    if facts.order.beats(card, best):
        return _about(card, "why.single_stop")
    kept = facts.own - {card}
    if guarded := [each for each in kept if _is_guarded(facts, each, kept)]:
        return _about(card, "why.single_guard", kept=max(guarded, key=_worth_keeping).pretty)
    return _about(card, "why.single_spare")


def _is_guarded(facts: Facts, card: Card, hand: frozenset[Card]) -> bool:
    """Whether it can outlast every higher card of its suit, and then beat one that is out."""
    higher, suit = facts.order.above(card), suit_cards(card.suit) - {card}
    could_beat = bool(facts.out & suit - higher)
    return could_beat and len(hand & suit - higher) >= len(facts.out & higher)


def _worth_keeping(card: Card) -> tuple[int, int]:
    return card.points, card
