"""Which screen leads to which. It makes each one, and starts a referee for each game."""

from datetime import date
from functools import partial

from game.coach.lessons import COURSE, Quiz
from game.engine.hand import Hand
from game.engine.record import read_record, write_record
from game.engine.seats import Seat
from game.host.base import Host
from game.store import hand_link
from game.store.profile import Profile
from game.store.saves import GameKind, people_among, players_from
from game.table.games.daily import DailyDeal, DailyScores
from game.table.games.game import Game, new_seed
from game.table.games.lesson import Lesson
from game.table.games.match import Match
from game.table.games.practice import Practice
from game.table.link import Update
from game.table.local_link import LocalLink
from game.table.referee import Referee
from game.table.scheduler import Scheduler
from game.ui.kit.screen import Screen
from game.ui.kit.stage import Stage
from game.ui.screens.daily import DailyScreen
from game.ui.screens.house_rules import HouseRules
from game.ui.screens.how_to_play import HowToPlay
from game.ui.screens.lessons import Lessons, QuizScreen
from game.ui.screens.menu import Menu, MenuRoutes
from game.ui.screens.notices import Notice, storage_notice
from game.ui.screens.players import PlayersScreen
from game.ui.screens.review import ReviewScreen
from game.ui.screens.settings import SettingsScreen
from game.ui.screens.sharing import HandRoutes, OpenedHand, Share
from game.ui.screens.statistics import StatisticsScreen
from game.ui.table.overlays import PauseRoutes
from game.ui.table.screen import TableRoutes, TableScreen
from game.ui.table.summary import MatchOver, SummaryRoutes

_SAVED_GAMES: dict[GameKind, type[Game]] = {
    game.kind: game for game in (Match, DailyDeal, Practice)
}
_LONGEST_PROBLEMS = 300


