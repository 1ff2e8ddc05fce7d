"""Loading always has a way forward, in the player's language."""

import json
import re

import pytest
from playwright.sync_api import expect

from game.web.packing import PAGE
from tests.browser.faulty_host import faulty_host
from tests.serving import serving
from tests.web.quick_site import build_test_site, first_download_size

WORDS = json.loads((PAGE / "words.json").read_text("utf-8"))
WASM = "pyodide.asm.wasm"
QUICK = "?level=easy&seed=7&speed=instant"
PATIENCE = {"timeout": 90_000}


@pytest.fixture
def host(site_folder):
    with faulty_host(site_folder) as running:
        yield running


def shows(tab, element, text):
    expect(tab.page.locator(f"#{element}")).to_be_visible(**PATIENCE)
    expect(tab.page.locator(f"#{element}")).to_have_text(text, **PATIENCE)


def details(tab):
    return tab.page.input_value("#notice-details")


def stalled(host, tab, site_folder, query=""):
    """Open the page, and wait until it has all but the last half of the runtime."""
    host.faults[WASM] = "stall"
    tab.page.clock.install()
    tab.page.goto(host.address + query)
    expect(tab.page.locator("#awaited")).to_have_text(WASM, **PATIENCE)
    parts = tab.page.evaluate("Object.values(PARTS.start.files)")
    total = sum(part["size"] for part in parts)
    done = total - next(site_folder.glob(f"*/{WASM}")).stat().st_size / 2
    tab.page.wait_for_function("(share) => progress.value > share - 1e-6", arg=done / total)
    return done, total


@pytest.mark.parametrize(
    ("query", "stored", "browser_languages", "expected"),
    [
        ("", None, ["fr", "hi-IN", "en"], "hi"),
        ("", None, ["fr"], "en"),
        ("", '{"language": "bn"}', ["hi"], "bn"),
        ("", '{"language": "auto"}', ["hi"], "hi"),
        ("", "{damaged", ["bn-BD"], "bn"),
        ("?lang=HI", '{"language": "bn"}', ["en"], "hi"),
        ("?language=bn", None, ["en"], "bn"),
        ("?lang=auto", '{"language": "bn"}', ["hi"], "hi"),
        ("?lang=constructor", '{"language": "bn"}', ["hi"], "bn"),
    ],
)
def test_it_speaks_the_language_that_the_game_will(
    host, new_tab, query, stored, browser_languages, expected
):
    host.faults[WASM] = "stall"
    tab = new_tab()
    languages = f"{{ value: {json.dumps(browser_languages)} }}"
    tab.page.add_init_script(f"Object.defineProperty(navigator, 'languages', {languages})")
    if stored:
        tab.page.add_init_script(f"localStorage['twentynine.settings'] = {json.dumps(stored)}")
    tab.page.goto(host.address + query)
    shows(tab, "loading-title", WORDS[expected]["title"])
    assert tab.page.get_attribute("html", "lang") == expected


def test_a_wait_has_megabytes_and_tips_and_a_stall_can_be_waited_out(host, new_tab, site_folder):
    tab = new_tab()
    done, total = stalled(host, tab, site_folder)
    shows(tab, "megabytes", f"{done / 1e6:.1f} of {total / 1e6:.1f} MB")
    tip = tab.page.text_content("#tip")
    assert tip in WORDS["en"].values()
    tab.page.clock.fast_forward(8_000)
    expect(tab.page.locator("#tip")).not_to_have_text(tip)
    tab.page.clock.fast_forward(16_000)
    shows(tab, "status", WORDS["en"]["stalled"])
    shows(tab, "awaited", WASM)
    host.flow.set()
    assert "continue" in tab.ready().ids


