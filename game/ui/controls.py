"""Turns pointers and keys into presses of a scene's controls."""

from math import hypot
from typing import TYPE_CHECKING

from game.host.base import Input
from game.ui import palette
from game.ui.area import Area
from game.ui.motion import Placed
from game.ui.scene import Control

if TYPE_CHECKING:
    from game.ui.app import App

GUARD_SECONDS = 0.35  # long enough to swallow a double tap
_DRAG, _DROP, _SWIPE = 10, 44, 60  # in layout units
_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


class Controls:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.guarded_until = 0.0
        self._focus: str | None = None
        self._by_keyboard = False
        self._hover: str | None = None
        self._down: tuple[float, float, str | None] | None = None
        self._scrolled = 0.0

    @property
    def live(self) -> list[Control]:
        """What can be pressed now."""
        return [] if self._app.now < self.guarded_until else self._app.scene.controls

    @property
    def focused(self) -> Control | None:
        live = self.live
        if not self._by_keyboard or not live:
            return None
        usual = (
            next((c for c in live if c.primary), live[0]) if self._app.screen.is_asking else None
        )
        return self._find(self._focus) or usual

    def forget_focus(self) -> None:
        self._focus = self._hover = self._down = None

    def guard(self) -> None:
        self.guarded_until = self._app.now + GUARD_SECONDS

    def handle(self, event: Input) -> None:
        app = self._app
        x, y = event.x / app.scene.unit, event.y / app.scene.unit
        match event.kind:
            case "down":
                self._press_down(x, y)
            case "move":
                self._move(x, y, event.text == "mouse")
            case "up":
                self._release(x, y)
            case "cancel":
                self._down = None
                app.motion.let_go(app.now, app.glide_pace)
            case "scroll" if event.y and app.now > self._scrolled + 0.3:
                self._scrolled = app.now
                app.scroll(1 if event.y > 0 else -1)
            case "key":
                self._key(event.text)
            case "text" if (field := self.focused) and field.edit:
                self._edit(field, field.value + event.text)
            case "field" if field := self._find(event.text.partition("=")[0]):
                self._edit(field, event.text.partition("=")[2])
            case "focus":
                self._focus, self._by_keyboard = event.text, True
            case "press" if control := self._find(event.text):
                self._focus, self._by_keyboard = control.id, True
                self._press(control)

    def highlights(self) -> list[Placed]:
        scene, items = self._app.scene, []
        pressed = self._find(self._down[2]) if self._down else None
        if (lit := pressed or self._find(self._hover)) and lit.drags is None and not lit.edit:
            items.append(scene.boxed(lit.area, palette.SHADOW if pressed else palette.GLOW))
        if focused := self.focused:
            items.append(scene.boxed(focused.area.inset(-5), palette.CLEAR, 14, palette.NIGHT, 7))
            items.append(scene.boxed(focused.area.inset(-4), palette.CLEAR, 13, palette.FOCUS, 4))
        return [Placed(item.sprite, item.x, item.y) for item in items]

    def _find(self, name: str | None) -> Control | None:
        return next((control for control in self.live if control.id == name), None)

    def _at(self, x: float, y: float) -> Control | None:
        return next((control for control in self.live if control.area.holds(x, y)), None)

    def _press(self, control: Control, dropped: bool = False) -> None:
        (control.drop if dropped and control.drop else control.do)()
        if control.guarded:
            self.guard()
        self._app.refresh()

    def _edit(self, field: Control, text: str) -> None:
        if field.edit:
            field.edit(text)
            self._app.refresh()

    def _press_down(self, x: float, y: float) -> None:
        if self._app.now < self.guarded_until:
            return
        control = self._at(x, y)
        self._down = x, y, control and control.id
        self._by_keyboard = bool(control and control.edit)
        self._focus = control and control.id

    def _move(self, x: float, y: float, by_mouse: bool) -> None:
        app, control = self._app, self._at(x, y)
        self._hover = control.id if control and by_mouse else None
        if self._down and (held := self._find(self._down[2])) and held.drags is not None:
            dx, dy = x - self._down[0], y - self._down[1]
            if app.motion.dragged or hypot(dx, dy) > _DRAG:
                app.motion.dragged = held.drags, app.scene.px(dx), app.scene.px(dy)

    def _release(self, x: float, y: float) -> None:
        app, down = self._app, self._down
        self._down = None
        app.motion.let_go(app.now, app.glide_pace)
        if down is None:
            return
        control, dx, dy = self._find(down[2]), x - down[0], y - down[1]
        if control and control.drop and dy < -_DROP:
            self._press(control, dropped=True)
        elif control and control.area.inset(-4).holds(x, y) and abs(dx) < _SWIPE:
            self._press(control)
        elif abs(dx) > _SWIPE and abs(dx) > 2 * abs(dy):
            app.scroll(1 if dx < 0 else -1)
        elif down[2] is None:
            app.screen.skip()

    def _key(self, key: str) -> None:
        app, focused, live = self._app, self.focused, self.live
        if app.now < self.guarded_until:
            return
        if focused and focused.edit and (len(key) == 1 or key == "Backspace"):
            if key == "Backspace":
                self._edit(focused, focused.value[:-1])
        elif key == "Escape":
            app.screen.back()
        elif key in ("PageUp", "PageDown"):
            app.scroll(1 if key == "PageDown" else -1)
        elif key in ("Enter", " ") and app.screen.skip():
            pass
        elif shortcut := next((c for c in live if c.shortcut == key.lower()), None):
            self._press(shortcut)
        elif focused is None:
            self._by_keyboard |= key in ("Enter", " ", "Tab", "BackTab", *_ARROWS)
        elif key in _ARROWS:
            self._focus = _neighbour(focused, live, *_ARROWS[key]).id
        elif key in ("Tab", "BackTab", "Done") or (key == "Enter" and focused.edit):
            self._focus = live[
                (live.index(focused) + (-1 if key == "BackTab" else 1)) % len(live)
            ].id
        elif key in ("Enter", " "):
            self._focus = focused.id
            self._press(focused)


def _neighbour(start: Control, controls: list[Control], dx: int, dy: int) -> Control:
    """The nearest control that way, preferring one in line."""

    def distance(area: Area) -> float:
        x, y = area.cx - start.area.cx, area.cy - start.area.cy
        ahead, aside = x * dx + y * dy, abs(x * dy + y * dx)
        return ahead + aside * (4 if dx else 0.5) if ahead > 20 else float("inf")

    nearest = min(controls, key=lambda control: distance(control.area))
    return nearest if distance(nearest.area) < float("inf") else start