class Navigator:
    def __init__(self, stage: Stage, host: Host, profile: Profile, scheduler: Scheduler) -> None:
        self._stage, self._host, self._profile, self._scheduler = stage, host, profile, scheduler
        self.referee: Referee | None = None  # while a table is open
        self._menu = Menu(stage, profile, self._menu_routes())

    def arrive(self, opened: tuple[Hand, Seat] | None) -> None:
        stage, overrides = self._stage, self._profile.overrides
        self.home()
        if opened:
            self._open_hand(*opened)
        elif hand_link.MARK in self._host.address:
            self.follow_link(self._host.address)
        elif overrides.errors:
            problems = "; ".join(overrides.errors)[:_LONGEST_PROBLEMS]
            stage.open(Notice(stage, "notice.address", problems=problems))
        elif not self._profile.settings.welcomed and not overrides.any_given:
            self._profile.change(welcomed=True)
            choices = ("not-now", stage.close), ("start-lessons", partial(self._lesson, 0))
            stage.open(Notice(stage, "welcome", *choices))
        stage.controls.guarded_until = 0

    def home(self, *over: Screen) -> None:
        self._stage.go_to(self._menu, *over)

    def follow_link(self, address: str) -> None:
        if hand_link.MARK in address:
            try:
                self.home(self._opened_hand(*hand_link.read_link(address)))
            except hand_link.LinkError as error:
                self._stage.open(Notice(self._stage, f"notice.link_{error.problem}"))

    def _menu_routes(self) -> MenuRoutes:
        stage, profile = self._stage, self._profile
        return MenuRoutes(
            resumable=lambda: [
                k for k in (GameKind.MATCH, GameKind.PRACTICE) if profile.saved_game(k)
            ],
            resume=self._resume,
            play=self._new_match,
            how_to_play=lambda: stage.open(HowToPlay(stage, profile.settings.rules)),
            lessons=lambda: stage.open(Lessons(stage, self._lesson)),
            daily=self._daily,
            statistics=lambda: stage.open(
                StatisticsScreen(stage, profile.statistics, self._open_hand)
            ),
            house_rules=lambda: stage.open(HouseRules(stage, profile)),
            players=lambda: stage.open(PlayersScreen(stage, profile, self._host.has_text_fields)),
            settings=self._settings,
        )

    def _settings(self) -> None:
        self._stage.open(SettingsScreen(self._stage, self._profile))

    # Games.

    def play(self, game: Game) -> None:
        """Go to the table, with only the menu beneath it."""
        referee = Referee(game, self._profile, self._scheduler, self._host.keep_record)
        restart = (lambda: self.play(game.rematch())) if isinstance(game, Match) else None
        routes = TableRoutes(
            pause=PauseRoutes(self._settings, restart, self.home),
            summary=SummaryRoutes(
                review=lambda last: self._review(*_hand_of(last), last.game.hand_id),
                share=lambda last: self._share(*_hand_of(last)),
                leave=self.home,
            ),
            ended=partial(self._after, game),
            closed=self._close_table,
        )
        link, profile = LocalLink(referee, game.people), self._profile
        self.home(TableScreen(self._stage, link, lambda: profile.settings, self._scheduler, routes))
        self.referee = referee

    def _close_table(self) -> None:
        if self.referee:
            self.referee.close()
        self.referee = None

    def _after(self, game: Game, last: Update) -> None:
        match game:
            case Match():
                self.home(MatchOver(self._stage, last, lambda: self.play(game.rematch())))
            case DailyDeal():
                self._daily()
            case Lesson():
                self._lesson(COURSE.index(game.script) + 1)
            case Practice():
                self.home(self._opened_hand(*_hand_of(last)))

    def _new_match(self) -> None:
        settings, seed = self._profile.settings, self._profile.overrides.seed
        self.play(Match.begin(settings.rules, players_from(settings), seed or new_seed()))

    def _resume(self, kind: GameKind) -> None:
        if saved := self._profile.saved_game(kind):
            self.play(_SAVED_GAMES[kind].from_saved(saved))
        else:
            self.home()

    def _daily(self) -> None:
        deal = DailyDeal.of(date.today().isoformat(), self._profile.saved_game(GameKind.DAILY))
        scores = DailyScores(deal, self._profile, self._scheduler, self._stage.refresh)

        def play() -> None:
            deal.deal_if_due()
            self.play(deal)

        self.home(DailyScreen(self._stage, scores, play))

    def _lesson(self, index: int) -> None:
        stage = self._stage
        if index == len(COURSE):
            self.home(Notice(stage, "lesson.done"))
        elif isinstance(step := COURSE[index], Quiz):
            self.home(QuizScreen(stage, step, partial(self._lesson, index + 1)))
        else:
            start = ("continue", lambda: self.play(Lesson(step)))
            self.home(Notice(stage, f"lesson.{step.name}", start, ("to-menu", self.home)))

    # A hand with all its cards known.

    def _opened_hand(self, hand: Hand, seat: Seat, hand_id: str = "") -> OpenedHand:
        routes = HandRoutes(
            share=partial(self._share, hand),
            review=lambda seat: self._review(hand, seat, hand_id),
            practise=lambda seat, turns: self.play(Practice.of(hand, seat, turns, turns > 0)),
        )
        return OpenedHand(self._stage, hand, seat, routes)

    def _open_hand(self, hand: Hand, seat: Seat, hand_id: str = "") -> None:
        self._stage.open(self._opened_hand(hand, seat, hand_id))

    def _share(self, hand: Hand, seat: Seat) -> None:
        link = hand_link.link_to(self._host.site, hand, seat)
        self._stage.open(Share(self._stage, link, write_record(hand), self._host.copy))

    def _review(self, hand: Hand, seat: Seat, hand_id: str) -> None:
        def count(seat: Seat, losses: list[float]) -> None:
            if hand_id:
                self._profile.count_review(hand_id, seat, losses)

        def try_again(seat: Seat, turns: int) -> None:
            self.play(Practice.of(hand, seat, turns, assisted=True))

        self._stage.open(ReviewScreen(self._stage, self._scheduler, hand, seat, count, try_again))

    # Trouble with storage.

    def notice_other_tabs(self) -> None:
        if self.referee:
            self.referee.notice_other_tabs()

    @property
    def has_troubles(self) -> bool:
        """Whether there is one to report, with no other notice in its way."""
        is_displaced = self.referee is not None and self.referee.is_displaced
        waiting = is_displaced or bool(self._profile.store.troubles)
        return waiting and not isinstance(self._stage.screen, Notice)

    def report_troubles(self) -> None:
        stage, referee = self._stage, self.referee
        if not self.has_troubles:
            return
        if referee and referee.is_displaced:

            def keep() -> None:
                stage.close()
                referee.keep_this_game()

            follow = partial(self._resume, referee.game.kind)
            stage.open(
                Notice(stage, "notice.two_tabs", ("follow-other", follow), ("keep-this", keep))
            )
        else:
            stage.open(storage_notice(stage, *self._profile.store.troubles.pop(0)))


def _hand_of(last: Update) -> tuple[Hand, Seat]:
    return read_record(last.record), people_among(last.game.players)[0]
