"""Find out where the game is running. Each host is imported late, since only one of them can be."""

import platform
import sys
from typing import Any

from game.bots import runner
from game.host.base import Host


def open_host() -> Host:
    pygbag: Any = platform
    if "pyodide" in sys.modules:
        return _pyodide_tab()
    # pygbag's simulator only pretends to be a browser.
    if sys.platform == "emscripten" and getattr(pygbag, "is_browser", True):
        return _stock_tab(pygbag.window)
    from game.host.native.window import Window

    return Window()


def _pyodide_tab() -> Host:
    import js

    try:
        from game.host.browser.page import Page
        from game.host.browser.page_runner import PageRunner
    except ImportError:
        return _stock_tab(js, paces_itself=True)
    runner.use(PageRunner())
    return Page(js)


def _stock_tab(window: Any, paces_itself: bool = False) -> Host:
    from game.host.browser.tab import Tab
    from game.host.browser.tab_runner import TabRunner

    runner.use(TabRunner(window))
    return Tab(window, paces_itself)
