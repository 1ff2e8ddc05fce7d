"""Runs thinking a few milliseconds at a time, so that the game needs no threads."""

from collections.abc import Callable
from time import perf_counter
from typing import Any, Generic

from game.bots.thinking import T, Thinking


class Job(Generic[T]):
    def __init__(self, thinking: Thinking[T], done: Callable[[T], object]) -> None:
        self._thinking, self._done = thinking, done
        self.is_done = False

    def cancel(self) -> None:
        self.is_done = True

    def work(self, until: float) -> None:
        """At least one step, and more until the clock reads `until`."""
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

    def start(self, thinking: Thinking[T], done: Callable[[T], object]) -> Job[T]:
        self._jobs.append(job := Job(thinking, done))
        return job

    def work(self, until: float) -> None:
        """Take the oldest job on, until it is done or the clock reads `until`."""
        self._jobs = [job for job in self._jobs if not job.is_done]
        if self._jobs:
            self._jobs[0].work(until)
