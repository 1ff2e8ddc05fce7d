"""A page that hears of a newer release fetches it, and comes back to the table."""

import shutil

import pytest

from tests.network.probed_site import Python, build_probed_site
from tests.serving import serving

FRAGMENT = "#table=ACDE-FHJK-LMPQ"
UPDATE = f"""
from game.host.browser.page import Page
Page.update_release(next(each for each in gc.get_objects() if type(each) is Page), {FRAGMENT!r})
"""
# Whether the page's own way of updating has begun to reload it.
RELOADS = """async () => {
    let isReloading = false;
    navigation.onnavigate = (event) => {
        if (event.navigationType !== "reload") return;
        isReloading = true;
        event.preventDefault();
    };
    await reloadIfOutOfDate(location.hash);
    navigation.onnavigate = null;
    return isReloading;
}"""


@pytest.fixture(scope="module")
def newer(probed_folder, tmp_path_factory):
    return build_probed_site(tmp_path_factory.mktemp("newer") / "site", "second")


@pytest.fixture
def folder(probed_folder, tmp_path):
    return shutil.copytree(probed_folder, tmp_path / "site")


def word(page):
    page.run("await open_network()\nfrom game.online import probe")
    return page("probe.WORD")


@pytest.mark.parametrize("workers", ["allow", "block"])
def test_it_reloads_into_the_newer_release_at_the_table(folder, newer, new_tab, workers):
    tab = new_tab(service_workers=workers)
    with serving(folder) as address:
        # The relay is named so that no other is dialled once the page is at the table.
        page = Python(tab.open(f"{address}?relay=ws://127.0.0.1:1"))
        if workers == "allow":
            tab.page.wait_for_function("navigator.serviceWorker.controller")
        assert word(page) == "first"
        assert not tab.page.evaluate(RELOADS)
        shutil.copytree(newer, folder, dirs_exist_ok=True)
        tab.page.add_init_script("window.openedAt = location.search + location.hash")
        with tab.page.expect_event("load"):
            page.run(UPDATE)
        assert tab.page.evaluate("openedAt") == f"?relay=ws://127.0.0.1:1{FRAGMENT}"
        assert word(Python(tab.ready())) == "second"
        assert not tab.page.evaluate(RELOADS)


def test_it_waits_for_a_whole_release_and_then_tries_only_once(folder, newer, new_tab):
    with serving(folder) as address:
        tab = new_tab().open(address)
        tab.page.wait_for_function("navigator.serviceWorker.controller")
        for name in ("index.html", "sw.js"):  # as in the middle of an upload
            shutil.copy(newer / name, folder)
        kernel = shutil.move(folder / "kernel", folder.parent)
        assert not tab.page.evaluate(RELOADS)
        shutil.rmtree(kernel)
        shutil.copytree(newer, folder, dirs_exist_ok=True)
        assert tab.page.evaluate(RELOADS)
        assert not tab.page.evaluate(RELOADS)  # though it is still the older page
