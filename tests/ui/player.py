"""Plays the native game as a person would: posted events in, the published state out."""

import pygame

from game.engine.actions import is_action
from game.host.window import Window
from game.ui import loop


class Player:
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
    def screen(self):
        return self.state["screen"]

    @property
    def ids(self):
        return [control["id"] for control in self.state["controls"]]

    @property
    def actions(self):
        return [name for name in self.ids if is_action(name) or name == "no-pair"]

    @property
    def text(self):
        return " ".join(self.state["text"])

    @property
    def sitting(self):
        return next(s.sitting for s in self.app.screens if hasattr(s, "sitting"))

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
        control = next((c for c in self.state["controls"] if c["id"] == name), None)
        assert control, f"no {name!r} on {self.screen}, only {self.ids}"
        ratio = self.host.ratio
        return (control["x"] + control["w"] / 2) * ratio, (control["y"] + control["h"] / 2) * ratio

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
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.post(pygame.VIDEORESIZE, size=size, w=size[0], h=size[1])
        self.settle()

    def sit(self, sitting):
        self.app.ways.sit_down(sitting)
        self.settle()

    def move(self):
        """The plainest way on: a call or a pair if offered, else the first action."""
        eager = [name for name in ("reveal", "pair") if name in self.ids]
        self.press((eager or self.actions or ["continue"])[0])

    def play_until(self, screen):
        for _ in range(2000):
            if self.screen == screen:
                return
            self.move()
        raise AssertionError(f"never reached {screen}")
