"""Thinking that the loop runs a few milliseconds at a time."""

from collections.abc import Callable
from time import perf_counter
from typing import Generic

from game.bots.thinking import Budget, T, Thinking

# A slow device is pressed for an answer from the first of these, and has one by the second.
_PATIENCE, _DEADLINE = 0.6, 1.3
_LONGEST_FRAME = 0.2  # a tab in the background was not thinking


class Job(Generic[T]):
    def __init__(
        self, thinking: Thinking[T], done: Callable[[T], object], hurried: Budget | None = None
    ) -> None:
        self._thinking, self._done, self._hurried = thinking, done, hurried
        self._last: float | None = None
        self.seconds = 0.0
        self.is_done = False

    def work(self, until: float) -> None:
        """At least one step, and more until the clock reads `until`."""
        started = perf_counter()
        if self._last is not None:
            self.seconds += min(_LONGEST_FRAME, started - self._last)
        self._last = started
        if self._hurried:
            self._hurried.hurry = max(0.0, (self.seconds - _PATIENCE) / (_DEADLINE - _PATIENCE))
        try:
            next(self._thinking)
            while perf_counter() < until:
                next(self._thinking)
        except StopIteration as finished:
            self.seconds += perf_counter() - started
            self.is_done = True
            self._done(finished.value)
