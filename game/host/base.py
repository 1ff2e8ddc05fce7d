"""What the game needs of its surroundings. The defaults use pygame alone."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import StrEnum
from typing import Any, Final, NamedTuple

import pygame

from game import ASSETS
from game.host.network import Network
from game.storage import Storage

SOUND_RATE: Final = 22_050
# Whether pygame's own loops are fast. In Pyodide's published wheel they are not.
HAS_SIMD: Final = pygame.transform.get_smoothscale_backend() != "GENERIC"
_COMMAND: Final = pygame.KMOD_CTRL | pygame.KMOD_META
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
    EARLY_PRESS = "early-press"  # likewise, pressed on a picture of the menu before the game was up
    RESIZE = "resize"
    SHOWN = "shown"  # the picture may have been lost
    STORAGE = "storage"  # another tab or window may have saved something
    ADDRESS = "address"
    BACK = "back"  # the browser's, or a phone's
    ARRIVED = "arrived"  # the sounds and art/later, where they come after the first frame
    BOTS = "bots"  # news of their kernel; its text names the words
    QUIT = "quit"


class Input(NamedTuple):
    """One event from the player or the platform. Places are in the canvas's pixels."""

    kind: InputKind
    x: float = 0
    y: float = 0
    text: str = ""


class ShareResult(StrEnum):
    """What became of text that was to be copied or shared."""

    COPIED = "copied"
    SHARED = "shared"
    CANCELLED = "cancelled"
    SHOWN = "shown"  # for the player to copy by hand
    PRINTED = "printed"


