"""The site on a stand-in for each host that the manual names."""

import re

import pytest

from tests.browser.tab import PHONE
from tests.browser.test_host import OPEN_UP, python
from tests.web.hosts import firebase, github_pages, itch
from tests.web.quick_site import build_test_site


def test_a_whole_match_from_the_zip_as_itch_io_serves_it(tmp_path, new_tab):
    build_test_site(
        tmp_path / "site", zip_file=tmp_path / "29.zip", site_address="http://127.0.0.1:9/"
    )
    query = "?v=1732313724&rules=bangladesh&target=2&level=easy&seed=12&speed=instant"
    with itch(tmp_path / "29.zip", query) as address:
        tab = new_tab(PHONE)
        tab.page.add_init_script(OPEN_UP)
        tab.open_frame(address).press("play").play_until("match-over")
        assert max(map(abs, tab.state["score"].values())) >= 2 and "reveal" in tab.pressed
        assert python(tab, "f'{host.is_framed} {host.site}'") == "True http://127.0.0.1:9/"
        tab.frame.evaluate("""async () => {
            const load = makeLoader(Promise.resolve(pyodide));
            for (const name of ["later", "practice", "online", "language-ml"]) await load(name);
        }""")


def test_a_frame_whose_site_was_not_named_has_no_address_to_share(site_zip, new_tab):
    with itch(site_zip) as address:
        tab = new_tab()
        tab.page.add_init_script(OPEN_UP)
        assert python(tab.open_frame(address), "(host.is_framed, host.site) == (True, '')")


@pytest.mark.parametrize("host", [github_pages, firebase])
def test_it_starts_on_a_host_that_compresses_and_then_starts_offline(host, site_folder, new_tab):
    tab = new_tab()
    tab.page.add_init_script(OPEN_UP)
    with host(site_folder) as address:
        tab.open(address).page.wait_for_function("navigator.serviceWorker.controller")
        site = address.rstrip("/") + "/"
        assert python(tab, "f'{host.is_framed} {host.site}'") == f"False {site}"
        assert float(re.findall(r"[\d.]+", tab.page.text_content("#megabytes"))[-1]) < 7
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.page.context.set_offline(True)
    tab.open(site + "?level=expert&seed=7&speed=instant").press("play").move()
    assert tab.screen == "table"
