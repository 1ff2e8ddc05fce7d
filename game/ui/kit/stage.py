"""A stack of screens on the host's canvas: laid out, animated, drawn and pressed."""

from collections.abc import Callable
from time import perf_counter
from typing import Protocol

from pygame import Surface

from game.host.base import Host, Input, InputKind
from game.ui.kit import widgets
from game.ui.kit.controls import Controls
from game.ui.kit.languages import Languages, LanguageSetting
from game.ui.kit.motion import Motion
from game.ui.kit.nodes import Node
from game.ui.kit.renderer import Renderer
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, earliest
from game.ui.kit.theme import Theme
from game.words import Words

_TOAST_SECONDS = 2.2


class Preferences(LanguageSetting, Protocol):
    @property
    def theme(self) -> Theme: ...

    @property
    def glide_pace(self) -> float: ...

    @property
    def has_sound(self) -> bool: ...

    @property
    def has_vibration(self) -> bool: ...


class Stage:
    def __init__(
        self,
        host: Host,
        preferences: Preferences,
        backdrop: Callable[[Scene, bool], Surface],  # with a table's edge, or without
    ) -> None:
        self._host, self._preferences, self._backdrop = host, preferences, backdrop
        self.now = 0.0
        self.screens: list[Screen] = []
        self.changes = 0  # of the screen on top
        self.motion = Motion()
        self.controls = Controls(self)
        self.languages = Languages(host, preferences, self.toast)
        self._toast, self._toast_ends = "", 0.0
        self.scene: Scene
        self._fitted: object = None
        self._backdrop_of: object = None
        self._unpainted: list[Node] = []
        self._is_stale = self._may_glide = True
        self._fit()

    @property
    def words(self) -> Words:
        return self.languages.words

    @property
    def glide_pace(self) -> float:
        return self._preferences.glide_pace

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def visible(self) -> list[Screen]:
        """The screen on top, after the live one that it lies over, if it does."""
        ground = [screen for screen in self.screens if not screen.is_overlay][-1]
        return [ground, self.screen] if self.screen.is_overlay and ground.is_live else [self.screen]

    @property
    def needs_frame(self) -> bool:
        return self.motion.is_moving or self._is_stale

    def open(self, screen: Screen) -> None:
        self.go_to(*self.screens, screen)

    def close(self) -> None:
        self.go_to(*self.screens[:-1])

    def go_to(self, *screens: Screen) -> None:
        before, ground = self.screens, self.visible[0] if self.screens else None
        self.screens = list(screens)
        for screen in before:
            if screen not in screens:
                screen.closed()
        self.changes += 1
        self.controls.aim.new_screen(self.now)
        self.controls.let_go()
        self.forget_focus()
        is_new_ground = self.visible[0] is not ground
        if is_new_ground:
            self.motion = Motion()
        self.refresh(glide=not (is_new_ground and self.visible[0] in before))
        self.screen.shown()

    def refresh(self, glide: bool = True) -> None:
        self._is_stale = True
        self._may_glide = self._may_glide and glide

    def forget_focus(self) -> None:
        self.controls.forget_focus()

    def announce(self, text: str) -> None:
        self._host.announce(text)

    def toast(self, text: str, seconds: float = _TOAST_SECONDS) -> None:
        if text and text != self._toast:
            self.announce(text)
        self._toast, self._toast_ends = text, self.now + seconds
        self.refresh()

    def correct_field(self, name: str, text: str) -> None:
        self._host.correct_field(name, text)

    def sound(self, name: str) -> None:
        if self._preferences.has_sound:
            self._host.sound(name)

    def vibrate(self, milliseconds: int) -> None:
        if self._preferences.has_vibration:
            self._host.vibrate(milliseconds)

    def storage_changed(self) -> None:
        self.screen.storage_changed()

    def handle(self, event: Input) -> None:
        match event.kind:
            case InputKind.RESIZE:
                width = self.scene.whole.w
                self._fit()
                if abs(width - self.scene.whole.w) > 1:  # not just for a keyboard, or fewer pixels
                    self.controls.let_go()  # what the finger holds is no longer beneath it
            case InputKind.SHOWN:
                self._renderer.spoil()
            case InputKind.ARRIVED:
                self.refresh()
            case InputKind.STORAGE:
                self.storage_changed()
            case InputKind.BACK:
                self.screen.leave()
                self.refresh()
            case _:
                self._lay_out()
                self.controls.handle(event)

    def update(self) -> float | None:
        """Move the screens on with the clock, and return when something is next due."""
        self.languages.follow_setting()
        due = [screen.update() for screen in self.visible]
        if self._toast and self.now >= self._toast_ends:
            self._toast = ""
            self.refresh()
        return earliest(*due, self._toast_ends if self._toast else None)

    def draw(self) -> None:
        started = perf_counter()
        self._lay_out()
        placed = self.motion.placed(self.now) + self.controls.highlights()
        if changed := self._renderer.draw(placed):
            self._host.present(changed)
        # On a slow phone a new screen is seen well after its frame began.
        self.controls.show(self.now + perf_counter() - started)

    def paint_ahead(self, until: float) -> bool:
        """Paint coming sprites in a still moment, and say whether more are left."""
        while self._unpainted or self._foresee():
            self._renderer.prepare(self._unpainted.pop())
            if perf_counter() >= until:
                return True
        return False

    def _foresee(self) -> bool:
        if self.glide_pace and self.screen.foresee(scene := self.new_scene()):
            self._unpainted = scene.nodes
        return bool(self._unpainted)

    def picture_of(self, scene: Scene) -> Surface:
        """A scene as it would look at rest, away from a table."""
        picture, motion = self._canvas.copy(), Motion()
        motion.show(scene.nodes, self.now, 0)
        renderer = Renderer(picture)
        renderer.lay(self._backdrop(scene, False))
        renderer.draw(motion.placed(self.now))
        return picture

    def new_scene(self, kind: type[Scene] = Scene) -> Scene:
        chosen, host = self._preferences, self._host
        return kind(
            self._canvas.get_size(), host.ratio, self.words, chosen.theme, host.has_text_fields
        )

    def _fit(self) -> None:
        self._canvas = canvas = self._host.canvas()
        fitted = canvas, canvas.get_size(), self._host.ratio
        if fitted != self._fitted:
            self._fitted, self.scene = fitted, self.new_scene()
            self._renderer, self._backdrop_of = Renderer(canvas), None
            self.refresh(glide=False)
        self._renderer.spoil()

    def _lay_out(self) -> None:
        if not self._is_stale:
            return
        self.scene = self.new_scene()
        has_edge = self.visible[0].has_table and self.scene.is_roomy
        if (wanted := (self.scene.theme.cloth, has_edge)) != self._backdrop_of:
            self._backdrop_of = wanted
            self._renderer.lay(self._backdrop(self.scene, has_edge))
        for index, screen in enumerate(self.visible):
            if index:
                self.scene.cover(screen.dims)
            screen.lay_out(self.scene)
        widgets.toast(self.scene, self._toast)
        self.motion.show(self.scene.nodes, self.now, self.glide_pace if self._may_glide else 0)
        self._is_stale, self._may_glide = False, True
