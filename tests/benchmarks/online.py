"""python -m tests.benchmarks.online: how soon a move is seen, and how soon a device is back.

Three tabs of headless Chromium play through mosquitto on loopback, so the network takes no time.
"""

import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from game.web.site import build_site
from tests.browser.players import host_table, join_table, move, press, until
from tests.browser.tab import DESKTOP, Tab, chromium
from tests.relay import Mosquitto
from tests.serving import UsualHost, serving

MOVES, RETURNS = 40, 5
# When the last tap ended, and when the next news was drawn and announced.
WATCH = """() => {
    addEventListener("pointerup", () => { window.tappedAt = Date.now(); }, true);
    new MutationObserver(() => { window.heardAt ??= Date.now(); }).observe(live, { childList: true });
}"""


def delays(host, guests):
    """From one guest's tap to the other's screen, which is the longer way: through the host."""
    found, tabs = [], (host, *guests)
    while len(found) < MOVES:
        until(lambda: any(tab.actions or "continue" in tab.ids for tab in tabs), *tabs)
        mover = next(tab for tab in tabs if tab.actions or "continue" in tab.ids)
        if mover is host or not mover.actions:
            move(mover)
        else:
            other = guests[mover is guests[0]]
            other.page.evaluate("window.heardAt = null")
            move(mover)
            heard = other.page.wait_for_function("window.heardAt", polling=300).json_value()
            found.append(heard - mover.page.evaluate("tappedAt"))
        time.sleep(0.6)
    return found


def returns(relay, tabs):
    """From the relay's coming back, to every screen showing everyone there."""
    found = []
    for _ in range(RETURNS):
        relay.kill()
        until(lambda: all("No connection" in tab.text for tab in tabs), *tabs)
        time.sleep(5)
        relay.start()
        began = time.monotonic()
        until(
            lambda: not any("No connection" in tab.text or "Away" in tab.text for tab in tabs),
            *tabs,
        )
        found.append(time.monotonic() - began)
    return found


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chromium() as browser, Mosquitto() as mosquitto:
        build_site(Path(folder), compile_runtime=True)
        with serving(folder, UsualHost) as site:
            first, *others = (Tab(browser.new_context(**DESKTOP)) for _ in range(3))
            host_table(first, site, [mosquitto], "&target=12")
            for each in others:
                join_table(each, first).page.evaluate(WATCH)
            press(first, "start")
            until(lambda: all(tab.screen == "table" for tab in others), *others)
            back = returns(mosquitto, (first, *others))
            print(
                f"Back at the table {median(back):.1f} s after the link, and at most {max(back):.1f} s"
            )
            times = delays(first, others)
            slow = quantiles(times, n=20)[-1]
            print(
                f"A move is seen in {median(times):.0f} ms, and {slow:.0f} ms at the 95th percentile"
            )
