import json
from pathlib import Path

import pytest

from game.engine.seats import Seat
from game.online.seat_save import stored_table
from game.online.session import DealCheck, Presence, Problem, Stage
from game.online.tables import resume_table
from game.store.profile import Profile
from game.table.link import Command
from tests.memory import Memory
from tests.online.fake import RELAYS
from tests.online.people import Person, finish_hand, gather, play, play_turns, sit_down

SAMPLE = Path(__file__).parent.parent / "samples" / "online-2.json"


def test_host_and_guest_come_back_mid_trick_to_the_same_cards_and_a_fair_hand(world):
    people = sit_down(world, 2)
    for turns, person in zip((10, 19), people, strict=True):
        play_turns(people, turns)
        before = person.update
        person.crash()
        for broker in world.brokers.values():
            broker.stop()
            broker.start()
        world.run(20)
        person.resume()
        assert person.status.stage is Stage.PLAYING and person.update == before
        world.until(lambda: all(set(p.status.presence) == {Presence.HERE} for p in people), 1)
    finish_hand(people)
    assert [person.check for person in people] == [DealCheck.FAIR] * 2


def test_a_phone_that_slept_catches_up_from_the_relay_though_the_host_is_gone(world):
    host, guest = sit_down(world, 2)
    play([guest, host], lambda: host.update.choices and host.update.view.turns)
    guest.network.set_online(False)
    host.move()
    world.run(1)
    host.crash()
    assert guest.update.state < host.update.state
    guest.network.set_online(True)
    world.run(0.5)
    assert guest.update.state == host.update.state


def test_a_move_made_with_no_signal_is_taken_when_it_returns(world):
    host, guest = sit_down(world, 2)
    play([host], lambda: guest.update.choices)
    guest.network.set_online(False)
    guest.move()
    world.run(60)
    assert guest.is_waiting and guest.status.presence[Seat.SOUTH] is Presence.HERE
    guest.network.set_online(True)
    assert world.until(lambda: not guest.is_waiting) <= 0.5


def test_a_bot_stands_in_only_for_one_long_away_who_takes_the_seat_back(world):
    host, away, other = sit_down(world, 3)
    away.crash()
    seen = []
    for seconds in (5, 10, 20):
        other.session.stand_in(Seat.NORTH)
        world.run(seconds)
        seen.append(other.seen_status.presence[Seat.NORTH])
    other.session.stand_in(Seat.NORTH)
    play_turns([host, other], 20)
    seen.append(host.status.presence[Seat.NORTH])
    assert seen == list(Presence)
    away.resume()
    world.run(1)
    assert other.status.presence[Seat.NORTH] is Presence.HERE
    finish_hand([host, away, other])
    assert away.moves and away.check is DealCheck.FAIR


def test_one_who_is_away_for_the_shuffle_holds_nobody_up_and_cannot_vouch_for_it(world):
    host, away = gather(world, 2)
    away.crash()
    world.run(15)
    host.session.start()
    world.until(lambda: host.updates, within=0.5)
    away.resume()
    world.until(lambda: away.updates, within=1)
    finish_hand([host, away])
    assert (host.check, away.check) == (DealCheck.FAIR, DealCheck.UNCHECKED)


def test_two_guests_who_carry_on_at_once_and_the_old_host_settle_on_one(world):
    people = old_host, *guests = sit_down(world, 3)
    finish_hand(people)
    score, old_host_was_in = old_host.update.view.score, old_host.update.game.hand_id
    old_host.crash()
    guests[0].session.carry_on()
    world.run(32)
    assert {guest.status.host for guest in guests} == {Seat.SOUTH}
    for guest in guests:
        guest.session.carry_on()
    world.run(15)
    assert {guest.status.host for guest in guests} == {Seat.WEST}
    assert guests[0].status.presence[Seat.SOUTH] is Presence.STOOD_IN
    assert guests[0].update.game.hand_id == guests[1].update.game.hand_id != old_host_was_in
    assert (guests[0].update.view.score, guests[0].update.game.hand_number) == (score, 1)
    old_host.resume()
    world.until(lambda: old_host.update.game.hand_id != old_host_was_in, within=3)
    assert (old_host.status.host, old_host.status.seat) == (Seat.WEST, Seat.SOUTH)
    finish_hand(people)
    assert len({person.update.record for person in people}) == 1 and old_host.moves
    assert [guest.check for guest in guests] == [DealCheck.FAIR] * 2


