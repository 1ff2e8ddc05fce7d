from collections import Counter
from datetime import date
from random import Random
from types import SimpleNamespace

import pygame
import pytest

from tests.ui.player import Player

KEYS = [
    pygame.K_TAB,
    pygame.K_RETURN,
    pygame.K_SPACE,
    pygame.K_ESCAPE,
    pygame.K_LEFT,
    pygame.K_DOWN,
    pygame.K_PAGEDOWN,
    pygame.K_BACKSPACE,
    *b"hulpr7",
]
QUERIES = [
    "",
    "rules=bangladesh&target=2&speed=fast",
    "rules=royals&target=2&speed=instant",
    "target=x",
]


async def no_network(_):
    raise OSError("none in this test")


@pytest.mark.parametrize("seed", [pytest.param(0, marks=pytest.mark.paints), 1])
@pytest.mark.slow
def test_a_monkey_meets_no_crash_and_no_dead_end(seed, monkeypatch, tmp_path, world):
    rng, screens = Random(seed), Counter()
    for module in ("ui.navigation.games", "table.games.game", "table.games.practice"):
        monkeypatch.setattr(f"game.{module}.new_seed", lambda: str(rng.random()))
    monkeypatch.setattr(
        "game.table.daily_scores.date", SimpleNamespace(today=lambda: date(2027, 1, 1))
    )
    # Thinking is finished within its frame, so that the machine's speed cannot steer the monkey.
    for name in ("_THINK_MOVING", "_THINK_STILL"):
        monkeypatch.setattr(f"game.ui.app.{name}", 60)
    monkeypatch.setattr("game.host.native.window.user_downloads_path", lambda: tmp_path)
    monkeypatch.setattr("game.host.native.window.Window.open_network", no_network)
    player = Player(QUERIES[seed])
    for _ in range(900):
        roll, size = rng.random(), player.host.canvas().get_size()
        place = rng.randrange(size[0]), rng.randrange(size[1])
        if roll < 0.62 and player.ids:
            choices = player.actions if rng.random() < 0.85 and player.actions else player.ids
            player.tap(player.centre(rng.choice(choices)))
        elif roll < 0.7:
            player.tap(place)
        elif roll < 0.76:
            kind = rng.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP])
            player.post(kind, pos=place, button=1)
        elif roll < 0.92:
            player.post(pygame.KEYDOWN, key=rng.choice(KEYS), mod=0)
        elif roll < 0.97:
            player.post(
                pygame.TEXTINPUT,
                text=rng.choice(["a", "র্", "李", "\0", "😀", " ", "\u200d", "{n}"]),
            )
        elif roll < 0.99:
            player.resize((rng.randrange(200, 900), rng.randrange(200, 900)))
        else:
            player = Player(rng.choice(QUERIES), size)
        world.run(0)
        player.frame(rng.choice([0.01, 0.2, 2]))
        if rng.random() < 0.7:
            player.settle()
            assert player.ids, f"nothing to press on {player.screen}"
            assert player.screen != "table" or player.actions
        screens[player.screen] += 1
    assert len(screens) >= 10 and screens["table"] > 50
