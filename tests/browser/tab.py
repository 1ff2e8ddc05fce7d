"""Plays the site in a real browser, by real clicks, taps and keys."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.published import Published

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# The first six are the browser's own toolbar, a quarter of the cost of each new tab. The rest are
# among Playwright's usual ones, which this list replaces.
_UNWANTED = """InitialWebUI WebUIReloadButton WebUIOmniboxPopup WebUIOmniboxAimPopup
WebUIOmniboxFullPopup PreloadTopChromeWebUI AvoidUnnecessaryBeforeUnloadCheckSync
DestroyProfileOnBrowserClose HttpsUpgrades HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter
PaintHolding ThirdPartyStoragePartitioning AvoidCorsURLLoaderRestartOnRedirect OptimizationHints
NetworkTimeServiceQuerying AimEnabled PreconnectToSearch"""
_QUIET.append("--disable-features=" + ",".join(_UNWANTED.split()))
PHONE = {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 2, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 720}}
_KEEP_NOTHING = """addEventListener("DOMContentLoaded", () => {
    if (typeof EarlyMenu !== "undefined") [window.keep, EarlyMenu.prototype.isKept] = [() => {}, () => true];
});"""


def launch_options():
    names = ("chromium", "chromium-browser", "google-chrome")
    path = os.environ.get("TWENTYNINE_CHROMIUM") or next(
        filter(None, map(shutil.which, names)), None
    )
    assert path, "the browser tests need Chromium on the PATH, or in TWENTYNINE_CHROMIUM"
    return {"executable_path": path, "args": _QUIET}


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        yield browser
        browser.close()


class Tab(Published):
    def __init__(self, context, touch=False, keeps=False):
        """Unless it `keeps` a snapshot and a picture of the menu, no time is spent on them."""
        self.page, self._touch = context.new_page(), touch
        if not keeps:
            self.page.add_init_script(_KEEP_NOTHING)
        self.frame, self._corner = self.page.main_frame, (0, 0)  # where the game is
        self.page.set_default_timeout(90_000)
        self.errors, self.requests, self.pressed = [], [], []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("request", lambda request: self.requests.append(request.url))

    def expect_errors(self):
        """For a page that the test broke on purpose. It is closed first, so that no more come."""
        self.page.close()
        self.errors.clear()

    def open(self, address):
        self.page.goto(address)
        return self.ready()

    def open_frame(self, address):
        """For a page that has the game in a frame."""
        self.page.goto(address)
        element = self.page.wait_for_selector("iframe")
        box = element.bounding_box()
        self.frame, self._corner = element.content_frame(), (box["x"], box["y"])
        return self.ready()

    def centre(self, name):
        x, y = super().centre(name)
        return self._corner[0] + x, self._corner[1] + y

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        """Wait until there is something to answer, and return the published state."""
        self.state = self.frame.wait_for_function(
            """() => {
                const state = window.twentynine, notice = document.getElementById("notice-details");
                if (notice?.value.includes("Traceback")) throw new Error(notice.value);
                const asks = state?.controls.some((c) => state.screen !== "table" || c.id !== "pause");
                return asks && state;
            }""",
            polling=25,
        ).json_value()
        return self

    def after(self, act):
        """Do something, and wait for the game to have answered it."""
        self.frame.evaluate("() => { window.before = window.twentynine; }")
        act()
        self.frame.wait_for_function("() => window.before !== window.twentynine", polling=10)
        return self.ready()

    def press(self, *names):
        for name in names:
            place = self.centre(name)
            tap = self.page.touchscreen.tap if self._touch else self.page.mouse.click
            self.pressed.append(name)
            self.after(lambda tap=tap, place=place: tap(*place))
        return self
