"""Turns pointers and keys into presses of a scene's controls. aim.py says which of them count."""

from math import hypot
from typing import Final, NamedTuple, Protocol

from game.host.base import Input, InputKind
from game.ui.kit import theme
from game.ui.kit.aim import Aim, Point
from game.ui.kit.area import Area
from game.ui.kit.motion import Drag, Motion
from game.ui.kit.nodes import Placed, at_rest
from game.ui.kit.scene import Control, Scene
from game.ui.kit.screen import Screen

# In layout units. A finger that strays less than _SLIP still taps.
_DRAG, _SLIP, _DROP, _SWIPE = 10, 24, 44, 60
_WHEEL_SECONDS: Final = 0.3  # between two pages
_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
_TABS: Final = {"Tab": 1, "BackTab": -1}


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
        self.aim = Aim()
        self._focus: str | None = None
        self._by_keyboard = False
        self._hover: str | None = None
        self._down: _Touch | None = None
        self._scrolled = 0.0
        self._in_fields: dict[str, str] = {}  # what the host's own text fields hold

    @property
    def is_settled(self) -> bool:
        """Whether every control has been in its place for long enough to be pressed."""
        return self._stage.now >= self.aim.settles_at

    @property
    def focused(self) -> Control | None:
        controls = self._stage.scene.controls
        if not self._by_keyboard or not controls:
            return None
        if chosen := self._find(self._focus):
            return chosen
        if not self._stage.screen.is_asking:
            return None
        return next((control for control in controls if control.primary), controls[0])

    def forget_focus(self) -> None:
        self._focus = self._hover = None

    def let_go(self) -> None:
        """End the touch in progress, and press nothing."""
        self._down = None
        self._stage.motion.let_go(self._stage.now, self._stage.glide_pace)

    def show(self, now: float) -> None:
        """Note that the stage's scene can be seen from now on."""
        scene = self._stage.scene
        self.aim.show(scene, now)
        if self._down and self._down.control and not self._find(self._down.control):
            self.let_go()
        values = {control.id: control.value for control in scene.controls if control.edit}
        for name, value in values.items():
            if self._in_fields.get(name, value) != value:
                self._stage.correct_field(name, value)
        self._in_fields = values

    def handle(self, event: Input) -> None:
        stage = self._stage
        x, y = event.x / stage.scene.unit, event.y / stage.scene.unit
        match event.kind:
            case InputKind.DOWN:
                self._touch((x, y))
            case InputKind.MOVE:
                self._move(x, y, event.text == "mouse")
            case InputKind.UP:
                self._release(x, y)
            case InputKind.CANCEL:
                self.let_go()
            case InputKind.SCROLL if event.y and stage.now > self._scrolled + _WHEEL_SECONDS:
                self._scrolled = stage.now
                self._scroll(1 if event.y > 0 else -1)
            case InputKind.KEY:
                self._key(event.text)
            case InputKind.TEXT if field := self.focused:
                self._edit(field, field.value + event.text)
            case InputKind.FIELD if field := self._find(event.text.partition("=")[0]):
                self._in_fields[field.id] = typed = event.text.partition("=")[2]
                self._edit(field, typed)
            case InputKind.FOCUS:
                self._move_focus(event.text)
            case InputKind.PRESS if control := self._find(event.text):
                if not self._is_skipping(control, None) and self.aim.could_name(control, stage.now):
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

    def _find(self, name: str | None) -> Control | None:
        return next((each for each in self._stage.scene.controls if each.id == name), None)

    def _at(self, x: float, y: float) -> Control | None:
        return next((each for each in self._stage.scene.controls if each.area.holds(x, y)), None)

    def _press(self, control: Control, dropped: bool = False) -> None:
        self.aim.pressed(control, self._stage.now)
        if dropped and control.drop:
            control.drop()
        else:
            control.do()
        self._stage.refresh()

    def _scroll(self, by: int) -> None:
        self._stage.screen.scroll(by)
        self._stage.refresh()

    def _edit(self, field: Control, text: str) -> None:
        if field.edit:
            field.edit(text)
            self._stage.refresh()

    # Skipping pauses.

    def _is_skipping(self, control: Control, point: Point | None) -> bool:
        """Whether this is one more tap to skip, on a control that has come under it."""
        stage = self._stage
        if not self.aim.goes_on_skipping(control, point, stage.now):
            return False
        stage.toast(stage.scene.words("skipping"))
        return True

    def _missed(self, point: Point | None) -> None:
        """Take a tap that pressed nothing as a skip, unless it is the end of a double tap."""
        stage, aim = self._stage, self.aim
        is_pausing = not stage.screen.is_asking and aim.could_key(None, stage.now)
        if is_pausing or aim.is_skipping(stage.now):
            aim.skipped(point, stage.now)
        if is_pausing:
            stage.screen.skip()

    # Pointers.

    def _touch(self, point: Point) -> None:
        stage, control = self._stage, self._at(*point)
        self.let_go()
        if control and self._is_skipping(control, point):
            return
        if control and not self.aim.could_tap(control, point, stage.now):
            control = None
        # A card is a thing to aim at, even out of turn, so tapping one is never skipping.
        if not (control or any(area.holds(*point) for area in stage.scene.places.values())):
            self._missed(point)
        self._down = _Touch(*point, control and control.id)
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
        down = self._down
        self.let_go()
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

    # Keys.

    def _key(self, key: str) -> None:
        stage, focused = self._stage, self.focused
        controls = stage.scene.controls
        if focused and focused.edit and (len(key) == 1 or key in ("Enter", "Done", "Backspace")):
            self._key_in_field(focused, key)
        elif key in ("Enter", " "):
            self._enter(focused)
        elif key == "Escape":
            if self.aim.could_key(None, stage.now):
                stage.screen.back()
        elif key in ("PageUp", "PageDown"):
            self._scroll(1 if key == "PageDown" else -1)
        elif shortcut := next((each for each in controls if each.shortcut == key.lower()), None):
            if self.aim.could_key(shortcut, stage.now):
                self._press(shortcut)
        elif key in _ARROWS or key in _TABS:
            self.aim.stop_skipping()
            self._by_keyboard = True
            if focused and key in _ARROWS:
                self._focus = _neighbour(focused, controls, *_ARROWS[key]).id
            elif focused:
                self._focus = controls[(controls.index(focused) + _TABS[key]) % len(controls)].id

    def _key_in_field(self, field: Control, key: str) -> None:
        """Take Backspace or Enter in a text field. Letters come as text."""
        if key == "Backspace":
            self._edit(field, field.value[:-1])
        elif key in ("Enter", "Done"):
            self._by_keyboard = False  # and no further, where a second Enter would press something
            if field.submit:
                self._press(field._replace(do=field.submit))

    def _enter(self, focused: Control | None) -> None:
        if focused and self._is_skipping(focused, None):
            return
        if focused and self.aim.could_key(focused, self._stage.now):
            self._focus = focused.id
            self._press(focused)
        else:
            self._missed(None)
            if self._stage.screen.is_asking:
                self._by_keyboard = True

    def _move_focus(self, name: str) -> None:
        """Follow the page's focus. An echo of the game's own move of it does not end skipping."""
        if not (self.focused and self.focused.id == name):
            self.aim.stop_skipping()
        self._focus, self._by_keyboard = name, True


def _neighbour(start: Control, controls: list[Control], dx: int, dy: int) -> Control:
    """The nearest control that way, preferring one in line."""

    def distance(area: Area) -> float:
        x, y = area.cx - start.area.cx, area.cy - start.area.cy
        ahead, aside = x * dx + y * dy, abs(x * dy + y * dx)
        return ahead + aside * (4 if dx else 0.5) if ahead > 20 else float("inf")

    nearest = min(controls, key=lambda control: distance(control.area))
    return nearest if distance(nearest.area) < float("inf") else start
