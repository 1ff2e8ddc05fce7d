"""A site whose Python a test can reach, and the page's end of a relay."""

import shutil
import textwrap
from ast import literal_eval

import pytest

from game.web import packing
from tests.web.quick_site import build_test_site

_OPEN_UP = "\nimport js, pyodide_js\njs.pyodide = pyodide_js\n"
# Nothing else in the game imports colorsys.
_LATE_MODULE = "import colorsys\nWORD = {!r}\n"
_HELPERS = """
import asyncio, gc, sys, weakref
from game.host.browser.network import open_network

async def until(condition):
    while not condition():
        await news.wait()
        news.clear()

news = asyncio.Event()  # in place of polling, since some tests stop the page's timers

class Client:
    def __init__(self, network, url):
        self.messages, self.changes = [], []
        self.relay = network.open_relay(url, "29/table", self.hear, self.change)

    def hear(self, message):
        self.messages.append(message)
        news.set()

    def change(self):
        self.changes.append("up" if self.relay.is_up else str(self.relay.trouble or "down"))
        news.set()
"""
_RUN = """(code) => Promise.race([
    pyodide.runPythonAsync(code, { globals: (window.names ??= pyodide.toPy({})) }),
    new Promise((_, refuse) => (window.realTimeout ?? setTimeout)(refuse, 60000, new Error("no answer"))),
])"""


def build_probed_site(folder, word="first", relays=()):
    """It has one more late module, `game.online.probe`, with this `WORD`."""
    package = shutil.copytree(packing.PACKAGE, folder.parent / word / "game")
    for name in ("main.py", "LICENSE"):
        shutil.copy(packing.top_level(name), package.parent)
    with (package / "__init__.py").open("a") as first:
        first.write(_OPEN_UP)
    (package / "online/probe.py").write_text(_LATE_MODULE.format(word))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(packing, "PACKAGE", package)
        build_test_site(folder, relays=relays)
    return folder


class Python:
    """Runs code in a tab, and brings back the value of its last line."""

    def __init__(self, tab):
        self.tab = tab
        self.run(_HELPERS)

    def run(self, code):
        self.tab.page.evaluate(_RUN, f"{textwrap.dedent(code)}\nNone")

    def __call__(self, expression):
        return literal_eval(self.tab.page.evaluate(_RUN, f"repr(({expression}))"))

    def connect(self, url):
        """As `client`."""
        self.run(f"network = await open_network()\nclient = Client(network, {url!r})")
        self.wait_for("client.relay.is_up")

    def wait_for(self, condition):
        self.run(f"await until(lambda: {condition})")