class Host:
    """The platform that the game runs on: a window, or a browser tab."""

    storage: Storage
    address = ""  # the page's, with its query and fragment
    site = ""  # where shared links point; empty if no address is known that others could open
    is_framed = False  # inside another site's page, as on itch.io, where saves do not last
    ratio = 1.0  # device pixels to a CSS pixel
    has_text_fields = False  # whether it lays real ones over the canvas
    has_file_chooser = False
    has_share_sheet = False
    has_early_menu = False  # whether it shows a picture of the menu while the game starts
    relays: Sequence[str] = ()  # those that whoever set the game up has chosen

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

    def coarsen(self) -> bool:
        """Give the next canvas fewer pixels, if it has any to spare."""
        return False

    def present(self, changed: list[pygame.Rect]) -> None:
        """Show these parts of the canvas. After RESIZE or SHOWN, they must cover all of it."""
        pygame.display.update(changed)

    async def next_frame(self, idle: float | None) -> None:
        """Wait for a frame. It may sleep until input comes or `idle` seconds pass (None: ever)."""
        await asyncio.sleep(0)

    def wake(self) -> None:
        """End the wait for a frame, since there is something new to show."""

    def is_hidden(self) -> bool:
        """Whether nothing that is drawn now would be seen."""
        return False

    def keep_awake(self, is_wanted: bool) -> None:
        """Ask that the screen should not lock."""

    def keep_storage(self) -> None:
        """Ask that the saves should never be cleared to make room."""

    def may_lose_storage(self) -> bool:
        """Whether the browser has refused `keep_storage`, so that it may clear the saves."""
        return False

    def start_app_at(self, fragment: str) -> None:
        """Have an app that is added to the home screen from now on start with this fragment."""

    def open_site(self, fragment: str) -> None:
        """Open the site's own address, with this ending, in a new tab. Only within a tap."""

    def on_gesture(self, take_input: Callable[[], object]) -> None:
        """Have this called within a tap's own handler, where a browser allows sharing and files."""

    def on_reply(self, think: Callable[[], object]) -> None:
        """Have this called between frames, at each reply from a kernel that runs in a worker."""

    def inputs(self) -> list[Input]:
        return [found for event in pygame.event.get() if (found := _translated(event))]

    def languages(self) -> list[str]:
        return []

    def fetch_language(self, language: str, done: Callable[[], object]) -> None:
        """Fetch a language's words and font if need be, and call `done` even if that fails."""
        done()

    def has_part(self, name: str) -> bool:
        """Whether some of the game's files are here, which a page may fetch late."""
        return True

    def fetch_part(self, name: str, done: Callable[[], object]) -> None:
        """Fetch them, and call `done` even if that fails."""
        done()

    def wants_menu(self) -> bool:
        """Whether its picture of the menu is out of date. Asked only when the game is at rest."""
        return False

    def keep_menu(
        self, picture: pygame.Surface, language: str, controls: list[dict[str, Any]]
    ) -> None:
        """Keep this to show as the game next starts."""

    def reduces_motion(self) -> bool:
        return False

    def publish(self, state: dict[str, Any]) -> None:
        self.published = state

    def announce(self, text: str) -> None:
        """Say this through a screen reader."""

    def keep_record(self, record: str) -> None:
        """Keep the hand in progress, to show with an error."""

    def locate(self, depth: int, fragment: str) -> None:
        """Say how many screens Back can close, and what the address should end with."""

    def correct_field(self, name: str, text: str) -> None:
        """Set one of the host's own text fields, when the game did not take all that was typed."""

    def copy(self, text: str, done: Callable[[ShareResult], object]) -> None:
        raise NotImplementedError

    def share(
        self,
        text: str,
        done: Callable[[ShareResult], object],
        picture: pygame.Surface | None = None,
    ) -> None:
        """Share text through the device's share sheet, with the picture if it can, or else copy."""
        self.copy(text, done)

    def save_file(self, name: str, text: str) -> str:
        """Give the player a file, and return its path, or "" for a download. Raises OSError."""
        raise OSError("this page cannot save files")

    def accept_file(self, limit: int, done: Callable[[bytes], object] | None) -> None:
        """Send chosen or dropped files to `done`. A longer one is cut to `limit` + 1 bytes."""

    def choose_file(self) -> None:
        """Open the file chooser."""

    async def open_network(self) -> Network:
        """Load what online play needs. Raises OSError with the cause if it cannot."""
        raise OSError("this page has no relay client")

    def update_release(self, fragment: str) -> None:
        """A friend has a newer release. If this page can get it, it reloads with that fragment."""

    def vibrate(self, milliseconds: int) -> None:
        """Vibrate, where the device can."""

    def sound(self, name: str) -> None:
        """Play a sound. One whose file is not there, or not yet, is silent."""
        with suppress(pygame.error, NotImplementedError, OSError):  # never stop the game for it
            if name not in self._sounds:
                samples = (ASSETS / f"sounds/{name}.pcm").read_bytes()
                if not self._sounds:
                    pygame.mixer.init(SOUND_RATE, -16, 1, 512, allowedchanges=0)
                self._sounds[name] = pygame.mixer.Sound(buffer=samples)
            self._sounds[name].play()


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
        case pygame.KEYDOWN if event.key == pygame.K_v and getattr(event, "mod", 0) & _COMMAND:
            return Input(InputKind.TEXT, text=pygame.scrap.get_text().strip())
        case pygame.KEYDOWN if event.key in _KEYS or 32 <= event.key < 127:
            return Input(InputKind.KEY, text=_KEYS.get(event.key) or chr(event.key))
        case pygame.TEXTINPUT:
            return Input(InputKind.TEXT, text=event.text)
        case pygame.VIDEORESIZE | pygame.WINDOWSIZECHANGED | pygame.WINDOWDISPLAYCHANGED:
            return Input(InputKind.RESIZE)
        case pygame.WINDOWEXPOSED:
            return Input(InputKind.SHOWN)
        case pygame.WINDOWFOCUSGAINED:
            return Input(InputKind.STORAGE)
        case pygame.QUIT | pygame.WINDOWCLOSE:
            return Input(InputKind.QUIT)
    return None
