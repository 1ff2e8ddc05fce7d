"""The kernel on a page that has none of our scripts: in slices, through `eval` alone."""

import json
from pathlib import Path
from typing import Any, Final

from game.bots.runner.errors import ErrorCause, KernelError
from game.bots.runner.files import FOLDER, read_files
from game.bots.runner.sliced import Kernel, SlicedRunner

_SCRIPTS: Final = ("kernel.js", "tab_kernel.js")
_KERNEL: Final = "window.twentynineKernel"


class _TabKernel:
    def __init__(self, window: Any) -> None:
        self._window = window
        files = json.dumps({name: data.hex() for name, data in read_files(FOLDER).items()})
        source = "\n".join(Path(__file__).with_name(name).read_text("utf-8") for name in _SCRIPTS)
        window.eval(f"{source}\nvoid ({_KERNEL} = kernelByText({files}))")

    def is_open(self) -> bool:
        return bool(self._call("isOpen()"))

    def begin(self, question: bytes) -> None:
        self._call(f"begin('{question.hex()}')")

    def work(self, evaluations: int) -> bytes | None:
        answer = self._call(f"work({evaluations})")
        return bytes.fromhex(answer) if answer else None

    def _call(self, call: str) -> Any:
        reply = json.loads(str(self._window.eval(f"{_KERNEL}.{call}")))
        if "cause" in reply:
            raise KernelError(ErrorCause(reply["cause"]), reply["detail"])
        return reply.get("value")


class TabRunner(SlicedRunner):
    def __init__(self, window: Any) -> None:
        super().__init__()
        self._window = window
        self._opening: _TabKernel | None = None

    def _open(self) -> Kernel | None:
        opening, self._opening = self._opening or _TabKernel(self._window), None
        if opening.is_open():
            return opening
        self._opening = opening
        return None
