"""A kernel on the game's own thread: in slices for a scheduler, and otherwise at a stretch."""

from time import perf_counter
from typing import Final, Protocol

from game.bots.runner.errors import KernelError
from game.bots.runner.turns import current_turn
from game.bots.thinking import Thinking

LONG_SLICE: Final = 200_000  # looks; Ctrl-C is heard only between slices
SLICE_SECONDS: Final = 0.002
_FEWEST_LOOKS: Final = 100


class Machine(Protocol):
    def begin(self, question: bytes) -> None: ...

    def work(self, looks: int) -> bytes | None: ...


class _Asked:
    def __init__(self, question: bytes) -> None:
        self.question = question
        self.answer: bytes | KernelError | None = None


class SlicedRunner:
    """Questions are answered in order, and whoever is waiting works on the first."""

    def __init__(self) -> None:
        self._kernel: Machine | None = None
        self._queue: list[_Asked] = []
        self._begun: _Asked | None = None
        self._looks = 5 * _FEWEST_LOOKS

    def ask(self, question: bytes) -> Thinking[bytes]:
        self._queue.append(asked := _Asked(question))
        try:
            while asked.answer is None:
                self._step(next(each for each in self._queue if each.answer is None))
                yield
        finally:
            self._queue.remove(asked)
        if isinstance(asked.answer, KernelError):
            raise asked.answer
        return asked.answer

    def _open(self) -> Machine | None:
        """None while it is on its way."""
        raise NotImplementedError

    def _step(self, first: _Asked) -> None:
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

    def _work(self, kernel: Machine) -> bytes | None:
        if not current_turn():
            return kernel.work(LONG_SLICE)
        started = perf_counter()
        answer = kernel.work(self._looks)
        if answer is None:  # a whole slice was used, so it shows how fast this machine is
            is_long = perf_counter() - started > SLICE_SECONDS
            self._looks = max(_FEWEST_LOOKS, round(self._looks * (0.8 if is_long else 1.1)))
        return answer
