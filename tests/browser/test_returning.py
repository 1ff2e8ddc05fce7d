"""What is kept to start faster. Firefox and WebKit have the first test in their own files."""

import io
import json

import pygame
import pytest

from tests.browser.driven import Driven
from tests.browser.returning import (
    early_buttons,
    play_across_return_visits,
    release,
    wait_until_kept,
)
from tests.browser.tab import PHONE

NAME = "Zarina Q"
IPHONE = "Mozilla/5.0 (iPhone)"  # for which Pyodide calls Python in another way
KEPT_TEXT = """async () => {
    const cache = await caches.open(releaseCache()), texts = [];
    for (const name of [SNAPSHOT, menuName()]) texts.push(await (await cache.match(KEPT_FOLDER + name)).text());
    return (words) => words.filter((word) => texts.some((text) => text.includes(word)));
}"""
# Sealed properly, so that only Pyodide can tell.
SWAP_SNAPSHOT = "keep(SNAPSHOT, snapshotKey(), new Uint8Array(1 << 25))"


def driven(tab):
    page = tab.page
    return Driven(page.goto, lambda code: page.evaluate(f"() => {{ {code} }}"), page.mouse.click)


def screenshot(tab, hiding):
    picture = pygame.image.load(io.BytesIO(tab.page.screenshot()))
    picture.fill("black", [hiding[side] * PHONE["device_scale_factor"] for side in "xywh"])
    return pygame.image.tobytes(picture, "RGB")


def test_return_visits_in_chromium(watched_site, new_tab):
    play_across_return_visits(driven(new_tab(keeps=True)), watched_site)


def test_the_menu_does_not_jump_and_nothing_kept_is_the_players(watched_site, new_tab):
    tab = new_tab(PHONE, keeps=True, user_agent=IPHONE)
    driver, address = driven(tab), f"{watched_site}?speed=instant"
    tab.open(address).press("more", "players", "name-0")
    tab.page.keyboard.type(NAME)
    tab.after(lambda: tab.page.keyboard.press("Enter")).press("back", "play")
    wait_until_kept(driver)
    seed = json.loads(tab.page.evaluate("localStorage['twentynine.match']"))["seed"]
    found = tab.page.evaluate_handle(KEPT_TEXT)
    assert found.evaluate("(find, words) => find(words)", [NAME, seed, "resume"]) == ["resume"]

    buttons = early_buttons(driver, address)
    line = {**buttons["setup"], "w": buttons["setup"]["width"], "h": buttons["setup"]["height"]}
    early = screenshot(tab, hiding=line)
    release(driver)
    assert screenshot(tab, hiding=line) == early
    assert list(buttons) == tab.ready().ids
    for control in tab.state["controls"]:
        place = [buttons[control["id"]][side] for side in ("x", "y", "width", "height")]
        assert place == pytest.approx([control[side] for side in "xywh"], abs=0.1)

    tab.page.evaluate(SWAP_SNAPSHOT)
    early_buttons(driver, address)
    tab.page.get_by_role("button", name="More").press("Enter")
    assert release(driver).screen == "more" and not driver.evaluate("isRestored")

    tab.page.evaluate("window.keep = () => {}")
    tab.page.set_viewport_size({"width": 360, "height": 640})
    assert tab.page.evaluate("readKept(menuName(), menuKey())") is None
