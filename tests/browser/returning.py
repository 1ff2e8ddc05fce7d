"""Return visits, the same in every browser: the picture of the menu, and the snapshot."""

import json
from pathlib import Path

from tests.serving import PlainHost

_UNSEEDED = "?level=normal&speed=instant"
# Notes whether Python starts from a snapshot, and can hold it back until `release()`.
WATCH = """const released = new Promise((resolve) => { window.release = resolve; });
if (!sessionStorage.hold) release();
delete sessionStorage.hold;
let create;
Object.defineProperty(window, "_createPyodideModule", {
    set(real) { create = real; },
    get: () => async (settings) => {
        window.isRestored = Boolean(settings.noInitialRun);
        await released;
        return create(settings);
    },
});"""
UNTIL_KEPT = """(async () => {
    while (!(await readKept(SNAPSHOT, snapshotKey()) && await readKept(menuName(), menuKey()))) {
        await new Promise((wake) => setTimeout(wake, 200));
    }
    return true;
})()"""
_EARLY_BUTTONS = """(async () => {
    while (window.isRestored === undefined) await new Promise((wake) => setTimeout(wake, 20));
    const buttons = [...document.querySelectorAll("#early:not([hidden]) button")];
    return buttons.map((button) => ({ id: button.dataset.early, ...button.getBoundingClientRect().toJSON() }));
})()"""
_DAMAGE = """(async () => {
    const cache = await caches.open(releaseCache());
    for (const name of [SNAPSHOT, menuName()]) {
        const reply = await cache.match(KEPT_FOLDER + name), bytes = new Uint8Array(await reply.arrayBuffer());
        bytes[bytes.length >> 1] ^= 1;
        await cache.put(KEPT_FOLDER + name, new Response(bytes, { headers: reply.headers }));
    }
    return true;
})()"""


class WatchingHost(PlainHost):
    """Adds a script to the page, since not every driver can."""

    def do_GET(self):  # noqa: N802
        path = Path(self.translate_path(self.path))
        if not (path.is_dir() or path.name == "index.html"):
            super().do_GET()
            return
        page = Path(self.directory, "index.html").read_bytes()
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(page.replace(b"<body>", f"<body><script>{WATCH}</script>".encode()))


def wait_until_kept(tab):
    tab.evaluate(UNTIL_KEPT)


def early_buttons(tab, address):
    """Open the page with Python held back, and return where the menu's buttons are by then."""
    tab.evaluate("sessionStorage.hold = 'yes'")
    tab.go(address)
    return {button["id"]: button for button in tab.evaluate(_EARLY_BUTTONS)}


def release(tab):
    tab.evaluate("(release(), true)")
    return tab.wait_for_other_than(None)


def _return_and_tap(tab, address, name):
    wait_until_kept(tab)
    button = early_buttons(tab, address)[name]
    tab.click(round(button["x"] + 20), round(button["y"] + 20))
    assert release(tab).screen != "menu" and tab.evaluate("isRestored")


def _seed(tab):
    return json.loads(tab.evaluate("localStorage['twentynine.match']"))["seed"]


def play_across_return_visits(tab, site):
    """This ends at a table."""
    address = site + _UNSEEDED
    tab.open(address)
    _return_and_tap(tab, address, "play")
    first_seed, before = _seed(tab), (tab.state["hand"], tab.actions)

    _return_and_tap(tab, address, "resume")
    assert (tab.state["hand"], tab.actions) == before
    tab.press("pause").press("leave").press("play")
    assert _seed(tab) != first_seed, "each is the first deal after a start from the same snapshot"

    wait_until_kept(tab)
    tab.evaluate(_DAMAGE)
    assert early_buttons(tab, address) == {}
    assert release(tab).screen == "menu" and not tab.evaluate("isRestored")
    tab.press("resume")