def test_a_host_who_leaves_can_be_followed_at_once_and_the_last_one_out_tidies_up(world):
    host, guest = sit_down(world, 2)
    abandoned = guest.update.game.hand_id
    host.session.leave()
    world.run(0.5)
    guest.session.carry_on()
    world.run(0.5)
    assert guest.status.host is Seat.NORTH and guest.update.game.hand_id != abandoned
    guest.session.leave()
    world.run(0.5)
    assert [len(broker.retained) for broker in world.brokers.values()] == [1, 1]


def test_a_bot_takes_over_at_once_from_a_guest_who_leaves(world):
    host, guest = sit_down(world, 2)
    guest.session.leave()
    finish_hand([host])
    host.send(Command.CONTINUE)
    world.until(lambda: host.update.game.hand_number == 1, within=0.5)
    assert host.status.presence[Seat.NORTH] is Presence.STOOD_IN


def test_tabs_whose_timers_have_stopped_are_kept_going_by_messages(world, monkeypatch):
    monkeypatch.setattr("game.online.visit._TICK", 60.0)
    host, hidden = gather(world, 2)
    monkeypatch.undo()
    watcher = Person(world, "Chandra").join(host.status.code)
    for person in (host, hidden):
        visit = person.session._visit
        monkeypatch.setattr(visit, "_tick", visit.settle)
    for _ in range(40):
        world.run(3)
        assert set(watcher.status.presence) == {Presence.HERE}
    host.session.start()
    world.until(lambda: watcher.updates, within=1)


@pytest.mark.parametrize("who", [0, 1], ids=["host", "guest"])
def test_a_second_tab_takes_the_seat_and_the_first_says_so(world, who):
    people = sit_down(world, 2)
    first, second = people[who], Person(world, "", people[who].storage)
    second.join(first.status.code)
    world.run(2)
    assert first.seen_status.problem is Problem.OPEN_ELSEWHERE
    first.session.leave()
    people[who] = second
    play_turns(people, 8)
    assert (second.status.seat, second.status.problem) == (first.status.seat, None)


def test_another_table_sets_the_stored_one_aside_and_the_solo_match_is_untouched(world):
    host, _ = sit_down(world, 2)
    host.session.close()
    host.storage["match"], stored = "solo", host.storage["online"]
    host.host()
    assert (host.storage["online-kept-1"], host.storage["match"]) == (stored, "solo")
    assert stored_table(Profile(host.storage)) == (host.status.code, RELAYS)


def test_play_goes_on_with_storage_full_and_through_reloads(world):
    people = _, guest = sit_down(world, 2)
    for turns in (6, 14):
        guest.crash()
        guest.storage.full = True
        guest.resume()
        play_turns(people, turns)
        world.run(1)
    finish_hand(people)
    assert guest.check is not DealCheck.FAILED


def test_a_table_stored_by_the_last_release_opens_whole(world):
    text = SAMPLE.read_text("utf-8")
    host = Person(world, "", Memory(online=text))
    host.resume()
    world.run(1)
    before, after = json.loads(text), json.loads(host.storage["online"])
    assert stored_table(host.profile) == (before["code"], RELAYS)
    assert after["hosting"] == before["hosting"]
    assert [str(turn.action) for turn in host.update.view.turns] == [
        turn["action"] for turn in before["place"]["update"]["view"]["turns"]
    ]
    assert (host.status.stage, host.update.game.hand_number) == (Stage.PLAYING, 1)


@pytest.mark.parametrize(
    ("old", "new"),
    [('"hosts": [0]', '"hosts": []'), ('"private": "', '"private": "z'), ("Dealer", "Dealt")],
)
def test_a_damaged_table_is_set_aside(world, old, new):
    text = SAMPLE.read_text("utf-8").replace(old, new)
    person = Person(world, "", Memory(online=text))
    assert resume_table(person.device) is None and "online" not in person.storage
    assert person.storage["online-kept-1"] == text
