"""A touch or a key that was meant for one thing never does another."""

from itertools import cycle
from random import Random

import pygame
import pytest

from game.host.base import Input, InputKind
from game.table.games.match import Match
from game.ui.kit.controls import Controls
from tests.hands import hand
from tests.published import is_action
from tests.ui.player import Player
from tests.ui.test_playing import at
from tests.ui.tour import ALONE, FRIENDS, TABLES, tour


def hammer(player, tap, seconds_apart, times=30):
    for _ in range(times):
        tap()
        for _ in range(5):
            player.frame(seconds_apart / 5)


def own_actions(player):
    return [str(action) for seat, action in player.game.hand.turns if seat in player.game.people]


@pytest.mark.parametrize(("seconds_apart", "wander"), [(0.15, 0), (0.5, 0), (0.5, 80), (1.1, 10)])
def test_tapping_to_skip_never_makes_a_move(seconds_apart, wander):
    player, rng = Player("rules=last-trick&level=easy&seed=4", (390, 720)), Random(1)
    player.tap(player.centre("play"))
    player.frame()
    player.frame(0.4)
    hammer(player, lambda: player.tap((250 + rng.uniform(-wander, wander), 470)), seconds_apart)
    assert player.actions and own_actions(player) == []
    assert "Stop for a moment" in player.text
    player.settle()
    player.press(player.actions[0])
    assert len(own_actions(player)) == 1


def test_nor_does_enter():
    player = Player("level=easy&seed=4")
    player.key(pygame.K_TAB)
    hammer(player, lambda: player.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0), 0.5)
    assert player.actions and own_actions(player) == []


def arriving(start, players=ALONE, speed="normal"):
    """A table whose controls have only just come, and where they are."""
    player = Player(f"speed={speed}", (390, 720))
    player.app.navigator.routes.games.play(Match(start.replayed(start.actions), players, "test"))
    while not (player.app.stage.screen.is_asking and player.app.stage.scene.controls):
        player.frame(0.02)
        player.frame()
    return player


def place_of(player, name):
    (area,) = (each.area for each in player.app.stage.scene.controls if each.id == name)
    return area.cx * player.app.stage.scene.unit, area.cy * player.app.stage.scene.unit


@pytest.fixture
def pressed(monkeypatch):
    """The ids of the controls that answer, which here do nothing."""
    names = []
    monkeypatch.setattr(Controls, "_press", lambda _, control, **__: names.append(control.id))
    return names


@pytest.mark.parametrize("table", TABLES)
def test_every_control_of_every_question_waits_to_be_aimed_at_and_then_counts(table, pressed):
    player = arriving(TABLES[table])
    names = [control.id for control in player.app.stage.scene.controls]
    before = set() if TABLES[table].turns else {"pause"}  # which was there through the deal
    for wait, answering in ((0.1, before), (0.26, set(names))):
        player.frame(wait)
        for name in names:
            player.tap(place_of(player, name))
        player.frame()
        assert set(pressed) == answering
        pressed.clear()


@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_p])
def test_a_key_pressed_just_as_the_bids_come_does_nothing(key):
    player = arriving(TABLES["bids"])
    player.post(pygame.KEYDOWN, key=pygame.K_TAB, mod=0)
    player.post(pygame.KEYDOWN, key=key, mod=0)
    player.frame(0.1)
    assert own_actions(player) == []
    player.post(pygame.KEYDOWN, key=key, mod=0)
    player.frame(0.3)
    assert own_actions(player) == ["pass"]


@pytest.mark.parametrize("rules", ["last-trick", "bangladesh"])
@pytest.mark.parametrize("seconds_apart", [0.4, 1.5, 2.4])
@pytest.mark.parametrize("places", [[(300, 460)], [(100, 480), (300, 380)]], ids=["one", "two"])
def test_a_finger_that_goes_on_tapping_where_the_cloth_was_never_bids(rules, seconds_apart, places):
    player, turns = Player(f"rules={rules}&level=easy&seed=23", (390, 720)), cycle(places)
    player.tap(player.centre("play"))
    player.frame()
    hammer(player, lambda: None, 0.4, 1)
    for _ in places:
        hammer(player, lambda: player.tap(next(turns)), 0.1, 1)
    hammer(player, lambda: player.tap(next(turns)), seconds_apart)
    assert player.actions and own_actions(player) == []


def test_a_skipping_finger_can_turn_straight_to_a_card_or_another_button():
    player = arriving(TABLES["opening"])
    for _ in range(400):
        if player.game.hand.outcome:
            break
        if not player.app.stage.screen.is_asking:
            hammer(player, lambda: player.tap((195, 200)), 0.2, 1)
            continue
        made = len(own_actions(player))
        name = next(c.id for c in player.app.stage.scene.controls if is_action(c.id))
        if player.game.hand.phase != "play" or name == "reveal":
            player.frame(0.36)
        player.frame(0.2)
        player.tap(place_of(player, name))
        player.frame()
        assert len(own_actions(player)) == made + 1, name
        player.frame(0.2)
    assert player.game.hand.outcome


def test_a_card_is_in_its_place_before_its_turn_comes_and_tapping_it_skips_nothing():
    player = arriving(TABLES["follow"])
    player.frame(0.4)
    player.tap(place_of(player, "QD"))
    player.frame()
    area, waited = player.app.stage.scene.places[player.game.hand.deal[0][0]], 0
    while not player.app.stage.screen.is_asking:
        area = player.app.stage.scene.places[player.game.hand.deal[0][0]]
        player.tap((area.cx, area.cy))
        player.frame(0.1)
        waited += 0.1
    assert waited > 1.3  # a whole trick lay on the table


