"""What our page's host does that no screen shows: late assets, the share sheet and the canvas."""

import base64
import io

import pygame
import pytest
from playwright.sync_api import expect

from game import ASSETS
from tests.browser.faulty_host import faulty_host
from tests.browser.tab import PHONE

QUICK = "?level=easy&seed=7&speed=instant"
# Lets the test reach Python, and notes each kind of input that the game takes.
OPEN_UP = """const append = Element.prototype.append;
Element.prototype.append = function (...nodes) {
    if (nodes[0] instanceof HTMLScriptElement) nodes[0].textContent = nodes[0].textContent
        .replaceAll("const pyodide =", "const pyodide = window.pyodide =")
        .replace("queue.push(", "document.body.dataset[kind] = 'sent'; queue.push(");
    append.apply(this, nodes);
};
window.played = [];
AudioBufferSourceNode.prototype.start = function () { played.push(2 * this.buffer.length); };"""
FIND_HOST = """import gc, js, pygame, game.host.browser.page
gc.unfreeze()
host = next(each for each in gc.get_objects() if type(each) is game.host.browser.page.Page)"""
SHARE_SHEET = """window.shared = []; window.buzzes = [];
navigator.vibrate = (milliseconds) => buzzes.push(milliseconds);
navigator.canShare = () => window.takesFiles;
navigator.share = async (data) => { shared.push({ ...data, during: window.event?.type }); };
Object.defineProperty(navigator, "userActivation", { value: { hasBeenActive: false } });"""
WAKE_LOCK_FOR_A_TAP = """window.locks = [];
navigator.wakeLock.request = async () => {
    if (window.event?.type !== "pointerup") throw new DOMException("no tap", "NotAllowedError");
    locks.push({ released: false, release() { this.released = true; } });
    return locks.at(-1);
};"""
REFUSING = "navigator.storage.persist = async () => false;"
AS_AN_APP = """const match = matchMedia;
window.matchMedia = (query) => match(query.replace("standalone", "browser"));"""
SHARE_ON_A_TAP = """picture, answers = pygame.Surface((40, 30)), []
picture.fill((200, 100, 50))
host.on_gesture(lambda: host.share("We won", answers.append, picture))"""
CANVAS_IS_THE_SURFACE = """surface = host.canvas()
shown = js.canvas.getContext("2d").getImageData(0, 0, *surface.size).data.to_bytes()
pygame.image.tobytes(pygame.image.frombytes(shown, surface.size, "RGBA"), "RGB") == pygame.image.tobytes(surface, "RGB") and set(shown[3::4]) == {255}"""


def python(tab, code):
    return tab.frame.evaluate("(code) => pyodide.runPython(code)", f"{FIND_HOST}\n{code}")


def test_late_assets_are_tried_again_and_then_kept_for_offline_play(site_folder, new_tab):
    tab, size = new_tab(), (ASSETS / "sounds/tihai.pcm").stat().st_size
    tab.page.add_init_script(OPEN_UP)

    def is_heard():
        tab.page.keyboard.press("Shift")
        python(tab, "host.sound('tihai')")
        return size in tab.page.evaluate("played")

    def wait_for_them():
        expect(tab.page.locator("body")).to_have_attribute("data-arrived", "sent", timeout=90_000)

    with faulty_host(site_folder) as host:
        host.faults["assets.bin"] = "flipped"
        tab.open(host.address + QUICK).press("play").move()
        tab.page.wait_for_function("navigator.serviceWorker.controller")
        assert not is_heard()
        host.faults.clear()
        tab.page.evaluate("dispatchEvent(new Event('online'))")
        wait_for_them()
        assert is_heard()
        tab.page.evaluate("""async () => {
            const { url } = PARTS.later.files.archive;
            for (let tries = 0; tries < 3000 && !(await caches.match(url)); tries++) await new Promise((wake) => setTimeout(wake, 20));
        }""")
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.page.context.set_offline(True)
    tab.reload()
    wait_for_them()
    assert is_heard()


