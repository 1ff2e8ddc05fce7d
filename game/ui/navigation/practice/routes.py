"""Today's practice, and where each of its ways leads."""

from datetime import date, timedelta
from functools import partial

from game.coach import daily
from game.coach.lessons import COURSE
from game.coach.puzzles import shipped
from game.engine.hand import Hand
from game.engine.record import read_record
from game.engine.seats import Seat
from game.pasted.entered import EnteredHand
from game.store.days import Day, FriendScore
from game.store.grades import accuracy_of
from game.store.ladder import RUNGS
from game.store.links import day_link
from game.store.links.day_link import SentScore
from game.store.players import alone_among_experts
from game.store.saves import DAILY_HANDS
from game.store.settings import own_seat
from game.store.statistics import Recent
from game.store.streak import best_streak, streak
from game.table.daily_scores import DailyScores
from game.ui.navigation.games import Games
from game.ui.navigation.hands import KnownHand
from game.ui.navigation.practice.puzzles import Studying
from game.ui.navigation.sending import send
from game.ui.navigation.services import Services
from game.ui.practice.ask import AskScreen, AskSetup
from game.ui.practice.comparison import Comparison, OnePlay
from game.ui.practice.daily import DailyRoutes, DailyScreen
from game.ui.practice.details import Details, RecentHands
from game.ui.practice.friends_scores import FriendsScores, result_to_paste
from game.ui.practice.hub import Hub, Way
from game.ui.practice.ladder import Ladder, LadderRoutes
from game.ui.practice.progress import RECENT_HANDS, ProgressRoutes, ProgressScreen
from game.ui.screens.lessons import Lessons
from game.ui.screens.notices import Notice
from game.words import Phrase, phrase


