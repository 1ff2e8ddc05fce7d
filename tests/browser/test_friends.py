"""Friends in real browsers and a window, through Debian's mosquitto on loopback."""

import json
import subprocess
import sys

import pytest

from game.engine import read_record
from game.engine.seats import Seat
from tests.browser.players import HIDE, host_table, join_table, move, play_until, press, until
from tests.browser.tab import PHONE
from tests.browser.test_page import stored
from tests.relay import Mosquitto


@pytest.fixture
def relay():
    with Mosquitto() as running:
        yield running


def records(statistics):
    return [hand["record"] for hand in json.loads(statistics)["recent"]]


def hand_at(host):
    return read_record(json.loads(stored(host, "online"))["hosting"]["deal"]["record"])


def shows(tab, hand):
    cards = hand.cards_of(Seat[tab.state["seat"].upper()])
    return set(tab.state["hand"]) == {card.name for card in cards}


def play_to_a_trick(most_cards, *tabs):
    def is_mid_trick():
        return any(
            len(tab.state["hand"]) in range(5, most_cards + 1) and tab.actions for tab in tabs
        )

    until(is_mid_trick, *tabs, meanwhile=lambda: [move(tab) for tab in tabs])


def test_a_whole_match_with_a_dead_relay_a_restart_and_reloads(site, new_tab, relay):
    host = new_tab(PHONE)
    host.page.add_init_script("navigator.share = async ({ text }) => { window.shared = text; }")
    press(host_table(host, site, [Mosquitto(), relay], "&target=2"), "share")
    assert host.page.evaluate("shared").endswith(host.state["invite"]["link"])
    assert host.pressed == ["online", "host", "share"]
    guest = press(join_table(new_tab(), host, "&lang=bn"), "seat:East")
    until(lambda: guest.state["seat"] == "East", guest)
    press(host, "start")

    play_to_a_trick(7, host, guest)
    relay.restart()
    play_to_a_trick(6, host, guest)
    before = hand_at(host)  # a tab may be a move behind this, or have one on its way
    guest.reload()
    press(host.reload(), "resume")
    until(
        lambda: all(tab.state["seat"] and shows(tab, hand_at(host)) for tab in (host, guest)),
        host,
        guest,
    )
    after = hand_at(host)
    assert (after.deal, after.turns[: len(before.turns)]) == (before.deal, before.turns)

    play_until("hand-summary", host, guest)
    until(lambda: "✓ Deal checked" in host.text and "✓" in guest.text, host, guest)
    play_until("match-over", host, guest)
    assert records(stored(host, "statistics")) == records(stored(guest, "statistics")) != []
    assert (host.state["score"], stored(host, "match")) == (guest.state["score"], None)


def test_a_hidden_hosts_referee_and_bots_play_on(site, new_tab, relay):
    host = host_table(new_tab(), site, [relay], "&level=normal")
    host.page.evaluate(HIDE)
    guest = press(join_table(new_tab(), host), "seat:West")
    until(lambda: guest.state["seat"] == "West", guest)
    host.page.evaluate("showAgain()")
    press(host, "start")

    def hidden_while_the_guest_moves():
        """Returns how many moves the bots then made."""
        until(lambda: guest.actions, host, guest, meanwhile=lambda: move(host))
        host.page.evaluate(HIDE)
        before = len(hand_at(host).turns)
        until(lambda: len(hand_at(host).turns) > before, guest, meanwhile=lambda: move(guest))
        until(lambda: hand_at(host).to_act in (Seat.SOUTH, Seat.WEST), guest)
        host.page.evaluate("showAgain()")
        guest.page.wait_for_timeout(500)
        return len(hand_at(host).turns) - before - 1

    assert any(hidden_while_the_guest_moves() for _ in range(5))


def test_a_hand_between_a_browser_and_the_window(site, new_tab, relay, own_data_folder):
    host = host_table(new_tab(), site, [relay])
    link = host.state["invite"]["link"].replace("?", "?speed=instant&")
    command = [sys.executable, "-m", "tests.browser.window_guest", link]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as window:
        try:
            until(lambda: "seat:North" not in host.ids and "start" in host.ids, host)
            play_until("hand-summary", press(host, "start"))
            seen = json.loads(window.communicate(timeout=120)[0].splitlines()[-1])
        finally:
            window.kill()
    assert (seen["seat"], seen["score"], window.returncode) == ("North", host.state["score"], 0)
    assert records((own_data_folder / "statistics.json").read_text()) == records(
        stored(host, "statistics")
    )
