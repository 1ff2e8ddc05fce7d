"""A room outlives any device, and nobody waits for ever."""

import json
from itertools import cycle, product

import pytest

from game.engine.record import read_record
from game.engine.rules import PRESETS
from game.engine.seats import Seat
from game.online.net.channel import VERSION
from game.online.net.presence import AWAY, LONG_AWAY
from game.online.seat_save import has_seat, listings, room_item
from game.online.session import Presence, Problem, Progress, Remedy
from game.table.link import Command
from tests.memory import Memory
from tests.online.fake import RELAYS, Weather
from tests.online.people import (
    Person,
    endings,
    has_one_log,
    play,
    play_to_the_end,
    play_to_trick,
    seated,
    started,
)
from tests.online.simulation import evening
from tests.store.test_storage import SAMPLES

pytestmark = pytest.mark.usefixtures("quick_bots")
EVERYTHING = "bangladesh doubling=set reverse=suit second_auction=24 trump_card=held"


def remedy_of(person):
    return person.status.holdup and person.status.holdup.remedy


def finish_hand(world, people, hand_id):
    def is_finished(person):
        return any(ending.plan.id.hex() == hand_id for ending in endings(person))

    play(world, people, lambda: all(map(is_finished, people)))
    return next(each for each in endings(people[0]) if each.plan.id.hex() == hand_id)


def stand_in(world, people):
    play(world, people, lambda: remedy_of(people[0]) is Remedy.STAND_IN, within=LONG_AWAY + 2)
    people[0].session.apply(Remedy.STAND_IN)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "count"), [*zip(PRESETS, cycle([2, 3, 4])), *product([EVERYTHING], [2, 3, 4])]
)
def test_a_match_under_each_preset_is_counted_once_on_every_device(world, rules, count):
    people = started(world, count, f"{rules} target=2")
    play_to_the_end(world, people)
    world.run(1)
    records = [ending.record for ending in endings(people[0])]
    assert has_one_log(people) and all(records)
    for person in people:
        totals = person.profile.statistics()
        assert (totals.hands, totals.matches) == (len(records), 1)
        assert totals.recent[0].record == records[-1] and person.update.record == records[-1]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_an_evening_of_troubles_ends_with_one_log(seed):
    evening(seed)


def test_the_others_finish_the_hand_of_a_host_who_goes_and_the_host_learns_of_it(world):
    host, *others = started(world, 3, "target=12")
    hand_id = play_to_trick(world, [host, *others], 2)
    played = [str(action) for _, action in others[0].update.view.turns[-4:]]
    host.crash()
    stand_in(world, others)
    ending = finish_hand(world, others, hand_id)
    assert " ".join(played) in " ".join(read_record(ending.record).actions)
    assert read_record(ending.record).stood_in
    play(world, others, lambda: len(endings(others[0])) == 4)
    host.come_back()
    world.until(lambda: has_one_log([host, *others]))
    assert host.profile.totals().hands == 4 and not host.session.is_checked(hand_id)


def test_whoever_returns_takes_their_cards_back(world):
    people = started(world, 3, "target=12")
    play_to_trick(world, people, 1)
    away, others = people[2], people[:2]
    away.crash()
    stand_in(world, others)
    play(world, others, lambda: len(others[0].update.view.play.tricks) == 3)
    assert others[1].status.presence[Seat.WEST] is Presence.STOOD_IN
    away.come_back()
    play(world, others, lambda: away.updates and away.update.choices, within=20)
    assert 4 <= len(away.update.view.hand) <= 6
    assert others[1].status.presence[Seat.WEST] is Presence.HERE


def test_a_stand_in_needs_every_other_device_to_have_missed_that_person(world):
    first, second, third = started(world, 3)
    heard = first.session.connection._hear
    first.session.connection._hear = lambda beat, url: beat.key != third.key and heard(beat, url)
    world.until(lambda: remedy_of(first) is Remedy.STAND_IN)
    first.session.apply(Remedy.STAND_IN)
    world.run(20)
    assert not any(each.status.stand_ins for each in (first, second, third))


def test_an_old_host_who_finds_nobody_does_not_play_on_in_its_copy(world):
    host, *others = started(world, 3)
    play_to_trick(world, [host, *others], 2)
    host.crash()
    stand_in(world, others)
    play_to_the_end(world, others)
    for other in others:
        other.session.close()
    host.come_back()
    before = host.session.replica.log.tip, host.session.replica.entry_count
    for _ in range(200):
        host.act(world.rng)
        world.run(1)
    assert (host.session.replica.log.tip, host.session.replica.entry_count) == before
    assert host.status.holdup == ((), Remedy.END_MATCH) and host.profile.totals().hands == 0
    others[0].come_back()
    world.until(lambda: host.profile.totals().matches == 1)


