import pytest

from game.engine.outlook import is_settled
from game.engine.seats import Seat
from game.host.network import RelayTrouble
from game.online.invitation import read_invitation
from game.online.net.channel import VERSION
from game.ui.friends.table import PAIR_SECONDS
from tests.online.fake import RELAYS
from tests.store.test_storage import released
from tests.ui.friends import FRAME, Room


@pytest.fixture
def room(world):
    return Room(world)


def started(room, *names, address="&target=2"):
    host = room.host("Asha", address)
    guests = [room.invite(host, name) for name in names]
    host.press("start")
    room.until(lambda: all(friend.screen == "table" for friend in room.friends))
    return host, *guests


def test_from_the_lobby_to_a_second_match_with_the_solo_match_untouched(room):
    host = room.host("Asha", "&rules=royals&target=2")
    assert read_invitation(host.state["invite"]["link"]) == (host.status.code, RELAYS, "Asha")
    solo = released("match")
    saved = solo["match"]
    guest = room.enter("&lang=bn#table=" + host.state["invite"]["code"].lower(), solo)
    guest.type("name", "<b>Rumi").press("continue", "seat:West")
    assert "<b>Rumi" in host.text and "start" not in guest.ids and guest.state["seat"] == "West"
    host.press("start")
    room.play_until("hand-summary")
    room.until(lambda: "✓ Deal checked" in host.text and "✓" in guest.text)
    guest.press("review", "back")
    room.play_until("match-over")
    totals = [friend.app.profile.statistics() for friend in (host, guest)]
    assert [(t.matches, t.recent[0].seat) for t in totals] == [(1, 0), (1, 1)]
    assert sum(each.counts.matches_won for each in totals) == 1 and solo["match"] == saved
    host.press("continue", "start")
    room.until(lambda: "পরের ম্যাচ শুরু" in guest.text)
    assert guest.screen == "match-over"
    guest.press("continue")
    room.until(lambda: host.screen == guest.screen == "table" and guest.state["hand"])
    assert host.state["score"] == {"NS": 0, "EW": 0} and not {"hint", "undo"} & {*host.ids}


@pytest.mark.parametrize("way_out", ["continue", "Escape"])
def test_leaving_a_result_or_the_lobby_gives_up_nothing(room, way_out):
    host, guest = started(room, "Rumi")
    room.play_until("match-over")
    host.press(way_out) if way_out in host.ids else host.key(way_out)
    room.until(lambda: host.screen == "lobby")
    assert guest.screen == "match-over"
    host.press("back")
    assert host.label("resume").startswith("Asha’s table.")
    host.press("resume", "tally")
    assert f"Asha. Tonight: {host.app.profile.totals().counts.matches_won} of 1" in host.text
    assert host.press("past-0").screen == "review" and host.status.seat is Seat.SOUTH


def test_the_host_changes_the_rules_for_the_table_and_not_for_their_own_menu(room):
    host = room.host("Asha")
    guest, before = room.invite(host, "Rumi"), host.app.profile.settings.rules
    host.press("table-rules").type("table-name", "ഞങ്ങൾ").press("rules-next", "idle-next")
    host.press("house-rules", "option-target-next", "back", "continue")
    room.until(lambda: "ഞങ്ങൾ" in guest.text)
    rules = guest.status.choices.rules
    assert rules.preset != before.preset and rules.target != before.target
    assert host.app.profile.reload().rules == before and guest.screen == "lobby"
    assert "120 s" in guest.press("table-rules").text and "rules-next" not in guest.ids
    assert guest.press("back", "back").label("resume").startswith("ഞങ്ങൾ.")


def test_a_room_can_hide_the_running_count_from_everyone(room):
    host = room.host("Asha")
    guest = room.invite(host, "Rumi")
    host.press("table-rules", "running-count", "continue")
    assert "No count" in guest.text and guest.app.profile.settings.running_count
    host.press("start")
    room.until(lambda: 0 < len(guest.state["hand"]) < 4, room.move)
    assert all(" bid " in each.text and " have " not in each.text for each in (host, guest))


def test_a_toast_keeps_clear_of_the_tray(room):
    host, guest = started(room, "Rumi")
    guest.press("talk")
    host.press("talk", "tray-type").type("line", "hello " * 10).press("send")
    scene = guest.app.stage.scene
    (toast,) = (label.area for label in scene.labels if label.text.startswith("Asha: hello"))
    assert not any(toast.meets(control.area) for control in scene.controls)


def test_a_ghost_in_the_lobby_is_claimed_or_removed(room):
    host = room.host("Asha")
    for name in ("Rumi", "Bina"):
        room.switch_off(room.invite(host, name))
    again = room.invite(host, "")
    room.until(lambda: len(again.status.absent) == 2)
    again.press("seat:North", "continue")
    assert "agree that you are Rumi" in again.text
    host.press("admit", "people", "remove-2", "remove", "back")
    assert [(each.name, each.is_you) for each in again.status.guests] == [
        ("Asha", False),
        ("Rumi", True),
    ]
    again.press("people", "quit", "quit-now")
    assert "resume" not in again.ids and len(host.status.guests) == 1


