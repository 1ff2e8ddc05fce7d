"""python -m tests.benchmarks.browser [PART ...] [--against REV]

The parts are start, frames, hand, search, thinking, idle and memory.
Measures the site in headless Chromium, over loopback. Run it on an otherwise idle machine.
With --against, that revision is measured too: starts by turns, searches on the same positions, and
the rest by its own benchmark.
"""

import argparse
import json
import shutil
import tempfile
import time
from pathlib import Path
from statistics import mean, median

import psutil

from game.web.runtime import find_runtime
from game.web.site import build_site
from tests.benchmarks.probing import AUTOPLAY, PROBE, p95, probed, slow_down
from tests.benchmarks.revision import Revision
from tests.benchmarks.thinking import search, thinking
from tests.browser.tab import DESKTOP, PHONE, Tab, chromium
from tests.serving import UsualHost, serving
from tests.web.quick_site import first_download_size

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
VISITS = 11
SETTLING_SECONDS = 1  # a new browser context is busy for a moment, and would slow the page

# From the allocator: bytes in use (mallinfo's uordblks), with the gaps between them, and reserved.
HEAP = """() => {
    const wasm = pyodide._module, info = wasm._PyMem_RawMalloc(40);
    wasm._mallinfo(info);
    const sizes = [wasm.HEAPU32[info / 4 + 7], wasm._malloc_footprint(), wasm.HEAP8.length];
    wasm._PyMem_RawFree(info);
    return sizes.map((bytes) => bytes / 1e6);
}"""


def first_visit(browser, address):
    """Milliseconds to a usable menu."""
    tab = Tab(browser.new_context(**DESKTOP))
    tab.page.add_init_script("""Object.defineProperty(window, "twentynine", {
        set(state) { window.readyAt ??= performance.now(); window.state = state; }, get: () => window.state })""")
    time.sleep(SETTLING_SECONDS)
    tab.page.goto(f"{address}?seed=1")
    ready = tab.page.wait_for_function("window.readyAt", polling=200).json_value()
    tab.page.context.close()
    return ready


def folder_size(folder):
    """What follows the menu is compressed already."""
    return sum(path.stat().st_size for path in folder.glob("*"))


def start(browser, address, folder, against=None):
    labels = {"site": "First visit"}
    if against:
        against.build(folder / "other")
        labels["other"] = f"First visit at {against.name}"
    times = {page: [] for page in ("minimal", *labels)}
    for _ in range(VISITS):
        for page, seen in times.items():
            seen.append(first_visit(browser, f"{address}{page}/"))
    minimal = median(times["minimal"])
    print(f"The minimal page: {minimal:.0f} ms (medians of {VISITS})")
    for page, label in labels.items():
        seen = times[page]
        print(
            f"{label}: {median(seen):.0f} ms ({min(seen):.0f} to {max(seen):.0f}), {median(seen) / minimal:.2f} of the minimal page's;"
            f" {first_download_size(folder / page) / 1e6:.3f} MB gzipped before the first bid, of which the kernel's {folder_size(folder / page / 'kernel') / 1e6:.3f} MB follow the menu;"
            f" and {folder_size(folder / page / 'later') / 1e6:.3f} MB later"
        )


def frames(browser, address, _):
    phones = {f"390x844 at ratio {n}": {**PHONE, "device_scale_factor": n} for n in (2, 3)}
    devices = {"1280x720": DESKTOP, "1366x768": LAPTOP, **phones}
    slowed = ("1366x768", "390x844 at ratio 3")
    for name, slowdown in [(name, 1) for name in devices] + [(name, 4) for name in slowed]:
        tab, python = probed(browser, f"{address}site/?seed=1", devices[name])
        python(PROBE)
        slow_down(tab, slowdown)
        tab.page.evaluate(AUTOPLAY, 1)
        seen = json.loads(python("json.dumps(frames)"))
        moving = [work for _, work, is_moving, *_ in seen if is_moving]
        gaps = [b[0] - a[0] for a, b in zip(seen, seen[1:], strict=False) if a[2] and b[2]]  # noqa: RUF007
        print(
            f"Animation at {name}, slowed {slowdown}x: {1 / mean(gaps):.1f} frames a second; work in a frame {1000 * p95(moving):.1f} ms at the 95th percentile ({len(moving)} frames)"
        )
        tab.page.context.close()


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
    time.sleep(4)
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
    parts = {part.__name__: part for part in (start, frames, hand, search, thinking, idle, memory)}
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--against", metavar="REV")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    with (
        tempfile.TemporaryDirectory() as scratch,
        chromium() as browser,
        serving(scratch, UsualHost) as address,
    ):
        root = Path(scratch)
        against = args.against and Revision(args.against, root / "checkout")
        build_site(root / "site", compile_runtime=True)
        stock = shutil.copytree(find_runtime(compiled_only=True), root / "minimal")
        page = Path(__file__).with_name("minimal.html").read_text()
        (stock / "index.html").write_text(page.replace("@WHEEL@", next(stock.glob("*.whl")).name))
        for name in args.parts or parts:
            if name in ("start", "search"):
                parts[name](browser, address, root, against)
                continue
            parts[name](browser, address, root)
            if against:
                print(f"The same at {against.name}:")
                against.benchmark(name)
                print()


if __name__ == "__main__":
    main()
