"""Nothing that a player made is lost: across tabs, midnight and devices."""

from datetime import date
from types import SimpleNamespace

import pygame
import pytest

from game.engine import Rules
from game.engine.seats import Seat
from game.host.native.window import Window
from game.store.links import progress_link
from game.store.links.hand_link import link_to
from game.store.store import Kept
from game.table.games.match import Match
from tests.hands import finished
from tests.ui.player import Player
from tests.ui.tour import ALONE


@pytest.fixture
def calendar(monkeypatch):
    calendar = SimpleNamespace(day=1)
    clock = SimpleNamespace(today=lambda: date(2027, 1, calendar.day))
    monkeypatch.setattr("game.table.daily_scores.date", clock)
    return calendar


def begun(query="speed=instant&level=easy&seed=7"):
    player = Player(query)
    player.press("play")
    player.move()
    return player


def test_a_match_that_new_match_replaced_comes_back_from_saves():
    cards = begun().state["hand"]
    player = Player("speed=instant&seed=8")
    player.press(
        "play", "pause", "leave", "more", "saves", "restore-0", "continue", "back", "resume"
    )
    assert player.state["hand"] == cards


@pytest.mark.parametrize("choice", ["continue", "keep-this"])
def test_two_tabs_are_both_described_and_the_one_not_chosen_is_kept(choice):
    first = begun()
    second = begun("speed=instant&level=easy&seed=8&rules=royals")
    seeds = {first.game.seed, second.game.seed}
    first.post(pygame.WINDOWFOCUSGAINED)
    first.settle()
    assert (
        "This one: Match, Plain 29: We 0" in first.text
        and "other: Match, With the pair" in first.text
    )
    first.press(choice)
    kept = "".join(kept.text for kept in first.app.profile.store.kept())
    assert f'"seed": "{(seeds - {first.game.seed}).pop()}"' in kept


def test_a_kept_thing_is_deleted_only_when_asked_twice():
    begun()
    player = Player()
    player.press("play", "pause", "leave", "more", "saves", "delete-0")
    player.key(pygame.K_ESCAPE)
    player.press("delete-0", "delete-now")
    assert player.app.profile.store.kept() == [] and "Nothing yet" in player.text


def test_the_daily_deal_belongs_to_the_day_on_which_it_was_begun(calendar):
    player = Player()
    player.press("practice", "daily")
    calendar.day = 2  # it was left open overnight
    for hand in range(4):
        player.press("play-daily")
        calendar.day += hand == 3
        player.play_until("daily")
        assert "Saturday 2 January · " in player.text
    total = next(text for text in player.state["text"] if text.startswith("Total: "))
    player.press("day-2027-01-03", "play-daily")
    player.move()
    player = Player()
    player.press("practice", "daily")
    assert "Sunday 3 January · " in player.text
    assert total.replace("Total", "Saturday 2 January").split(". ")[0] in str(
        player.state["controls"]
    )


def test_a_half_played_daily_deal_waits_and_is_kept_if_todays_is_begun(calendar):
    player = Player()
    player.press("practice", "daily", "play-daily")
    player.move()
    calendar.day = 5
    player = Player()
    player.press("practice", "daily")
    assert "Friday 1 January · " in player.text
    player.press("day-2027-01-05", "play-daily", "pause", "leave", "more", "saves")
    assert "Daily deal of 2027-01-01" in player.text


def test_a_daily_hand_is_counted_before_its_last_trick_is_shown():
    player = Player("speed=instant")
    player.press("practice", "daily", "play-daily")
    while len(player.state["hand"]) > 1:
        player.move()
    player.app.profile.change(speed="slow")
    player.tap(player.centre(player.actions[-1]))
    for _ in range(30):
        player.frame(0.01)
    assert player.screen == "table" and Player().app.profile.statistics().hands == 1


def test_after_playing_a_shared_hand_both_plays_can_be_reviewed():
    sent = finished(4)
    Player(link_to("speed=instant", sent, Seat.NORTH)).press("play-deal")
    player = Player()
    player.press("resume")
    player.play_until("hand-summary")
    yours = player.game.hand.turns
    player.press("continue")
    for name, turns in (("review", sent.turns), ("review-yours", yours)):
        player.press(name)
        assert player.app.stage.screen._hand.turns == turns
        player.press("back")


def test_an_export_is_imported_by_dropping_it_on_another_window(tmp_path, monkeypatch):
    monkeypatch.setattr("game.host.native.window.user_downloads_path", lambda: tmp_path)
    player = begun()
    cards = player.state["hand"]
    player.press("pause", "leave", "more", "saves", "export", "continue", "export")
    files = sorted(tmp_path.glob("twentynine-*.json"))
    assert len(files) == 2 and files[0].name in player.text

    monkeypatch.setenv("TWENTYNINE_DATA", str(tmp_path / "other"))
    player = Player()
    player.press("more", "saves", "import")
    for file, said in ((tmp_path, "Nothing was changed"), (files[0], "are here now")):
        assert not (tmp_path / "other").exists()
        player.post(pygame.DROPFILE, file=str(file))
        player.settle()
        assert said in player.text
    player.press("continue", "back", "resume")
    assert player.state["hand"] == cards
    assert "are here now" in Player(opened=files[1].read_bytes()).text


def test_saves_stays_one_page_with_hundreds_kept_and_clears_them_in_bulk():
    player = begun()
    store, text = player.app.profile.store, player.host.storage.read("match")
    store.take_in(Kept("match", text + " " * n, "2020-01-01") for n in range(1, 301))
    player = Player("speed=instant&seed=8", (390, 844))
    player.press("play", "pause", "leave", "more", "saves")
    assert "page-next" not in player.ids and "1/1/2020" in player.text
    player.press("all-kept", "clear-old")
    assert "300 in all" in player.text
    player.press("delete-now")
    assert [kept.text for kept in store.kept()] == [text]


def test_a_browser_that_may_forget_is_said_so_once_and_the_progress_goes_along(
    monkeypatch, tmp_path
):
    starts = []
    monkeypatch.setattr(Window, "may_lose_storage", lambda _: True)
    monkeypatch.setattr(Window, "start_app_at", lambda _, fragment: starts.append(fragment))
    player = Player()
    assert player.screen == "menu"
    player.sit(Match(finished(3, Rules(target=2)), ALONE, "test"))
    player.press("continue", "continue")
    assert "Add to Home Screen" in player.text and "export" in player.ids
    player.press("continue")
    assert (player.screen, Player().screen, len(starts)) == ("menu", "menu", 1)

    monkeypatch.setattr(Window, "may_lose_storage", lambda _: False)
    monkeypatch.setenv("TWENTYNINE_DATA", str(tmp_path / "app"))
    (app := Player(starts[0])).press("continue", "continue")
    assert (app.screen, app.app.profile.totals().matches) == ("menu", 1)
    assert Player(starts[0]).screen == "menu"


def test_in_a_frame_the_games_own_site_is_offered(monkeypatch):
    opened = []
    monkeypatch.setattr(Window, "is_framed", True)
    monkeypatch.setattr(Window, "open_site", lambda _, fragment: opened.append(fragment))
    player = begun()
    player.press("pause", "leave", "more", "saves", "keep-safe", "open-site")
    assert "match" in progress_link.read_link(opened[0]).items
