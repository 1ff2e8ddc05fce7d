"""Each host here has had its program changed. Only the dealer is, so its guests stay honest."""

from types import SimpleNamespace

import pytest

from game.engine.actions import PASS, Play
from game.engine.hand import Hand
from game.engine.scoring import Result
from game.engine.seats import Seat
from game.online import dealer, fair_deal
from game.online.messages import Sight
from game.online.session import DealCheck
from game.table.link import Command, Request
from tests.online.people import deal_next, finish_hand, gather, play, play_turns, sit_down
from tests.online.tampering import key_of, send, visit_of


@pytest.fixture
def crooked(monkeypatch):
    """The host's own copy of the functions that deal."""
    copy = SimpleNamespace(**vars(fair_deal))
    monkeypatch.setattr(dealer, "fair_deal", copy)
    return copy


def dealer_of(host):
    return visit_of(host).host._dealer


def with_a_card_swapped(hand):
    deal = [list(cards) for cards in hand.deal]
    deal[Seat.SOUTH][7], deal[Seat.EAST][7] = deal[Seat.EAST][7], deal[Seat.SOUTH][7]
    return Hand(hand.rules, hand.dealer, deal, hand.score_before)


def with_a_better_score(hand):
    return Hand(hand.rules, hand.dealer, hand.deal, (1, 0))


def with_another_dealer(hand):
    return Hand(hand.rules, hand.dealer.partner, hand.deal, hand.score_before)


@pytest.mark.parametrize("change", [with_a_card_swapped, with_a_better_score, with_another_dealer])
def test_a_host_who_changes_the_deal_is_caught(world, crooked, change):
    crooked.deal_after = lambda *given: change(fair_deal.deal_after(*given))
    people = _, guest = sit_down(world, 2)
    assert guest.check is DealCheck.WAITING
    finish_hand(people)
    assert guest.check is DealCheck.FAILED


def test_a_host_who_picks_its_secret_after_seeing_the_shares_is_caught(world, crooked):
    crooked.seed_of = lambda _, shares: fair_deal.seed_of("ab" * 16, shares)
    people = host, guest = sit_down(world, 2)
    dealer_of(host)._deal = dealer_of(host)._deal._replace(secret="ab" * 16)
    finish_hand(people)
    assert guest.check is DealCheck.FAILED


def test_a_host_who_drops_a_deal_that_it_has_seen_is_caught(world):
    people = host, guest = sit_down(world, 2)
    cheat = dealer_of(host)
    cheat.table, cheat._deal = dealer.next_shuffle(cheat.table, is_due=True)
    world.run(2)
    finish_hand(people)
    assert guest.check is DealCheck.FAILED


def test_a_share_that_is_left_out_shows_to_everyone(world, crooked):
    crooked.pledge_to = lambda share, seat, shuffle: (
        "lost" if seat is Seat.WEST else fair_deal.pledge_to(share, seat, shuffle)
    )
    people = sit_down(world, 3)
    finish_hand(people)
    assert {person.check for person in people} == {DealCheck.UNCHECKED}


def test_no_share_is_shown_until_every_pledge_is_in(world):
    host, guest, slow = gather(world, 3)
    slow.network.set_online(False)
    host.session.start()
    world.run(5)
    wishes = visit_of(host).host._wishes.values()
    assert sum(bool(wish.pledge) for wish in wishes) == 2
    assert not any(wish.share for wish in wishes) and not guest.updates


def test_a_view_that_was_not_true_is_caught(world):
    people = host, guest = sit_down(world, 2)
    play_turns(people, 8)
    true = guest.update
    send(host, guest, Sight(true._replace(view=true.view._replace(hand=host.update.view.hand))))
    send(host, guest, Sight(true))
    finish_hand(people)
    assert (host.check, guest.check) == (DealCheck.FAIR, DealCheck.FAILED)


def test_a_card_played_in_a_guests_name_is_caught(world):
    people = host, guest = sit_down(world, 2)
    play(people, lambda: any(isinstance(choice, Play) for choice in guest.update.choices))
    cheat, update = dealer_of(host), guest.update
    cheat._referee.handle(cheat._clients[Seat.NORTH], Request(update.state, update.choices[0]))
    world.run(1)
    finish_hand(people)
    assert guest.check is DealCheck.FAILED


def test_each_redeal_has_its_own_secrets_and_is_checked_too(world):
    people = sit_down(world, 4, "no_bid=redeal auction=open")
    secrets = set()
    for _ in range(3):
        while not people[0].update.record:
            next(person for person in people if person.update.choices).send(PASS)
            world.run(0.5)
        assert people[0].update.view.outcome.result is Result.ANNULLED
        assert {person.check for person in people} == {DealCheck.FAIR}
        opening = visit_of(people[1]).guest.table.last
        secrets |= {opening.secret, *opening.shares}
        deal_next(people)
    assert len(secrets) == 3 * 5


def test_a_hand_that_was_never_shown_leaves_the_next_in_doubt(world):
    people = host, guest = gather(world, 2)
    host.session.start()
    world.until(lambda: host.updates, step=0.005)
    guest.network.set_online(False)
    world.run(31)
    host.session.stand_in(Seat.NORTH)
    finish_hand([host])
    visit_of(host).host._mailings[key_of(guest)].sight._letter = None
    for broker in world.brokers.values():
        broker.retained.clear()
    guest.network.set_online(True)
    world.run(6)
    host.send(Command.CONTINUE)
    world.until(lambda: guest.updates)
    finish_hand(people)
    assert (host.check, guest.check) == (DealCheck.FAIR, DealCheck.UNCHECKED)
    assert visit_of(guest).guest.table.last.shares[Seat.NORTH]
