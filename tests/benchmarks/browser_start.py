"""How soon the game can be played: the `start` part of browser.py."""

import tempfile
from collections import defaultdict
from statistics import median

from tests.benchmarks.probing import DENSE_PHONE, SLOWDOWN, slow_down
from tests.browser.tab import Tab, launch_options
from tests.web.quick_site import first_download_size

SETTLING_MS = 500  # a new browser is busy for a moment, and would slow the page
RESTING_MS = 2500  # for the page to keep what it will start from next time

# Notes when the menu is on screen, presses BUTTON in it at once, and notes when the table asks.
_WATCH = """window.times = {};
function noticeMenu() {
    if (window.hasMenu) return;
    window.hasMenu = true;
    requestAnimationFrame(() => setTimeout(() => {
        times.menu = performance.now();
        document.querySelector('[data-early="BUTTON"], [data-id="BUTTON"]')?.click();
    }));
}
new MutationObserver(() => document.querySelector("[data-early]") && noticeMenu())
    .observe(document, { childList: true, subtree: true });
let state;
Object.defineProperty(window, "twentynine", { get: () => state, set(next) {
    state = next;
    noticeMenu();
    if (state.screen === "table" && state.controls.some(({ id }) => id === "pass")) times.table ??= performance.now();
} });"""


def visit(playwright, profile, address, button=""):
    """Seconds to the menu, and to the table if there is a button. The browser is started afresh."""
    launch = playwright.chromium.launch_persistent_context
    with launch(profile, **launch_options(), **DENSE_PHONE) as context:
        tab = Tab(context, keeps=True)
        tab.page.add_init_script(_WATCH.replace("BUTTON", button))
        tab.page.goto(f"{address}manifest.json")  # so that the next page has this one's process
        tab.page.wait_for_timeout(SETTLING_MS)
        session = slow_down(tab, SLOWDOWN)
        tab.page.goto(f"{address}?seed=1", wait_until="commit")
        awaited = "times.table" if button else "times.menu"
        times = tab.page.wait_for_function(f"{awaited} && times", polling=200).json_value()
        session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        if button != "resume":
            tab.page.wait_for_function("navigator.serviceWorker.controller")
            tab.page.wait_for_timeout(RESTING_MS)
        assert not tab.errors, tab.errors
        return {name: time / 1000 for name, time in times.items()}


def start(playwright, sites, rounds):
    seen = defaultdict(lambda: defaultdict(list))
    for _ in range(rounds):
        for site in sites:
            with tempfile.TemporaryDirectory() as profile:
                first, second, third = (
                    visit(playwright, profile, site.address, button)
                    for button in ("", "play", "resume")
                )
            seen["First visit, to the menu"][site].append(first["menu"])
            seen["Return visit, to the menu"][site] += [second["menu"], third["menu"]]
            seen["Return visit, to the first bid"][site].append(second["table"])
            seen["Return visit, to the saved hand"][site].append(third["table"])
    for label, by_site in seen.items():
        print(f"{label}, slowed {SLOWDOWN}x: {side_by_side(by_site, 's')}")
    sizes = {site: [first_download_size(site.folder) / 1e6] for site in sites}
    print(f"Before the first hand, gzipped: {side_by_side(sizes, 'MB')}")


def side_by_side(by_site, unit):
    """Each site's median, and the first as a share of the second."""
    medians = [median(values) for values in by_site.values()]
    figures = [
        f"{middle:.2f} {unit} at {site.name}" for site, middle in zip(by_site, medians, strict=True)
    ]
    return "; ".join(figures + [f"a share of {medians[0] / other:.2f}" for other in medians[1:]])
