"""Why one lead is better than another. The first reason that holds is the one given."""

from collections.abc import Iterator

from game.coach.reasons.contrast import (
    CLEAR,
    LIKELY,
    POSSIBLE,
    SOME,
    Contrast,
    as_a_last_resort,
    for_the_pair,
    for_the_shape,
)
from game.coach.reasons.facts import Reason
from game.coach.themes import Theme
from game.engine.cards import suit_cards


def reasons(both: Contrast) -> Iterator[Reason]:
    yield from for_the_pair(both)
    yield from _to_finish(both)
    yield from _about_trumps(both)
    yield from _against_the_other(both)
    yield from _for_the_card(both)
    yield from for_the_shape(both)
    yield from _for_waiting(both)
    yield from as_a_last_resort(both)


def _to_finish(both: Contrast) -> Iterator[Reason]:
    facts, card = both.facts, both.card
    is_enough = both.other.points < facts.still_needs(facts.seat.side) <= card.points
    if is_enough and facts.is_top(card) and both.after.takes >= LIKELY:
        yield both.say(Theme.TAKING, "why.cash_to_win")


def _about_trumps(both: Contrast) -> Iterator[Reason]:
    facts, card, other = both.facts, both.card, both.other
    after, instead = both.after, both.instead
    if card.suit is other.suit:
        return
    fewer_ruffs = instead.their_ruffs() - after.their_ruffs()
    if both.is_trump(card) and fewer_ruffs >= SOME:
        suit = both.spared_suit()
        if suit is None:
            yield both.say(Theme.DRAWING, "why.draw_for_partner")
        else:
            key = "why.draw" if facts.is_top(card) else "why.draw_low"
            yield both.say(Theme.DRAWING, key, suit=suit)
    if both.is_trump(other):
        if all(facts.is_void(seat, other.suit) for seat in facts.seat.opponents):
            yield both.say(Theme.DRAWING, "why.none_to_draw")
        if not other.points or facts.is_top(other):
            if after.own_ruffs - instead.own_ruffs >= CLEAR:
                yield both.say(Theme.DRAWING, "why.keep_to_ruff")
            if after.partners_ruffs - instead.partners_ruffs >= CLEAR:
                yield both.say(Theme.DRAWING, "why.partners_trumps")
    is_defending = both.view.bidder in facts.seat.opponents
    if is_defending and both.is_likely_trump(other) and not facts.is_top(other):
        yield both.say(Theme.HIDDEN_TRUMP, "why.not_their_trump", suit=other.suit)
    if is_defending and both.is_likely_trump(card) and fewer_ruffs >= SOME:
        yield both.say(Theme.HIDDEN_TRUMP, "why.lead_their_trump", suit=card.suit)


def _against_the_other(both: Contrast) -> Iterator[Reason]:
    """What would befall the other card."""
    facts, card, other, instead = both.facts, both.card, both.other, both.instead
    ruffed = instead.is_ruffed[other]
    own_risk = both.after.is_ruffed[card]
    is_riskier = ruffed - own_risk >= CLEAR and (other.points == card.points or own_risk < POSSIBLE)
    if ruffed >= POSSIBLE and (other.points > card.points or is_riskier):
        if (void := facts.threatening_void(other.suit)) is not None:
            who = facts.opponent_phrase(void)
            yield both.say(Theme.LEADING, "why.into_void", who=who, suit=other.suit)
        if other.points and ruffed >= LIKELY - SOME:
            left = len(facts.out & suit_cards(other.suit))
            yield both.say(Theme.LEADING, "why.into_ruff", n=left, suit=other.suit)
    higher = facts.highest_above(other)
    if higher is None or 1 - instead.takes - ruffed < POSSIBLE:
        return
    if card.suit is other.suit and facts.is_top(card):
        yield both.say(Theme.LEADING, "why.top_first", higher=higher)
    takes_more = both.after.takes - instead.takes >= SOME
    is_safer = facts.is_top(card) or (takes_more and card.points == other.points)
    if other.points > card.points or (other.points and both.saved(other) >= SOME and is_safer):
        yield both.say(Theme.SAVING, "why.under_higher", higher=higher)


def _for_the_card(both: Contrast) -> Iterator[Reason]:
    facts, card, other = both.facts, both.card, both.other
    after, instead = both.after, both.instead
    ruff, is_other_suit = after.partner_ruffs_now, card.suit is not other.suit
    if is_other_suit and ruff >= POSSIBLE + SOME and ruff - instead.partner_ruffs_now >= CLEAR:
        yield both.say(Theme.RUFFING, "why.give_ruff", suit=card.suit)
    if facts.is_top(card) and after.wins[card] >= LIKELY:
        is_urgent = instead.is_ruffed[card] - after.is_ruffed[card] >= SOME
        other_too = (
            facts.is_top(other) and after.is_ruffed[other] - instead.is_ruffed[other] >= SOME
        )
        if card.points and is_urgent and not other_too:
            yield both.say(Theme.TAKING, "why.cash")
        if after.takes - instead.takes >= CLEAR and not facts.is_top(other):
            yield both.say(Theme.TAKING, "why.keep_lead")
    finds_partner = after.partner_takes - instead.partner_takes >= CLEAR
    if is_other_suit and after.partner_takes >= LIKELY and finds_partner:
        yield both.say(Theme.LEADING, "why.to_partner", suit=card.suit)
    if after.partner_takes >= LIKELY and card.points > other.points and both.saved(card) >= SOME:
        yield both.say(Theme.FEEDING, "why.lead_to_feed")
    forces = after.is_ruffed[card]
    if not card.points and forces >= LIKELY and forces - instead.is_ruffed[other] >= CLEAR:
        yield both.say(Theme.DRAWING, "why.force")
    if is_other_suit and not facts.is_top(card) and (driven := both.drives_out()):
        yield both.say(Theme.LEADING, "why.drive_out", kept=driven[0], higher=driven[1])


def _for_waiting(both: Contrast) -> Iterator[Reason]:
    facts, card, other = both.facts, both.card, both.other
    if both.is_for_last_trick:
        yield both.say(Theme.DUCKING, "why.for_last_trick")
    waits_as_well = both.instead.haul[card] - both.after.haul[card] >= SOME
    if both.is_richer_later and facts.is_top(other) and not waits_as_well:
        yield both.say(Theme.DUCKING, "why.richer_later")
    if both.is_trump(other) and not both.is_trump(card):
        if both.after.wins[other] >= POSSIBLE and not facts.is_top(other):
            yield both.say(Theme.DRAWING, "why.keep_trump")
    elif both.after.takes - both.instead.takes >= CLEAR and both.instead.takes < LIKELY:
        yield both.say(Theme.LEADING, "why.their_suit")
    if card.points < other.points and both.instead.takes <= LIKELY:
        yield both.say(Theme.SAVING, "why.lead_cheap")
