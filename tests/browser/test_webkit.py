"""WebKitGTK, which is Safari's engine. It has no headless mode, so it runs under Xvfb."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.webkitgtk.service import Service

from tests.browser.driven import Driven
from tests.browser.returning import play_across_return_visits


@pytest.fixture
def display():
    """Xvfb picks a free number, and prints it when ready."""
    assert shutil.which("Xvfb"), "this test needs Xvfb on the PATH"
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@pytest.fixture
def webkit(display, tmp_path):
    path = shutil.which("WebKitWebDriver")
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
    assert path and browser, "this test needs WebKitGTK's driver and its MiniBrowser"
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(browser)
    options.add_argument("--automation")
    env = {**os.environ, "DISPLAY": display, "GDK_BACKEND": "x11", "HOME": str(tmp_path)}
    with webdriver.WebKitGTK(options=options, service=Service(path, env=env)) as driver:

        def click(x, y):
            actions = ActionBuilder(driver, duration=0)
            actions.pointer_action.move_to_location(x, y).click()
            actions.perform()

        yield Driven(driver.get, driver.execute_script, click)


def test_return_visits_and_the_bots_in_webkit(watched_site, webkit):
    play_across_return_visits(webkit, watched_site)
    webkit.play_until("hand-summary")
    webkit.check_the_worker()
