"""Plays the site in a browser that has its own driver, by real clicks."""

import json
import time

from tests.browser.questions import ASK_THE_WORKER, native_answers
from tests.published import Published

_PATIENCE_SECONDS = 120
_POLL_SECONDS = 0.05
# The state if it has something to answer, and whatever the page's notice says.
_LOOK = """const page = window.wrappedJSObject ?? window, state = page.twentynine;
const asks = state?.controls.some((c) => state.screen !== "table" || c.id !== "pause");
return [asks ? JSON.stringify(state) : null, document.getElementById("notice-details")?.value];"""
_ADD_SCRIPT = """const script = document.createElement("script");
script.textContent = SOURCE;
document.body.append(script);"""
_NOTE = ".then((found) => { document.body.dataset.found = JSON.stringify(found); })"


class Driven(Published):
    def __init__(self, go, run, click):
        self._go, self._run, self._click = go, run, click

    def open(self, address):
        self._go(address)
        return self._wait_for_other_than(None)

    def press(self, name):
        self._click(*map(round, self.centre(name)))
        return self._wait_for_other_than(self.state)

    def asks_the_worker(self):
        """What ASK_THE_WORKER finds."""
        source = f"({ASK_THE_WORKER})({json.dumps([*native_answers()])}){_NOTE}"
        self._run(_ADD_SCRIPT.replace("SOURCE", json.dumps(source)))
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not (found := self._run("return document.body.dataset.found")):
            assert time.monotonic() < deadline, "the worker gave no answer"
            time.sleep(_POLL_SECONDS)
        return json.loads(found)

    def _wait_for_other_than(self, old):
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while time.monotonic() < deadline:
            state, failure = self._run(_LOOK)
            assert not failure, failure
            if state and json.loads(state) != old:
                self.state = json.loads(state)
                return self
            time.sleep(_POLL_SECONDS)
        raise AssertionError("the page stopped answering")


def play_a_hand_across_a_reload(tab, site):
    address = site + "?level=normal&seed=7&speed=instant"
    tab.open(address).press("play")
    while len(tab.state["hand"]) != 6:
        tab.move()
    before = tab.state["hand"], tab.actions
    assert tab.open(address).screen == "menu"
    assert (tab.press("resume").state["hand"], tab.actions) == before
    tab.play_until("hand-summary")
    assert any(tab.state["score"].values())
    assert tab.asks_the_worker() == {"answers": [*native_answers().values()], "news": []}
