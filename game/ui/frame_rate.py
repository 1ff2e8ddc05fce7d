"""Notices a device that cannot keep up, so that it can be given fewer pixels to draw."""

from typing import Final

_FRAMES: Final = 12  # of one unbroken movement or several, enough to outlast a hiccup
_TOO_SLOW: Final = 1 / 28  # a phone that saves power draws 30 a second, however little it is given


class FrameRateMonitor:
    def __init__(self) -> None:
        self._last: float | None = None
        self._gaps: list[float] = []

    def is_too_slow(self, now: float, is_moving: bool) -> bool:
        """Whether frames come too slowly. It says so only in a still frame, so nothing jars."""
        if is_moving and self._last is not None:
            self._gaps.append(now - self._last)
        self._last = now if is_moving else None
        if is_moving or len(self._gaps) < _FRAMES:
            return False
        gaps, self._gaps = self._gaps, []
        return sorted(gaps)[len(gaps) // 2] > _TOO_SLOW
