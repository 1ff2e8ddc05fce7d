"""Friends in real browsers and a window, through Debian's mosquitto on loopback."""

import json
import re
import subprocess
import sys
from itertools import combinations

import pytest

from game.engine.seats import Seat
from game.host.native.sodium import NativeSodium
from game.online.client.replica import Replica
from game.online.client.storage import RoomStorage, read_saved_room
from game.online.deal.entries import Kind, chunks
from game.online.deal.pack import PLACES
from game.online.identity import Identity
from game.online.seat_save import room_item
from game.store.profile import Profile
from tests.browser.players import HIDE, host_table, join_table, move, play_until, press, until
from tests.browser.returning import UNTIL_KEPT
from tests.browser.tab import PHONE
from tests.browser.test_page import stored
from tests.memory import Memory
from tests.relay import Mosquitto


@pytest.fixture
def relay():
    with Mosquitto() as running:
        yield running


def records(statistics):
    return [hand["record"] for hand in json.loads(statistics)["recent"]]


def storage_of(tab):
    items = tab.page.evaluate("({ ...localStorage })")
    return Memory({name.removeprefix("twentynine."): text for name, text in items.items()})


def replica_in(storage, code):
    saved = RoomStorage(Profile(storage), code, ())
    return Replica(Identity(NativeSodium(), saved.room.secret), saved)


def cards_in(storage, code):
    """Each card that a device's storage names, or that any of the keys in it turn up together."""
    found = set(re.findall(r"[\s\"](\w{1,2}[SHDC])(?=[\s\"\\])", " ".join(storage.values())))
    replica = replica_in(storage, code)
    pack = replica.packs[replica.room.pack.id]
    assert not pack.all(Kind.SEED) and not pack.all(Kind.PART)
    keys = [{own} for own in replica.participants[pack.id].seed.slot_keys]
    for entry in pack.entries.values():
        if entry.kind in PLACES:
            slots = pack.plan.slots_of_others(entry.subject, PLACES[entry.kind])
            for slot, key in zip(slots, chunks(entry.data), strict=True):
                keys[slot].add(key)
        elif entry.kind is Kind.MOVE and len(entry.data) == 33:
            keys[entry.data[0]].add(entry.data[1:])
    for point, held in zip(pack.points, keys, strict=True):
        subsets = (some for size in range(len(held)) for some in combinations(held, size + 1))
        opened = (pack.faces.open(point, some) for some in subsets)
        found.update(card.name for card in opened if card is not None)
    return found


def play_to_a_trick(most_cards, *tabs, before_each_move=lambda: None):
    def is_mid_trick():
        return any(
            len(tab.state["hand"]) in range(5, most_cards + 1) and tab.actions for tab in tabs
        )

    def moves():
        if any(tab.actions for tab in tabs):
            before_each_move()
        for tab in tabs:
            move(tab)

    until(is_mid_trick, *tabs, meanwhile=moves)


