"""The running game, a frame at a time: input, then the screens, then thinking in the time left."""

from functools import lru_cache
from time import perf_counter

from pygame import Rect, Surface

from game.host.base import Host, Input, InputKind
from game.store.profile import Profile
from game.table.scheduler import Scheduler
from game.ui.early_menu import EarlyMenu
from game.ui.frame_rate import FrameRateMonitor
from game.ui.kit import backdrop
from game.ui.kit.scene import Scene
from game.ui.kit.screen import earliest
from game.ui.kit.stage import Stage
from game.ui.kit.theme import Cloth
from game.ui.navigation.navigator import Navigator
from game.ui.preferences import PlayerPreferences
from game.ui.publisher import Publisher
from game.ui.table.drawing.layout import TableLayout

# How far into a frame thinking may run: with cards in motion, and with a still picture.
_THINK_MOVING, _THINK_STILL = 0.003, 0.028
_THINK_BETWEEN = 0.004  # between frames, when the kernel has replied
_PAINT_STILL = 0.012


class App:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.profile = Profile(host.storage, host.address.split("#")[0].partition("?")[2])
        self.scheduler = Scheduler()
        self.running = True
        self._frame_rate = FrameRateMonitor()
        self.stage = Stage(host, PlayerPreferences(self.profile, host), _backdrop)
        self.navigator = Navigator(self.stage, host, self.profile, self.scheduler)
        self._publisher = Publisher(self.stage, host, lambda: self.navigator.invite)
        self._early_menu = EarlyMenu(self.stage, host)
        host.on_gesture(lambda: self._take_input(perf_counter()))
        host.on_reply(self._think_on)

    def frame(self, now: float) -> float | None:
        """Do one frame's work. Return how long nothing more is due, or None for ever."""
        started, stage = perf_counter(), self.stage
        was_moving = stage.motion.is_moving
        self._take_input(now)
        self.navigator.follow_friends()
        if self.host.is_hidden():  # the referee plays on, and the table waits to be seen
            self.scheduler.work(started + _THINK_STILL)
            return 0 if self.scheduler.is_ready else None
        self.navigator.report_troubles()
        self._early_menu.hurry()
        due = stage.update()
        if self._early_menu.is_hurrying:
            self.scheduler.work(perf_counter() + _THINK_STILL)
            return 0
        stage.draw()
        self._publisher.publish()
        due = earliest(due, self._early_menu.update())
        if not stage.controls.is_settled:
            due = earliest(due, stage.controls.aim.settles_at)
        if self._frame_rate.is_too_slow(now, stage.motion.is_moving) and self.host.coarsen():
            stage.handle(Input(InputKind.RESIZE))
        is_painting = not stage.motion.is_moving and stage.paint_ahead(started + _PAINT_STILL)
        if self.scheduler.is_ready:
            self._think(started, was_moving)
            return 0
        if is_painting or stage.needs_frame or self.navigator.has_troubles:
            return 0
        return None if due is None else max(0, due - now)

    def _think(self, started: float, was_moving: bool) -> None:
        """Think for what is left of the frame. A full frame with cards in flight goes without."""
        is_moving = self.stage.motion.is_moving
        until = started + (_THINK_MOVING if is_moving else _THINK_STILL)
        if not (was_moving and is_moving) or perf_counter() < until:
            self.scheduler.work(until)

    def _think_on(self) -> None:
        """Think between frames when the kernel replies, unless cards in motion need the time."""
        self.scheduler.wake()
        until = perf_counter() + _THINK_BETWEEN
        while (
            self.scheduler.is_ready and not self.stage.motion.is_moving and perf_counter() < until
        ):
            self.scheduler.work(until)

    def _take_input(self, now: float) -> None:
        self.stage.now = now
        for event in self.host.inputs():
            match event.kind:
                case InputKind.QUIT:
                    self.running = False
                    self.navigator.quit()
                case InputKind.ADDRESS:
                    self.navigator.follow_link(event.text)
                    self.stage.refresh()
                case InputKind.STORAGE:
                    self.navigator.notice_other_tabs()
                case InputKind.EARLY_PRESS:
                    self._early_menu.press(event.text)
                case InputKind.BOTS:
                    self.stage.toast(self.stage.words(f"bots.{event.text}"))
            self.stage.handle(event)


@lru_cache(maxsize=1)
def _cloth(colours: Cloth, size: tuple[int, int], unit: float, alpona: tuple[int, ...]) -> Surface:
    return backdrop.cloth(colours, size, unit, Rect(alpona))


def _backdrop(scene: Scene, has_edge: bool) -> Surface:
    layout = TableLayout(scene)
    alpona = scene.pixels(layout.trick.centred(layout.alpona, layout.alpona))
    surface = _cloth(scene.theme.cloth, scene.size, scene.unit, alpona)
    if has_edge:
        surface = surface.copy()
        backdrop.add_edge(surface, Rect(scene.pixels(layout.table)), scene.unit)
    return surface
