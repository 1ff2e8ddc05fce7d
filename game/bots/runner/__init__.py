"""Runs the kernel: under wasmtime, unless the host has a way of its own."""

from typing import Protocol

from game.bots.runner.errors import ErrorCause, KernelError
from game.bots.runner.time_slices import current_slice
from game.bots.thinking import Thinking

__all__ = ["ErrorCause", "KernelError", "Runner", "ask", "use"]


class Runner(Protocol):
    def ask(self, question: bytes) -> Thinking[bytes]:
        """The kernel's answer. After a KernelError, it starts afresh with the next question."""


_runner: Runner | None = None


def use(runner: Runner | None) -> None:
    """Sets the runner. None goes back to wasmtime."""
    global _runner
    _runner = runner


def ask(question: bytes) -> Thinking[bytes]:
    """The kernel's answer. A failure is raised, unless a scheduler is there to hold the job."""
    while True:
        try:
            return (yield from _current().ask(question))
        except KernelError as error:
            if not (time_slice := current_slice()):
                raise
            time_slice.failure = error
        yield


def _current() -> Runner:
    global _runner
    if _runner is None:
        # Imported late, since a browser is not sent the native modules.
        from game.bots.runner.native_runner import NativeRunner

        _runner = NativeRunner()
    return _runner
