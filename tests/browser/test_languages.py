"""Malayalam is fetched only when it is chosen, and is kept from then on."""

import shutil

from tests.browser.faulty_host import faulty_host
from tests.browser.test_page import publish
from tests.serving import serving

QUICK = "?level=easy&seed=7&speed=instant"
# Notes each language that the game shows, from its first frame on.
LISTEN = """window.spoken = new Set();
let state;
Object.defineProperty(window, "twentynine", {
  get: () => state,
  set(next) { spoken.add((state = next).language); },
});"""
IS_KEPT = "async () => Boolean(await caches.match(PARTS['language-ml'].files.archive.url))"


def wait_until_kept(tab):
    for _ in range(1000):
        if tab.page.evaluate(IS_KEPT):
            return
        tab.page.wait_for_timeout(50)
    raise AssertionError("the language was never stored")


def wait_for(tab, condition):
    tab.page.wait_for_function(condition)
    tab.ready()


def test_it_is_fetched_only_when_chosen_and_a_failure_keeps_the_old_language(site_folder, new_tab):
    tab = new_tab()
    tab.page.add_init_script(LISTEN)
    with faulty_host(site_folder) as host:
        tab.open(host.address + QUICK).press("more", "language")
        tab.page.wait_for_function("navigator.serviceWorker.controller")
        assert not tab.page.evaluate(IS_KEPT) and not any("ml.bin" in r for r in tab.requests)

        host.faults["ml.bin"] = "half"
        tab.press("language-other")
        wait_for(tab, "twentynine.text.some((line) => line.includes('করা গেল না'))")
        assert tab.page.evaluate("storedItem('settings').language") == tab.state["language"] == "bn"

        host.faults.clear()
        tab.press("language-other")
        wait_for(tab, "twentynine.language === 'ml'")
        wait_until_kept(tab)
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.page.context.set_offline(True)
    assert tab.reload().page.evaluate("[...spoken]") == ["ml"]


def test_a_browser_that_prefers_it_starts_in_it_and_so_does_the_next_release(
    site_folder, new_tab, tmp_path, monkeypatch
):
    folder, tab = shutil.copytree(site_folder, tmp_path / "site"), new_tab(locale="ml-IN")
    tab.page.add_init_script(LISTEN)
    with serving(folder) as address:
        assert tab.open(address + QUICK).page.evaluate("[...spoken]") == ["ml"]
        wait_until_kept(tab)
        publish(folder, tab, "Second release.", monkeypatch)
    tab.page.context.set_offline(True)
    assert tab.reload().page.evaluate("[...spoken]") == ["ml"]
    assert "Second release." in tab.press("more", "language", "back").text
