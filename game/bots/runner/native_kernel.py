"""One instance of the kernel, under wasmtime."""

import weakref
from typing import Any, Final

from game.bots.abi.layout import BOX_SIZE, LoadStatus
from game.bots.runner.errors import ErrorCause, KernelError
from game.bots.runner.files import KERNEL
from game.bots.runner.sliced import LONG_SLICE

_CALLS: Final = ("inbox", "outbox", "load", "begin", "work")


class NativeKernel:
    """The kernel, holding one question at a time. Whatever goes wrong is a KernelError."""

    def __init__(self, wasm: bytes) -> None:
        try:
            import wasmtime
        except (ImportError, OSError, RuntimeError) as error:  # the last, on a processor it lacks
            raise KernelError(ErrorCause.NO_WASMTIME, str(error)) from None
        self._faults = (wasmtime.Trap, wasmtime.WasmtimeError)
        config = wasmtime.Config()
        config.parallel_compilation = False  # a forked child would wait for its parent's threads
        engine = wasmtime.Engine(config)
        self._store = wasmtime.Store(engine)
        for held in (engine, self._store):  # left to Python's last moments, they print tracebacks
            weakref.finalize(self, held.close)
        try:
            wasmtime.Module.validate(engine, wasm)
        except self._faults:
            raise KernelError(ErrorCause.DAMAGED, KERNEL) from None
        try:
            instance = wasmtime.Instance(self._store, wasmtime.Module(engine, wasm), [])
        except self._faults as error:
            raise KernelError(ErrorCause.UNSUPPORTED, str(error)) from None
        exports: Any = instance.exports(self._store)
        try:
            self._memory, self._calls = exports["memory"], {name: exports[name] for name in _CALLS}
        except KeyError:
            raise KernelError(ErrorCause.DAMAGED, KERNEL) from None
        self._inbox = self._call("inbox")

    def load(self, net: bytes, name: str = "a network") -> None:
        if len(net) > BOX_SIZE:
            raise KernelError(ErrorCause.DAMAGED, name)
        if refusal := self._send("load", net):
            is_mismatched = refusal == LoadStatus.OTHER_VERSION
            raise KernelError(ErrorCause.MISMATCHED if is_mismatched else ErrorCause.DAMAGED, name)

    def begin(self, question: bytes) -> None:
        if len(question) > BOX_SIZE:
            raise KernelError(
                ErrorCause.FAULT, f"a question of {len(question):,} bytes is too long"
            )
        if refusal := self._send("begin", question):
            raise KernelError(
                ErrorCause.FAULT, f"question refused, code {refusal}: is a .net missing?"
            )

    def work(self, evaluations: int) -> bytes | None:
        """The answer, or None if there is more to do."""
        if not (length := self._call("work", evaluations)):
            return None
        start = self._call("outbox")
        return bytes(self._memory.read(self._store, start, start + length))

    def answer(self, question: bytes) -> bytes:
        self.begin(question)
        while (answer := self.work(LONG_SLICE)) is None:
            pass
        return answer

    def _send(self, name: str, data: bytes) -> int:
        self._memory.write(self._store, data, self._inbox)
        return self._call(name, len(data))

    def _call(self, name: str, *numbers: int) -> int:
        try:
            return int(self._calls[name](self._store, *numbers))
        except self._faults as error:
            reason = str(error).strip().splitlines()[-1].strip()  # below the backtrace
            raise KernelError(ErrorCause.FAULT, reason) from None
