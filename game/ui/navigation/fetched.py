"""The practice screens, which our page fetches after the game has started. See web/parts.py."""

from collections.abc import Callable
from typing import Final

from game.ui.kit.languages import FAILURE_SECONDS, WAITING_SECONDS
from game.ui.navigation.services import Services
from game.words import catalogue

_PART: Final = "practice"


def with_practice(services: Services, do: Callable[[], object]) -> None:
    """Do this once their code, words and data are here, unless the player has moved on by then."""
    stage, host = services.stage, services.host
    if host.has_part(_PART):
        catalogue.cache_clear()  # it may have been read before their words came
        do()
        return
    name, changes = stage.words("menu.practice"), stage.changes

    def fetched() -> None:
        stage.toast("", 0)
        if stage.changes != changes:
            return
        if host.has_part(_PART):
            with_practice(services, do)
        else:
            stage.toast(stage.words("language.unfetched", name=name), FAILURE_SECONDS)

    stage.toast(stage.words("language.fetching", name=name), WAITING_SECONDS)
    host.fetch_part(_PART, fetched)
