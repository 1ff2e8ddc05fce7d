"""A family's evening in real browsers, on small phones, with a double tap on everything.

With TWENTYNINE_SHOTS set to a folder, it leaves a picture of each screen there.
"""

import os
from pathlib import Path

from tests.browser.players import look, until
from tests.relay import Mosquitto

SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}


def tap_twice(tab, name):
    """In one call, so that a busy machine cannot make two taps of it."""
    tab.page.mouse.dblclick(*tab.centre(name))


def press(tab, *names):
    for name in names:
        until(lambda name=name: name in tab.ids, tab)
        tab.after(lambda name=name: tap_twice(tab, name))
    return tab


def type_in(tab, field, text):
    until(lambda: field in tab.ids, tab)
    tab.page.touchscreen.tap(*tab.centre(field))
    tab.page.keyboard.insert_text(text)
    until(
        lambda: tab.state["controls"] and text in [c.get("value") for c in tab.state["controls"]],
        tab,
    )
    return tab


def shot(tab, name):
    if folder := os.environ.get("TWENTYNINE_SHOTS"):
        tab.page.wait_for_timeout(400)
        tab.page.screenshot(path=Path(folder) / f"{name}.png")


def play(tabs, is_done, but_not_on=""):
    def moves():
        for tab in tabs:
            wanted = [name for name in ("stand-in", "double", "play-out") if name in tab.ids]
            if tab.screen != but_not_on and (wanted or tab.actions or "continue" in tab.ids):
                tap_twice(tab, (wanted or [tab.plainest])[0])

    until(is_done, *tabs, meanwhile=moves, seconds=400)


def finish_match(tabs):
    """A doubled hand is enough to win it."""
    play(tabs, lambda: all(tab.screen == "match-over" for tab in tabs), but_not_on="match-over")
    assert len({str(tab.state["score"]) for tab in tabs}) == 1
    shot(tabs[0], "match-over")
    # A tap is lost if a late grade has just moved the button, so it may take another.
    play(tabs, lambda: all(tab.screen == "lobby" and tab.ids for tab in tabs))


def test_an_evening_and_the_friday_after(site, new_tab):
    def arrive(name):
        tab = new_tab(SMALL_PHONE).open(link)
        assert "Asha invites you" in tab.text
        shot(tab, "invited")
        press(type_in(tab, "name", name), "continue")
        until(lambda: tab.state["invite"], tab)
        return tab

    with Mosquitto() as relay:
        asha = new_tab(SMALL_PHONE).open(
            f"{site}?speed=instant&level=easy&rules=doubling=set&target=2&relay={relay.url}"
        )
        press(type_in(press(asha, "online"), "name", "Asha"), "host")
        until(lambda: asha.screen == "lobby", asha)
        link = asha.state["invite"]["link"].replace("?", "?speed=instant&")
        lakshmi, rumi, deepa = map(arrive, ("ലക്ഷ്മി", "রুমি", "Deepa"))
        press(deepa, "seat:North")
        until(lambda: lakshmi.state["seat"] == "East" and "ലക്ഷ്മി" in asha.text, asha, lakshmi)
        shot(asha, "lobby")
        press(asha, "start")

        # A cousin comes late, and Rumi's battery dies.
        family = [asha, lakshmi, deepa]
        play([*family, rumi], lambda: len(rumi.state["hand"]) == 7)
        rumi.page.close()
        cousin, borrowed = arrive("Cousin"), arrive("রুমি")
        until(lambda: cousin.screen == "table", cousin)
        assert (cousin.state["seat"], cousin.state["hand"]) == (None, [])
        press(type_in(press(cousin, "talk", "tray-type"), "line", "<b>who's winning?"), "send")
        until(lambda: "Cousin: <b>who's winning?" in asha.text, asha)
        shot(asha, "typed")
        shot(press(lakshmi, "talk"), "tray")
        press(lakshmi, "tray-throw", "throw:South")
        shot(asha, "thrown")
        until(lambda: "admit" in deepa.ids, deepa)
        shot(deepa, "admit")
        shot(cousin, "watching")
        press(deepa, "admit")
        family += [cousin, borrowed]
        finish_match(family)
        assert borrowed.state["seat"] == "West" and cousin.state["seat"] is None

        # New rules, new partners, and the cousin gets a game.
        shot(cousin, "lobby-watching")
        press(cousin, "give-way")
        until(lambda: cousin.state["seat"], cousin)
        until(lambda: any("start" in tab.ids for tab in family), *family)
        host = next(tab for tab in family if "start" in tab.ids)
        type_in(press(host, "table-rules"), "table-name", "Fridays")
        shot(host, "table-settings")
        press(host, "house-rules").press("option-direction-next")
        press(host, "back")
        before = [look(tab).state["seat"] for tab in family]
        press(host, "continue", "shuffle")
        until(lambda: [tab.state["seat"] for tab in family] != before, *family)
        until(lambda: "Fridays" in cousin.text and "with changes" in cousin.text, cousin)
        press(host, "start")
        finish_match(family)
        seat = deepa.state["seat"]

        # A week on, the relay remembers nothing, and the host is not the first to come.
        for tab in family:
            tab.page.close()
        relay.restart()
        deepa = new_tab(SMALL_PHONE, beside=deepa).open(link)
        asha = new_tab(SMALL_PHONE, beside=asha).open(link.partition("#")[0])
        shot(asha, "menu")
        assert any(each["label"].startswith("Fridays.") for each in asha.state["controls"])
        press(asha, "resume", "talk", "say:hello")
        until(lambda: "Asha: Hello!" in deepa.text, deepa)
        assert deepa.state["seat"] == seat
        shot(press(deepa, "tally"), "tally")
        rows = [line for line in deepa.state["text"] if "All time" in line]
        assert len(rows) == 5 and sum(int(row[-1]) for row in rows) == 8