def test_a_private_match_outlives_a_relay_s_restart_a_reload_and_its_host(site, new_tab, relay):
    host = new_tab(PHONE)
    host.page.add_init_script("navigator.share = async ({ text }) => { window.shared = text; }")
    press(host_table(host, site, [Mosquitto(), relay], "&rules=doubling=set&target=2"), "share")
    assert host.page.evaluate("shared").endswith(host.state["invite"]["link"])
    assert host.pressed == ["online", "host", "share"]
    code = host.state["invite"]["code"]
    east = press(join_table(new_tab(), host, "&lang=bn"), "seat:East")
    until(lambda: east.state["seat"] == "East", east)
    guests = east, join_table(new_tab(), host)
    press(host, "start")
    snapshots = []

    def note_storage():
        # The hands are read afterwards, so that no card in them has been played yet.
        storage = storage_of(host)
        hands = [set(tab.page.evaluate("twentynine.hand")) for tab in (host, *guests)]
        if all(hands) and not any(host.state["score"].values()):
            snapshots.append((storage, hands))

    play_to_a_trick(7, host, *guests, before_each_move=note_storage)
    relay.restart()
    held = east.state["hand"]
    east.reload()
    until(lambda: east.state["hand"] and set(east.state["hand"]) <= set(held), east)
    play_to_a_trick(6, host, *guests, before_each_move=note_storage)

    first_pack = replica_in(snapshots[0][0], code).room.pack
    seen = set()
    for storage, (_, *others) in snapshots:
        room = replica_in(storage, code).room
        if room.pack == first_pack and not room.ending:  # a finished hand is public
            seen |= (cards := cards_in(storage, code))
            assert not cards & set.union(*others)
    assert snapshots[0][1][0] <= seen  # the same search does find its own cards

    hand = replica_in(storage_of(host), code).room.pack
    host.page.close()
    until(
        lambda: any("stand-in" in tab.ids for tab in guests),
        *guests,
        meanwhile=lambda: [move(tab) for tab in guests],
    )
    press(next(tab for tab in guests if "stand-in" in tab.ids), "stand-in")
    play_until("hand-summary", *guests)
    until(lambda: all("✓" in tab.text for tab in guests), *guests)
    play_until("match-over", *guests)
    steps = replica_in(storage_of(east), code).log.steps
    (record,) = {
        step.room.ending.record
        for step in steps
        if step.room.ending and step.room.ending.plan == hand
    }
    one, other = (records(stored(tab, "statistics")) for tab in guests)
    assert record in one and one == other
    assert east.state["score"] == guests[1].state["score"]


def test_two_starts_from_one_snapshot_make_different_codes_and_keys(watched_site, new_tab, relay):
    tab = new_tab(keeps=True).open(watched_site)
    tab.page.evaluate(UNTIL_KEPT)
    codes, keys = set(), set()
    for _ in range(2):
        code = host_table(tab, watched_site, [relay]).state["invite"]["code"]
        assert tab.page.evaluate("isRestored")
        codes.add(code)
        keys.add(read_saved_room(json.loads(stored(tab, room_item(code)))).secret)
    assert len(codes) == len(keys) == 2


def test_a_hidden_page_shuffles_and_plays_its_bots(site, new_tab, relay):
    host = host_table(new_tab(), site, [relay], "&level=normal")
    host.page.evaluate(HIDE)
    guest = press(join_table(new_tab(), host), "seat:West")
    until(lambda: guest.state["seat"] == "West", guest)
    host.page.evaluate("showAgain()")
    until(lambda: "start" in host.ids, host)
    host.page.mouse.click(*host.centre("start"))
    host.page.evaluate(HIDE)
    until(lambda: guest.state["hand"], guest)
    code = guest.state["invite"]["code"]

    def north_has_moved():
        """North is the host's partner, so the host holds that bot's cards."""
        replica = replica_in(storage_of(host), code)
        moves = replica.packs[replica.room.pack.id].all(Kind.MOVE)
        return any(entry.subject == Seat.NORTH for entry in moves)

    host.page.evaluate("showAgain()")
    until(lambda: guest.actions, host, guest, meanwhile=lambda: move(host))
    host.page.evaluate(HIDE)
    until(north_has_moved, guest, meanwhile=lambda: move(guest))


def test_a_hand_between_a_browser_and_the_window(site, new_tab, relay, own_data_folder):
    host = host_table(new_tab(), site, [relay])
    link = host.state["invite"]["link"].replace("?", "?speed=instant&")
    command = [sys.executable, "-m", "tests.browser.window_guest", link]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as window:
        try:
            until(lambda: host.text.count("Bot: ") == 2 and "start" in host.ids, host)
            play_until("hand-summary", press(host, "start"))
            seen = json.loads(window.communicate(timeout=120)[0].splitlines()[-1])
        finally:
            window.kill()
    assert (seen["seat"], seen["score"], window.returncode) == ("North", host.state["score"], 0)
    assert records((own_data_folder / "statistics.json").read_text()) == records(
        stored(host, "statistics")
    )
