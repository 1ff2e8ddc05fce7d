"""Runs thinking a few milliseconds at a time, so that the game needs no threads."""

from collections.abc import Callable
from time import perf_counter
from typing import Any, Generic

from game.bots.thinking import Budget, T, Thinking

# A slow device is pressed for an answer from the first of these, and has one by the second.
_PATIENCE, _DEADLINE = 0.6, 1.3
_LONGEST_FRAME = 0.2  # a tab in the background was not thinking


class Job(Generic[T]):
    def __init__(
        self, thinking: Thinking[T], done: Callable[[T], object], hurried: Budget | None
    ) -> None:
        self._thinking, self._done, self._hurried = thinking, done, hurried
        self._last: float | None = None
        self._seconds = 0.0
        self.is_done = False

    def cancel(self) -> None:
        self.is_done = True

    def work(self, until: float) -> None:
        """At least one step, and more until the clock reads `until`."""
        started = perf_counter()
        if self._last is not None:
            self._seconds += min(_LONGEST_FRAME, started - self._last)
        self._last = started
        if self._hurried:
            self._hurried.hurry = max(0.0, (self._seconds - _PATIENCE) / (_DEADLINE - _PATIENCE))
        try:
            next(self._thinking)
            while perf_counter() < until:
                next(self._thinking)
        except StopIteration as finished:
            self.is_done = True
            self._done(finished.value)


class Scheduler:
    def __init__(self) -> None:
        self._jobs: list[Job[Any]] = []

    @property
    def is_busy(self) -> bool:
        return any(not job.is_done for job in self._jobs)

    def start(
        self, thinking: Thinking[T], done: Callable[[T], object], hurried: Budget | None = None
    ) -> Job[T]:
        """`hurried` is the thinking's own budget, if a slow device may cut it short."""
        self._jobs.append(job := Job(thinking, done, hurried))
        return job

    def work(self, until: float) -> None:
        """Take the oldest job on, until it is done or the clock reads `until`."""
        self._jobs = [job for job in self._jobs if not job.is_done]
        if self._jobs:
            self._jobs[0].work(until)
