"""The one rule for taps: a control answers only to a finger that could have aimed at it.

That takes a moment in its place. And a finger that is tapping the cloth to skip pauses is aiming
at the cloth, whatever arrives beneath it. Places are in layout units.
"""

from collections.abc import Hashable
from math import inf
from typing import Final, NamedTuple

from game.ui.kit.area import Area
from game.ui.kit.scene import Control, Scene

AIM_SECONDS: Final = 0.35
SKIPPING_SECONDS: Final = 2.5  # a finger that rests for this long has stopped skipping
_STRAY: Final = 30  # how far a tap may land from those before it
_MOST_SPOTS: Final = 16

Point = tuple[float, float]


class _Stay(NamedTuple):
    since: float
    area: Area


class _Spot(NamedTuple):
    """Where a skipping finger has tapped, with what there was to aim at then."""

    point: Point | None  # None is Enter or Space
    targets: frozenset[Hashable]


class Aim:
    def __init__(self) -> None:
        # By a control's id, or the key of a place such as a card's: where it has lately been.
        self._stays: dict[Hashable, list[_Stay]] = {}
        self._scene: Scene | None = None
        self._spots: list[_Spot] = []
        self._skipping_ends = -inf
        self._keys_from = -inf  # when a key can next press what it does not name
        self.settles_at = -inf  # when everything on screen can be pressed

    def show(self, scene: Scene, now: float) -> None:
        """Note where everything is in a scene that has just been drawn."""
        if scene is self._scene:
            return
        if self._scene is None:
            now = -inf  # the first screen replaces nothing that a finger could be after
        self._scene = scene
        controls: dict[Hashable, Area] = {control.id: control.area for control in scene.controls}
        areas = controls | scene.places
        self._stays = {key: self._stays.get(key, []) for key in areas}
        for key, area in areas.items():
            stays = self._stays[key]
            if not stays or stays[-1].area != area:
                self._stays[key] = [*_lately(stays, now), _Stay(now, area)]
                if key in controls:
                    self.settles_at = max(self.settles_at, now + AIM_SECONDS)

    def new_screen(self, now: float) -> None:
        """Start every control's wait again, even where the last screen had the same one."""
        if self._scene:
            self._stays = {}
            self._keys_from = self.settles_at = now + AIM_SECONDS

    def pressed(self, control: Control, now: float) -> None:
        """Start a pressed control's wait again, since it now stands for the next question."""
        self.stop_skipping()
        if not control.repeats:
            self._stays.pop(control.id, None)
            self._keys_from = self.settles_at = now + AIM_SECONDS

    def could_tap(self, control: Control, point: Point, now: float) -> bool:
        stays = self._stays.get(control.target, [])
        return _has_waited(stays, now) and all(s.area.holds(*point) for s in _lately(stays, now))

    def could_name(self, control: Control, now: float) -> bool:
        """Whether a screen reader, which presses by name, could mean this control."""
        return _has_waited(self._stays.get(control.target, []), now)

    def could_key(self, control: Control | None, now: float) -> bool:
        """Whether a key could mean this control. A card counts only once it can be played."""
        has_waited = control is None or _has_waited(self._stays.get(control.id, []), now)
        return has_waited and now >= self._keys_from

    def skipped(self, point: Point | None, now: float) -> None:
        if not self.is_skipping(now):
            self._spots = []
        there = (key for key, stays in self._stays.items() if _has_waited(stays, now))
        targets = frozenset(there if point else ())
        self._spots = [*self._spots, _Spot(point, targets)][-_MOST_SPOTS:]
        self._skipping_ends = now + SKIPPING_SECONDS

    def is_skipping(self, now: float) -> bool:
        return now < self._skipping_ends

    def goes_on_skipping(self, control: Control, point: Point | None, now: float) -> bool:
        """Whether this tap is one more on the cloth, though a control has come there since."""
        if not self.is_skipping(now):
            return False
        before = [
            spot
            for spot in self._spots
            if control.target not in spot.targets and (spot.point is None) == (point is None)
        ]
        if not before or (point and not _patch(before).holds(*point)):
            return False
        self._spots = [*self._spots, before[-1]._replace(point=point)][-_MOST_SPOTS:]
        self._skipping_ends = now + SKIPPING_SECONDS
        return True

    def stop_skipping(self) -> None:
        self._skipping_ends = -inf


def _has_waited(stays: list[_Stay], now: float) -> bool:
    return bool(stays) and stays[0].since + AIM_SECONDS <= now


def _lately(stays: list[_Stay], now: float) -> list[_Stay]:
    """The stays that were on screen during the time that it takes to aim."""
    settled = sum(stay.since + AIM_SECONDS <= now for stay in stays)
    return stays[max(0, settled - 1) :]


def _patch(spots: list[_Spot]) -> Area:
    """The part of the cloth that the finger has been tapping."""
    xs, ys = zip(*(spot.point for spot in spots if spot.point), strict=True)
    return Area(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-_STRAY)
