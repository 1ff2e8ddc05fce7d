"""Our own page, which adds a sharp canvas, real controls and sleep. See web/page/bridge.js."""

import io
import json
from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import Any

import pygame
import twentynine_page as page
from pyodide.ffi import to_js

from game import ASSETS
from game.host.base import HAS_SIMD, SOUND_RATE, Input, InputKind, ShareResult
from game.host.browser.tab import Tab
from game.host.network import Network

_COARSER = (2.0, 1.5)  # pixel ratios for a slow phone; below these, text would blur
_MOST_PIXELS = 9_000_000  # a little over 4K; phones refuse much larger canvases
_OPAQUE = 0, 0, 0, 255
# Every frame calls these, and looking one up in the page costs more than calling it.
_take, _is_hidden, _present, _frame = page.take, page.isHidden, page.present, page.frame


class Page(Tab):
    has_text_fields = has_file_chooser = has_early_menu = True

    def __init__(self, window: Any) -> None:
        super().__init__(window)
        self.site = page.builtWith("site") or self.site
        self.relays = page.builtWith("relays").split()
        self.has_share_sheet = bool(page.hasShareSheet())
        # SDL's window is needed only for its format. At full size it would keep its own picture.
        pygame.display.set_mode((1, 1))
        pygame.display.set_caption("Twenty-Nine")
        self._surface = self._as_canvas = pygame.Surface((0, 0))
        pygame.event.set_blocked(None)  # the page takes the input
        self._has_asked_to_keep = False
        self._finest = inf
        self._crash: Exception | None = None
        self._file_wanted: tuple[int, Callable[[bytes], object]] | None = None

    def coarsen(self) -> bool:
        self._finest = next((ratio for ratio in _COARSER if ratio < self.ratio), self.ratio)
        return self._finest < self.ratio

    def canvas(self) -> pygame.Surface:
        width, height, ratio = json.loads(page.size())
        width, height = max(1, width), max(1, height)
        self.ratio = min(ratio, self._finest, (_MOST_PIXELS / (width * height)) ** 0.5)
        size = max(1, round(width * self.ratio)), max(1, round(height * self.ratio))
        canvas = self._window.document.getElementById("canvas")
        if self._surface.size != size:
            pixels = bytearray(4 * size[0] * size[1])
            self._surface = pygame.image.frombuffer(pixels, size, "RGBX")
            self._as_canvas = pygame.image.frombuffer(pixels, size, "RGBA")
            canvas.width, canvas.height = size
        style = canvas.style
        style.width, style.height = f"{size[0] / self.ratio}px", f"{size[1] / self.ratio}px"
        return self._surface

    def present(self, changed: list[pygame.Rect]) -> None:
        surface = self._surface
        rects = [tuple(part) for rect in changed if (part := rect.clip(surface.get_rect()))]
        if HAS_SIMD:  # or else the page does this sooner
            for rect in rects:
                self._as_canvas.fill(_OPAQUE, rect, pygame.BLEND_RGBA_MAX)
        _present(surface._pixels_address, json.dumps(rects), HAS_SIMD)

    def wants_menu(self) -> bool:
        return bool(page.wantsMenu())

    def keep_menu(
        self, picture: pygame.Surface, language: str, controls: list[dict[str, Any]]
    ) -> None:
        size = [length / self.ratio for length in picture.size]
        about = {"width": picture.width, "size": size, "language": language, "controls": controls}
        page.keepMenu(picture._pixels_address, picture.width * picture.height, json.dumps(about))

    def inputs(self) -> list[Input]:
        return [
            Input(InputKind(kind), x * self.ratio, y * self.ratio, text)
            for kind, x, y, text in json.loads(_take())
        ]

    def on_gesture(self, take_input: Callable[[], object]) -> None:
        page.onGesture(self._reported(take_input))

    def on_reply(self, think: Callable[[], object]) -> None:
        page.kernel.onReply(self._reported(think))

    async def next_frame(self, idle: float | None) -> None:
        await _frame(-1 if idle is None else idle)
        if self._crash:
            raise self._crash

    def wake(self) -> None:
        page.wake()

    def is_hidden(self) -> bool:
        return bool(_is_hidden())

    def keep_awake(self, is_wanted: bool) -> None:
        page.keepAwake(is_wanted)

    def keep_storage(self) -> None:
        if not self._has_asked_to_keep:
            self._has_asked_to_keep = True
            page.keepStorage()

    def may_lose_storage(self) -> bool:
        return bool(page.mayLoseStorage())

    def start_app_at(self, fragment: str) -> None:
        page.startAppAt(fragment)

    def open_site(self, fragment: str) -> None:
        if self.site:
            page.openTab(self.site + fragment)

    def publish(self, state: dict[str, Any]) -> None:
        page.publish(json.dumps(state))

    def locate(self, depth: int, fragment: str) -> None:
        page.locate(depth, fragment)

    def correct_field(self, name: str, text: str) -> None:
        page.correctField(name, text)

    def announce(self, text: str) -> None:
        page.announce(text)

    def keep_record(self, record: str) -> None:
        page.keepRecord(record)

    def copy(self, text: str, done: Callable[[ShareResult], object]) -> None:
        page.copy(text, self._reported(lambda how: done(ShareResult(how))))

    def share(
        self,
        text: str,
        done: Callable[[ShareResult], object],
        picture: pygame.Surface | None = None,
    ) -> None:
        png = _as_png(picture) if picture and page.sharesPictures() else b""
        page.share(text, to_js(png), self._reported(lambda how: done(ShareResult(how))))

    def save_file(self, name: str, text: str) -> str:
        page.download(name, text)
        return ""

    def accept_file(self, limit: int, done: Callable[[bytes], object] | None) -> None:
        self._file_wanted = (limit, done) if done else None

    def choose_file(self) -> None:
        def chosen(data: Any) -> None:
            if self._file_wanted:
                self._file_wanted[1](data.to_bytes())

        if self._file_wanted:
            page.chooseFile(self._file_wanted[0] + 1, self._reported(chosen))

    def fetch_language(self, language: str, done: Callable[[], object]) -> None:
        self.fetch_part(f"language-{language}", done)

    def has_part(self, name: str) -> bool:
        return bool(page.hasPart(name))

    def fetch_part(self, name: str, done: Callable[[], object]) -> None:
        page.loadPart(name).then(self._reported(lambda _: done()))

    async def open_network(self) -> Network:
        from game.host.browser.network import open_network

        return await open_network()

    def update_release(self, fragment: str) -> None:
        page.updateRelease(fragment)

    def sound(self, name: str) -> None:
        with suppress(Exception):  # such as a file that has not arrived yet
            page.sound(name, str(ASSETS / f"sounds/{name}.pcm"), SOUND_RATE)

    def _reported(self, call: Callable[..., object]) -> Callable[..., None]:
        """Wrap a callback for the page, so that a fault is raised in the loop and shown."""

        def called(*arguments: object) -> None:
            try:
                call(*arguments)
            except Exception as error:
                self._crash = error
            page.wake()

        return called


def _as_png(picture: pygame.Surface) -> bytes:
    """The picture as a PNG, or empty. A canvas's toBlob would answer after the tap was over."""
    file = io.BytesIO()
    try:
        pygame.image.save(picture, file, "picture.png")
    except pygame.error:
        return b""
    return file.getvalue()