def test_a_latecomer_watches_and_is_offered_a_seat(room):
    host, _ = started(room, "Rumi", address="&target=12")
    late = room.invite(host, "Bina")
    room.until(lambda: "sit" in late.ids)
    assert (late.state["seat"], late.state["hand"]) == (None, []) and "Asha & Rumi: 0" in late.text
    late.press("sit")
    assert "from the next deal" in late.text
    room.until(lambda: late.state["hand"], room.move)
    assert late.state["seat"] == "West"


def test_a_typed_line_stays_text_and_a_throw_is_told_of(room):
    host, guest = started(room, "Rumi")
    host.press("talk")
    cards = host.app.stage.screens[1].view.hand
    assert len(cards) == 4 and all(c["y"] + c["h"] < 256 for c in host.state["controls"])
    host.press("tray-type").type("line", "<b>{n} %s\n" + "x" * 100).press("send")
    assert "Asha: <b>{n} %s" + "x" * 51 in guest.state["text"]
    room.wait(2)
    host.press("talk", "tray-throw", "thing:egg", "throw:North")
    assert "Asha throws an egg at Rumi." in guest.text
    room.play_until("hand-summary")
    assert "Asha: Ha ha!" in host.press("talk", "say:ha_ha").text
    assert "Asha: Ha ha!" in guest.text and host.screen == "hand-summary"


def test_an_open_table_says_when_there_are_only_bots_and_takes_no_typing(room):
    first = room.enter().press("online").type("name", "Asha")
    assert not room.world.brokers
    first.press("find")
    room.until(lambda: "Nobody else is here yet" in first.text)
    room.until(lambda: "playing with bots" in first.text)
    second = room.enter().press("online", "find")
    room.until(lambda: second.state["hand"], room.move)
    assert "Asha" not in second.text and second.text.count("Bot: ") == 2
    assert "tray-type" not in second.press("talk").ids
    assert "resume" not in second.press("back", "pause", "leave").ids


def test_a_remark_is_heard_in_each_language_unless_muted(room):
    host, guest = started(room, "Rumi")
    guest.app.profile.change(language="hi")
    host.press("talk", "say:well_played")
    assert "Well played!" in host.text and "बहुत बढ़िया!" in guest.text
    guest.press("talk", "mute", "back")
    room.wait(5)
    host.press("talk", "say:thanks")
    assert "शुक्रिया" not in guest.text


@pytest.mark.parametrize("by_link", [False, True])
def test_a_reload_returns_to_the_same_cards(room, by_link):
    host, guest = started(room, "Rumi")
    for friend in (guest, host):
        room.wait(2)
        cards, code = friend.state["hand"], friend.state["invite"]["code"]
        room.switch_off(friend)
        again = room.enter(f"#table={code}" * by_link, friend.storage)
        if not by_link:
            again.press("resume")
        room.until(lambda again=again, cards=cards: again.state["hand"] == cards)
    room.play_until("hand-summary")


def test_a_bot_finishes_the_hosts_hand_and_the_table_is_told_who_has_the_cards(room):
    host, *guests = started(room, "Rumi", "Bina")
    room.switch_off(host)
    hand = guests[0].app.stage.screen._step.update.game.hand_id

    def move():
        for guest in guests:
            if guest.actions:
                guest.move()

    room.until(lambda: "Away" in guests[1].text and "Waiting for Asha" in guests[1].text, move)
    assert "stand-in" not in guests[1].ids
    guests[1].press("stand-in")
    room.until(lambda: "A bot plays for Asha. The device of Rumi" in guests[1].text)
    room.play_until("hand-summary")
    assert [guest.app.profile.totals().recent[0].id for guest in guests] == [hand, hand]


def test_of_two_people_one_may_throw_the_hand_in_and_the_scoresheet_says_who_left(room):
    host, guest = started(room, "Rumi")
    room.switch_off(host)
    room.until(lambda: "throw-in" in guest.ids, lambda: guest.actions and guest.move())
    assert "could not go on without Asha" in guest.press("throw-in").text
    room.play_until("match-over")
    pages = [guest.text, *(guest.press("page-next").text for _ in guest.ids if _ == "page-next")]
    assert "1, Asha left, 0, 0" in " ".join(pages)


def test_an_idle_player_sees_a_countdown_and_takes_over_again_with_a_touch(room):
    host, guest = started(room, "Rumi")
    room.until(lambda: guest.actions, lambda: host.actions and host.move())
    room.until(lambda: "A bot plays for you in 5 s" in guest.text)
    room.until(lambda: "your device is playing for you" in guest.text)
    guest.press("take-over")
    room.until(
        lambda: guest.actions or guest.screen != "table", lambda: host.actions and host.move()
    )
    assert not guest.status.is_automatic


