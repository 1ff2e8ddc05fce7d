"""Why to call for the trump, or to throw a card and leave it hidden."""

from collections.abc import Iterator

from game.coach.reasons.contrast import LIKELY, POSSIBLE, SOME
from game.coach.reasons.facts import Facts, Reason, because
from game.coach.reasons.lines import Lines
from game.coach.themes import Theme
from game.engine.cards import SUITS, Card, Suit, suit_cards

_THIN = 1  # points in a trick that is hardly worth a trump
_PROBABLY = 0.6


def _likely_trump(facts: Facts, lines: Lines) -> Suit | None:
    """The suit that a hidden trump probably is, unless the seat knows."""
    suit = max(SUITS, key=lambda suit: lines.trump_chances[suit])
    is_clear = facts.view.trump.suit is None and lines.trump_chances[suit] >= _PROBABLY
    return suit if is_clear else None


def for_calling(facts: Facts, other: Card, lines: Lines) -> Iterator[Reason]:
    after, instead, _ = lines
    view, points, gain = facts.view, facts.trick_points(), after.takes - instead.takes
    is_own_ruff = after.partner_ruffs_now - instead.partner_ruffs_now < gain / 2
    if gain >= SOME and facts.is_partner_ahead:
        yield because(Theme.CALLING, "why.call_to_secure", other=other)
    if gain >= SOME and is_own_ruff:
        if (suit := _likely_trump(facts, lines)) is not None and facts.own & suit_cards(suit):
            yield because(Theme.HIDDEN_TRUMP, "why.call_on_reading", other=other, suit=suit)
        knows = view.trump.suit is not None
        if points:
            key = "why.call_to_ruff" if knows else "why.call_and_hope"
            yield because(Theme.CALLING, key, other=other, n=points)
        key = "why.call_for_lead" if knows else "why.call_for_chance"
        yield because(Theme.CALLING, key, other=other)
    if instead.annulled - after.annulled >= SOME:
        yield because(Theme.CALLING, "why.call_to_count", other=other)
    if after.our_pair - instead.our_pair >= SOME:
        yield because(Theme.PAIR, "why.call_for_pair", other=other)
    if view.trump.card is not None:
        yield because(Theme.CALLING, "why.call_for_card", other=other, kept=view.trump.card)
    if view.trump.reverse:
        yield because(Theme.CALLING, "why.call_to_reverse", other=other)
    if view.trump.suit is None:
        yield because(Theme.CALLING, "why.call_to_see", other=other)
    yield because(Theme.CALLING, "why.call_for_power", other=other)


def against_calling(facts: Facts, card: Card, lines: Lines) -> Iterator[Reason]:
    after, instead, _ = lines
    trump, points = facts.view.trump.suit, facts.trick_points()
    if after.annulled - instead.annulled >= POSSIBLE:
        yield because(Theme.CALLING, "why.hide_to_annul", card=card)
    if after.partner_takes >= LIKELY:
        key = "why.hide_partner" if facts.is_partner_ahead else "why.hide_partner_behind"
        yield because(Theme.CALLING, key, card=card)
    if trump is not None and not facts.own & suit_cards(trump):
        yield because(Theme.CALLING, "why.hide_no_trump", card=card)
    suit = _likely_trump(facts, lines)
    if suit is not None and not facts.own & suit_cards(suit):
        yield because(Theme.HIDDEN_TRUMP, "why.hide_on_reading", card=card, suit=suit)
    if instead.their_pair - after.their_pair >= SOME:
        yield because(Theme.PAIR, "why.hide_pair", card=card)
    if points <= _THIN and instead.takes - after.takes >= SOME:
        yield because(Theme.CALLING, "why.hide_thin", card=card)
    if instead.takes < LIKELY:
        yield because(Theme.CALLING, "why.hide_lost", card=card)
    if instead.their_ruffs() - after.their_ruffs() >= SOME:
        yield because(Theme.CALLING, "why.hide_from_ruffs", card=card)
    yield because(Theme.CALLING, "why.hide_for_later", card=card)
