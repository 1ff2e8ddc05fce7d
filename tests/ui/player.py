"""Plays the native game as a person would: posted events in, the published state out."""

import pygame

from game.host.native.window import Window
from game.ui import loop
from tests.published import Published


class Player(Published):
    def __init__(
        self, query="speed=instant&level=easy&seed=7", size=(640, 360), ratio=1, opened=None
    ):
        self.host = Window((size[0] * ratio, size[1] * ratio))
        self.host.address, self.host.ratio = f"?{query}", ratio
        pygame.event.clear()
        self.app = loop.start(self.host, opened)
        self.now = 1.0
        self.settle()

    @property
    def state(self):
        return self.host.published

    @property
    def game(self):
        return self.app.navigator.referee.game

    def frame(self, seconds=0.0):
        self.now += seconds
        return self.app.frame(self.now)

    def settle(self):
        """Let time pass until the game waits for a person."""
        wait = 0
        for _ in range(20_000):
            wait = self.frame(max(wait, 0.2))
            if wait is None:
                return
        raise AssertionError(f"the game never came to rest on {self.screen}")

    def centre(self, name):
        return tuple(place * self.host.ratio for place in super().centre(name))

    def post(self, kind, **fields):
        pygame.event.post(pygame.event.Event(kind, fields))

    def tap(self, place):
        self.post(pygame.MOUSEBUTTONDOWN, pos=place, button=1)
        self.post(pygame.MOUSEBUTTONUP, pos=place, button=1)

    def press(self, *names):
        for name in names:
            self.tap(self.centre(name))
            self.settle()

    def find(self, name):
        """Turn pages until a control is on show."""
        for _ in range(20):
            if name in self.ids:
                return name
            self.press("page-next")
        raise AssertionError(f"no {name!r} on any page of {self.screen}")

    def key(self, *keys):
        for key in keys:
            self.post(pygame.KEYDOWN, key=key, mod=0)
            self.settle()

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.settle()

    def resize(self, size):
        self.host.window.size = size
        self.post(pygame.VIDEORESIZE, size=size, w=size[0], h=size[1])
        self.settle()

    def sit(self, game):
        self.app.navigator.routes.games.play(game)
        self.settle()
