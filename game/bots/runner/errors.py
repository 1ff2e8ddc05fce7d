"""Why the kernel gave no answer."""

from enum import StrEnum
from typing import Final


class ErrorCause(StrEnum):
    NO_WASMTIME = "no_wasmtime"
    UNSUPPORTED = "unsupported"
    MISSING = "missing"
    UNFETCHED = "unfetched"
    DAMAGED = "damaged"
    MISMATCHED = "mismatched"
    FAULT = "fault"


_MESSAGES: Final = {
    ErrorCause.NO_WASMTIME: "the bots need the wasmtime package, which did not load",
    ErrorCause.UNSUPPORTED: "the bots need WebAssembly with SIMD, which this device lacks",
    ErrorCause.MISSING: "a file of the bots is missing, so install the game again",
    ErrorCause.UNFETCHED: "the bots could not be downloaded",
    ErrorCause.DAMAGED: "a file of the bots is damaged, so install the game again",
    ErrorCause.MISMATCHED: "the bots' weights are from another version, so install the game again",
    ErrorCause.FAULT: "the bots' kernel failed",
}


class KernelError(Exception):
    def __init__(self, cause: ErrorCause, detail: str) -> None:
        super().__init__(cause, detail)  # so that it survives the way back from an arena's worker
        self.cause, self.detail = cause, detail.strip().partition("\n")[0]

    def __str__(self) -> str:
        return f"{_MESSAGES[self.cause]} ({self.detail})"
