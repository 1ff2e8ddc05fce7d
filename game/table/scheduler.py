"""Runs thinking a few milliseconds at a time, between frames."""

from collections.abc import Callable
from time import perf_counter
from typing import Any, Generic

from game.bots.runner import KernelError
from game.bots.runner.time_slices import TimeSlice, new_slice
from game.bots.thinking import T, Thinking


class Job(Generic[T]):
    def __init__(self, thinking: Thinking[T], done: Callable[[T], object]) -> None:
        self._thinking, self._done = thinking, done
        self.is_done = self._is_optional = False
        self.last_slice = TimeSlice()

    def cancel(self) -> None:
        self.is_done = True
        self._thinking.close()  # so that the kernel drops its question

    def work(self, until: float) -> None:
        """Take one step, and more until the clock reads `until` or the job is held up."""
        try:
            with new_slice() as self.last_slice:
                next(self._thinking)
                while not self.last_slice.is_held_up and perf_counter() < until:
                    next(self._thinking)
        except StopIteration as finished:
            self.is_done = True
            self._done(finished.value)
        self.make_optional(self._is_optional)

    def make_optional(self, is_optional: bool) -> None:
        """Nobody waits for an optional job, so if the kernel fails it is dropped with no notice."""
        self._is_optional = is_optional
        if is_optional and self.last_slice.failure:
            self.cancel()


class Scheduler:
    """A queue of jobs. One whose kernel has failed keeps its place until it is retried."""

    def __init__(self) -> None:
        self._jobs: list[Job[Any]] = []

    @property
    def is_busy(self) -> bool:
        return self._oldest() is not None

    @property
    def is_ready(self) -> bool:
        """Whether there is work that can be done now."""
        job = self._oldest()
        return job is not None and not job.last_slice.is_held_up

    @property
    def failure(self) -> KernelError | None:
        job = self._oldest()
        return job.last_slice.failure if job else None

    def start(self, thinking: Thinking[T], done: Callable[[T], object]) -> Job[T]:
        self._jobs.append(job := Job(thinking, done))
        return job

    def work(self, until: float) -> None:
        """Take the oldest job on, until it is done or held up, or the clock reads `until`."""
        self._jobs = [job for job in self._jobs if not job.is_done]
        if self.is_ready:
            self._jobs[0].work(until)

    def wake(self) -> None:
        """Let the oldest job go on, since a kernel that works elsewhere has replied."""
        if job := self._oldest():
            job.last_slice.is_waiting = False

    def retry(self) -> None:
        if job := self._oldest():
            job.last_slice.failure = None

    def _oldest(self) -> Job[Any] | None:
        return next((job for job in self._jobs if not job.is_done), None)
