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
_NOTE = """delete document.body.dataset.found;
Promise.resolve(EXPRESSION).catch((error) => ({ error: String(error) }))
    .then((found) => { document.body.dataset.found = JSON.stringify(found); })"""


class Driven(Published):
    def __init__(self, go, run, click):
        self.go, self._run, self.click = go, run, click

    def open(self, address):
        self.go(address)
        return self.wait_for_other_than(None)

    def press(self, name):
        self.click(*map(round, self.centre(name)))
        return self.wait_for_other_than(self.state)

    def evaluate(self, expression):
        """As one of the page's own scripts, which a driver's are not."""
        source = _NOTE.replace("EXPRESSION", expression)
        self._run(_ADD_SCRIPT.replace("SOURCE", json.dumps(source)))
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not (found := self._run("return document.body.dataset.found")):
            assert time.monotonic() < deadline, f"no answer to {expression}"
            time.sleep(_POLL_SECONDS)
        assert not found.startswith('{"error"'), found
        return json.loads(found)

    def wait_for_other_than(self, old):
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while time.monotonic() < deadline:
            state, failure = self._run(_LOOK)
            assert not failure, failure
            if state and json.loads(state) != old:
                self.state = json.loads(state)
                return self
            time.sleep(_POLL_SECONDS)
        raise AssertionError("the page stopped answering")

    def check_the_worker(self):
        found = self.evaluate(f"({ASK_THE_WORKER})({json.dumps([*native_answers()])})")
        assert found == {"answers": [*native_answers().values()], "news": []}, found["news"]
