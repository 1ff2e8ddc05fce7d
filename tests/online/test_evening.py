"""A table that lasts: seats, latecomers, the next match, talk, and open tables."""

import time

import pytest

from game.engine.rules import Rules
from game.engine.seats import Seat
from game.online.client.hosting import OPEN_LOBBY_SECONDS
from game.online.net.presence import AWAY
from game.online.room.state import GIVEN_NAMES
from game.online.seat_save import listings
from game.online.session import MOST_PEOPLE, Problem, Progress, Remark, Saying, Thing
from game.store.players import PERSON
from tests.online.fake import RELAYS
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

pytestmark = pytest.mark.usefixtures("quick_bots")


def seats(people):
    return [person.status.seat for person in people]


def finish_match(world, people):
    play_to_the_end(world, people)
    for person in people:
        person.to_lobby()
    world.until(lambda: has_one_log(people) and not people[0].status.has_started)


def test_four_people_choose_partners_and_the_host_can_shuffle_them(world):
    people = seated(world, 4)
    assert len({guest.face for guest in people[0].status.guests}) == 4
    people[3].session.seating.take_seat(Seat.NORTH)
    world.run(2)
    assert seats(people) == [Seat.SOUTH, Seat.EAST, Seat.WEST, Seat.NORTH]
    people[1].session.seating.shuffle_partners()
    world.run(2)
    assert people[3].status.seat is Seat.NORTH
    people[0].session.seating.shuffle_partners()
    world.run(2)
    assert people[3].status.seat is not Seat.NORTH and {*seats(people)} == {*Seat}


def test_two_who_reach_for_one_seat_at_once_end_up_in_different_ones(world):
    people = seated(world, 2)
    for person in people:
        person.session.seating.take_seat(Seat.EAST)
    world.run(5)
    assert has_one_log(people) and seats(people).count(Seat.EAST) == 1 and None not in seats(people)


def test_eight_fit_and_the_removed_make_room(world):
    people = seated(world, MOST_PEOPLE)
    assert seats(people).count(None) == 4
    outside = Person(world, "Ninth").join(people[0].code)
    world.until(lambda: outside.status.problem is Problem.FULL)
    people[0].session.seating.remove(people[0].status.guests[1])
    world.until(lambda: outside.status.seat is Seat.NORTH)
    assert people[1].status.problem is Problem.REMOVED
    people[1].session.close()
    assert not listings(people[1].profile).rooms


def test_a_latecomer_sees_no_card_and_sits_at_the_next_deal(world):
    people = started(world, 2, "target=12")
    play_to_trick(world, people, 2)
    late = Person(world, "Late").join(people[0].code)
    world.until(lambda: late.updates)
    assert late.status.can_sit and late.update.game.is_watching
    late.session.seating.sit()
    play(world, [*people, late], lambda: late.update.view.outcome)
    assert not any(update.view.hand for update in late.updates if not update.view.outcome)
    play(world, [*people, late], lambda: late.update.choices)
    assert late.update.game.hand_number == 1 and late.profile.totals().hands == 0


def test_a_borrowed_phone_gets_its_persons_seat_only_with_a_yes_and_only_if_they_are_away(world):
    people = started(world, 4, "target=12")
    play_to_trick(world, people, 1)
    borrowed = Person(world, "Cousin").join(people[0].code)
    world.until(lambda: borrowed.updates)
    borrowed.session.seating.claim(Seat.EAST)
    world.run(5)
    assert not any(guest.claims is not None for guest in people[1].status.guests)
    people.pop().crash()
    world.run(AWAY + 5)
    assert borrowed.status.seat is None
    people[1].session.seating.admit(people[1].status.guests[-1])
    world.until(lambda: borrowed.status.seat is Seat.EAST)

    def has_cards():
        if (holdup := people[0].status.holdup) and holdup.remedy:
            people[0].session.apply(holdup.remedy)
        return borrowed.update.choices

    play(world, [*people, borrowed], has_cards)
    assert borrowed.status.you.name == "दीपा" and endings(people[0])[0].record


def test_new_rules_and_players_under_the_same_code_with_a_tally_by_name(world, monkeypatch):
    people = started(world, 5)
    host, waiting = people[0], people[4]
    finish_match(world, people)
    losers = [each for each in people if each.status.seat in host.room.losers]
    assert host.status.can_give_way and len(losers) == 2
    waiting.session.seating.give_way()
    world.run(2)
    assert waiting.status.seat is not None and seats(losers).count(None) == 1
    assert not host.status.can_give_way
    host = next(each for each in people if each.status.is_host)
    rules = Rules.parse("royals target=2")
    host.session.seating.choose(host.status.choices._replace(name="Fridays", rules=rules))
    next_week = time.time() + 7 * 86400
    monkeypatch.setattr("game.online.client.hosting.time.time", lambda: next_week)
    host.session.seating.start()
    finish_match(world, people)
    tally = waiting.status.tally
    assert [sum(row.night[n] for row in tally) for n in (0, 1)] == [2, 4]
    assert [sum(row.ever[n] for row in tally) for n in (0, 1)] == [4, 8] and len(tally) == 5
    past = waiting.session.past_hands()
    assert len(past) == len(endings(host)) and "royals" in past[0].record
    assert all(listings(each.profile).rooms[0].name == "Fridays" for each in people)


