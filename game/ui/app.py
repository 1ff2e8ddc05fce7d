"""The running game: a stack of screens, drawn a frame at a time."""

from time import perf_counter
from typing import Any

from game.engine.cards import NAMES
from game.engine.seats import SIDES
from game.host.base import Host
from game.table.belongings import Belongings
from game.table.settings import SPEEDS, Settings
from game.ui import paint
from game.ui.controls import Controls
from game.ui.motion import Motion
from game.ui.renderer import Renderer
from game.ui.scene import Scene
from game.ui.screens.notices import Notice, storage_notice
from game.ui.screens.screen import Screen
from game.ui.screens.table_layout import TableLayout
from game.ui.ways import Ways
from game.words import Words, preferred

# How far into a frame thinking may run: with cards in motion, and with a still picture.
_THINK_MOVING, _THINK_STILL = 0.008, 0.028


class App:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.belongings = Belongings(host, host.address.split("#")[0].partition("?")[2])
        self.now = 0.0
        self.running = True
        self.screens: list[Screen] = []
        self.motion = Motion()
        self.controls = Controls(self)
        self.ways = Ways(self)
        self._system_language = preferred(host.languages())
        self._published: dict[str, Any] = {}
        self._fitted: object = None
        self._told: object = None
        self._is_stale = self._may_glide = True
        self._fit()

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def settings(self) -> Settings:
        return self.belongings.settings

    @property
    def words(self) -> Words:
        language = self.settings.language
        return Words(self._system_language if language == "auto" else language)

    @property
    def pace(self) -> float:
        return SPEEDS[self.settings.speed]

    @property
    def glide_pace(self) -> float:
        motion = self.settings.motion
        reduced = motion == "reduced" or (motion == "auto" and self.host.reduces_motion())
        return 0.0 if reduced else self.pace

    def refresh(self, glide: bool = True) -> None:
        """Lay the screen out again before it is next drawn or pressed."""
        self._is_stale = True
        self._may_glide &= glide

    def open(self, screen: Screen) -> None:
        self.go_to(*self.screens, screen)

    def close(self) -> None:
        self.go_to(*self.screens[:-1])

    def replace(self, screen: Screen) -> None:
        self.go_to(*self.screens[:-1], screen)

    def home(self, *over: Screen) -> None:
        self.go_to(self.screens[0], *over)

    def go_to(self, *screens: Screen) -> None:
        if self.screens:
            self.controls.guard()
        returning = screens[-1] in self.screens
        self.screens = list(screens)
        self.controls.forget_focus()
        self.motion = Motion()
        self.refresh(glide=not returning)
        self.screen.shown()

    def scroll(self, by: int) -> None:
        self.screen.scroll(by)
        self.refresh()

    def sound(self, name: str) -> None:
        if self.settings.sound:
            self.host.sound(name)

    def frame(self, now: float) -> float | None:
        """Do one frame's work. Return how long nothing more is due, or None for ever."""
        started, self.now = perf_counter(), now
        for event in self.host.inputs():
            self._lay_out()
            if event.kind == "quit":
                self.running = False
            elif event.kind == "resize":
                self._fit()
            elif event.kind == "shown":
                self._renderer.spoil()
            elif event.kind == "storage":
                self.screen.storage_changed()
            elif event.kind == "address":
                self.ways.follow_link(event.text)
            else:
                self.controls.handle(event)
        due = self.screen.update()
        if self.belongings.shelf.notices and not isinstance(self.screen, Notice):
            self.open(storage_notice(self, *self.belongings.shelf.notices.pop(0)))
        self._lay_out()
        if changed := self._renderer.draw(self.motion.placed(now) + self.controls.highlights()):
            self.host.present(changed)
        self._publish()
        if (job := self.screen.job) and not job.is_done:
            job.work(started + (_THINK_MOVING if self.motion.is_moving else _THINK_STILL))
            return 0
        if self.motion.is_moving or self._is_stale:
            return 0
        waits = [time - now for time in (due, self.controls.guarded_until) if time and time > now]
        return 0 if due is not None and due <= now else min(waits, default=None)

    def _new_scene(self) -> Scene:
        size = self._canvas.get_size()
        return Scene(size, self.host.ratio, self.words, self.settings.four_colour)

    def _fit(self) -> None:
        self._canvas = canvas = self.host.canvas()
        fitted = canvas, canvas.get_size(), self.host.ratio
        if fitted != self._fitted:
            self._fitted = fitted
            self.scene = scene = self._new_scene()
            layout = TableLayout(scene.whole, scene.upright)
            centre = scene.px(layout.trick.cx), scene.px(layout.trick.cy)
            cloth = paint.cloth(canvas.get_size(), scene.unit, centre, scene.px(layout.alpona))
            self._renderer = Renderer(canvas, cloth)
            self.refresh(glide=False)
        self._renderer.spoil()

    def _lay_out(self) -> None:
        if self._is_stale:
            self.scene = self._new_scene()
            self.screen.lay_out(self.scene)
            self.motion.show(self.scene.items, self.now, self.glide_pace * self._may_glide)
            self._is_stale, self._may_glide = False, True

    def _publish(self) -> None:
        """While a double tap is waited out, nothing can be pressed and nothing new is told."""
        live, focused = self.controls.live, self.controls.focused
        told = self.scene, self.now < self.controls.guarded_until, focused and focused.id
        if told == self._told:
            return
        self._told = told
        if self.now < self.controls.guarded_until and self._published:
            state: dict[str, Any] = {**self._published, "controls": [], "focus": None}
        else:
            zoom, screen = self.scene.zoom, self.screen
            state = {
                "screen": screen.name,
                "controls": [
                    {
                        "id": control.id,
                        "label": control.label,
                        **{k: round(v * zoom, 2) for k, v in control.area._asdict().items()},
                        **({} if control.on is None else {"on": control.on}),
                        **({"field": True, "value": control.value} if control.edit else {}),
                    }
                    for control in live
                ],
                "hand": [NAMES[card] for card in screen.cards],
                "score": dict(zip(SIDES, screen.score, strict=True)),
                "text": [label.text for label in self.scene.labels if label.text],
                "focus": focused and focused.id,
                "language": self.scene.words.language,
            }
        if state != self._published:
            self._published = state
            self.host.publish(state)
