"""A touch or a key that was meant for one thing never does another."""

from random import Random

import pygame
import pytest

from game.host.base import Input, InputKind
from game.table.games.match import Match
from tests.hands import hand
from tests.ui.player import Player
from tests.ui.test_playing import at
from tests.ui.tour import ALONE, FRIENDS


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


def test_someone_who_waits_can_answer_in_the_frame_that_asks():
    player = Player("level=easy&seed=4")
    player.tap(player.centre("play"))
    while not player.actions:
        player.frame(0.05)
    player.tap(player.centre(player.actions[0]))
    player.frame()
    assert len(own_actions(player)) == 1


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
    player.press("lessons", "lesson-eighteen")
    player.key(pygame.K_ESCAPE)
    assert player.screen == "menu"


def test_enter_again_and_again_in_a_name_changes_nothing_else():
    player = Player()
    player.press("players", "person-1", "name-1")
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
    sizes = [min(c["w"], c["h"]) for c in player.state["controls"] if c["id"] in player.actions]
    assert len(sizes) == 15 and min(sizes) >= 44
