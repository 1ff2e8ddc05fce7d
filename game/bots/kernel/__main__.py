"""python -m game.bots.kernel: write layout.h, and rebuild assets/kernel/kernel.wasm."""

from game.bots.kernel.build import webassembly
from game.bots.kernel.header import HEADER, header_text
from game.bots.runner.files import FOLDER, KERNEL

if __name__ == "__main__":
    HEADER.write_text(header_text(), newline="\n")
    (FOLDER / KERNEL).write_bytes(webassembly())
