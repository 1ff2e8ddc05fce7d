"""The running game, a frame at a time: input, then the screens, then thinking in the time left."""

from time import perf_counter

from pygame import Surface

from game.host.base import Host, InputKind
from game.store.profile import Profile
from game.table.scheduler import Scheduler
from game.ui.kit import paint
from game.ui.kit.scene import Scene
from game.ui.kit.stage import Stage
from game.ui.navigation.navigator import Navigator
from game.ui.preferences import PlayerPreferences
from game.ui.publisher import Publisher
from game.ui.table.layout import TableLayout

# How far into a frame thinking may run: with cards in motion, and with a still picture.
_THINK_MOVING, _THINK_STILL = 0.008, 0.028


class App:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.profile = Profile(host.storage, host.address.split("#")[0].partition("?")[2])
        self.scheduler = Scheduler()
        self.running = True
        self.stage = Stage(host, PlayerPreferences(self.profile, host), _cloth)
        self.navigator = Navigator(self.stage, host, self.profile, self.scheduler)
        self._publisher = Publisher(self.stage, host, lambda: self.navigator.invite)
        host.on_gesture(lambda: self._take_input(perf_counter()))

    def frame(self, now: float) -> float | None:
        """Do one frame's work. Return how long nothing more is due, or None for ever."""
        started, stage = perf_counter(), self.stage
        self._take_input(now)
        self.navigator.follow_friends()
        if self.host.is_hidden():  # the referee plays on, and the table waits to be seen
            self.scheduler.work(started + _THINK_STILL)
            return 0 if self.scheduler.is_busy else None
        self.navigator.report_troubles()
        due = stage.update()
        stage.draw()
        self._publisher.publish()
        if self.scheduler.is_busy:
            self.scheduler.work(
                started + (_THINK_MOVING if stage.motion.is_moving else _THINK_STILL)
            )
            return 0
        if stage.needs_frame or self.navigator.has_troubles:
            return 0
        return None if due is None else max(0, due - now)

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
            self.stage.handle(event)


def _cloth(scene: Scene) -> Surface:
    layout = TableLayout(scene)
    centre = scene.px(layout.trick.cx), scene.px(layout.trick.cy)
    return paint.cloth(scene.theme, scene.size, scene.unit, centre, scene.px(layout.alpona))
