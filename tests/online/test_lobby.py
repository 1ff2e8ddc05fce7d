from game.bots.cast import Level
from game.engine.rules import Rules
from game.engine.seats import Seat
from game.online.session import Presence, Problem, Remark, Said, Stage
from game.online.tables import host_table
from game.store.players import PERSON
from game.store.settings import Settings
from tests.online.fake import RELAYS
from tests.online.people import NAMES, Person, gather, sit_down


def test_guests_are_seated_on_arrival_and_bots_have_the_hosts_levels(world):
    host = Person(world, "Anjali")
    settings = Settings(Rules.parse("royals"), partner=Level.EXPERT, opponents=Level.EASY)
    host.session = host_table(host.device, RELAYS, "Anjali", settings)
    world.run(0.5)
    guest = Person(world, " বিমল\n\x00").join(host.status.code.lower())
    world.run(0.5)
    status = guest.seen_status
    assert (status.stage, status.seat, status.host) == (Stage.LOBBY, Seat.NORTH, Seat.SOUTH)
    assert status.players == (
        (PERSON, "Anjali", ""),
        ("easy", "", "monkey"),
        (PERSON, "বিমল", ""),
        ("easy", "", "rabbit"),
    )
    assert status.rules == settings.rules and status._replace(seat=Seat.SOUTH) == host.seen_status
    guest.session.take_seat(Seat.WEST)
    world.run(0.5)
    assert [player.level for player in host.status.players] == [PERSON, PERSON, "expert", "expert"]


def test_anyone_may_move_but_not_into_a_taken_seat_and_only_the_host_starts(world):
    host, guest, other = gather(world, 3)
    guest.session.take_seat(Seat.SOUTH)
    other.session.take_seat(Seat.NORTH)
    guest.session.start()
    world.run(10)
    host.session.take_seat(Seat.EAST)
    world.run(1)
    assert [each.status.seat for each in (host, guest, other)] == [Seat.EAST, Seat.NORTH, Seat.WEST]
    assert (guest.status.host, guest.status.stage) == (Seat.EAST, Stage.LOBBY)
    host.session.start()
    world.run(1)
    guest.session.take_seat(Seat.SOUTH)
    world.run(1)
    assert (guest.status.seat, guest.status.stage) == (Seat.NORTH, Stage.PLAYING)


def test_a_newcomer_sees_the_lobby_while_the_host_sleeps_and_sits_when_it_wakes(world):
    (host,) = gather(world, 1, "royals")
    host.network.set_online(False)
    guest = Person(world, NAMES[1]).join(host.status.code)
    world.run(60)
    status = guest.status
    assert (status.stage, status.problem) == (Stage.CONNECTING, None)
    assert (status.players[0].name, status.presence[0]) == (NAMES[0], Presence.AWAY)
    host.network.set_online(True)
    assert world.until(lambda: guest.status.stage is Stage.LOBBY) <= 3


def test_a_fifth_is_told_that_the_table_is_full_and_a_leaver_frees_a_seat(world):
    people = gather(world, 4)
    fifth = Person(world, NAMES[4]).join(people[0].status.code)
    world.run(1)
    assert fifth.seen_status.problem is Problem.FULL and not fifth.storage
    people[2].session.leave()
    world.run(1)
    fifth.join(people[0].status.code)
    world.run(1)
    assert fifth.status.seat is Seat.WEST and not people[2].storage


def test_a_seat_long_empty_can_be_freed_and_its_owner_is_seated_again(world):
    host, guest = gather(world, 2)
    guest.network.set_online(False)
    world.run(35)
    host.session.stand_in(Seat.NORTH)
    world.run(1)
    assert host.status.players[Seat.NORTH].level is not PERSON
    guest.network.set_online(True)
    world.until(lambda: host.status.players[Seat.NORTH].level is PERSON, within=20)


def test_a_latecomer_is_told_that_the_match_has_started_even_if_the_host_sleeps(world):
    (host,) = sit_down(world, 1)
    for is_online in (True, False):
        host.network.set_online(is_online)
        late = Person(world, NAMES[1]).join(host.status.code)
        world.run(3.5)
        assert late.seen_status.problem is Problem.STARTED


def test_a_wrong_code_finds_nothing_and_costs_no_stored_table(world):
    _, guest = sit_down(world, 2)
    guest.session.close()
    stored = dict(guest.storage)
    guest.join("ACDE-FHJK-LMPQ")
    world.run(7)
    assert guest.seen_status.problem is Problem.NOT_FOUND and guest.storage == stored


def test_with_no_relay_that_is_said_and_it_clears_when_one_comes_up(world):
    for relay in RELAYS:
        world.broker(relay).stop()
    (host,) = gather(world, 1)
    guest = Person(world, NAMES[1]).join(host.status.code)
    world.run(8)
    assert host.seen_status.problem is guest.seen_status.problem is Problem.NO_RELAY
    world.broker(RELAYS[1]).start()
    world.run(2)
    assert (guest.status.stage, guest.status.problem) == (Stage.LOBBY, None)
    assert host.seen_status.is_connected and host.seen_status.problem is None


def test_a_finished_table_leaves_one_small_note_which_all_understand(world):
    host, guest, sleeper = gather(world, 3)
    sleeper.crash()
    host.session.leave()
    world.run(1)
    late = Person(world, NAMES[3]).join(host.status.code)
    sleeper.resume()
    world.run(1)
    for person in (guest, sleeper, late):
        assert person.seen_status.problem is Problem.FINISHED and not person.storage
    for broker in world.brokers.values():
        assert [len(note) < 150 for note in broker.retained.values()] == [True]
    assert not host.storage


def test_leaving_waits_for_a_relay_to_take_the_news(world):
    host, guest = gather(world, 2)
    guest.crash()
    guest.resume()
    guest.session.leave()
    world.run(1)
    assert host.status.players[Seat.NORTH].level is not PERSON


def test_each_remark_is_heard_once_by_everyone(world):
    people = gather(world, 3)
    people[1].session.say(Remark.HELLO)
    world.run(0.5)
    people[1].session.say(Remark.HELLO)
    world.run(0.5)
    people[0].session.say(Remark.THANKS)
    world.run(20)
    said = [Said(Seat.NORTH, Remark.HELLO)] * 2 + [Said(Seat.SOUTH, Remark.THANKS)]
    assert [person.said for person in people] == [said] * 3
