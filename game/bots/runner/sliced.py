"""A kernel on the game's own thread: in slices for a scheduler, and otherwise without pause."""

from time import perf_counter
from typing import Final, Protocol

from game.bots.runner.errors import KernelError
from game.bots.runner.time_slices import current_slice
from game.bots.thinking import Thinking

LONG_SLICE: Final = 200_000  # evaluations; Ctrl-C is heard only between slices
SLICE_SECONDS: Final = 0.002
_MIN_EVALUATIONS: Final = 100


class Kernel(Protocol):
    def begin(self, question: bytes) -> None: ...

    def work(self, evaluations: int) -> bytes | None: ...


class _PendingAnswer:
    def __init__(self, question: bytes) -> None:
        self.question = question
        self.answer: bytes | KernelError | None = None


class SlicedRunner:
    """A runner that answers questions in order. Whoever is waiting works on the oldest."""

    def __init__(self) -> None:
        self._kernel: Kernel | None = None
        self._queue: list[_PendingAnswer] = []
        self._begun: _PendingAnswer | None = None
        self._evaluations = 5 * _MIN_EVALUATIONS

    def ask(self, question: bytes) -> Thinking[bytes]:
        self._queue.append(request := _PendingAnswer(question))
        try:
            while request.answer is None:
                self._step(next(each for each in self._queue if each.answer is None))
                yield
        finally:
            self._queue.remove(request)
        if isinstance(request.answer, KernelError):
            raise request.answer
        return request.answer

    def _open(self) -> Kernel | None:
        """The kernel, or None while it is still being opened."""
        raise NotImplementedError

    def _step(self, first: _PendingAnswer) -> None:
        try:
            self._kernel = self._kernel or self._open()
            if self._kernel:
                if self._begun is not first:
                    self._kernel.begin(first.question)
                    self._begun = first
                first.answer = self._work(self._kernel)
        except KernelError as error:
            first.answer = error
            self._kernel = self._begun = None  # a trap may have left its memory in any state

    def _work(self, kernel: Kernel) -> bytes | None:
        if not current_slice():
            return kernel.work(LONG_SLICE)
        started = perf_counter()
        answer = kernel.work(self._evaluations)
        if answer is None:  # a whole slice was used, so it shows how fast this machine is
            change = 0.8 if perf_counter() - started > SLICE_SECONDS else 1.1
            self._evaluations = max(_MIN_EVALUATIONS, round(self._evaluations * change))
        return answer
