"""Turns pointers and keys into presses of a scene's controls."""

from math import hypot
from typing import NamedTuple, Protocol

from game.host.base import Input, InputKind
from game.ui.kit import theme
from game.ui.kit.area import Area
from game.ui.kit.motion import Drag, Motion
from game.ui.kit.nodes import Placed, at_rest
from game.ui.kit.scene import Control, Scene
from game.ui.kit.screen import Screen
from game.ui.kit.skipping import Place, Skipping

GUARD_SECONDS = 0.35  # long enough to swallow a double tap
# In layout units. A finger that strays less than _SLIP still taps.
_DRAG, _SLIP, _DROP, _SWIPE = 10, 24, 44, 60
_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


class Target(Protocol):
    """What input works on."""

    now: float
    scene: Scene
    motion: Motion

    @property
    def screen(self) -> Screen: ...

    @property
    def glide_pace(self) -> float: ...

    def refresh(self) -> None: ...

    def toast(self, text: str) -> None: ...

    def correct_field(self, name: str, text: str) -> None: ...


class _Touch(NamedTuple):
    x: float
    y: float
    control: str | None  # the id of the one that it came down on
    has_strayed: bool = False


class Controls:
    def __init__(self, stage: Target) -> None:
        self._stage = stage
        self.guarded_until = 0.0
        self._focus: str | None = None
        self._by_keyboard = False
        self._hover: str | None = None
        self._down: _Touch | None = None
        self._scrolled = 0.0
        self._skipping = Skipping()

    @property
    def live(self) -> list[Control]:
        """What can be pressed now."""
        return [] if self._stage.now < self.guarded_until else self._stage.scene.controls

    @property
    def focused(self) -> Control | None:
        live = self.live
        if not self._by_keyboard or not live:
            return None
        usual = (
            next((c for c in live if c.primary), live[0]) if self._stage.screen.is_asking else None
        )
        return self._find(self._focus) or usual

    def forget_focus(self) -> None:
        self._focus = self._hover = self._down = None

    def guard(self) -> None:
        self.guarded_until = self._stage.now + GUARD_SECONDS

    def handle(self, event: Input) -> None:
        stage = self._stage
        x, y = event.x / stage.scene.unit, event.y / stage.scene.unit
        match event.kind:
            case InputKind.DOWN:
                self._press_down(x, y)
            case InputKind.MOVE:
                self._move(x, y, event.text == "mouse")
            case InputKind.UP:
                self._release(x, y)
            case InputKind.CANCEL:
                self._down = None
                stage.motion.let_go(stage.now, stage.glide_pace)
            case InputKind.SCROLL if event.y and stage.now > self._scrolled + 0.3:
                self._scrolled = stage.now
                self._scroll(1 if event.y > 0 else -1)
            case InputKind.KEY:
                self._key(event.text)
            case InputKind.TEXT if (field := self.focused) and field.edit:
                self._edit(field, field.value + event.text)
            case InputKind.FIELD if field := self._find(event.text.partition("=")[0]):
                self._edit(field, event.text.partition("=")[2])
            case InputKind.FOCUS:
                self._focus, self._by_keyboard = event.text, True
            case InputKind.PRESS if not self._skips(None, self._find(event.text)):
                if control := self._find(event.text):
                    self._focus, self._by_keyboard = control.id, True
                    self._press(control)

    def highlights(self) -> list[Placed]:
        scene, nodes = self._stage.scene, []
        pressed = self._find(self._down.control) if self._down else None
        if (lit := pressed or self._find(self._hover)) and lit.drags is None and not lit.edit:
            nodes.append(scene.boxed(lit.area, theme.SHADOW if pressed else theme.GLOW))
        if focused := self.focused:
            nodes.append(scene.boxed(focused.area.inset(-5), theme.CLEAR, 14, theme.NIGHT, 7))
            nodes.append(scene.boxed(focused.area.inset(-4), theme.CLEAR, 13, theme.FOCUS, 4))
        return [at_rest(node) for node in nodes]

    def _scroll(self, by: int) -> None:
        self._stage.screen.scroll(by)
        self._stage.refresh()

    def _find(self, name: str | None) -> Control | None:
        return next((control for control in self.live if control.id == name), None)

    def _at(self, x: float, y: float) -> Control | None:
        return next((control for control in self.live if control.area.holds(x, y)), None)

    def _press(self, control: Control, dropped: bool = False) -> None:
        (control.drop if dropped and control.drop else control.do)()
        self._stage.refresh()

    def _edit(self, field: Control, text: str) -> None:
        if field.edit:
            if (taken := field.edit(text)) != text:
                self._stage.correct_field(field.id, taken)
            self._stage.refresh()

    def _skips(self, place: Place, control: Control | None) -> bool:
        """Whether a tap or a key is to skip a pause. If so it does that, and must do no more."""
        stage = self._stage
        is_skipping = self._skipping.goes_on(stage.now, place)
        is_guarded = stage.now < self.guarded_until
        if (stage.screen.is_asking or is_guarded) and not is_skipping:
            return False
        if not stage.screen.is_asking and control:
            return False  # such as the pause button, which was there all along
        self._skipping.note(stage.now, place)
        if control:
            stage.toast(stage.scene.words("skipping"))
        elif not is_guarded:
            stage.screen.skip()
        return True

    def _press_down(self, x: float, y: float) -> None:
        control = self._at(x, y)
        self._down = None
        if self._skips((x, y), control) or self._stage.now < self.guarded_until:
            return
        self._skipping.stop()
        self._down = _Touch(x, y, control and control.id)
        self._by_keyboard = bool(control and control.edit)
        self._focus = control and control.id

    def _move(self, x: float, y: float, by_mouse: bool) -> None:
        stage, control = self._stage, self._at(x, y)
        self._hover = control.id if control and by_mouse else None
        if self._down and hypot(x - self._down.x, y - self._down.y) > _SLIP:
            self._down = self._down._replace(has_strayed=True)
        if self._down and (held := self._find(self._down.control)) and held.drags is not None:
            dx, dy = x - self._down.x, y - self._down.y
            if stage.motion.drag or hypot(dx, dy) > _DRAG:
                stage.motion.drag = Drag(held.drags, stage.scene.px(dx), stage.scene.px(dy))

    def _release(self, x: float, y: float) -> None:
        stage, down = self._stage, self._down
        self._down = None
        stage.motion.let_go(stage.now, stage.glide_pace)
        if down is None:
            return
        control, dx, dy = self._find(down.control), x - down.x, y - down.y
        if control and control.drop and dy < -_DROP:
            self._press(control, dropped=True)
        elif control and control.drags is not None and (down.has_strayed or hypot(dx, dy) > _SLIP):
            pass  # it was picked up and put back
        elif control and control.area.inset(-4).holds(x, y) and abs(dx) < _SWIPE:
            self._press(control)
        elif abs(dx) > _SWIPE and abs(dx) > 2 * abs(dy):
            self._scroll(1 if dx < 0 else -1)

    def _key(self, key: str) -> None:
        stage, focused, live = self._stage, self.focused, self.live
        if key in ("Enter", " ") and self._skips(None, focused):
            return
        if stage.now < self.guarded_until:
            return
        self._skipping.stop()
        if focused and focused.edit and key in ("Enter", "Done"):
            self._by_keyboard = False  # and no further, where a second Enter would press something
        elif focused and focused.edit and (len(key) == 1 or key == "Backspace"):
            if key == "Backspace":
                self._edit(focused, focused.value[:-1])
        elif key == "Escape":
            stage.screen.back()
        elif key in ("PageUp", "PageDown"):
            self._scroll(1 if key == "PageDown" else -1)
        elif shortcut := next((c for c in live if c.shortcut == key.lower()), None):
            self._press(shortcut)
        elif focused is None:
            self._by_keyboard |= key in ("Enter", " ", "Tab", "BackTab", *_ARROWS)
        elif key in _ARROWS:
            self._focus = _neighbour(focused, live, *_ARROWS[key]).id
        elif key in ("Tab", "BackTab"):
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
