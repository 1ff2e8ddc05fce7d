"""The way in, the menu, and the troubles that break in on any screen."""

from datetime import date
from importlib import import_module
from typing import TYPE_CHECKING, Final

from game.bots.thinking import Thinking
from game.engine.hand import Hand
from game.engine.seats import Seat
from game.host.base import Host
from game.online.invitation import TABLE_MARK
from game.online.seat_save import listings
from game.store.links import day_link, hand_link, progress_link, rules_link
from game.store.profile import Profile
from game.store.saves import GameKind
from game.store.streak import streak
from game.table.scheduler import Scheduler
from game.ui.kit.stage import Stage
from game.ui.navigation.services import Services
from game.ui.parts.renaming import draw_lots_for_portrait
from game.ui.screens.menu import Menu, MenuRoutes, Standing
from game.ui.screens.notices import Notice, kernel_notice, storage_notice
from game.ui.screens.welcome import Welcome

if TYPE_CHECKING:
    from game.table.referee import Referee
    from game.ui.navigation.routes import Routes

_PROBLEMS_SHOWN: Final = 3
_LINK_MARKS: Final = (day_link.MARK, hand_link.MARK, rules_link.MARK, progress_link.MARK)
_RESUMABLE: Final = (GameKind.MATCH, GameKind.PRACTICE)
# These are half of the game's code, so the menu is shown first, and they follow a step at a time.
_LATER: Final = """bots.levels coach.review table.referee ui.table.drawing.picture
ui.table.asking.prompts ui.table.screen ui.navigation.hands ui.navigation.games
ui.navigation.online ui.navigation.routes ui.screens.setup"""


class Navigator:
    def __init__(self, stage: Stage, host: Host, profile: Profile, scheduler: Scheduler) -> None:
        self._stage, self._host, self._profile = stage, host, profile
        self._services = Services(stage, host, profile, scheduler, lambda: self._menu)
        self._menu = Menu(stage, profile, self._menu_routes())
        self._routes: Routes | None = None
        scheduler.start(_import_the_rest(), lambda _: self.routes.games.expert.catch_up())

    @property
    def routes(self) -> "Routes":
        if self._routes is None:
            from game.ui.navigation.routes import Routes

            self._routes = Routes(self._services)
        return self._routes

    @property
    def referee(self) -> "Referee | None":
        return self._routes.games.referee if self._routes else None

    @property
    def invite(self) -> dict[str, str] | None:
        return self._routes.online.invite if self._routes else None

    def arrive(self, opened: tuple[Hand, Seat] | bytes | None) -> None:
        stage, overrides, address = self._stage, self._profile.overrides, self._host.address
        self._services.home()
        if isinstance(opened, bytes):
            self.routes.saves.open()
            self.routes.saves.import_file(opened)
        elif opened:
            self.routes.hand(*opened)
        elif any(mark in address for mark in (TABLE_MARK, *_LINK_MARKS)):
            self.follow_link(address)
        elif overrides.errors:
            problems = " ".join(map(stage.words.say, overrides.errors[:_PROBLEMS_SHOWN]))
            stage.open(Notice(stage, "notice.address", problems=problems))
        elif not self._profile.settings.welcomed and not overrides.any_given:
            self._profile.change(welcomed=True)
            draw_lots_for_portrait(self._profile)
            play = self._menu_routes().play
            stage.open(Welcome(stage, self._profile, play, lambda: self.routes.games.lesson(0)))

    def follow_link(self, address: str) -> None:
        if TABLE_MARK in address:
            self.routes.online.follow_link(address)
        elif any(mark in address for mark in _LINK_MARKS):
            self.routes.link(address)

    def follow_friends(self) -> None:
        if self._routes:
            self._routes.online.update()

    def quit(self) -> None:
        self._profile.store.retry()
        if self._routes:
            self._routes.online.close()

    def notice_other_tabs(self) -> None:
        self._profile.reload()  # which also writes whatever was waiting for room
        self._stage.refresh()
        if self.referee:
            self.referee.notice_other_tabs()

    @property
    def has_troubles(self) -> bool:
        """Whether there is one to report, with no other notice in its way."""
        is_displaced = self.referee is not None and self.referee.is_displaced
        waiting = is_displaced or bool(
            self._profile.store.troubles or self._services.scheduler.failure
        )
        return waiting and not isinstance(self._stage.screen, Notice)

    def report_troubles(self) -> None:
        if self._routes and self._stage.screen is self._menu:
            self._routes.saves.warn_of_loss()
        if not self.has_troubles:
            return
        if self.referee and self.referee.is_displaced:
            self._stage.open(self.routes.games.two_tabs_question(self.referee))
        elif self._profile.store.troubles:
            self._stage.open(storage_notice(self._stage, *self._profile.store.troubles.pop(0)))
        elif failure := (scheduler := self._services.scheduler).failure:
            self._stage.open(kernel_notice(self._stage, failure, scheduler.retry, self._give_up))

    def _give_up(self) -> None:
        """Leave whatever waits for bots that cannot think."""
        self._services.home()
        self.routes.games.expert.stop()

    def _open_setup(self) -> None:
        from game.ui.screens.setup import Setup

        routes = self._menu_routes()
        self._stage.open(Setup(self._stage, self._profile, routes.house_rules, routes.players))

    def _menu_routes(self) -> MenuRoutes:
        profile = self._profile
        return MenuRoutes(
            standing=lambda: Standing(
                saved=[kind for kind in _RESUMABLE if profile.saved_game(kind)],
                table=next(iter(listings(profile).rooms), None),
                streak=streak(profile.dailies(), date.today()),
            ),
            resume=lambda kind: self.routes.games.resume(kind),
            play=lambda: self.routes.games.new_match(),
            online=lambda: self.routes.online.open(),
            rejoin=lambda: self.routes.online.resume(),
            how_to_play=lambda: self.routes.how_to_play(),
            practice=lambda: self.routes.practice(),
            setup=self._open_setup,
            house_rules=lambda: self.routes.house_rules(),
            players=lambda: self.routes.players(),
            settings=self._services.open_settings,
            saves=lambda: self.routes.saves.open(),
        )


def _import_the_rest() -> Thinking[None]:
    for name in _LATER.split():
        yield
        import_module(f"game.{name}")
