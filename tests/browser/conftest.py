import pytest

from tests.browser.returning import WatchingHost
from tests.browser.tab import DESKTOP, Tab, chromium
from tests.serving import serving
from tests.web.quick_site import build_test_site
from tests.web.runtime_choice import RUNTIME


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "some/sub path"
    build_test_site(folder, stock=RUNTIME == "pygbag", zip_file=folder.with_suffix(".zip"))
    return folder


@pytest.fixture(scope="session")
def site_zip(site_folder):
    return site_folder.with_suffix(".zip")


@pytest.fixture(scope="session")
def site(site_folder):
    with serving(site_folder.parent.parent) as address:
        yield address + "some/sub%20path/"


@pytest.fixture(scope="session")
def watched_site(site_folder):
    with serving(site_folder, WatchingHost) as address:
        yield address


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def new_tab(browser):
    """Opens a tab as a first-time visitor, or beside another. No tab may end with an error."""
    tabs = []

    def new_tab(device=DESKTOP, beside=None, keeps=False, **options):
        context = beside.page.context if beside else browser.new_context(**device, **options)
        tabs.append(Tab(context, touch=device.get("has_touch", False), keeps=keeps))
        return tabs[-1]

    yield new_tab
    for tab in tabs:
        tab.page.context.close()
    assert [error for tab in tabs for error in tab.errors] == []
