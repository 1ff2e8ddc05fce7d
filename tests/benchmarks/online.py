"""python -m tests.benchmarks.online [start] [hands] [moves] [--against REV]

Tabs of headless Chromium play through mosquitto, each 100 ms from it, with animations off.

start   from Start to the first cards on the last screen
hands   from the last Continue to the next cards, and the longest that cryptography holds a page
moves   from one guest's tap to another's screen, by turns with the revision given by --against

A slowed tab keeps most of a core busy even while it waits, so have a core for each person.
"""

import argparse
import json
import os
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from game.web.site import build_site
from tests.benchmarks.probing import p95, probed, slow_down
from tests.benchmarks.revision import Revision
from tests.browser.players import move, play_until, press, until
from tests.browser.tab import chromium
from tests.relay import Mosquitto, SlowLink
from tests.serving import UsualHost, serving

DELAY, LOBBY_SECONDS = 0.1, 6
STARTS, HANDS, ROUNDS, MOVES = 3, 3, 2, 12
# When the last tap ended, when news was next announced, and when a deal's first cards were drawn.
WATCH = """() => {
    addEventListener("pointerup", () => { window.tappedAt = Date.now(); }, true);
    new MutationObserver(() => { window.heardAt ??= Date.now(); }).observe(live, { childList: true });
    let state = window.twentynine;
    Object.defineProperty(window, "twentynine", { get: () => state, set(next) {
        state = next;
        if (next.screen === "table" && next.hand.length === 4) window.dealtAt ??= Date.now();
    } });
}"""
# For each of the loop's tasks that uses libsodium: the seconds in it, in all, and its last call.
TIME_CRYPTOGRAPHY = """
import asyncio, json, time
from game.host.browser import network
tasks, calls = [], []
call, run = network._call, asyncio.Handle._run

def timed_call(function, *arguments):
    started = time.perf_counter()
    try:
        return call(function, *arguments)
    finally:
        calls.append((time.perf_counter() - started, len(arguments) == 6))

def timed_run(self):
    calls.clear()
    started = time.perf_counter()
    run(self)
    if calls:
        is_stretch = any(each[1] for each in calls)
        tasks.append((sum(each[0] for each in calls), time.perf_counter() - started, is_stretch))

network._call, asyncio.Handle._run = timed_call, timed_run
"""


class Friends:
    """People in a lobby, which the last has just joined."""

    def __init__(self, browser, site, link, options, is_timed=False):
        address = f"{site}?speed=instant&level=easy&target=12&relay={link.url}"
        opened = [probed(browser, address) for _ in range(options.people)]
        self.tabs, self.pythons = zip(*opened, strict=True)
        self.host, *self.guests = self.tabs
        self._slow = options.slow
        for tab, python in opened:
            tab.page.evaluate(WATCH)
            if is_timed:
                python(TIME_CRYPTOGRAPHY)
        press(self.host, "online", "host")
        until(lambda: self.host.screen == "lobby", self.host)
        for guest in self.guests:
            if guest is self.guests[-1]:
                self.slow_down()
            guest.page.evaluate(f"location.hash = 'table={self.host.state['invite']['code']}'")
            press(guest, "continue")
            until(lambda guest=guest: guest.screen == "lobby", guest)

    def slow_down(self):
        for tab in self.tabs:
            slow_down(tab, self._slow)

    def close(self):
        for tab in self.tabs:
            tab.page.context.close()

    def wait_for_cards(self, pressers, control):
        """Seconds from the last of these people's taps."""
        until(lambda: all(control in tab.ids for tab in pressers), *pressers)
        for tab in self.tabs:
            tab.page.evaluate("window.dealtAt = null")
        for tab in pressers:
            tab.page.mouse.click(*tab.centre(control))
        dealt = [tab.page.wait_for_function("window.dealtAt", polling=500) for tab in self.tabs]
        tapped = max(tab.page.evaluate("tappedAt") for tab in pressers)
        return (max(each.json_value() for each in dealt) - tapped) / 1000

    def start(self):
        return self.wait_for_cards([self.host], "start")

    def move_delays(self):
        """In milliseconds. Between guests, since that was the longer way in release 1.1."""
        found, tabs = [], self.tabs
        while len(found) < MOVES:
            until(lambda: any(tab.actions or "continue" in tab.ids for tab in tabs), *tabs)
            mover = next(tab for tab in tabs if tab.actions or "continue" in tab.ids)
            if mover is self.host or not mover.actions or mover.plainest == "no-pair":
                move(mover)
            else:
                other = self.guests[mover is self.guests[0]]
                other.page.evaluate("window.heardAt = null")
                move(mover)
                heard = other.page.wait_for_function("window.heardAt", polling=300).json_value()
                found.append(heard - mover.page.evaluate("tappedAt"))
            time.sleep(1)
        return found


def seconds(times):
    return ", ".join(f"{each:.1f}" for each in times) + " s"


def start(gather, sites):
    for pause in (0, LOBBY_SECONDS):
        times = []
        for _ in range(STARTS):
            friends = gather(sites["this"])
            time.sleep(pause)
            times.append(friends.start())
            friends.close()
        print(f"First cards, with Start {pause} s after the last person joins: {seconds(times)}")


def hands(gather, sites):
    friends, waits = gather(sites["this"], is_timed=True), []
    friends.start()
    for _ in range(HANDS):
        play_until("hand-summary", *friends.tabs)
        waits.append(friends.wait_for_cards(friends.tabs, "continue"))
    print(f"Later hands' cards, after the last Continue: {seconds(waits)}")
    tasks = [task for python in friends.pythons for task in json.loads(python("json.dumps(tasks)"))]
    stretch = max(inside for inside, _, is_stretch in tasks if is_stretch)
    print(f"Stretching the code, once on joining: {stretch * 1000:.0f} ms")
    for name, column in (("Cryptography in one task", 0), ("The whole of such a task", 1)):
        times = [task[column] * 1000 for task in tasks if not task[2]]
        print(f"{name}: {median(times):.0f} ms, {p95(times):.0f} at p95, {max(times):.0f} at most")
    friends.close()


def moves(gather, sites):
    times = {name: [] for name in sites}
    for _ in range(ROUNDS):
        for name, site in sites.items():
            friends = gather(site)
            friends.start()
            times[name] += friends.move_delays()
            friends.close()
    for name, found in times.items():
        print(f"A move is seen ({name}): {median(found):.0f} ms, and {p95(found):.0f} at p95")


PARTS = {"start": start, "hands": hands, "moves": moves}


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("parts", nargs="*", default=list(PARTS))
    parser.add_argument("--against", metavar="REV")
    parser.add_argument("--people", type=int, choices=(3, 4), default=4)
    parser.add_argument("--slow", type=int, default=4, help="how many times slower each tab is")
    options = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        build_site(folder / "this", compile_runtime=True)
        sites = {"this": stack.enter_context(serving(folder / "this", UsualHost))}
        if options.against:
            Revision(options.against, folder / "checkout").build(folder / "other")
            sites[options.against] = stack.enter_context(serving(folder / "other", UsualHost))
        link = stack.enter_context(SlowLink(stack.enter_context(Mosquitto()), DELAY))
        browser = stack.enter_context(chromium())
        for part in options.parts:
            PARTS[part](lambda site, **how: Friends(browser, site, link, options, **how), sites)
            print(f"  Load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores", flush=True)


if __name__ == "__main__":
    main()
