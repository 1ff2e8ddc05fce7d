"""The way in, the ways from the menu, and the troubles that break in on any screen."""

from functools import partial

from game.engine.hand import Hand
from game.engine.seats import Seat
from game.host.base import Host
from game.store import hand_link
from game.store.profile import Profile
from game.store.statistics import Recent
from game.table.scheduler import Scheduler
from game.ui.kit.stage import Stage
from game.ui.navigation.games import Games
from game.ui.navigation.hands import KnownHand
from game.ui.navigation.services import Services
from game.ui.screens.house_rules import HouseRules
from game.ui.screens.how_to_play import HowToPlay
from game.ui.screens.lessons import Lessons
from game.ui.screens.menu import Menu, MenuRoutes
from game.ui.screens.notices import Notice, storage_notice
from game.ui.screens.players import PlayersScreen
from game.ui.screens.saves import SavesScreen
from game.ui.screens.statistics import StatisticsScreen

_PROBLEMS_SHOWN = 3


class Navigator:
    def __init__(self, stage: Stage, host: Host, profile: Profile, scheduler: Scheduler) -> None:
        self._stage, self._host, self._profile = stage, host, profile
        self._services = Services(stage, host, profile, scheduler, lambda: self._menu)
        self.games = Games(self._services)
        self._menu = Menu(stage, profile, self._menu_routes())

    def arrive(self, opened: tuple[Hand, Seat] | bytes | None) -> None:
        stage, overrides = self._stage, self._profile.overrides
        self._services.home()
        if isinstance(opened, bytes):
            stage.open(saves := SavesScreen(stage, self._profile, self._host))
            saves.import_file(opened)
        elif opened:
            stage.open(self.games.hands.opened(KnownHand(*opened)))
        elif hand_link.MARK in self._host.address:
            self.follow_link(self._host.address)
        elif overrides.errors:
            problems = " ".join(map(stage.words.say, overrides.errors[:_PROBLEMS_SHOWN]))
            stage.open(Notice(stage, "notice.address", problems=problems))
        elif not self._profile.settings.welcomed and not overrides.any_given:
            self._profile.change(welcomed=True)
            choices = ("not-now", stage.close), ("start-lessons", partial(self.games.lesson, 0))
            stage.open(Notice(stage, "welcome", *choices))
        stage.controls.guarded_until = 0

    def follow_link(self, address: str) -> None:
        if hand_link.MARK in address:
            try:
                known = KnownHand(*hand_link.read_link(address))
            except hand_link.LinkError as error:
                self._stage.open(Notice(self._stage, f"notice.link_{error.problem}"))
            else:
                fragment = address[address.index(hand_link.MARK) :]
                self._services.home(self.games.hands.opened(known, fragment))

    def notice_other_tabs(self) -> None:
        self._profile.reload()
        self._stage.refresh()
        if self.games.referee:
            self.games.referee.notice_other_tabs()

    @property
    def has_troubles(self) -> bool:
        """Whether there is one to report, with no other notice in its way."""
        referee = self.games.referee
        waiting = bool(referee and referee.is_displaced) or bool(self._profile.store.troubles)
        return waiting and not isinstance(self._stage.screen, Notice)

    def report_troubles(self) -> None:
        if not self.has_troubles:
            return
        if (referee := self.games.referee) and referee.is_displaced:
            self._stage.open(self.games.two_tabs_question(referee))
        else:
            self._stage.open(storage_notice(self._stage, *self._profile.store.troubles.pop(0)))

    def _menu_routes(self) -> MenuRoutes:
        stage, host, profile, games = self._stage, self._host, self._profile, self.games
        return MenuRoutes(
            resumable=games.resumable,
            resume=games.resume,
            play=games.new_match,
            how_to_play=lambda: stage.open(HowToPlay(stage, profile.settings.rules)),
            lessons=lambda: stage.open(Lessons(stage, games.lesson)),
            daily=games.daily,
            statistics=lambda: stage.open(
                StatisticsScreen(stage, profile.statistics, self._recent)
            ),
            house_rules=lambda: stage.open(HouseRules(stage, profile)),
            players=lambda: stage.open(PlayersScreen(stage, profile, host.has_text_fields)),
            settings=self._services.open_settings,
            saves=lambda: stage.open(SavesScreen(stage, profile, host)),
        )

    def _recent(self, recent: Recent, hand: Hand) -> None:
        known = KnownHand(hand, recent.seat, recent.id, recent.players)
        self._stage.open(self.games.hands.opened(known))