@pytest.mark.parametrize(
    ("table", "name"),
    [("double", "double"), ("redouble", "redouble"), ("single", "single")],
)
def test_a_costly_choice_takes_a_second_tap_and_a_double_tap_is_not_one(table, name):
    player = arriving(TABLES[table])
    made = own_actions(player)
    player.frame(0.4)
    hammer(player, lambda: player.tap(place_of(player, name)), 0.15, 2)
    player.frame(0.4)
    assert own_actions(player) == made and "Tap it again" in player.text
    player.press(name)
    assert own_actions(player)[len(made)] == name


def test_a_double_tap_on_any_button_of_any_screen_presses_once(monkeypatch):
    """Whatever comes where it was: the next screen's button, question, row or card."""
    player, press, presses = Player(size=(390, 720)), Controls._press, []

    def counted(self, control, dropped=False):
        presses.append(control)
        press(self, control, dropped)

    def press_twice(*names):
        for name in names:
            place, presses[:] = player.centre(name), []
            for seconds in (0, 0.15):
                player.frame(seconds)
                if not (presses and (presses[0].repeats or name.startswith("why-"))):
                    player.tap(place)
                player.frame()
            player.settle()
            assert [control.id for control in presses] == [name], player.screen
            tried.append(name)

    tried = []
    monkeypatch.setattr(Controls, "_press", counted)
    monkeypatch.setattr(player, "press", press_twice)
    for _ in tour(player):
        drawn = len(player.app.stage.visible) > 1 and not player.app.stage.screen.dims
        assert not (
            drawn and "☰" in str([n.sprite.arguments for n in player.app.stage.scene.nodes])
        )
    assert len(set(tried)) > 60


def test_a_card_that_is_held_while_the_phone_turns_is_not_played():
    player = at("follow")
    player.resize((390, 720))
    x, y = player.centre("QD")
    player.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    player.resize((720, 390))
    player.post(pygame.MOUSEBUTTONUP, pos=(x, 300), button=1)
    player.settle()
    assert "QD" in player.state["hand"]


def test_enter_keeps_a_set_and_the_field_is_then_emptied(monkeypatch):
    player, corrected = Player(), []
    monkeypatch.setattr(player.host, "correct_field", lambda *told: corrected.append(told))
    player.press("more", "house-rules", "rule-sets", "set-name")
    player.app.stage.handle(Input(InputKind.FIELD, text="set-name=Ours"))
    player.key(pygame.K_RETURN)
    assert [each.name for each in player.app.profile.settings.rule_sets] == ["Ours"]
    assert corrected == [("set-name", "")]


def test_skipping_never_shows_a_friends_cards():
    player = Player("speed=normal", (390, 720))
    player.sit(Match(hand(), FRIENDS, "test"))
    place = player.centre("continue")
    player.press("continue")
    player.tap(player.centre("16"))
    player.frame()
    player.frame(0.4)
    hammer(player, lambda: player.tap(place), 0.5)
    assert (player.screen, player.state["hand"]) == ("pass-device", [])


def test_after_a_pause_between_friends_the_cards_stay_hidden_until_asked_for():
    player = Player()
    player.sit(Match(hand(), FRIENDS, "test"))
    player.press("continue", "pause", "continue")
    assert (player.screen, player.state["hand"]) == ("pass-device", [])
    assert FRIENDS[0].name in player.text
    player.press("pause", "continue", "continue")
    assert len(player.state["hand"]) == 4


def drag(player, name, *lifts):
    x, y = player.centre(name)
    player.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    for lift in lifts:
        player.post(pygame.MOUSEMOTION, pos=(x, y - lift))
    player.post(pygame.MOUSEBUTTONUP, pos=(x, y - lifts[-1]), button=1)
    player.settle()


def test_a_card_put_back_is_not_played_and_a_barred_one_says_why():
    player = at("follow")
    drag(player, "QD", 90, 3)
    drag(player, "why-JS", 90)
    assert "QD" in player.state["hand"] and "must follow suit" in player.text
    drag(player, "QD", 12)  # an unsteady tap
    assert "QD" not in player.state["hand"]


def test_escape_never_takes_the_way_on():
    player = Player()
    player.press("practice", "lessons", "lesson-eighteen")
    player.key(pygame.K_ESCAPE)
    assert player.screen == "menu"


def test_enter_again_and_again_in_a_name_changes_nothing_else():
    player = Player()
    player.press("more", "players", "person-1", "name-1")
    player.type("a" * 20)
    player.key(*[pygame.K_RETURN] * 5)
    settings = player.app.profile.settings
    assert (player.screen, settings.people[1], settings.names[1]) == ("players", True, "a" * 16)


def test_undo_takes_back_no_pair_and_the_next_card_one_at_a_time():
    player = at("pair")
    start = player.game.hand.actions
    player.press("no-pair")
    player.press(player.actions[0], "undo")
    assert player.game.hand.actions == start and "pair" not in player.ids
    player.press("undo")
    assert player.game.hand.actions == start and "pair" in player.ids


def test_keep_playing_after_restart_returns_to_the_table():
    player = at("follow")
    player.press("pause", "restart", "continue")
    assert player.screen == "table"


def test_back_always_leads_nearer_to_the_menu():
    player, seen = at("follow"), []
    player.press("pause", "settings")
    while player.screen != "menu":
        player.app.stage.handle(Input(InputKind.BACK))
        player.settle()
        seen.append(player.screen)
    assert seen == ["pause", "table", "menu"]


def test_bids_fit_a_finger_on_the_smallest_phone():
    player = Player("speed=instant", (320, 568))
    player.sit(Match(hand(rules="royals"), ALONE, "test"))
    player.press("more-bids")
    sizes = [min(c["w"], c["h"]) for c in player.state["controls"] if c["id"] in player.actions]
    assert len(sizes) == 15 and min(sizes) >= 44