def test_one_who_was_cut_off_cannot_throw_in_a_hand_that_the_rest_are_playing(world):
    lone, *others = started(world, 4)
    hand_id = play_to_trick(world, [lone, *others], 1)
    lone.network.island = 1
    world.until(lambda: remedy_of(lone) is Remedy.THROW_IN)
    lone.session.apply(Remedy.THROW_IN)
    lone.network.island = 0
    world.run(15)
    assert finish_hand(world, [*others, lone], hand_id).record


@pytest.mark.parametrize(("count", "gone"), [(2, 1), (4, 2)])
def test_with_no_safe_split_the_hand_can_be_thrown_in_and_names_who_left(world, count, gone):
    people = started(world, count, "target=12")
    hand_id, seats = play_to_trick(world, people, 1), [each.status.seat for each in people]
    for person in people[-gone:]:
        person.crash()
    rest = people[:-gone]
    world.until(lambda: remedy_of(rest[0]) is Remedy.THROW_IN, within=LONG_AWAY + 2)
    rest[0].session.apply(Remedy.THROW_IN)
    assert finish_hand(world, rest, hand_id).blamed == tuple(seats[-gone:])
    play(world, rest, lambda: len(endings(rest[0])) == 2)
    assert [line.blamed for line in rest[0].session.scoresheet()] == [tuple(seats[-gone:]), ()]


def test_giving_up_a_seat_voids_nothing(world):
    host, guest = started(world, 2)
    hand_id = play_to_trick(world, [host, guest], 6)
    host.session.leave()
    assert finish_hand(world, [guest], hand_id).record
    assert [member.name for member in guest.room.members] == [guest.name]
    assert set(host.storage) <= {"statistics"}


@pytest.mark.parametrize("seconds", [30, 0])
def test_an_idle_persons_own_device_plays_for_them_unless_the_room_says_never(world, seconds):
    people = seated(world, 2)
    people[0].session.seating.choose(people[0].status.choices._replace(idle_seconds=seconds))
    people[0].session.seating.start()
    people[1].is_idle = True
    play(world, people, lambda: people[1].updates and people[1].update.choices)
    world.run(20)
    assert people[1].status.countdown in ((10, 11) if seconds else (None,))
    for _ in range(400):
        people[0].act(world.rng)
        world.run(0.25)
    assert bool(endings(people[0])) == people[1].status.is_automatic == bool(seconds)
    assert not people[0].status.stand_ins and people[0].status.holdup is None


def test_a_device_that_is_heard_but_never_moves_can_be_stood_in_for(world):
    people = started(world, 3)
    hand_id = play_to_trick(world, people, 1)
    people[2].table._play = lambda *_: None
    people[2].table.participant.do_what_is_owed = lambda *_: None
    play(world, people[:2], lambda: remedy_of(people[0]) is Remedy.STAND_IN, within=100)
    people[0].session.apply(Remedy.STAND_IN)
    assert finish_hand(world, people[:2], hand_id).record


def test_a_phone_that_sleeps_holds_nobody_up_for_long_and_plays_the_next_hand(world):
    host, guest = seated(world, 2, "target=12")
    guest.network.set_online(False)
    late = Person(world, "Late").join(host.code)
    world.until(lambda: late.status.progress is Progress.LOBBY)
    host.session.seating.start()
    assert world.until(lambda: late.updates) < AWAY + 2
    guest.network.set_online(True)
    world.until(lambda: guest.updates)
    assert not guest.update.view.is_private
    play(world, [host, guest, late], lambda: guest.update.choices)
    assert guest.update.game.hand_number == 1


@pytest.mark.slow
def test_a_match_on_two_seconds_each_way_with_stalls_of_ten(world):
    world.weather = Weather(delay=2.0)
    people = started(world, 3)

    def stalling():
        if world.rng.random() < 0.003:
            network = world.rng.choice(people).network
            network.up.stall(10)
            network.down.stall(10)
        assert not any(map(remedy_of, people))
        return all(person.has_finished for person in people)

    play(world, people, stalling)
    assert all(len(ending.plan.devices) == 3 and ending.record for ending in endings(people[0]))


