"""When the bots' kernel fails, whoever waits for it is told why, and loses nothing."""

import pygame
import pytest

from game.bots import runner
from game.bots.runner import ErrorCause, KernelError
from game.bots.runner.native_runner import NativeRunner
from game.bots.runner.time_slices import current_slice
from game.store.saves import GameKind
from game.words import LANGUAGES, Words
from tests.ui.friends import Room
from tests.ui.player import Player

EXPERTS = "speed=instant&level=expert&seed=7"
_SOUND = NativeRunner()


class Unreliable:
    cause = None
    is_away = False  # like a worker that has not replied yet
    steps_away = 0

    def ask(self, question):
        while self.is_away:
            self.steps_away += 1
            current_slice().is_waiting = True
            yield
        if self.cause:
            raise KernelError(self.cause, "play.net")
        return (yield from _SOUND.ask(question))


@pytest.fixture
def kernel(monkeypatch):
    monkeypatch.setattr(runner, "_runner", unreliable := Unreliable())
    return unreliable


def is_told(player):
    return player.screen == "notice" and "files is damaged" in player.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_cause_has_its_words(language):
    assert len({Words(language)(f"bots.{cause}") for cause in ErrorCause}) == len(ErrorCause)


def test_a_match_goes_on_as_if_nothing_had_happened(kernel):
    untroubled = Player(EXPERTS)
    untroubled.press("play")
    untroubled.play_until("hand-summary")

    player, kernel.cause = Player(EXPERTS), ErrorCause.DAMAGED
    player.press("play")
    player.play_until("notice")
    player.press("continue")
    assert is_told(player) and "play.net" in player.text
    player.key(pygame.K_ESCAPE)
    assert player.screen == "menu"
    player.press("resume")
    assert is_told(player)
    kernel.cause = None
    player.play_until("hand-summary")
    assert player.game.hand.turns == untroubled.game.hand.turns


@pytest.mark.parametrize("wanted", ["hint", "review"])
def test_the_coach_is_told_of_and_tried_again(kernel, wanted):
    player = Player()
    player.press("play")
    while wanted not in player.ids:
        player.move()
    kernel.cause = ErrorCause.DAMAGED
    player.press(wanted, *(["review-seat"] if wanted == "review" else []))  # one not yet graded
    assert is_told(player)
    kernel.cause = None
    player.press("continue")
    assert player.screen == {"hint": "table"}.get(wanted, wanted)
    assert not player.app.scheduler.is_busy


def test_the_daily_experts_score_waits_for_another_visit(kernel):
    player = Player()
    player.press("practice", "daily", "play-daily")
    player.play_until("hand-summary")
    kernel.cause = ErrorCause.DAMAGED
    player.press("continue")
    assert is_told(player)
    player.press("to-menu")
    assert player.screen == "menu"
    kernel.cause = None
    player.press("practice", "daily")
    assert len(player.app.profile.saved_game(GameKind.DAILY).expert_results) == 1


def test_the_device_with_the_bots_cards_is_told_and_the_table_goes_on(kernel, world):
    room = Room(world, query="speed=instant&level=expert")
    host = room.host("Asha")
    room.invite(host, "Rumi")
    kernel.cause = ErrorCause.DAMAGED
    host.press("start")
    room.until(
        lambda: any(map(is_told, room.friends)),
        lambda: [f.move() for f in room.friends if f.actions],
    )
    room.wait(5)
    kernel.cause = None
    room.play_until("hand-summary")


def test_a_wait_costs_no_frames_and_a_reply_needs_none(kernel, monkeypatch):
    replies = []
    monkeypatch.setattr("game.host.base.Host.on_reply", lambda _, think: replies.append(think))
    player, kernel.is_away = Player(EXPERTS), True
    player.press("play")
    while player.actions:
        player.move()
    turns = len(player.game.hand.turns)
    assert player.frame(1) is None and kernel.steps_away == 1
    kernel.is_away = False
    monkeypatch.setattr("game.ui.app._THINK_BETWEEN", 60)
    replies[0]()
    assert len(player.game.hand.turns) > turns