def test_a_phone_shows_what_was_drawn_vibrates_and_shares_a_picture_within_the_tap(site, new_tab):
    tab = new_tab(PHONE, service_workers="block")
    tab.page.add_init_script(OPEN_UP + SHARE_SHEET)
    tab.open(site + QUICK)
    python(tab, "more = bytearray(100_000_000)")  # so that the memory grows
    tab.press("play").move()
    assert python(tab, CANVAS_IS_THE_SURFACE)

    python(tab, "host.vibrate(10); js.navigator.userActivation.hasBeenActive = 1; host.vibrate(20)")
    python(tab, "js.navigator.vibrate = None; host.vibrate(30)")
    assert [each for each in tab.page.evaluate("buzzes") if each in (10, 20, 30)] == [20]

    python(tab, SHARE_ON_A_TAP)
    for takes_files in (True, False):
        tab.page.evaluate("(value) => { window.takesFiles = value; }", takes_files)
        tab.page.touchscreen.tap(1, 1)
    assert tab.page.evaluate("shared.map((s) => [s.text, s.during, s.files?.[0].type])") == [
        ["We won", "pointerup", "image/png"],
        ["We won", "pointerup", None],
    ]
    png = tab.page.evaluate(
        "async () => btoa(String.fromCharCode(...new Uint8Array(await shared[0].files[0].arrayBuffer())))"
    )
    picture = pygame.image.load(io.BytesIO(base64.b64decode(png)))
    assert (picture.size, picture.get_at((9, 9))) == ((40, 30), (200, 100, 50, 255))
    assert python(tab, "' '.join(answers)") == "shared shared"


@pytest.fixture
def opened_up(site, new_tab):
    """Opens a phone's tab whose Python can be reached, after a script of the test's."""

    def opened_up(script=""):
        tab = new_tab(PHONE, service_workers="block")
        tab.page.add_init_script(OPEN_UP + script)
        return tab.open(site + QUICK)

    return opened_up


def test_a_wake_lock_is_asked_for_on_each_tap_while_it_is_wanted_and_not_held(opened_up):
    tab = opened_up(WAKE_LOCK_FOR_A_TAP)

    def held_after_a_tap():
        tab.page.touchscreen.tap(1, 1)
        return tab.page.evaluate("locks.map((lock) => !lock.released)")

    assert held_after_a_tap() == []
    python(tab, "host.keep_awake(True)")
    assert held_after_a_tap() == held_after_a_tap() == [True]
    tab.page.evaluate("locks[0].release()")  # as when the tab is hidden
    assert held_after_a_tap() == [False, True]
    python(tab, "host.keep_awake(False)")
    assert held_after_a_tap() == [False, False]


@pytest.mark.parametrize(
    ("script", "before", "after"),
    [
        ("navigator.storage.persist = async () => true;", False, False),
        (REFUSING, False, True),
        ("delete StorageManager.prototype.persist;", True, True),
        (REFUSING + AS_AN_APP, False, False),
    ],
    ids=["granted", "refused", "absent", "app"],
)
def test_storage_may_be_lost_unless_the_browser_keeps_it(opened_up, script, before, after):
    tab = opened_up(script)
    assert python(tab, "host.may_lose_storage()") == before
    python(tab, "host.keep_storage()")
    assert python(tab, "host.may_lose_storage()") == after


def test_progress_is_carried_in_an_apps_address_a_new_tab_or_a_large_file(opened_up, site):
    tab, fragment = opened_up(), "#progress=" + "Az09-_" * 10_000
    session = tab.page.context.new_cdp_session(tab.page)
    for ending in (fragment, ""):
        python(tab, f"host.start_app_at({ending!r})")
        found = session.send("Page.getAppManifest")
        app = found["manifest"]
        assert (found["errors"], app["startUrl"], app["id"]) == ([], site + ending, site)
        assert app["icons"][0]["url"] == site + "favicon.png"

    python(tab, "host.on_gesture(lambda: host.open_site('#ending'))")
    with tab.page.context.expect_event("page") as opened:
        tab.page.touchscreen.tap(1, 1)
    opened.value.wait_for_url(site + "#ending", wait_until="commit")
    opened.value.close()

    with tab.page.expect_download() as download:
        python(tab, "host.save_file('all.json', 'তাস ' * 2_000_000)")
    assert download.value.path().stat().st_size == 20_000_000
    python(
        tab, "got = []; host.accept_file(20_000_000, got.append); host.on_gesture(host.choose_file)"
    )
    with tab.page.expect_file_chooser() as chooser:
        tab.page.wait_for_timeout(100)  # listening takes a moment, and a tap can beat it
        tab.page.touchscreen.tap(1, 1)
    chooser.value.set_files(download.value.path())
    tab.page.wait_for_function("pyodide.runPython('len(got)')")
    assert python(tab, "got[0].decode() == 'তাস ' * 2_000_000")