def test_a_page_that_hears_a_newer_release_asks_once_to_be_updated(room, monkeypatch):
    host, asked = room.host("Asha"), []
    monkeypatch.setattr(host.host, "update_release", asked.append)
    for _ in range(2):
        host.session._hear_version(VERSION + 1)
        room.wait(1)
    assert asked == ["#table=" + host.status.code] and "another version" in host.text


@pytest.mark.slow
def test_keeping_a_pair_quiet_takes_as_long_as_having_none(world):
    room = Room(world, query="speed=instant&level=easy&rules=reveal=forced+pair=after-reveal")
    started(room, "B", "C", "D", address="&target=12")

    def move():
        for friend in room.friends:
            if "no-pair" not in friend.ids and (friend.actions or "continue" in friend.ids):
                friend.move()

    room.until(lambda: any("pair" in friend.ids for friend in room.friends), move)
    holder, began = next(f for f in room.friends if "pair" in f.ids), world.loop.time()
    holder.press("no-pair")
    # As when another's answer comes first: the question is withdrawn, and put again.
    link = holder.session.link
    link._updates += [link.latest._replace(choices=()), link.latest]
    room.until(lambda: any(set(f.actions) - {"no-pair"} for f in room.friends))
    assert world.loop.time() - began == pytest.approx(PAIR_SECONDS, abs=4 * FRAME)
    assert "pair" not in room.friends[0].session.table.public.hand.actions


def test_the_lobby_says_that_the_rules_differ_and_a_tap_spells_them_out(room):
    host = room.host("", "&rules=pair=after-reveal")
    guest = room.invite(host, "Bina")
    assert "Chacha You · Host" in host.text and "Bina" in host.text
    assert "Chacha’s table" in guest.text and "Plain 29, with changes · to 6" in guest.text
    assert "Declare a pair between any tricks" in guest.press("table-rules").text


def test_each_way_of_not_getting_a_seat_says_what_to_do(room, world):
    host = room.host("Asha")
    stranger = room.enter().press("online", "join")
    assert "too short" in stranger.type("code", "ACDE").press("continue").text
    stranger.type("code", "acde fhjk lmpq").press("continue")
    room.until(lambda: "Check the code" in stranger.text)
    stranger.press("cancel")
    assert stranger.state["controls"][stranger.ids.index("code")]["value"] == "acde fhjk lmpq"
    assert "never has 0" in room.enter("#table=000").text
    assert "address cannot be used" in room.enter("&relay=ftp://x").press("online", "host").text

    code = host.state["invite"]["code"]
    late = room.enter(f"#table={code}")
    causes = {
        RelayTrouble.SILENT: "Check your connection",
        RelayTrouble.REFUSED: "will not carry",
        RelayTrouble.LOGIN: "password is missing or wrong",
    }
    late.press("continue")
    for trouble, said in causes.items():
        for url in RELAYS:
            world.broker(url).stop(trouble)
        room.until(lambda said=said: said in host.text and said in late.text)


def test_a_guest_waits_for_a_host_who_is_still_in_the_chat_app(room):
    host = room.host("Asha")
    host.network.set_online(False)
    guest = room.enter("#table=" + host.state["invite"]["code"]).press("continue")
    room.until(lambda: "The code is right" in guest.text)
    host.network.set_online(True)
    room.until(lambda: guest.screen == "lobby")


def test_a_second_tab_takes_the_seat_and_the_first_says_so(room):
    _, guest = started(room, "Rumi")
    second = room.enter("", guest.storage).press("resume")
    room.until(lambda: "Another tab or window has your seat" in guest.text)
    assert second.screen == "table"


def test_a_slow_second_tap_on_start_does_not_close_the_table(room):
    host = room.host("Asha")
    guest = room.invite(host, "Bina")
    guest.network.set_online(False)
    room.invite(host, "Chitra")  # so that the shuffle begins again, and takes a while
    place = host.centre("start")
    host.press("start")
    assert host.screen == "lobby"
    host.tap(place)
    assert host.state["invite"] and "online" in host.storage


def test_a_settled_hand_can_be_claimed(room):
    host, guest = started(room, "Bina", address="&target=12")
    room.until(lambda: "play-out" in host.ids, room.move)
    assert is_settled(host.app.stage.screen.view)
    host.press("play-out")
    room.until(lambda: "✓ Deal checked" in host.text and "✓ Deal checked" in guest.text)
    assert host.state["score"] == guest.state["score"]


def test_with_no_site_the_lobby_gives_a_code_and_no_link(room):
    host, copied = room.enter(), []
    host.host.site, host.host.copy = "", lambda text, done: copied.append(text)
    host.press("online", "host", "share")
    guest = room.enter().press("online", "join").type("code", copied[0]).press("continue")
    room.until(lambda: guest.screen == "lobby")
    assert "qr" not in host.ids and "http" not in copied[0]
