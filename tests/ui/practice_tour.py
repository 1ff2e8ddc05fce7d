"""A walk through the results, the review and every practice screen."""

from datetime import date, timedelta
from random import Random

from game.coach.lessons import COURSE, Drill
from game.coach.themes import Theme
from game.engine import Rules
from game.store.days import DailyResult, Day, FriendScore
from game.store.grades import HandGrade
from game.store.ladder import players_at
from game.store.links import day_link
from game.store.settings import Settings
from game.store.study import Study
from game.table.games.match import Match
from tests.hands import deal_of, finished, hand
from tests.ui.tour import ALONE, FRIENDS, pages

# South throws the Jack of hearts on their trick, and then the hand is played out.
_CARELESS = deal_of(
    "JS 9S 8S 7S JH 7H 8H 7D",
    "AS 10S 9H AH 7C 8C 8D QD",
    "KS QS 10H QH 9C 10C JD 9D",
    "KH JC KC QC AC AD KD 10D",
)


def careless(rules="last-trick"):
    played = hand("17 pass pass pass trump:S 7D 8D 9D KD 9C JC JH 7C", rules, _CARELESS)
    while len(played.play.tricks) < 5:
        played.act(played.legal()[0])
    played.play_out()
    return played


def with_a_history(profile):
    """Some weeks of hands that get better, and of daily deals."""
    rng, today = Random(1), date.today()

    def graded(totals):
        for number in range(60):
            marks = [(theme.value, rng.random()) for theme in rng.sample(list(Theme), 5)]
            marks = tuple((theme, 30 if x < 0.4 - number / 200 else 100) for theme, x in marks)
            totals = totals.with_grade(f"old/{number}", HandGrade(number, False, 1, marks))
        return totals._replace(climbed=4)

    profile.change_statistics(graded)
    for back in (1, 2, 3, 5, 9, 10):
        yours = tuple((rng.choice((-1, 1)), False) for _ in range(4))
        result = DailyResult(yours, (1, 1, -1, -1), f"game{back}", 80 + back)
        profile.file_days({str(Day(str(today - timedelta(back)), "last-trick")): result})


def practice_tour(player):
    """Yields a name at each stop."""
    player.press("practice")
    yield "hub-new"
    player.press("statistics")
    yield "progress-empty"
    with_a_history(player.app.profile)
    yield from _after_a_hand(player)
    yield from _after_a_match(player)
    yield from _hub(player)
    yield from _daily(player)
    yield from _asking(player)


def _after_a_hand(player):
    player.sit(Match(careless(), ALONE, "tour"))
    yield "result"
    player.press("retry")
    yield from _puzzle(player, "own")
    player.press("show-me")
    yield "show-me"
    player.press("back", "back", "review")
    yield "review"
    for number in range(3):
        player.press("next-decision")
        yield f"review-{number}"
    player.press("step-on", "trick-1", *["step-back"] * 4)
    yield "review-auction"


def _puzzle(player, name):
    yield f"puzzle-{name}"
    screen = player.app.stage.screen
    player.press(str(screen._puzzle.tempting))
    yield f"puzzle-{name}-wrong"
    player.press("answer")
    yield f"puzzle-{name}-answer"


def _after_a_match(player):
    rules = Rules(target=2)
    for name, players in (("ladder", players_at(4, Settings())), ("friends", FRIENDS)):
        player.sit(Match(finished(3, rules), players, "tour"))
        player.play_until("match-over")
        yield f"match-over-{name}"
    player.sit(Match(careless("target=2"), ALONE, "tour"))
    player.press("continue")
    player.play_until("hand-summary")
    yield "result-whole"
    player.play_until("match-over")
    yield from pages(player, "match-over-long")
    player.press("continue")


def _hub(player):
    def made_yesterday(study):
        since = str(date.today() - timedelta(1))
        return Study(tuple(each._replace(since=since) for each in study.mistakes))

    player.app.profile.change_study(made_yesterday)
    player.press("practice")
    yield from pages(player, "hub")
    player.press(player.find("statistics"))
    yield from pages(player, "progress")
    for name in ("recent", "details"):
        player.press(player.find(name))
        yield from pages(player, name)
        player.press("back")
    player.press("back")
    player.press(player.find("ladder"))
    for rung in range(1, 10):
        player.press(f"rung-{rung}")
        yield f"ladder-{rung}"
    player.press("back")
    player.press(player.find("puzzles"))
    yield from pages(player, "themes")
    for theme in ("calling", "bidding"):
        player.press(player.find(f"theme-{theme}"))
        yield from _puzzle(player, theme)
        player.press("back")
    for index, step in enumerate(COURSE):
        if isinstance(step, Drill):
            player.app.navigator.routes.games.lesson(index)
            player.settle()
            yield f"lesson-{step.name}"
    player.press("to-menu")


def _daily(player):
    player.press("practice", "daily")
    yield "daily"
    player.press("play-daily", "hint")
    player.play_until("daily")
    yield "daily-begun"
    player.press("compare-1")
    yield "daily-compared"
    player.press("back", "calendar", "month-previous")
    yield from pages(player, "calendar")
    yesterday = Day(str(date.today() - timedelta(1)), "last-trick")
    for number, friend in enumerate(FRIENDS):
        score = FriendScore(str(number), friend.name, 2 - number, 90 - number, number == 1)
        player.app.navigator.follow_link(day_link.link_to("", day_link.SentScore(yesterday, score)))
        player.settle()
    yield from pages(player, "scores")
    player.press("back")
    yield "daily-finished"
    player.press("back")


def _asking(player):
    player.press(player.find("ask"))
    yield from pages(player, "ask")
    player.press(player.find("dealer-North"), "start", "enter-JS", "enter-9S")
    yield "ask-cards"
    player.press("enter-AH", "enter-10D", "enter-16")
    yield "ask-bid"
    player.press("enter-17", *["enter-pass"] * 3)
    yield "ask-trump"
    player.press("enter-trump:S", "enter-7C", "enter-8C", "enter-QD", "enter-7S", "enter-JC")
    yield "ask-play"
    player.press("back", "back", "back")
