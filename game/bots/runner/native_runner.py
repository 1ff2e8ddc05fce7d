"""The kernel under wasmtime, for the window and the commands."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

from game.bots.runner.files import FOLDER, KERNEL, read_files
from game.bots.runner.native_kernel import NativeKernel
from game.bots.runner.sliced import SLICE_SECONDS, SlicedRunner
from game.bots.runner.time_slices import current_slice


def open_kernel(folder: Path = FOLDER) -> NativeKernel:
    """The folder's kernel, with every network there loaded."""
    files = read_files(folder)
    kernel = NativeKernel(files.pop(KERNEL))
    for name, net in files.items():
        kernel.load(net, name)
    return kernel


class NativeRunner(SlicedRunner):
    def __init__(self, folder: Path = FOLDER) -> None:
        super().__init__()
        self._folder = folder
        self._opening: Future[NativeKernel] | None = None

    def _open(self) -> NativeKernel | None:
        """Opens the kernel. Compiling takes many frames, so the window leaves it to a thread."""
        if not current_slice():
            return open_kernel(self._folder)
        if not self._opening:
            thread = ThreadPoolExecutor(1)
            self._opening = thread.submit(open_kernel, self._folder)
            thread.shutdown(wait=False)
        if not wait([self._opening], SLICE_SECONDS).done:
            return None
        opened, self._opening = self._opening, None
        return opened.result()
