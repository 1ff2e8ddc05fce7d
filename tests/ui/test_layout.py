"""No clipped text and no overlap, on every screen, at several sizes, in each language."""

from itertools import combinations

import pytest

from game.words import LANGUAGES
from tests.published import is_action
from tests.ui.player import Player
from tests.ui.tour import tour

SIZES = [((360, 640), 1), ((390, 844), 2), ((640, 360), 1), ((1280, 720), 1), ((768, 1024), 1)]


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
        if is_action(control["id"]) and control["id"] not in player.game.hand.legal():
            yield f"not a legal action: {control['id']}"
    if not scene.controls:
        yield "a dead end"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("size", "ratio"), SIZES, ids=str)
def test_every_screen(size, ratio, language):
    player = Player(f"speed=instant&lang={language}", size, ratio)
    found, screens = [], set()
    for stop in tour(player):
        screens.add(player.screen)
        found += [f"{stop}: {fault}" for fault in faults(player)]
    assert not found, "\n".join(found)
    assert len(screens) == 20


def test_the_table_at_4k_and_a_window_too_small_to_use():
    player = Player()
    player.press("play")
    player.resize((3840, 2160))
    assert list(faults(player)) == []
    player.resize((40, 30))
    player.resize((360, 640))
    assert list(faults(player)) == []