def test_any_member_reopens_the_room_after_the_relays_have_forgotten_it(world):
    people = started(world, 3)
    hand_id = play_to_trick(world, people, 3)
    cards = [person.update.view.hand for person in people]
    for person in people:
        person.crash()
    for url in RELAYS:
        world.broker(url).stop()
        world.broker(url).retains = False
        world.broker(url).start()
    for person in reversed(people):
        person.come_back()
        world.run(100)
        person.is_idle = True
    assert all(p.update.view.hand <= held for p, held in zip(people, cards, strict=True))
    for person in people:
        person.is_idle = False
    assert finish_hand(world, people, hand_id).record


def test_the_next_hand_is_shuffled_during_this_one(world):
    world.weather = Weather(delay=0.1)
    people = started(world, 4, "target=12")
    play_to_trick(world, people, 7)

    def has_ended():
        for person in people:
            person.is_idle = bool(person.update.view.outcome)
        return all(person.is_idle for person in people)

    play(world, people, has_ended)
    world.run(1)
    for person in people:
        person.send(Command.CONTINUE)
    waited = world.until(lambda: all(p.update.game.hand_number for p in people), step=0.05)
    assert waited < 0.7  # three crossings of a relay


def test_each_way_of_finding_no_seat_has_its_own_cause(world, monkeypatch):
    (host,) = seated(world, 1)
    world.run(1)
    lost = Person(world, "Lost").join("ACDE-FHJK-LMPQ")
    host.network.set_online(False)
    early = Person(world, "Early").join(host.code)
    world.run(10)
    problems = [each.status.problem for each in (host, lost, early)]
    assert problems == [Problem.NO_RELAY, Problem.NOT_FOUND, Problem.NOBODY_AWAKE]
    for person in (lost, early):
        person.session.close()
        assert person.storage == {}
    host.network.set_online(True)
    for version, problem in ((VERSION + 1, Problem.WE_ARE_OLDER), (2, Problem.THEY_ARE_OLDER)):
        guest = Person(world, "Guest").join(host.code)
        guest.session.connection.channel.send = lambda *_: None
        world.run(1)
        host.publish(bytes([version]))
        world.run(1)
        assert guest.status.problem is problem
    host.session.leave()
    world.run(1)
    assert not any(broker.retained for broker in world.brokers.values())


def test_a_second_tab_takes_the_seat_and_a_second_room_costs_no_seat(world):
    host, guest = started(world, 2)
    tab = Person(world, guest.name, guest.storage).join(guest.code)
    world.until(lambda: tab.updates and guest.status.problem is Problem.OPEN_ELSEWHERE)
    tab.session.close()
    other = Person(world, guest.name, guest.storage).host()
    assert listings(other.profile).rooms[0].code == other.code and has_seat(
        other.profile, host.code
    )
    other.session.leave()
    assert listings(other.profile).rooms[0].code == host.code


def old_seat(own):
    """The sample is the host's. A guest's seat differs in its key, and in not hosting."""
    seat = json.loads((SAMPLES / "online-2.json").read_text())
    if own:
        seat |= {"public": seat["place"]["table"]["members"][own]["key"], "hosting": None}
    return Memory(online=json.dumps(seat))


def test_seats_of_release_1_1_open_as_one_room_with_its_names_rules_and_score(world):
    people = [Person(world, "Renamed", old_seat(own)) for own in (0, 1)]
    for person in people:
        person.join(listings(person.profile).rooms[0].code)
        world.run(0.5)
        names = [each.name for each in person.status.players]
        assert names == ["Anjali", "", "বিমল", ""] and person.status.score == (1, 0)
    world.until(lambda: has_one_log(people) and all(each.key for each in people[0].room.members))
    assert [person.status.seat for person in people] == [Seat.SOUTH, Seat.NORTH]
    assert listings(people[0].profile).old_table is None
    people[0].session.seating.start()
    world.until(lambda: all(person.updates for person in people))
    update = people[1].update
    assert (update.view.score, update.view.dealer, update.game.hand_number) == ((1, 0), 3, 1)


def test_the_stored_samples_open_at_the_same_cards(world):
    texts = {
        name: (SAMPLES / f"{name}.json").read_text() for name in ("online-3", "room-1", "deal-1")
    }
    item = room_item(json.loads(texts["online-3"])["rooms"][0]["code"])
    storage = {"online": texts["online-3"], item: texts["room-1"]}
    person = Person(
        world, "Anjali", Memory(storage | {item.replace("room", "deal"): texts["deal-1"]})
    )
    person.join(listings(person.profile).rooms[0].code)
    world.until(lambda: person.updates)
    cards = " ".join(card.name for card in person.update.view.sorted_hand)
    assert cards == "KS QS 7S JH 10H" and len(endings(person)) == 1
