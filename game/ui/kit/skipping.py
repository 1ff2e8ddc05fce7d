"""A run of taps that began by skipping goes on skipping, whatever arrives under the finger."""

from math import hypot
from typing import Final

# A tap belongs to the run if it comes this soon after the last: anywhere, or in the same place.
_ANYWHERE_SECONDS, _SAME_PLACE_SECONDS = 0.7, 1.3
_SAME_PLACE: Final = 40  # in layout units

Place = tuple[float, float] | None  # None is Enter or Space


class Skipping:
    def __init__(self) -> None:
        self._last: tuple[float, Place] | None = None

    def note(self, now: float, place: Place) -> None:
        self._last = now, place

    def stop(self) -> None:
        self._last = None

    def goes_on(self, now: float, place: Place) -> bool:
        if self._last is None:
            return False
        then, last = self._last
        if place is None or last is None:
            return place is last and now - then < _SAME_PLACE_SECONDS
        is_near = hypot(place[0] - last[0], place[1] - last[1]) < _SAME_PLACE
        return now - then < (_SAME_PLACE_SECONDS if is_near else _ANYWHERE_SECONDS)
