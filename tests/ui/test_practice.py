"""The coach after a hand, and today's practice, as a player meets them."""

import json
import re
from datetime import date

import pytest

from game import ASSETS
from game.bots.runner import ErrorCause, KernelError
from game.bots.runner.sliced import SlicedRunner
from game.coach.lessons import COURSE
from game.coach.puzzles import set_of, shipped
from game.engine.rules import PRESETS
from game.store.days import Day
from game.store.links import day_link
from game.table.games.match import Match
from tests.ui.player import Player
from tests.ui.practice_tour import careless, with_a_history
from tests.ui.test_returning import sent_by
from tests.ui.tour import ALONE


@pytest.fixture
def today(monkeypatch):
    class Today(date):
        number = 10
        today = classmethod(lambda cls: cls(2027, 3, Today.number))

    modules = "table.daily_scores table.grader ui.navigation.navigator"
    for module in f"{modules} ui.navigation.practice.routes ui.navigation.practice.puzzles".split():
        monkeypatch.setattr(f"game.{module}.date", Today)
    return Today


@pytest.fixture(autouse=True)
def _enough_to_see_a_mistake(quick_bots, monkeypatch):
    monkeypatch.setattr("game.bots.levels.BUDGET", 900)


def after_a_careless_hand():
    player = Player()
    player.sit(Match(careless(), ALONE, "test"))
    return player


def solve(player, is_right=True):
    """Answer each puzzle of a set, and return what the first said."""
    said = []
    while player.screen == "puzzle":
        puzzle = player.app.stage.screen._puzzle
        player.press(*([] if is_right else [str(puzzle.tempting)]), str(puzzle.sound[0]))
        said.append(player.text)
        player.press("continue")
    return said[0]


def test_the_result_gives_the_trump_the_cards_that_were_left_and_a_mistake_to_try():
    player = after_a_careless_hand()
    assert "Trump: ♠ spades" in player.text and player.text.count("17") == 2
    assert "Jack of spades, 9 of spades, 8 of hearts" in player.text
    assert re.search(r"\d mistakes?: try (it|them) again", str(player.state["controls"]))
    player.press("retry")
    held = [name for name in player.ids if name[-1] in "SHDC"]
    assert sorted(held) == sorted(card.name for card in player.app.stage.screen.view.hand)
    assert "Ace of hearts" not in player.text  # which is West's
    assert "comes back tomorrow" in solve(player) and player.screen == "hand-summary"


def test_mistakes_come_back_when_they_are_due_until_they_are_learnt(today):
    after_a_careless_hand()
    offered = []
    for today.number in (10, 11, 11, 13, 14, 20, 21, 31):
        (player := Player()).press("practice")
        if "mistakes" in player.ids:
            player.press("mistakes")
            offered.append((today.number, solve(player).rpartition(". ")[2]))
    assert offered == [
        (11, "It comes back in 3 days."),
        (14, "It comes back in 7 days."),
        (21, "You have learnt this one."),
    ]


def test_a_hand_that_was_left_ungraded_is_graded_at_the_next_start_and_only_once():
    player = after_a_careless_hand()
    storage, graded = player.host.storage, player.app.profile.totals().grades
    storage.write("statistics", json.dumps(json.loads(storage.read("statistics")) | {"grades": {}}))
    mistakes = player.app.profile.study()
    assert graded and (Player().app.profile.totals().grades, player.app.profile.study()) == (
        graded,
        mistakes,
    )


def test_no_grading_is_done_while_anything_moves(monkeypatch):
    player, moving = Player("speed=instant&motion=full"), []
    real = SlicedRunner._step

    def step(runner, first):
        moving.append(player.app.stage.motion.is_moving)
        real(runner, first)

    monkeypatch.setattr(SlicedRunner, "_step", step)
    with monkeypatch.context() as patch:
        patch.setattr(type(player.app.stage.motion), "is_moving", True, raising=False)
        player.app.profile.count_hand(Match(careless(), ALONE, "test").finished_hand())
        for _ in range(20):
            player.app.scheduler.work(0)
    player.settle()
    assert moving and not any(moving) and player.app.profile.totals().grades


def test_grading_that_the_kernel_cannot_do_troubles_nobody_and_is_done_later(monkeypatch):
    def fail(*_):
        raise KernelError(next(iter(ErrorCause)), "test")
        yield

    with monkeypatch.context() as patch:
        patch.setattr("game.bots.runner.sliced.SlicedRunner.ask", fail)
        player = after_a_careless_hand()
        assert player.screen == "hand-summary" and not player.app.profile.totals().grades
    player.press("review")
    assert "Accuracy" in player.text and player.app.profile.totals().grades


def test_a_review_opens_on_an_overview_and_show_me_ends_with_both_results():
    player = after_a_careless_hand()
    player.press("review")
    assert re.search(r"Accuracy \d+% \d mistake", player.text)
    while "You: J♥" not in player.text:
        player.press("next-decision")
    player.press("show-me")
    assert len(re.findall(r"[✕★] [^:]+: \d+ points?, [+−]\d", player.text)) == 2
    player.press("continue", "trick-2")
    assert (
        player.app.stage.screen._hand.rewound(player.app.stage.screen._step).play.tricks
        == (careless().play.tricks[:2])
    )