class PracticeRoutes(Studying):
    def __init__(self, services: Services, games: Games) -> None:
        super().__init__(services, games.hands)
        self._services, self._games = services, games

    def hub(self) -> None:
        self._services.home(Hub(self._stage, self._ways))

    def _ways(self) -> list[Way]:
        study, totals = self._profile.schedule(), self._profile.totals()
        scores = DailyScores(self._profile, self._games.expert, lambda: None)
        is_unplayed = len(scores.result.yours) < DAILY_HANDS
        ways = [Way("daily", _about_the_day(scores), self.daily, "☀", is_waiting=is_unplayed)]
        if due := study.due(date.today()):
            ways.append(
                Way("mistakes", phrase("mistakes.due", n=len(due)), self.due, "↶", "", True)
            )
        solved = len({each.id for each in shipped()}.intersection(study.done))
        line = phrase("puzzles.solved", n=solved, count=len(shipped()))
        ways.append(Way("puzzles", line, self.themes, "♠", is_waiting=True))
        done = sum(step.name in study.lessons for step in COURSE)
        ways.append(
            Way("lessons", phrase("lessons.done", n=done, count=len(COURSE)), self._lessons, "✓")
        )
        face = RUNGS[min(totals.climbed, len(RUNGS) - 1)].face
        ways.append(Way("ladder", _about_the_ladder(totals.climbed), self._ladder, face=face))
        line = phrase("progress.brief")
        if (accuracy := accuracy_of(totals.own_grades()[-RECENT_HANDS:])) is not None:
            line = phrase("accuracy", share=self._stage.words.percent(accuracy / 100))
        ways.append(Way("statistics", line, self._progress, "★"))
        return [*ways, Way("ask", phrase("ask.brief"), self._ask, "?")]

    def _lessons(self) -> None:
        self._stage.open(Lessons(self._stage, self._profile.schedule().lessons, self._games.lesson))

    def _ladder(self) -> None:
        games, totals = self._games, self._profile.totals
        routes = LadderRoutes(lambda: totals().climbed, games.climb, games.play_with)
        self._stage.open(Ladder(self._stage, routes))

    def _progress(self) -> None:
        stage, profile = self._stage, self._profile

        def open_hand(recent: Recent, hand: Hand) -> None:
            stage.open(self._hands.opened(KnownHand(hand, recent.seat, recent.id, recent.players)))

        routes = ProgressRoutes(
            totals=profile.statistics,
            best_streak=lambda: best_streak(profile.dailies()),
            can_practise=self.has_puzzles,
            practise=self.theme,
            recent=lambda: stage.open(RecentHands(stage, profile.statistics(), open_hand)),
            details=lambda: stage.open(Details(stage, profile.totals())),
        )
        stage.open(ProgressScreen(stage, routes))

    def _ask(self) -> None:
        def ask(entered: EnteredHand) -> None:
            self._stage.open(AskScreen(self._stage, self._scheduler, entered))

        def review(hand: Hand) -> None:
            self.review(KnownHand(hand, Seat.SOUTH))

        self._stage.open(AskSetup(self._stage, self._profile.settings, ask, review))

    # The daily deal.

    def daily(self, day: Day | None = None, with_friends: bool = False) -> None:
        stage, profile = self._stage, self._profile
        scores = DailyScores(profile, self._games.expert, stage.refresh)
        if day:
            scores.turn_to(day)

        def play() -> None:
            if deal := scores.next_game():
                self._games.play(deal)

        def friends() -> None:
            stage.open(FriendsScores(stage, scores, profile, partial(self._share, scores)))

        routes = DailyRoutes(play, self._compare_daily, friends, partial(self._share, scores))
        self._services.home(Hub(stage, self._ways), DailyScreen(stage, scores, routes))
        if with_friends:
            friends()

    def _share(self, scores: DailyScores) -> None:
        result, settings, site = scores.result, self._profile.reload(), self._services.host.site
        run = 0 if result.is_late else streak(scores.days.by_date, scores.today)
        text = result_to_paste(self._stage.words, scores.day, result, run)
        name = settings.names[own_seat(settings)].strip()
        score = FriendScore(result.game, name, result.total, result.accuracy, result.is_assisted)
        if site:
            text += f"\n{day_link.link_to(site, SentScore(scores.day, score))}"
        send(self._services, text)

    def take_score(self, sent: SentScore) -> None:
        # A friend may be a day ahead, and no more.
        if sent.day.date > (date.today() + timedelta(1)).isoformat():
            self._stage.open(Notice(self._stage, "daily.future"))
            return
        own = self._profile.dailies().get(str(sent.day))
        if not (own and own.game == sent.score.id):
            self._profile.change_days(
                lambda days: days.with_friends({str(sent.day): (sent.score,)})
            )
        self.daily(sent.day, with_friends=True)

    # Two plays of one hand.

    def _compare_daily(self, yours: str, experts: str) -> None:
        players = alone_among_experts(daily.SEAT)
        mine, theirs = (
            KnownHand(read_record(each), daily.SEAT, "", players) for each in (yours, experts)
        )
        plays = self._play_of("you", mine), self._play_of("level.expert", theirs)
        self._stage.open(Comparison(self._stage, daily.SEAT, *plays))

    def compare(self, yours: KnownHand, first: Hand) -> None:
        original = KnownHand(first, yours.seat, players=yours.players)
        comparison = Comparison(
            self._stage,
            yours.seat,
            self._play_of("you", yours),
            self._play_of("compare.first", original._replace(players=())),
            ("play-deal", "compare.again", partial(self._hands.practise, original, yours.seat, 0)),
            ("share", "challenge", partial(self._hands.share, yours)),
        )
        self._services.home(comparison)

    def _play_of(self, who: str, known: KnownHand) -> OnePlay:
        return OnePlay(who, known.hand, known.players, partial(self.review, known))


def _about_the_day(scores: DailyScores) -> Phrase:
    played, run = len(scores.result.yours), streak(scores.days.by_date, scores.today)
    if 0 < played < DAILY_HANDS:
        return phrase("daily.play", n=played + 1)
    if played:
        return phrase("daily.done", streak=phrase("daily.streak", n=run))
    return phrase("daily.streak", n=run) if run else phrase("daily.brief")


def _about_the_ladder(climbed: int) -> Phrase:
    onward = phrase("ladder.done")
    if climbed < len(RUNGS):
        onward = phrase("ladder.brief", name=phrase(f"cast.{RUNGS[climbed].face}"))
    if not climbed:
        return onward
    return phrase(
        "ladder.titled", title=phrase(f"ladder.title.{RUNGS[climbed - 1].face}"), next=onward
    )
