"""Answers that make themselves after a moment, so that a formality needs no tap."""

from typing import NamedTuple

from game.engine.actions import PASS, Action, Play
from game.engine.cards import SUITS, cards_above, points_of, suit_cards
from game.engine.phases import Phase
from game.engine.rules import Reverse
from game.engine.view import View
from game.store.players import people_among
from game.store.settings import PACES, AutoPlay, Settings
from game.table.link import Update

_CARD_SECONDS, _LONG_SHOT_SECONDS = 0.5, 1.8
_LONG_SUIT, _GOOD_POINTS, _RICH_POINTS = 5, 10, 13


class Lapse(NamedTuple):
    action: Action
    seconds: float


def lapse_of(update: Update, settings: Settings) -> Lapse | None:
    """At instant speed there is none, since nobody would see it happen."""
    view, (first, *others), pace = update.view, update.choices, PACES[settings.speed]
    if not pace or update.game.lesson:
        return None
    is_formality = (view.phase is Phase.SINGLE and (not others or is_long_shot(view))) or (
        view.auction.is_second and not might_bid_again(view)
    )
    if is_formality and not settings.long_shots:
        return Lapse(PASS, _LONG_SHOT_SECONDS * max(1, pace))
    # Among people, a card that came by itself would tell them that it was the only one.
    is_alone = len(people_among(update.game.players)) == 1
    is_wanted = settings.auto_play is not AutoPlay.NEVER and (
        len(view.hand) == 1 or (settings.auto_play is AutoPlay.ALWAYS and is_alone)
    )
    is_forced = isinstance(first, Play) and not others
    return Lapse(first, _CARD_SECONDS * pace) if is_forced and is_wanted else None


def might_bid_again(view: View) -> bool:
    """Whether it has a long suit, many points, or good points and a strong suit of four."""
    cards = view.hand if view.trump.card is None else view.hand | {view.trump.card}
    points = points_of(cards)
    suits = [{card.rank for card in suit_cards(suit) & cards} for suit in SUITS]
    tops = [{"J", "9"}, *[{"7", "8"}] * (view.rules.reverse is not Reverse.OFF)]
    is_headed = any(
        len(ranks) >= _LONG_SUIT - 1 and top <= ranks for ranks in suits for top in tops
    )
    is_long = max(map(len, suits)) >= _LONG_SUIT
    return is_long or points >= (_GOOD_POINTS if is_headed else _RICH_POINTS)


def is_long_shot(view: View) -> bool:
    """Whether two or more cards are out that beat the best of a suit in this hand."""
    held = (view.hand & suit_cards(suit) for suit in SUITS)
    return sum(len(cards_above(max(cards))) for cards in held if cards) > 1
