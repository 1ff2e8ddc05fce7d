"""The picture of the menu that our page keeps. See also tests/browser/test_returning.py."""

import pygame
import pytest

from game.engine.rules import PRESETS
from game.host.base import Input, InputKind
from game.host.native.window import Window
from game.online import seat_save
from game.online.invitation import new_code
from game.store.settings import NamedRules
from game.store.store import text_of
from game.ui.early_menu import _ImpersonalScene
from game.words import LANGUAGES
from tests.ui.player import Player


@pytest.fixture
def kept(monkeypatch):
    """Each picture that the game hands over, with its controls."""
    pictures = []

    def keep_menu(_, picture, language, controls):
        pictures.append((pygame.image.tobytes(picture, "RGB"), controls))

    monkeypatch.setattr(Window, "has_early_menu", True)
    monkeypatch.setattr(Window, "wants_menu", lambda _: True)
    monkeypatch.setattr(Window, "keep_menu", keep_menu)
    return pictures


def rest(player, kept):
    """Let the screen lie still until the menu is painted, which is asked for only once."""
    player.app.stage.refresh()
    kept.clear()
    wait = player.frame()
    while not kept:
        wait = player.frame(wait)
    return kept[0]


@pytest.fixture
def player(kept, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Window, "wants_menu", lambda _: False)
        return Player("speed=instant&seed=7")


@pytest.mark.paints
def test_two_players_with_nothing_in_common_leave_the_same_picture(player, kept, monkeypatch):
    profile, pictures = player.app.profile, []
    for days, name, preset in ((1, "Nani's", "royals"), (5, "Friday club", "contest")):
        rules = PRESETS[preset].having("target", "2")
        profile.name_rules(NamedRules(name, rules))
        profile.change(rules=rules)
        monkeypatch.setattr("game.ui.navigation.navigator.streak", lambda *_, days=days: days)
        rooms = seat_save.Listings((seat_save.Listing(new_code(), (), name),))
        profile.store.put(seat_save.ITEM, text_of(seat_save.ITEM, rooms))
        player.app.stage.storage_changed()
        pictures.append(rest(player, kept))
        assert name in player.text
    assert pictures[0] == pictures[1]
    assert all(control["label"] for control in pictures[0][1])


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_newcomers_picture_lacks_only_the_set_up_line(language):
    stage = Player(f"lang={language}").app.stage
    whole, pictured = stage.new_scene(), stage.new_scene(_ImpersonalScene)
    for scene in (whole, pictured):
        stage.screens[0].lay_out(scene)
    assert len(pictured.labels) == len(whole.labels) - 1


def test_at_a_table_it_pictures_the_menu_that_the_next_visit_will_have(player, kept):
    assert "resume" not in [control["id"] for control in rest(player, kept)[1]]
    player.tap(player.centre("play"))
    assert "resume" in [control["id"] for control in rest(player, kept)[1]]
    assert player.screen == "table"


def pressed_early(name, monkeypatch):
    player = Player("level=easy&seed=1")
    events = [Input(InputKind.EARLY_PRESS, text=name)]
    monkeypatch.setattr(player.host, "inputs", lambda: [events.pop()] if events else [])
    return player


def test_a_press_on_the_picture_leads_to_the_first_bid_with_no_pauses(monkeypatch):
    player = pressed_early("play", monkeypatch)
    for _ in range(100):
        player.frame(0.001)
    assert player.app.stage.screen.is_asking
    player.settle()
    assert player.screen == "table" and "pass" in player.ids


def test_the_table_is_drawn_after_a_while_though_the_bots_are_slow_to_come(monkeypatch):
    player = pressed_early("play", monkeypatch)
    monkeypatch.setattr(player.app.scheduler, "work", lambda until: None)
    player.frame(0.001)
    assert player.screen == "menu"
    for seconds in (4, 1):  # a screen is published once its controls can be pressed
        player.frame(seconds)
    assert player.screen == "table" and len(player.state["hand"]) == 4


def test_a_press_on_a_control_that_has_gone_does_nothing(monkeypatch):
    player = pressed_early("resume", monkeypatch)
    player.settle()
    assert player.screen == "menu"
