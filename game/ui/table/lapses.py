"""Answers that make themselves after a moment, so that a formality needs no tap."""

from typing import NamedTuple

from game.engine.actions import PASS, Action, Play
from game.engine.cards import SUITS, cards_above, suit_cards
from game.engine.phases import Phase
from game.engine.view import View
from game.store.players import people_among
from game.store.settings import PACES, AutoPlay, Settings
from game.table.link import Update

_CARD_SECONDS, _LONG_SHOT_SECONDS = 0.5, 1.8


class Lapse(NamedTuple):
    action: Action
    seconds: float


def lapse_of(update: Update, settings: Settings) -> Lapse | None:
    """At instant speed there is none, since nobody would see it happen."""
    view, (first, *others), pace = update.view, update.choices, PACES[settings.speed]
    if not pace or update.game.lesson:
        return None
    if (
        view.phase is Phase.SINGLE
        and not settings.long_shots
        and (not others or is_long_shot(view))
    ):
        return Lapse(PASS, _LONG_SHOT_SECONDS * max(1, pace))
    # Among people, a card that came by itself would tell them that it was the only one.
    is_alone = len(people_among(update.game.players)) == 1
    is_wanted = settings.auto_play is not AutoPlay.NEVER and (
        len(view.hand) == 1 or (settings.auto_play is AutoPlay.ALWAYS and is_alone)
    )
    is_forced = isinstance(first, Play) and not others
    return Lapse(first, _CARD_SECONDS * pace) if is_forced and is_wanted else None


def is_long_shot(view: View) -> bool:
    """Whether two or more cards are out that beat the best of a suit in this hand."""
    held = (view.hand & suit_cards(suit) for suit in SUITS)
    return sum(len(cards_above(max(cards))) for cards in held if cards) > 1
