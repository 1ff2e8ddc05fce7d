"""Find out where the game is running. Each host is imported late, since only one of them can be."""

import platform
import sys
from typing import Any

from game.host.base import Host


def open_host() -> Host:
    pygbag: Any = platform
    if "pyodide" in sys.modules:
        return _pyodide_tab()
    # pygbag's simulator only pretends to be a browser.
    if sys.platform == "emscripten" and getattr(pygbag, "is_browser", True):
        from game.host.tab import Tab

        return Tab(pygbag.window)
    from game.host.window import Window

    return Window()


def _pyodide_tab() -> Host:
    import js

    from game.host.tab import Tab

    try:
        from game.host.page import Page
    except ImportError:
        return Tab(js, paces_itself=True)
    return Page(js)
