"""East holds the King and Queen of trumps, and North has won the trick that revealed them."""

import pytest

from game.engine.actions import NO_PAIR, PAIR
from game.engine.hand import Hand
from game.engine.seats import Seat
from game.online import fair_deal
from game.store.players import PERSON, Player
from game.table.games.online import OnlineHand
from game.table.link import Request
from game.table.referee import Referee
from game.table.scheduler import Scheduler
from tests.engine.test_play import EXAMPLE, HEARTS, PAIR_LOSES
from tests.hands import hand
from tests.online.fake import RELAYS
from tests.online.people import sit_down

RULES = "pair=after-reveal pair_limits=on"


@pytest.fixture
def people(world, monkeypatch):
    """By seat."""
    monkeypatch.setattr(
        fair_deal, "deal_after", lambda *_: hand(HEARTS + PAIR_LOSES, RULES, EXAMPLE)
    )
    return sorted(sit_down(world, 4, RULES), key=lambda person: person.status.seat)


def test_all_are_asked_at_once_and_may_answer_in_any_order(world, people):
    _, _, north, east = people
    assert [p.update.choices for p in people] == [(NO_PAIR,)] * 3 + [(PAIR, NO_PAIR)]
    assert [p.update.waiting_for for p in people] == list(Seat)
    for person in (north, east, people[0]):
        counts = [len(each.updates) + (each is person) for each in people]
        person.send(NO_PAIR)
        world.run(1)
        assert [len(each.updates) for each in people] == counts and not person.update.choices
    people[0].crash()
    people[0].resume()
    people[1].send(NO_PAIR)
    world.run(1)
    assert [bool(person.update.choices) for person in people] == [False, False, True, False]
    assert NO_PAIR not in north.update.choices


def test_a_pair_is_declared_without_waiting_for_the_others(world, people):
    people[Seat.EAST].send(PAIR)
    world.run(0.1)
    assert {person.update.view.turns[-1] for person in people} == {(Seat.EAST, PAIR)}


def test_a_holder_who_says_nothing_looks_like_the_others_on_the_relay(world, people):
    log, traffic = world.broker(RELAYS[0]).log, []
    for person in (people[Seat.WEST], people[Seat.EAST]):
        log.clear()
        person.send(NO_PAIR)
        world.run(0.1)
        traffic.append([len(message) for _, message in log])
    assert traffic[0] == traffic[1] != []


def test_a_bots_undeclared_pair_shows_in_no_update_and_takes_no_thought(world):
    held = hand(HEARTS + "JC 9H reveal 7H", RULES, EXAMPLE)
    deal = [list(cards) for cards in held.deal]
    deal[Seat.EAST][3], deal[Seat.WEST][7] = deal[Seat.WEST][7], deal[Seat.EAST][3]
    split = Hand(held.rules, held.dealer, deal).replayed(held.actions)
    players = tuple(Player(level) for level in (PERSON, "expert", PERSON, "expert"))
    stories = []
    for each in (held, split):
        scheduler, story = Scheduler(), []
        game = OnlineHand(each, players, "")
        game.id = "the same"
        referee = Referee(game, None, None, scheduler)
        south = referee.connect([Seat.SOUTH], story.append)
        referee.connect([Seat.NORTH], story.append)
        referee.handle(south, Request(story[0].state, story[0].choices[0]))
        assert not scheduler.is_busy and story[-1].choices == (NO_PAIR,)
        stories.append(story)
    assert stories[0] == stories[1] and (held.pair.declined, split.pair.declined) == ((3,), ())
