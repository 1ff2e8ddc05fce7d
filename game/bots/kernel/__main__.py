"""python -m game.bots.kernel: rebuild assets/kernel/kernel.wasm from the C source."""

from game.bots.kernel.build import webassembly
from game.bots.runner.files import FOLDER, KERNEL

if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / KERNEL).write_bytes(webassembly())
