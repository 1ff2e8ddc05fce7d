"""python -m tests.benchmarks.browser [PART ...] [--against REV] [--rounds N]

The parts are start, frames, hand, search, thinking, idle and memory.
Measures the site in headless Chromium, over loopback. Run it on an otherwise idle machine.
With --against, that revision is measured too: starts and frames by turns, searches on the same
positions, and the rest by its own benchmark. --rounds says how often each start is timed.
"""

import argparse
import json
import tempfile
import time
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import psutil
from playwright.sync_api import sync_playwright

from game.web.site import build_site
from tests.benchmarks.browser_start import side_by_side, start
from tests.benchmarks.probing import (
    AUTOPLAY,
    DENSE_PHONE,
    PROBE,
    SLOWDOWN,
    find_app,
    p95,
    probed,
    slow_down,
)
from tests.benchmarks.revision import Revision
from tests.benchmarks.thinking import search, thinking
from tests.browser.tab import launch_options
from tests.serving import UsualHost, serving

PARTS = ("start", "frames", "hand", "search", "thinking", "idle", "memory")
DEVICES = {
    "1366x768": {"viewport": {"width": 1366, "height": 768}},
    "390x844 at ratio 3": DENSE_PHONE,
}
PLAYING_SECONDS = 30  # the deal, the bidding and the first tricks
SETTLING_SECONDS = 1  # a new browser context is busy for a moment, and would slow the page

# From the allocator: bytes in use (mallinfo's uordblks), with the gaps between them, and reserved.
HEAP = """() => {
    const wasm = pyodide._module, info = wasm._PyMem_RawMalloc(40);
    wasm._mallinfo(info);
    const sizes = [wasm.HEAPU32[info / 4 + 7], wasm._malloc_footprint(), wasm.HEAP8.length];
    wasm._PyMem_RawFree(info);
    return sizes.map((bytes) => bytes / 1e6);
}"""


class Site(NamedTuple):
    name: str
    folder: Path
    address: str


def moving_frames(browser, site, device):
    """The milliseconds of work in a frame with cards in motion, and such frames in a second."""
    tab, python = probed(browser, f"{site.address}?seed=1", device)
    python(PROBE)
    find_app(python)
    python("running.host.coarsen = lambda: False")  # so that the ratio stays
    slow_down(tab, SLOWDOWN)
    tab.page.evaluate(f"() => {{ ({AUTOPLAY})(Infinity); }}")
    tab.page.wait_for_timeout(PLAYING_SECONDS * 1000)
    seen = json.loads(python("json.dumps(frames)"))
    tab.page.context.close()
    moving = [work for _, work, is_moving, *_ in seen if is_moving]
    gaps = [b[0] - a[0] for a, b in zip(seen, seen[1:], strict=False) if a[2] and b[2]]  # noqa: RUF007
    return 1000 * p95(moving), 1 / mean(gaps)


def frames(browser, sites):
    for name, device in DEVICES.items():
        seen = {site: moving_frames(browser, site, device) for site in sites}
        work, rates = ({site: [each[n]] for site, each in seen.items()} for n in (0, 1))
        print(f"At {name}, slowed {SLOWDOWN}x:")
        print(f"  A frame's work at the 95th percentile: {side_by_side(work, 'ms')}")
        print(f"  In motion: {side_by_side(rates, 'frames a second')}")


def hand(browser, address, _):
    tab, _ = probed(browser, f"{address}site/?seed=1&speed=normal")
    time.sleep(SETTLING_SECONDS)
    started = time.monotonic()
    tab.page.evaluate(AUTOPLAY, 1)
    print(
        f"Seed 1's first hand at normal speed, answered at once: {time.monotonic() - started:.1f} s from Play to leaving its summary"
    )
    tab.page.context.close()


def idle(browser, address, _):
    tab, python = probed(browser, f"{address}site/?seed=1")
    tab.press("play")
    time.sleep(4)  # for the cards to come to rest, and the page to keep its picture of the menu
    python(PROBE)
    processes = [p for p in psutil.Process().children(recursive=True) if "chrom" in p.name()]
    before = sum(sum(p.cpu_times()[:2]) for p in processes)
    time.sleep(10)
    used = sum(sum(p.cpu_times()[:2]) for p in processes) - before
    print(
        f"Waiting for the player: {python('len(frames)')} frames in 10 s, {used / 10:.1%} of a core for the whole browser"
    )
    tab.page.context.close()


def memory(browser, address, _):
    tab, python = probed(browser, f"{address}site/?seed=1&speed=instant&target=12")
    python("import gc, sys, game.ui.kit.aim as aim; aim.AIM_SECONDS = 0")
    session, played = tab.page.context.new_cdp_session(tab.page), 0
    for hands in (10, 40, 70, 100):
        tab.page.evaluate(AUTOPLAY, hands - played)
        played = hands
        objects = python("gc.collect(); len(gc.get_objects())")
        session.send("HeapProfiler.collectGarbage")
        script = session.send("Runtime.getHeapUsage")["usedSize"]
        used, reached, reserved = tab.page.evaluate(HEAP)
        print(
            f"After {hands} hands: {used:.1f} MB in use, in a heap of {reached:.1f} MB, of {reserved:.1f} MB reserved; {objects} Python objects, script heap {script / 1e6:.1f} MB",
            flush=True,
        )
    tab.page.context.close()


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--against", metavar="REV")
    parser.add_argument("--rounds", type=int, default=2)
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    with (
        tempfile.TemporaryDirectory() as scratch,
        sync_playwright() as playwright,
        playwright.chromium.launch(**launch_options()) as browser,
        serving(scratch, UsualHost) as address,
    ):
        root = Path(scratch)
        sites = [Site("this checkout", root / "site", f"{address}site/")]
        build_site(root / "site", compile_runtime=True)
        if against := args.against and Revision(args.against, root / "checkout"):
            against.build(root / "other")
            sites.append(Site(against.name, root / "other", f"{address}other/"))
        alone = {part.__name__: part for part in (hand, thinking, idle, memory)}
        for name in args.parts or PARTS:
            if name == "start":
                start(playwright, sites, args.rounds)
            elif name == "frames":
                frames(browser, sites)
            elif name == "search":
                search(browser, address, root, against)
            else:
                alone[name](browser, address, root)
                if against:
                    print(f"The same at {against.name}:")
                    against.benchmark(name)


if __name__ == "__main__":
    main()
