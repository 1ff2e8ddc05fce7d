"""The kernel in this process: in slices for the window, and at a stretch for the commands."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path
from time import perf_counter
from typing import Final

from game.bots.runner.errors import KernelError
from game.bots.runner.files import FOLDER, KERNEL, read_files
from game.bots.runner.native_kernel import LONG_SLICE, Kernel
from game.bots.runner.turns import current_turn
from game.bots.thinking import Thinking

_SLICE_SECONDS: Final = 0.002
_FEWEST_LOOKS: Final = 100


def open_kernel(folder: Path = FOLDER) -> Kernel:
    """With every network in the folder."""
    files = read_files(folder)
    kernel = Kernel(files.pop(KERNEL))
    for name, net in files.items():
        kernel.load(net, name)
    return kernel


class _Asked:
    def __init__(self, question: bytes) -> None:
        self.question = question
        self.answer: bytes | KernelError | None = None


class NativeRunner:
    """Questions are answered in order, and whoever is waiting works on the first."""

    def __init__(self, folder: Path = FOLDER) -> None:
        self._folder = folder
        self._kernel: Kernel | None = None
        self._opening: Future[Kernel] | None = None
        self._queue: list[_Asked] = []
        self._begun: _Asked | None = None
        self._looks = 10 * _FEWEST_LOOKS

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

    def _open(self) -> Kernel | None:
        """Compiling takes many frames' time, so the window leaves it to a thread."""
        if not current_turn():
            return open_kernel(self._folder)
        if not self._opening:
            thread = ThreadPoolExecutor(1)
            self._opening = thread.submit(open_kernel, self._folder)
            thread.shutdown(wait=False)
        if not wait([self._opening], _SLICE_SECONDS).done:
            return None
        opened, self._opening = self._opening, None
        return opened.result()

    def _work(self, kernel: Kernel) -> bytes | None:
        if not current_turn():
            return kernel.work(LONG_SLICE)
        started = perf_counter()
        answer = kernel.work(self._looks)
        if answer is None:  # a whole slice was used, so it shows how fast this machine is
            is_long = perf_counter() - started > _SLICE_SECONDS
            self._looks = max(_FEWEST_LOOKS, round(self._looks * (0.8 if is_long else 1.1)))
        return answer
