"""What every part of the navigation works with."""

from collections.abc import Callable
from typing import NamedTuple

from game.host.base import Host
from game.store.profile import Profile
from game.table.scheduler import Scheduler
from game.ui.kit.screen import Screen
from game.ui.kit.stage import Stage
from game.ui.screens.settings import SettingsScreen


class Services(NamedTuple):
    stage: Stage
    host: Host
    profile: Profile
    scheduler: Scheduler
    menu: Callable[[], Screen]

    def home(self, *over: Screen) -> None:
        """Go to the menu, or to these with only the menu beneath them."""
        self.stage.go_to(self.menu(), *over)

    def open_settings(self) -> None:
        self.stage.open(SettingsScreen(self.stage, self.profile))
