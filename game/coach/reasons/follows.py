"""Why one card is better than another on a trick. The first reason that holds is the one given."""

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


def reasons(both: Contrast) -> Iterator[Reason]:
    yield from for_the_pair(both)
    yield from _for_taking(both)
    yield from _for_ducking(both)
    yield from _against_waste(both)
    if both.card.points > both.other.points:
        yield from _for_more_points(both)
    if both.card.points < both.other.points:
        yield from _for_fewer_points(both)
    yield from _for_economy(both)
    yield from _for_the_hidden_trump(both)
    yield from for_the_shape(both)
    yield from _for_keeping(both)
    yield from as_a_last_resort(both)


def _for_taking(both: Contrast) -> Iterator[Reason]:
    """The better card takes a trick that the other would lose."""
    facts, card, other = both.facts, both.card, both.other
    gain = both.after.takes - both.instead.takes
    # To go up in the same suit costs little, so a smaller gain explains it.
    is_going_up = card in facts.order.above(other) and facts.goes_ahead(other)
    if not facts.goes_ahead(card) or gain < (SOME / 4 if is_going_up else SOME):
        return
    if facts.goes_ahead(other):
        between = facts.out & facts.order.above(other) - facts.order.above(card)
        if facts.is_ruff(card) and facts.is_ruff(other):
            yield both.say(Theme.RUFFING, "why.ruff_high")
        elif between:
            higher = max(between, key=facts.order.strength)
            yield both.say(Theme.TAKING, "why.go_up", higher=higher)
        return
    theme, side = Theme.RUFFING if facts.is_ruff(card) else Theme.TAKING, facts.seat.side
    if facts.holds_up(card) and 0 < facts.still_needs(side) <= facts.trick_points(card):
        yield both.say(theme, "why.take_to_win")
    if facts.is_partner_ahead:
        yield both.say(theme, "why.cover", kept=facts.winning_card)
    if 0 < facts.still_needs(side.other) <= facts.trick_points(other):
        yield both.say(theme, "why.take_to_stop")
    if facts.is_ruff(card):
        if points := facts.trick_points(other):
            yield both.say(theme, "why.ruff", n=points)
        yield both.say(theme, "why.ruff_for_lead")
    if card.points and both.saved(card) >= CLEAR and both.after.wins[card] >= LIKELY:
        yield both.say(theme, "why.take_now")
    yield both.say(theme, "why.take" if both.after.takes >= LIKELY else "why.contest")


def _for_ducking(both: Contrast) -> Iterator[Reason]:
    """The other card would take a trick that is better let go."""
    facts, other = both.facts, both.other
    is_duck = facts.goes_ahead(other) and not facts.goes_ahead(both.card)
    if not is_duck or facts.is_partner_ahead or both.instead.wins[other] < LIKELY:
        return
    if both.after.partner_takes >= LIKELY:
        yield both.say(Theme.DUCKING, "why.leave_to_partner")
    if facts.is_ruff(other) and both.after.wins[other] >= POSSIBLE:
        yield both.say(Theme.DUCKING, "why.no_ruff" if both.is_richer_later else "why.keep_trump")
    if both.is_richer_later:
        yield both.say(Theme.DUCKING, "why.duck")
    if both.is_for_last_trick:
        yield both.say(Theme.DUCKING, "why.for_last_trick")
    if both.after.wins[other] >= LIKELY:
        yield both.say(Theme.DUCKING, "why.duck_for_lead")


def _against_waste(both: Contrast) -> Iterator[Reason]:
    """The other card is a trump or a winner, and would do nothing here."""
    facts, card, other, after = both.facts, both.card, both.other, both.after
    if facts.goes_ahead(card):
        return
    if facts.is_partner_ahead and facts.is_ruff(other) and after.takes >= LIKELY:
        yield both.say(Theme.RUFFING, "why.partners_trick")
    if facts.goes_ahead(other):
        return
    if both.is_trump(other) and not both.is_trump(card):
        yield both.say(Theme.RUFFING, "why.trump_wasted")
    if facts.is_top(other) and both.is_better_kept and after.wins[other] >= LIKELY:
        yield both.say(Theme.GUARD, "why.keep_top", suit=other.suit)


