"""No clipped text and no overlap, on every screen, at several sizes, in each language."""

from itertools import combinations

import pytest

from game.words import LANGUAGES
from tests.published import is_action
from tests.ui.friends import Room, friends_tour
from tests.ui.player import Player
from tests.ui.practice_tour import practice_tour
from tests.ui.tour import tour

SIZES = [((1280, 720), 1), ((360, 640), 1), ((640, 360), 1), ((390, 844), 2), ((768, 1024), 1)]
TIGHTEST = SIZES[1:3]


def overlap(a, b):
    return (
        min(a.right, b.right) - max(a.x, b.x) > 0.6
        and min(a.bottom, b.bottom) - max(a.y, b.y) > 0.6
    )


def faults(player):
    scene = player.app.stage.scene
    labels = [label for label in scene.labels if label.area.w]
    for label in labels:
        if label.clipped:
            yield f"clipped: {label.text!r}"
    for a, b in combinations(labels, 2):
        if overlap(a.area, b.area):
            yield f"text overlaps: {a.text!r} and {b.text!r}"
    for a, b in combinations(scene.controls, 2):
        if overlap(a.area, b.area) or a.id == b.id:
            yield f"controls overlap: {a.id} and {b.id}"
    for thing in (*labels, *scene.controls):
        area = thing.area
        if min(area.x, area.y) < 0 or area.right > scene.whole.w or area.bottom > scene.whole.h:
            yield f"off the screen: {thing[0]!r}"
    for control in player.state["controls"]:
        if control["w"] < 40 or control["h"] < 44 or not control["label"]:
            yield f"too small or unnamed: {control}"
        name = control["id"]
        if is_action(name) and name not in map(str, player.app.stage.screen.view.legal):
            yield f"not a legal action: {name}"
    if not scene.controls:
        yield "a dead end"


@pytest.mark.parametrize(
    ("size", "ratio", "language"),
    [
        pytest.param(*size, language, marks=[pytest.mark.paints] * (row == column))
        for row, size in enumerate(SIZES)
        for column, language in enumerate(LANGUAGES)
        if language != "ml" or size in TIGHTEST
    ],
    ids=str,
)
@pytest.mark.slow
def test_every_screen(size, ratio, language):
    player = Player(f"speed=instant&lang={language}", size, ratio)
    found, screens = [], set()
    for stop in tour(player):
        screens.add(player.screen)
        found += [f"{stop}: {fault}" for fault in faults(player)]
    assert not found, "\n".join(found)
    assert len(screens) == 25


@pytest.mark.parametrize(
    ("size", "language"),
    [
        ((1280, 720), "en"),
        ((360, 640), "bn"),
        ((360, 640), "ml"),
        ((640, 360), "hi"),
        ((640, 360), "ml"),
    ],
    ids=str,
)
@pytest.mark.slow
def test_every_screen_for_practice(size, language, monkeypatch):
    monkeypatch.setattr("game.bots.levels.BUDGET", 900)  # enough to see a mistake
    player = Player(f"speed=instant&lang={language}", size)
    found = [f"{stop}: {fault}" for stop in practice_tour(player) for fault in faults(player)]
    assert not found, "\n".join(found)


@pytest.mark.paints
def test_the_table_at_4k_and_a_window_too_small_to_use():
    player = Player()
    player.press("play")
    player.resize((3840, 2160))
    assert list(faults(player)) == []
    player.resize((40, 30))
    player.resize((360, 640))
    assert list(faults(player)) == []


@pytest.mark.parametrize(
    ("size", "language"),
    [((360, 640), "ml"), ((360, 640), "bn"), ((640, 360), "hi"), ((640, 360), "en")],
    ids=str,
)
@pytest.mark.slow
def test_every_screen_among_friends(size, language, world):
    room = Room(world, size, f"speed=instant&level=easy&lang={language}")
    found = [f"{stop}: {fault}" for stop, friend in friends_tour(room) for fault in faults(friend)]
    assert not found, "\n".join(found)
