"""Answers that make themselves after a moment, so that a formality needs no tap."""

from typing import NamedTuple

from game.coach.formalities import is_formality
from game.engine.actions import PASS, Action, Play
from game.store.players import people_among
from game.store.settings import PACES, AutoPlay, Settings
from game.table.link import Update

_CARD_SECONDS, _LONG_SHOT_SECONDS = 0.5, 1.8


class AutoAnswer(NamedTuple):
    action: Action
    seconds: float


def is_waved_through(update: Update, settings: Settings) -> bool:
    """Whether the question is a long shot that the person need not be stopped for."""
    return is_formality(update.view) and not (settings.long_shots or update.game.lesson)


def auto_answer_for(update: Update, settings: Settings) -> AutoAnswer | None:
    """The answer that will make itself, if any. There is none at instant speed or in a lesson."""
    view, (first, *others), pace = update.view, update.choices, PACES[settings.speed]
    if not pace or update.game.lesson:
        return None
    if is_waved_through(update, settings):
        return AutoAnswer(PASS, _LONG_SHOT_SECONDS * max(1, pace))
    # Among people, a card that came by itself would tell them that it was the only one.
    is_alone = len(people_among(update.game.players)) == 1
    is_wanted = settings.auto_play is not AutoPlay.NEVER and (
        len(view.hand) == 1 or (settings.auto_play is AutoPlay.ALWAYS and is_alone)
    )
    is_forced = isinstance(first, Play) and not others
    return AutoAnswer(first, _CARD_SECONDS * pace) if is_forced and is_wanted else None
