"""python -m tests.browser.window_guest LINK: the real window's loop plays a hand as a guest."""

import asyncio
import json
import sys

import pygame

from game.host.native.window import Window
from game.ui import loop
from tests.published import Published


class Guest(Published):
    def __init__(self, link):
        self.host = Window((640, 360))
        self.host.address = link

    @property
    def state(self):
        return self.host.published

    async def play(self):
        while not (self.state and "✓ Deal checked" in self.text):
            await asyncio.sleep(0.1)
            if self.state and (self.actions or (self.screen == "join" and self.ids)):
                for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                    pygame.event.post(
                        pygame.event.Event(kind, pos=self.centre(self.plainest), button=1)
                    )
        print(json.dumps(self.state))
        pygame.event.post(pygame.event.Event(pygame.QUIT))


async def main():
    guest = Guest(sys.argv[1])
    await asyncio.gather(loop.play(guest.host), guest.play())


if __name__ == "__main__":
    asyncio.run(main())
