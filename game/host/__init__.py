"""A window or a browser tab: size, input, frame pacing, storage, clipboard and sound."""

import sys

from game.host.base import Host


def open_host() -> Host:
    if sys.platform != "emscripten":
        from game.host.window import Window

        return Window()
    from game.host.tab import open_tab

    return open_tab()
