"""Runs the kernel: under wasmtime, unless the host has a way of its own."""

from typing import TYPE_CHECKING, Any, Protocol

from game.bots.runner.errors import Cause, KernelError
from game.bots.runner.turns import current_turn
from game.bots.thinking import Thinking

if TYPE_CHECKING:
    from game.bots.runner.native_kernel import Kernel

__all__ = ["Cause", "Kernel", "KernelError", "Runner", "ask", "use"]


class Runner(Protocol):
    def ask(self, question: bytes) -> Thinking[bytes]:
        """Raises KernelError, and starts afresh with the next question."""


_runner: Runner | None = None


def use(runner: Runner | None) -> None:
    """None is the usual one."""
    global _runner
    _runner = runner


def ask(question: bytes) -> Thinking[bytes]:
    """The kernel's answer. A failure is raised, unless a scheduler is there to hold the job."""
    while True:
        try:
            return (yield from _current().ask(question))
        except KernelError as error:
            if not (turn := current_turn()):
                raise
            turn.failure = error
        yield


def _current() -> Runner:
    global _runner
    if _runner is None:
        from game.bots.runner.native_runner import NativeRunner

        _runner = NativeRunner()
    return _runner


if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        """A browser is not sent the native modules."""
        if name != "Kernel":
            raise AttributeError(name)
        from game.bots.runner.native_kernel import Kernel

        return Kernel
