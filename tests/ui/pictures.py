"""python -m tests.ui.pictures: remakes docs/pictures. It needs the `art` extra."""

import os
import tempfile
from math import inf

import pygame
from PIL import Image

from game.bots import levels
from game.bots.cast import Level
from game.bots.thinking import finish
from tests.ui.player import Player

FRAME = 1 / 15
QUERY = "seed=8&rules=bangladesh"
PHONE = (390, 844)


def picture(player, width):
    canvas = player.host.canvas()
    image = Image.frombytes("RGB", canvas.size, pygame.image.tobytes(canvas, "RGB"))
    return image.resize((width, width * canvas.height // canvas.width), Image.LANCZOS)


def a_hand(player):
    """Yields the table at each frame, up to a little after the result."""
    player.tap(player.centre("play"))
    waited = 0
    while waited < 2.5:
        player.frame()
        # This clock stands still meanwhile, so work that waits for the cards to land must be left.
        while player.app.scheduler.is_ready and not player.app.stage.motion.is_moving:
            player.app.scheduler.work(inf)
        player.frame(FRAME)
        table = player.app.stage.screens[1]
        yield table
        waited = waited + FRAME if player.actions or player.screen == "hand-summary" else 0
        if player.actions and waited > 0.7:
            move = str(finish(levels.decide(table.view, Level.NORMAL, 1)))
            steps = [name for name in (move, "more-bids", "bid-again") if name in player.ids]
            player.tap(player.centre(steps[0]))


def phone(language, is_wanted):
    player = Player(f"{QUERY}&lang={language}", PHONE, 2)
    for table in a_hand(player):
        if is_wanted(player, table) and not player.app.stage.motion.is_moving:
            break
    return picture(player, PHONE[0])


def main():
    player = Player(f"{QUERY}&speed=fast", (1366, 768))
    first, *rest = [picture(player, 800) for _ in a_hand(player)]
    options = {"save_all": True, "append_images": rest, "duration": 1000 * FRAME, "loop": 0}
    first.save("docs/pictures/hand.webp", quality=60, minimize_size=True, **options)
    phones = [
        picture(Player("", PHONE, 2), PHONE[0]),
        phone("bn", lambda player, _: "pass" in player.ids),
        phone("hi", lambda _, table: table.beat and table.beat.kind == "taken"),
        phone("en", lambda *_: False),
    ]
    strip = Image.new("RGB", (len(phones) * (PHONE[0] + 12) - 12, PHONE[1]), "white")
    for number, each in enumerate(phones):
        strip.paste(each, (number * (PHONE[0] + 12), 0))
    strip.save("docs/pictures/phones.jpg", quality=85)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", TWENTYNINE_DATA=data)
        main()
