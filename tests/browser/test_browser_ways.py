"""Back, the clipboard, files, sound and fields: where the game must agree with the browser."""

import json

from game.engine.seats import Seat
from game.store.links.hand_link import link_to
from tests.browser.tab import PHONE
from tests.browser.test_page import QUICK, stored, to_first_card
from tests.hands import finished


def go_back(tab):
    return tab.after(lambda: tab.page.evaluate("history.back()")).screen


def test_back_closes_one_screen_at_a_time_and_then_leaves(site, new_tab):
    tab = new_tab()
    tab.page.goto(site + "licences/README.txt")
    to_first_card(tab.open(site + QUICK)).press("pause", "settings")
    assert [go_back(tab) for _ in range(3)] == ["pause", "table", "menu"]
    tab.press("more", "players", "back", "resume", "pause").reload()
    tab.page.wait_for_function("history.state.depth === 0")
    tab.page.go_back()
    assert tab.page.url.endswith("README.txt")


def test_a_hands_link_stays_in_the_address_only_while_it_is_open(site, new_tab):
    tab = new_tab().open(link_to(site + QUICK, finished(3), Seat.SOUTH))
    assert tab.reload().screen == "opened-hand"
    tab.press("play-deal").move()
    assert tab.page.url == site + QUICK and "resume" in tab.reload().ids
    tab.after(lambda: tab.page.goto(link_to(site + QUICK, finished(4), Seat.SOUTH)))
    assert (tab.screen, go_back(tab)) == ("opened-hand", "menu")
    assert tab.reload().screen == "menu"


def test_a_copy_is_made_within_the_tap_and_a_refusal_is_not_called_a_copy(site, new_tab):
    tab = new_tab(PHONE)
    tab.page.add_init_script("""navigator.clipboard.writeText = () => {
        window.copiedDuring = window.event?.type;
        return Promise.reject(new DOMException("refused", "NotAllowedError"));
    }""")
    tab.open(link_to(site, finished(3), Seat.SOUTH)).press("share", "copy-link")
    tab.page.wait_for_function("twentynine.text.some((line) => line.includes('by hand'))")
    assert tab.page.evaluate("copiedDuring") == "pointerup" and "✓" not in tab.ready().text
    assert tab.page.input_value("#notice-details").startswith(site + "#hand=")


def test_everything_goes_to_another_browser_in_a_file(site, new_tab, tmp_path):
    tab = to_first_card(new_tab().open(site + QUICK))
    cards = tab.state["hand"]
    with tab.page.expect_download() as download:
        tab.press("pause", "leave", "more", "saves", "export")
    download.value.save_as(good := tmp_path / download.value.suggested_filename)
    (huge := tmp_path / "holiday.mp4").write_bytes(bytes(30_000_000))

    other = new_tab(PHONE)
    other.page.on("filechooser", lambda _: None)  # listening takes a moment, and a tap can beat it
    other.open(site + QUICK).press("more", "saves")
    for file, said in ((huge, "at most"), (good, "are here now")):
        assert stored(other, "match") is None
        with other.page.expect_file_chooser() as chooser:
            other.page.touchscreen.tap(*other.centre("import"))
        chooser.value.set_files(file)
        other.page.wait_for_function("twentynine.screen === 'notice'")
        assert said in other.ready().text
        other.press("continue")
    assert other.press("back", "resume").state["hand"] == cards


def test_the_field_itself_holds_a_name_to_whole_letters(site, new_tab):
    tab = new_tab(PHONE).open(site + QUICK).press("more", "players", "name-0")
    tab.after(lambda: tab.page.keyboard.insert_text("ক্ষি" * 20))
    assert (
        tab.page.input_value("input")
        == "ক্ষি" * 16
        == json.loads(stored(tab, "settings"))["names"][0]
    )
    assert "up to 16 letters" in tab.text


def test_two_tabs_settings_add_up(site, new_tab):
    first = new_tab().open(site + "?seed=1")
    second = new_tab(beside=first).open(site + "?seed=1")
    first.press("more", "players", "person-2", "back", "setup", "rules-previous")
    second.page.wait_for_function("twentynine.text.join().includes('With the pair')")
    second.ready().press("setup", "target-next")
    settings = json.loads(stored(second, "settings"))
    assert (settings["rules"], settings["people"][2]) == ("royals target=7", True)


def test_sound_comes_back_after_an_interruption_and_storage_is_asked_to_last(site, new_tab):
    tab = new_tab()
    tab.page.add_init_script("""window.contexts = [];
        window.AudioContext = class extends AudioContext { constructor() { super(); contexts.push(this); } };
        navigator.storage.persist = async () => { window.askedToLast = true; };""")
    to_first_card(tab.open(site + QUICK))
    made = tab.page.evaluate("""() => {
        Object.defineProperty(contexts.at(-1), "state", { value: "interrupted" });
        return contexts.length;
    }""")
    tab.press("pause")
    assert tab.page.evaluate("[contexts.length, askedToLast]") == [made + 1, True]


def test_a_phone_at_pixel_ratio_3_is_sharp(site, new_tab):
    tab = to_first_card(new_tab({**PHONE, "device_scale_factor": 3}).open(site + QUICK))
    assert tab.page.evaluate("[canvas.width, canvas.height]") == [1170, 2532]
