"""The scheduler's current time slice, through which a runner says why it is held up."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from game.bots.runner.errors import KernelError


class TimeSlice:
    """A few milliseconds of thinking. Outside one, the caller wants the answer and no pauses."""

    def __init__(self) -> None:
        self.is_waiting = False  # the kernel is at work elsewhere, so there is nothing to do here
        self.failure: KernelError | None = None  # the next step will try again

    @property
    def is_held_up(self) -> bool:
        return self.is_waiting or self.failure is not None


_current: ContextVar[TimeSlice | None] = ContextVar("time_slice", default=None)


def current_slice() -> TimeSlice | None:
    return _current.get()


@contextmanager
def new_slice() -> Iterator[TimeSlice]:
    token = _current.set(time_slice := TimeSlice())
    try:
        yield time_slice
    finally:
        _current.reset(token)
