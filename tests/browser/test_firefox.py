import shutil
import socket
from functools import partial

import pytest
from marionette_driver.marionette import Marionette

from tests.browser.driven import Driven
from tests.browser.returning import play_across_return_visits


@pytest.fixture
def firefox(tmp_path):
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    assert path, "this test needs Firefox on the PATH"
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    driver = Marionette(
        bin=path, headless=True, port=port, gecko_log=str(tmp_path / "log"), workspace=str(tmp_path)
    )

    def click(x, y):
        pointer = driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        pointer.pointer_move(x, y).click().perform()

    try:
        driver.start_session()
        yield Driven(driver.navigate, partial(driver.execute_script, sandbox="system"), click)
    finally:
        driver.quit(in_app=False)
        driver.cleanup()


def test_return_visits_and_the_bots_in_firefox(watched_site, firefox):
    play_across_return_visits(firefox, watched_site)
    firefox.play_until("hand-summary")
    firefox.check_the_worker()
