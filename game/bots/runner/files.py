"""The kernel's files, where they came with the game."""

from pathlib import Path
from typing import Final

from game import ASSETS
from game.bots.runner.errors import ErrorCause, KernelError

FOLDER: Final = ASSETS / "kernel"
KERNEL: Final = "kernel.wasm"


def read_files(folder: Path) -> dict[str, bytes]:
    """The kernel and then its networks, by file name."""
    nets = sorted(folder.glob("*.net"))
    try:
        return {path.name: path.read_bytes() for path in (folder / KERNEL, *nets)}
    except OSError as error:
        name = Path(error.filename or KERNEL).name
        raise KernelError(ErrorCause.MISSING, f"{name}: {error.strerror}") from None
