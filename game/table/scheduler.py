"""Runs thinking a few milliseconds at a time, so that the game needs no threads."""

from collections.abc import Callable
from time import perf_counter
from typing import Any, Generic

from game.bots.thinking import Budget, T, Thinking

# A slow device has its answer within the table's own pause, but never less or more time than these.
_SOONEST, _LATEST = 0.55, 1.3
_PATIENCE = 0.46  # the share of that time which passes before it is pressed
_MARGIN = 0.1  # for the last step, and the frame that shows the answer
_LONGEST_FRAME = 0.2  # a tab in the background was not thinking


class Job(Generic[T]):
    def __init__(
        self, thinking: Thinking[T], done: Callable[[T], object], hurried: Budget | None
    ) -> None:
        self._thinking, self._done, self._hurried = thinking, done, hurried
        self._last: float | None = None
        self._seconds = 0.0
        self.deadline: float | None = None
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
            gone = self._seconds / (self.deadline or _LATEST)
            self._hurried.hurry = max(0.0, (gone - _PATIENCE) / (1 - _PATIENCE))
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

    @property
    def has_begun_thinking(self) -> bool:
        """Whether any has yet to be told how long it has."""
        return any(job.deadline is None for job in self._jobs)

    def answer_within(self, seconds: float) -> None:
        """For thinking that has just begun, so that how long it takes will not show.

        It is said once, so a player who skips the pause does not make a bot play worse.
        """
        for job in self._jobs:
            job.deadline = job.deadline or max(_SOONEST, min(_LATEST, seconds - _MARGIN))

    def work(self, until: float) -> None:
        """Take the oldest job on, until it is done or the clock reads `until`."""
        self._jobs = [job for job in self._jobs if not job.is_done]
        if self._jobs:
            self._jobs[0].work(until)
