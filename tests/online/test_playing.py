from itertools import pairwise

import pytest

from game.engine.actions import PAIR
from game.engine.record import read_record
from game.engine.seats import Seat
from game.online.session import DealCheck
from game.store.saves import GameKind
from game.table.link import Command, Request, Viewpoint
from tests.benchmarks.online_bytes import bytes_for_hands
from tests.online.people import finish_hand, finish_match, play, sit_down
from tests.online.simulation import simulate


@pytest.mark.parametrize(("count", "preset"), [(1, "contest"), (4, "bangladesh")])
def test_a_whole_match_with_no_gap_and_every_deal_checked(world, count, preset):
    people = sit_down(world, count, f"{preset} target=2")
    finish_match(people)
    records = {u.game.hand_id: u.record for u in people[0].updates if u.record}
    for person in people:
        assert {u.game.hand_id: u.record for u in person.updates if u.record} == records
        assert {person.session.deal_check(hand_id) for hand_id in records} == {DealCheck.FAIR}
        assert {u.view.seat for u in person.updates} == {person.status.seat}
        for before, after in pairwise(person.updates):
            is_same = before.game.hand_id == after.game.hand_id
            assert len(after.view.turns) - len(before.view.turns) * is_same in (0, is_same)
        game, totals = person.update.game, person.profile.statistics()
        assert (game.kind, game.hint_work, game.has_undo) == (GameKind.ONLINE, 0, False)
        assert (totals.hands, totals.matches) == (len(records), 1)
        assert {recent.seat for recent in totals.recent} == {person.status.seat}
        assert person.update.has_ended and person.seen_status == person.status
        assert set(person.storage) == {"online", "statistics"}
    for before, after in pairwise(map(read_record, records.values())):
        assert after.score_before == before.score


def test_the_next_hand_waits_for_all_who_are_present_but_not_for_long(world):
    people = _, guest, slow = sit_down(world, 3)
    finish_hand(people)
    world.run(60)
    for person in people[:2]:
        person.send(Command.CONTINUE)
    world.run(18)
    assert not guest.is_waiting and guest.update.record
    assert slow.seen_status.ready == {Seat.SOUTH, Seat.NORTH}
    world.run(4)
    assert (slow.update.game.hand_number, slow.status.ready) == (1, set())


def test_any_guest_may_ask_for_a_rematch_once_the_match_is_over(world):
    people = host, guest = sit_down(world, 2, "target=2")
    guest.session.rematch()
    finish_match(people)
    world.run(60)
    assert host.update.has_ended
    guest.session.rematch()
    world.run(1)
    for update in (host.update, guest.update):
        assert (update.has_ended, update.game.hand_number, update.view.score) == (False, 0, (0, 0))
    finish_hand(people)
    assert guest.check is DealCheck.FAIR


def test_every_request_is_answered_and_a_wrong_one_changes_nothing(world):
    people = _, guest = sit_down(world, 2)
    play(people, lambda: guest.update.choices)
    before, count = guest.update, len(guest.updates)
    for body in (*Command, PAIR, Viewpoint(Seat.SOUTH, private=True)):
        guest.send(body)
    guest.session.link.send(Request(before.state - 1, before.choices[0]))
    world.run(1)
    assert guest.updates[count:] == [before] * (len(Command) + 3)


def test_a_move_waits_for_no_timer(world):
    people = _, mover, watcher = sit_down(world, 3)
    play(people, lambda: mover.update.choices)
    world.run(0.3)
    count = len(watcher.updates)
    mover.move()
    world.run(4 * world.weather.delay + 0.001)
    assert len(watcher.updates) > count


def test_a_hand_costs_a_guest_under_100_kb():
    assert max(bytes_for_hands(seed=0, count=1)) < 100_000


@pytest.mark.parametrize("seed", [0, 2])
def test_a_match_through_bad_relays_and_crashes(seed):
    counts = simulate(seed)
    assert counts["matches"] == 1 and counts["checks fair"]