def _for_more_points(both: Contrast) -> Iterator[Reason]:
    facts, card, after = both.facts, both.card, both.after
    if facts.goes_ahead(card) and after.wins[card] >= LIKELY and both.saved(card) >= SOME:
        theme = Theme.FEEDING if facts.is_partner_ahead else Theme.TAKING
        yield both.say(theme, "why.take_now")
    if facts.is_partner_ahead and after.takes >= LIKELY and not facts.goes_ahead(card):
        is_sure = facts.holds_up(facts.winning_card)
        yield both.say(Theme.FEEDING, "why.feed" if is_sure else "why.feed_likely")
    if not facts.is_partner_ahead and after.partner_takes >= LIKELY:
        yield both.say(Theme.FEEDING, "why.feed_behind")
    if after.partner_takes >= POSSIBLE and both.saved(card) >= SOME and not facts.goes_ahead(card):
        yield both.say(Theme.FEEDING, "why.feed_chance")


def _for_fewer_points(both: Contrast) -> Iterator[Reason]:
    facts, other, instead = both.facts, both.other, both.instead
    if 1 - instead.takes < POSSIBLE:
        return
    if facts.is_lost(other) and not facts.goes_ahead(both.card):
        yield both.say(Theme.SAVING, "why.theirs", n=other.points)
    if facts.goes_ahead(other) or facts.is_partner_ahead:
        best = other if facts.goes_ahead(other) else facts.winning_card
        ruffed, higher = instead.is_ruffed[other], facts.highest_above(best)
        if ruffed >= POSSIBLE and facts.is_ruff(best):
            yield both.say(Theme.SAVING, "why.overruffed")
        elif ruffed >= POSSIBLE:
            if (void := facts.threatening_void(facts.led)) is not None:
                who = facts.opponent_phrase(void)
                yield both.say(Theme.SAVING, "why.void_behind", who=who, suit=facts.led)
            yield both.say(Theme.SAVING, "why.ruff_behind")
        elif higher is not None:
            yield both.say(Theme.SAVING, "why.higher_behind", higher=higher)
    if instead.takes <= LIKELY:
        yield both.say(Theme.SAVING, "why.likely_theirs")
    elif not facts.goes_ahead(other):
        yield both.say(Theme.SAVING, "why.not_safe")


def _for_economy(both: Contrast) -> Iterator[Reason]:
    """The trick is ours either way, so the other card is wanted for later."""
    facts, card, other, after = both.facts, both.card, both.other, both.after
    if after.takes < LIKELY:
        return
    if facts.is_partner_ahead and not facts.goes_ahead(card):
        if both.is_better_kept and other.points >= card.points:
            yield both.say(Theme.FEEDING, "why.own_trick")
        if facts.goes_ahead(other) and after.partner_takes >= LIKELY:
            yield both.say(Theme.FEEDING, "why.stay_under")
    elif facts.goes_ahead(card) and facts.order.beats(other, card):
        if after.wins[other] >= POSSIBLE:
            yield both.say(Theme.TAKING, "why.win_cheaply")
    elif facts.is_partner_ahead and not facts.goes_ahead(other) and after.wins[card] >= LIKELY:
        yield both.say(Theme.TAKING, "why.overtake")


def _for_the_hidden_trump(both: Contrast) -> Iterator[Reason]:
    if both.card.suit is not both.other.suit and both.is_likely_trump(both.other):
        yield both.say(Theme.HIDDEN_TRUMP, "why.likely_trump", suit=both.other.suit)


def _for_keeping(both: Contrast) -> Iterator[Reason]:
    card, other, after = both.card, both.other, both.after
    if both.is_better_kept:
        yield both.say(Theme.GUARD, "why.keep_winner")
    if both.facts.goes_ahead(card) and (driven := both.drives_out()):
        yield both.say(Theme.TAKING, "why.force_out", kept=driven[0], higher=driven[1])
    is_doomed = both.instead.comes_home[card] < POSSIBLE and after.takes < LIKELY
    if card.points > other.points and is_doomed:
        yield both.say(Theme.SAVING, "why.doomed")
    is_safe_later = after.takes >= LIKELY and after.comes_home[other] >= LIKELY
    if 0 < card.points < other.points and is_safe_later and both.saved(card) >= SOME:
        yield both.say(Theme.FEEDING, "why.feed_later")
