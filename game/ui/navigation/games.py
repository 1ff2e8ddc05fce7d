"""The ways into and out of a game on this device."""

from functools import partial
from typing import Final

from game.coach.lessons import COURSE, Drill, Quiz
from game.engine.dealing import SeededCards
from game.store.ladder import players_at, players_with
from game.store.players import players_from
from game.store.saves import GameKind
from game.store.scoresheet import ScoreLine
from game.store.study import Study
from game.table.daily_expert import DailyExpert
from game.table.games.daily import DailyDeal
from game.table.games.game import Game, new_seed
from game.table.games.lesson import Lesson
from game.table.games.match import Match
from game.table.games.practice import Practice
from game.table.link import Update
from game.table.local_link import LocalLink
from game.table.referee import Referee
from game.table.stores import store_for
from game.ui.navigation.hands import Hands, Later
from game.ui.navigation.services import Services
from game.ui.parts.naming import game_line
from game.ui.screens.lessons import QuizScreen
from game.ui.screens.notices import Notice
from game.ui.table.overlays import Drastic, PauseRoutes
from game.ui.table.results.match_over import MatchOver, MatchRoutes
from game.ui.table.screen import TableRoutes, TableScreen
from game.words import Phrase, phrase

_SAVED: Final[dict[GameKind, type[Game]]] = {g.kind: g for g in (Match, DailyDeal, Practice)}


class Games:
    def __init__(self, services: Services, later: Later) -> None:
        self._services, self._stage, self._profile = services, services.stage, services.profile
        self.hands, self._later = Hands(services, self.play, later), later
        self.referee: Referee | None = None  # while a table is open
        self.expert = DailyExpert(self._profile, services.scheduler, self._stage.storage_changed)
        self.hands.grader.catch_up()

    def new_match(self) -> None:
        settings, seed = self._profile.reload(), self._profile.overrides.seed
        self.play(Match.begin(settings.rules, players_from(settings), seed or new_seed()))

    def climb(self, rung: int) -> None:
        settings, seed = self._profile.reload(), self._profile.overrides.seed
        players = players_at(rung, settings)
        self.play(Match.on_the_ladder(settings.rules, players, seed or new_seed()))

    def play_with(self, face: str) -> None:
        settings, seed = self._profile.reload(), self._profile.overrides.seed
        self.play(Match.begin(settings.rules, players_with(face, settings), seed or new_seed()))

    def resume(self, kind: GameKind) -> None:
        if saved := self._profile.saved_game(kind):
            game = _SAVED[kind].from_saved(saved)
            if isinstance(game, Practice) and not game.original:
                game.original = self._profile.old_original(saved.record)
            self.play(game)
        else:
            self._services.home()

    def lesson(self, index: int) -> None:
        stage, home = self._stage, self._services.home
        if index == len(COURSE):
            home(Notice(stage, "lesson.done"))
        elif isinstance(step := COURSE[index], Quiz):
            home(QuizScreen(stage, step, partial(self._finish_lesson, index)))
        elif isinstance(step, Drill):
            finished = partial(self._finish_lesson, index)
            start = ("continue", lambda: self._later(lambda screens: screens.drill(step, finished)))
            home(Notice(stage, f"lesson.{step.name}", start, ("to-menu", home)))
        else:
            start = ("continue", lambda: self.play(Lesson(step)))
            home(Notice(stage, f"lesson.{step.name}", start, ("to-menu", home)))

    def _finish_lesson(self, index: int) -> None:
        finished = Study(lessons=frozenset({COURSE[index].name}))
        self._profile.change_study(lambda study: study.merged(finished))
        self.lesson(index + 1)

    def play(self, game: Game) -> None:
        """Go to the table, with only the menu beneath it."""
        services, profile = self._services, self._profile
        store = store_for(game.kind, profile)
        if store:
            services.host.keep_storage()
            profile.make_way_for(game.to_saved())
        cards = SeededCards(game.seed)
        referee = Referee(game, cards, store, services.scheduler, services.host.keep_record)
        restart = None
        if isinstance(game, Match):
            restart = Drastic("restart", lambda: self.play(game.rematch(game.hand.rules)))
        routes = TableRoutes(
            pause=PauseRoutes(
                services.open_settings,
                restart,
                services.home,
                partial(self._saving, game),
                partial(self._lines, game),
            ),
            summary=self.hands.summary_routes(game.original if isinstance(game, Practice) else ""),
            ended=partial(self._after, game),
            closed=self._close_table,
        )
        link = LocalLink(referee, game.people)
        services.home(TableScreen(self._stage, link, profile, services.scheduler, routes))
        self.referee = referee

    def two_tabs_question(self, referee: Referee) -> Notice:
        """The notice that asks which tab's game to play. The other one is kept."""
        stage, profile, ours = self._stage, self._profile, referee.game.to_saved()

        def keep() -> None:
            stage.close()
            referee.keep_this_game()

        theirs = profile.other_tabs_game(ours.kind)
        return Notice(
            stage,
            "notice.two_tabs",
            ("follow-other", partial(self.resume, ours.kind)),
            ("keep-this", keep),
            back=self._services.home,
            ours=game_line(stage.words, ours),
            theirs=game_line(stage.words, theirs) if theirs else stage.words("game.gone"),
        )

    def _saving(self, game: Game) -> Phrase | None:
        key = "pause.saved" if self._profile.store.is_saved(game.kind) else "pause.unsaved"
        return phrase(key) if store_for(game.kind, self._profile) else None

    def _lines(self, game: Game) -> tuple[ScoreLine, ...]:
        sheets = self._profile.totals().scoresheets
        return next((sheet.lines for sheet in sheets if sheet.match == game.id), ())

    def _close_table(self) -> None:
        if referee := self.referee:
            referee.close()
            if referee.is_displaced:
                self._profile.keep_game(referee.game.to_saved())
        self.referee = None

    def _after(self, game: Game, last: Update) -> None:
        home = self._services.home
        match game:
            case Match():
                routes = MatchRoutes(
                    rematch=partial(self._rematch, game),
                    totals=self._profile.totals,
                    climb=self.climb,
                    try_again=lambda ids: self._later(lambda screens: screens.try_hands_again(ids)),
                )
                home(MatchOver(self._stage, last, routes))
            case DailyDeal():
                home()
                self._later(lambda screens: screens.daily(game.day))
            case Lesson():
                self._finish_lesson(COURSE.index(game.script))
            case Practice():
                self.hands.after_practice(last, game.original)

    def _rematch(self, match: Match) -> None:
        self.play(match.rematch(self._profile.reload().rules))