def test_the_same_link_works_next_week_whoever_comes_first(world):
    people = started(world, 3)
    finish_match(world, people)
    before = seats(people), people[0].status.tally
    for person in people:
        person.crash()
    for url in RELAYS:
        world.broker(url).retained.clear()
    last = people[2].come_back()
    newcomer = Person(world, "New").join(last.code)
    world.until(lambda: newcomer.status.seat is not None, within=AWAY + 5)
    for person in people[:2]:
        person.come_back()
    world.until(lambda: has_one_log([*people, newcomer]))
    world.run(1)
    assert (seats(people), newcomer.status.tally) == before
    assert all(person.status.progress is Progress.LOBBY for person in people)


@pytest.mark.parametrize("days_apart", [0, 2])
def test_matches_that_two_pairs_play_without_meeting_are_each_tallied_once(
    world, monkeypatch, days_apart
):
    people = seated(world, 4)
    world.until(lambda: has_one_log(people))
    for person in people:
        person.crash()
    now = time.time()
    monkeypatch.setattr("game.online.client.hosting.time.time", lambda: now)
    for pair in (people[:2], people[2:]):
        now += 1 + days_apart * 86400
        for person in pair:
            person.come_back()
        world.run(AWAY + 1)
        pair[0].session.seating.start()
        finish_match(world, pair)
        for person in pair:
            person.crash()
    tonight = [0, 0, 1, 1] if days_apart else [1, 1, 1, 1]
    for _meeting in range(2):
        for person in people:
            person.come_back()
        world.run(AWAY)
        assert has_one_log(people)
        rows = {row.name: row for row in people[0].status.tally}
        assert [rows[each.name].ever[1] for each in people] == [1, 1, 1, 1]
        assert [rows[each.name].night[1] for each in people] == tonight
        for person in people:
            person.crash()


def test_a_night_that_someone_missed_is_in_neither_their_tally_nor_their_statistics(world):
    *people, absent = seated(world, 3)
    absent.crash()
    world.run(AWAY + 1)
    people[0].session.seating.start()
    finish_match(world, people)
    absent.come_back()
    world.until(lambda: has_one_log([*people, absent]))
    assert {row.name for row in absent.room.tally} == {each.name for each in people}
    assert absent.profile.totals().hands == 0 < people[0].profile.totals().hands


def test_one_who_missed_the_end_still_sees_it_after_the_next_match_has_begun(world):
    people = started(world, 2)
    play_to_the_end(world, people)
    score = people[1].update.view.score
    people[1].crash()
    people[0].to_lobby()
    world.run(AWAY + 1)
    people[0].session.seating.start()
    world.until(lambda: people[0].updates)
    people[1].come_back()
    world.run(5)
    assert people[1].update.view.score == score and people[1].update.view.outcome


def test_each_device_limits_what_it_hears(world):
    host, guest = seated(world, 2)
    assert guest.session.say(Saying(line="kemon achho?"))
    assert not guest.session.say(Saying(Remark.HELLO))
    unfit = Saying(line="x" * 61), Saying(line="a\nb"), Saying(), Saying(Remark.WHY, "two")
    for saying in (Saying(Remark.HELLO), *unfit, Saying(thrown=(Thing.EGG, Seat.SOUTH))):
        guest.session.connection.say(saying)
        world.run(3)
    assert [said.saying for said in host.said] == [
        Saying(line="kemon achho?"),
        Saying(thrown=(Thing.EGG, Seat.SOUTH)),
    ]


@pytest.mark.parametrize("count", [2, 3, 4, 6])
def test_those_who_search_at_once_end_up_together(world, count):
    people = [Person(world, "Private").find() for _ in range(count)]
    world.run(OPEN_LOBBY_SECONDS + 12)
    codes = [person.status.code for person in people]
    assert sorted(map(codes.count, set(codes))) == ([2, 4] if count == 6 else [count])
    assert all(person.status.you.name in GIVEN_NAMES for person in people)
    world.until(lambda: all(person.updates for person in people), within=15)


def test_an_open_table_deals_with_bots_and_seats_a_stranger_at_the_next_deal(world):
    first = Person(world, "Private").find()
    assert world.until(lambda: first.updates) < OPEN_LOBBY_SECONDS + 8
    assert [player.level is PERSON for player in first.status.players].count(True) == 1
    second = Person(world, "Secret").find()
    world.until(lambda: second.updates)
    assert not second.session.say(Saying(line="hello"))
    second.session.connection.say(Saying(line="hello"))
    play(world, [first, second], lambda: second.update.choices)
    assert not first.said and second.status.code == first.status.code
    first.search.close()
    first.session.close()
    third = Person(world, "Third").find()
    world.until(lambda: third.updates)
    assert third.status.code == second.status.code


def test_a_search_passes_over_a_table_with_other_rules(world):
    first, second = Person(world, "A").find(), Person(world, "B")
    second.profile.change(rules=Rules.parse("twenty-eight"))
    world.run(10)
    second.find()
    world.run(10)
    assert first.status.code != second.status.code
