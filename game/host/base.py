"""What the game needs of its surroundings. The defaults use pygame alone."""

import asyncio
from contextlib import suppress
from enum import StrEnum
from typing import Any, Final, NamedTuple

import pygame

from game import ASSETS

SOUND_RATE: Final = 22_050
_KEYS: Final = {
    pygame.K_LEFT: "ArrowLeft",
    pygame.K_RIGHT: "ArrowRight",
    pygame.K_UP: "ArrowUp",
    pygame.K_DOWN: "ArrowDown",
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Escape",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_PAGEUP: "PageUp",
    pygame.K_PAGEDOWN: "PageDown",
}


class InputKind(StrEnum):
    DOWN = "down"
    MOVE = "move"  # its text is the device: mouse, touch or pen
    UP = "up"
    CANCEL = "cancel"
    SCROLL = "scroll"
    KEY = "key"
    TEXT = "text"
    FIELD = "field"  # its text is id=value
    FOCUS = "focus"  # its text is a control's id
    PRESS = "press"  # likewise
    RESIZE = "resize"
    SHOWN = "shown"  # the picture may have been lost
    STORAGE = "storage"  # another tab or window may have saved something
    ADDRESS = "address"
    QUIT = "quit"


class Input(NamedTuple):
    """Places are in the canvas's pixels."""

    kind: InputKind
    x: float = 0
    y: float = 0
    text: str = ""


class Host:
    address = ""  # the page's, with its query and fragment
    site = ""  # where shared links point
    ratio = 1.0  # device pixels to a CSS pixel
    has_text_fields = False  # whether it lays real ones over the canvas

    def __init__(self) -> None:
        pygame.display.init()
        pygame.font.init()
        self.published: dict[str, Any] = {}
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def canvas(self) -> pygame.Surface:
        """The surface to draw on, at the size that the window has now."""
        surface = pygame.display.get_surface()
        assert surface
        return surface

    def present(self, changed: list[pygame.Rect]) -> None:
        pygame.display.update(changed)

    async def next_frame(self, idle: float | None) -> None:
        """Wait for a frame. It may sleep until input comes or `idle` seconds pass (None: ever)."""
        await asyncio.sleep(0)

    def inputs(self) -> list[Input]:
        return [found for event in pygame.event.get() if (found := _translated(event))]

    def languages(self) -> list[str]:
        return []

    def reduces_motion(self) -> bool:
        return False

    def publish(self, state: dict[str, Any]) -> None:
        self.published = state

    def announce(self, text: str) -> None:
        """For a screen reader."""

    def keep_record(self, record: str) -> None:
        """The hand in progress, to show with an error."""

    def copy(self, text: str) -> bool:
        return False

    def sound(self, name: str) -> None:
        with suppress(pygame.error, NotImplementedError):  # no sound must never stop the game
            if not self._sounds:
                pygame.mixer.init(SOUND_RATE, -16, 1, 512, allowedchanges=0)
            if name not in self._sounds:
                samples = (ASSETS / f"sounds/{name}.pcm").read_bytes()
                self._sounds[name] = pygame.mixer.Sound(buffer=samples)
            self._sounds[name].play()

    def read(self, name: str) -> str | None:
        raise OSError("no storage")

    def write(self, name: str, text: str) -> None:
        raise OSError("no storage")

    def remove(self, name: str) -> None:
        raise OSError("no storage")


def _translated(event: pygame.event.Event) -> Input | None:
    # A tap also arrives as a mouse event, so finger events are left alone.
    match event.type:
        case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if event.button == 1:
            kind = InputKind.DOWN if event.type == pygame.MOUSEBUTTONDOWN else InputKind.UP
            return Input(kind, event.pos[0], event.pos[1])
        case pygame.MOUSEMOTION:
            device = "touch" if getattr(event, "touch", False) else "mouse"
            return Input(InputKind.MOVE, event.pos[0], event.pos[1], device)
        case pygame.MOUSEWHEEL:
            return Input(InputKind.SCROLL, y=-event.y)
        case pygame.KEYDOWN if event.key == pygame.K_TAB:
            backward = getattr(event, "mod", 0) & pygame.KMOD_SHIFT
            return Input(InputKind.KEY, text="BackTab" if backward else "Tab")
        case pygame.KEYDOWN if event.key in _KEYS or 32 <= event.key < 127:
            return Input(InputKind.KEY, text=_KEYS.get(event.key) or chr(event.key))
        case pygame.TEXTINPUT:
            return Input(InputKind.TEXT, text=event.text)
        case pygame.VIDEORESIZE | pygame.WINDOWSIZECHANGED:
            return Input(InputKind.RESIZE)
        case pygame.WINDOWEXPOSED:
            return Input(InputKind.SHOWN)
        case pygame.WINDOWFOCUSGAINED:
            return Input(InputKind.STORAGE)
        case pygame.QUIT:
            return Input(InputKind.QUIT)
    return None