def test_the_weakest_theme_is_one_tap_from_its_puzzles_and_only_a_first_try_counts():
    with_a_history((player := after_a_careless_hand()).app.profile)
    player.press("back", "practice", "statistics")
    (label,) = (each["label"] for each in player.state["controls"] if each["id"] == "practise")
    player.press("practise")
    theme = set_of(player.app.stage.screen._puzzle.theme)
    assert label.removeprefix("Practise: ") in player.state["text"][0] or theme == "bidding"
    solve(player, is_right=False)
    assert player.app.profile.study().done == ()
    player.press("practise")
    solve(player)
    done = player.app.profile.study().done
    assert done and {set_of(each.theme) for each in shipped() if each.id in done} == {theme}


def test_a_lesson_on_an_idea_has_three_puzzles_and_is_ticked():
    (player := Player()).press("practice", "lessons")
    player.press(player.find(f"lesson-{COURSE[-1].name}"), "continue")
    assert "1 of 3" in solve(player) and "You are ready" in player.text
    player.press("continue", "practice")
    assert f"1 of {len(COURSE)} done" in str(player.state["controls"])


def play_the_day(player):
    while "play-daily" in player.ids:
        player.press("play-daily")
        player.play_until("daily")


def test_a_daily_deal_is_in_the_players_rules_and_its_link_builds_a_friends_table(
    today, monkeypatch
):
    (player := Player()).app.profile.change(rules=PRESETS["bangladesh"], names=("Asha", "", "", ""))
    sent = sent_by(player, monkeypatch)
    player.press("practice", "daily")
    assert "Wednesday 10 March · Bangladesh" in player.text
    play_the_day(player)
    result = player.app.profile.dailies()["bangladesh/2027-03-10"]
    player.press("share", "compare-4")
    assert player.text.count("Bagha: ") == 2  # in both auctions
    *lines, link = sent[0][0].split("\n")
    assert f"Accuracy {result.accuracy}%" in lines and not re.search("[♠♥♦♣]", str(lines))
    assert day_link.read_link(link) == (
        Day("2027-03-10", "bangladesh"),
        (result.game, "Asha", result.total, result.accuracy, False),
    )
    address = "speed=instant#" + link.partition("#")[2]
    assert "Asha" not in Player(address).text  # her own link adds no second line
    for name in ("settings", "dailies", "daily"):
        player.host.storage.remove(name)
    for _ in range(2):
        friend = Player(address)
        assert friend.text.count("Asha") == 1
    friend.press("continue", "play-daily")
    assert friend.game.hand.rules == PRESETS["bangladesh"]
    today.number = 8
    assert "has not come" in Player(address).text


def test_a_past_day_can_be_played_mends_no_streak_and_lets_no_hand_be_played_twice(today):
    (player := Player()).press("practice", "daily", "play-daily")
    player.play_until("daily")
    player.press("calendar", "day-2027-03-09")
    play_the_day(player)
    assert player.app.profile.dailies()["last-trick/2027-03-09"].is_late
    assert "build a streak" in player.text
    player.press("day-2027-03-10")
    assert "Play hand 2" in str(player.state["controls"])


def test_days_that_release_1_1_stored_are_in_the_calendar_and_the_streak(today):
    stored = {"yours": [[1, False]] * 4, "experts": [1, 1, -2, 1]}
    days = {"version": 1, "by_date": {"2027-03-08": stored, "2027-03-09": stored}}
    Player().host.storage.write("dailies", json.dumps(days))
    (player := Player()).press("practice", "daily", "day-2027-03-09")
    assert "2 days in a row" in player.text and "You beat the expert by 3!" in player.text


def test_a_rung_that_is_won_gives_a_title_and_a_partner():
    with_a_history((player := Player()).app.profile)
    player.press("practice")
    assert "Comeback King" in str(player.state["controls"])
    player.press("ladder", "rung-5")
    assert "partner" not in player.ids
    player.press("rung-3", "partner")
    assert player.game.players[2].face == "monkey"


def test_a_real_hand_is_pasted_and_advised_on_and_a_bad_record_says_why():
    (player := Player()).press("practice", "ask", "record")
    player.type("Dealer: East South: JS 9S AH 10X")
    player.press("start")
    assert "could not be read" in player.text and "10X" in player.text
    player.press("back", "ask", "record")
    player.type("Dealer: East South: JS 9S AS JH")
    player.press("start")
    assert re.search(r"\d+ · \d+% to win Bid \d+, and (go up to|stop there)", player.text)


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ("Dealer: East South: JS 9S AH 10X", "লাইন ২: “10X” বোঝা যায়নি।"),
        ("Dealer: East South: JS 9S AH JS", "লাইন ২: “JS” দুবার আছে।"),
        ("Dealer: East South: JS 9S AH JH Actions: 17 16", "লাইন ৩: ২ নম্বর চাল, “16”,"),
        ("hello", "“Dealer:” লাইনটি নেই।"),
    ],
)
def test_what_is_wrong_with_a_record_is_said_in_the_players_language(record, cause):
    (player := Player(query="lang=bn")).press("practice", "ask", "record")
    player.type(record)
    player.press("start")
    assert cause in player.text


def test_no_screen_that_starts_with_the_game_uses_words_that_come_later():
    late = json.loads((ASSETS / "words/practice/en.json").read_text("utf-8")).keys()
    for path in (ASSETS.parent / "game").rglob("*.py"):
        if not {"practice", "review", "pasted"} & set(path.parent.parts[-2:]):
            named = re.findall(r'(?:words|phrase)\(\s*"([^"]+)"', path.read_text("utf-8"))
            assert not late & set(named), path