def test_a_stalled_download_can_be_tried_again(host, new_tab, site_folder):
    tab = new_tab()
    stalled(host, tab, site_folder, QUICK + "&lang=bn")
    assert not any(digit in tab.page.text_content("#megabytes") for digit in "0123456789")
    tab.page.clock.fast_forward(16_000)
    host.faults.clear()
    with tab.page.expect_navigation():
        tab.page.get_by_role("button", name=WORDS["bn"]["retry"]).click()
    assert tab.ready().screen == "menu"


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("game.bin", "html"),
        ("stdlib.bin", "half"),
        (WASM, "flipped"),
        ("pyodide.js", "missing"),
        ("boot.js", "html"),
        ("bridge.js", "half"),
        ("reader.js", "empty"),
    ],
)
def test_a_bad_file_is_named_and_a_retry_passes_its_cached_copy(host, new_tab, name, fault):
    host.faults[name] = fault
    tab = new_tab()
    tab.page.goto(host.address + QUICK + "&lang=hi")
    shows(tab, "notice-text", WORDS["hi"]["unloaded"])
    assert name in details(tab) and ("(404)" in details(tab)) == (fault == "missing")
    host.faults.clear()
    with tab.page.expect_navigation():
        tab.page.get_by_role("button", name=WORDS["hi"]["retry"]).click()
    assert tab.ready().screen == "menu"


def test_a_bad_offline_copy_is_passed_and_mended(site, new_tab):
    tab = new_tab().open(site + QUICK)
    tab.page.wait_for_function("navigator.serviceWorker.controller")
    spoiled = tab.page.evaluate("""async () => {
        const cache = await caches.open((await caches.keys())[0]);
        const urls = (await cache.keys()).map((key) => key.url).filter((url) => /boot.js|stdlib/.test(url));
        for (const url of urls) await cache.put(url, new Response("rot"));
        return urls;
    }""")
    assert len(spoiled) == 2 and tab.reload().screen == "menu"
    tab.page.evaluate(
        """async (urls) => {
            for (const url of urls) {
                for (let tries = 0; tries < 3000 && !(await caches.match(url)); tries++) await new Promise((wake) => setTimeout(wake, 20));
            }
        }""",
        spoiled,
    )
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.page.context.set_offline(True)
    assert tab.reload().screen == "menu"


@pytest.mark.parametrize(
    ("ageing", "feature"),
    [
        ("delete window.DecompressionStream", "DecompressionStream"),
        ("delete window.WebAssembly", "WebAssembly"),
        ("WebAssembly.validate = () => false", "WebAssembly exceptions"),
        ("WebAssembly.validate = (module) => !module.includes(123)", "WebAssembly SIMD"),
    ],
)
def test_an_old_browser_is_told_to_update_before_it_downloads(site, new_tab, ageing, feature):
    tab = new_tab(locale="bn-BD")
    tab.page.add_init_script(ageing)
    tab.page.goto(site)
    shows(tab, "notice-title", WORDS["bn"]["outdated.title"])
    assert f"no {feature}." in details(tab)
    assert not [url for url in tab.requests if "runtime-" in url]


def test_a_site_built_with_no_compiler_is_no_larger_and_plays(site_folder, new_tab, tmp_path):
    build_test_site(tmp_path, is_precompiled=False)
    assert first_download_size(tmp_path) < first_download_size(site_folder)
    with serving(tmp_path) as address:
        tab = new_tab().open(address + QUICK).press("play")
        tab.move()
        assert tab.screen == "table"


def crash(tab, pressing):
    tab.page.evaluate("() => { Element.prototype.remove = null; }")
    tab.page.mouse.click(*tab.centre(pressing))
    shows(tab, "notice-title", WORDS["en"]["crashed.title"])


def test_a_crash_says_that_the_match_is_saved_and_copied_when_it_is(site, new_tab):
    tab = new_tab(permissions=["clipboard-read"]).open(site + QUICK).press("play")
    crash(tab, tab.actions[0])
    shows(tab, "notice-text", WORDS["en"]["crashed.saved"])
    assert re.search(r'host/browser/page.py", line \d+, in publish', details(tab))
    tab.page.click("#notice-copy")
    shows(tab, "notice-copied", WORDS["en"]["copy.done"])
    assert tab.page.evaluate("navigator.clipboard.readText()") == details(tab)


def test_a_crash_claims_no_save_and_no_copy_that_was_refused(site, new_tab):
    tab = new_tab().open(site + QUICK).press("play")
    tab.page.evaluate("""() => {
        Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); };
        document.execCommand = () => false;
        navigator.clipboard.writeText = () => Promise.reject(new DOMException("no", "NotAllowedError"));
    }""")
    tab.move()  # this move is not saved, and the game says so
    crash(tab, "continue")
    shows(tab, "notice-text", WORDS["en"]["crashed"])
    tab.page.click("#notice-copy")
    shows(tab, "notice-copied", WORDS["en"]["copy.refused"])
