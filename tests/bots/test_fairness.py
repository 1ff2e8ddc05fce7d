from random import Random

import pytest

from game.bots import levels, yardstick
from game.bots.level import Level
from game.bots.thinking import finish
from game.engine import Rules
from game.engine.actions import NO_PAIR
from game.engine.cards import points_of
from game.engine.dealing import first_hand
from game.engine.view import view_of
from game.store.players import players_from
from game.store.settings import Settings
from game.table.games.match import Match
from tests.hands import disguised, positions


@pytest.mark.parametrize("level", Level)
def test_a_bot_acts_legally_and_alike_whatever_it_cannot_see(level):
    rng, compared = Random(4), 0
    for hand in positions(4, 70):
        seat = hand.to_act
        action = finish(levels.decide(view_of(hand, seat), level, 7, 120))
        assert action in hand.choices(seat)
        if twin := disguised(hand, seat, rng):
            assert finish(levels.decide(view_of(twin, seat), level, 7, 120)) == action
            compared += 1
    assert compared > 500


def test_the_yardstick_acts_legally():
    for hand in positions(5, 25):
        if hand.pending.seat is hand.to_act and NO_PAIR in hand.pending.actions:
            hand.apply(hand.to_act, NO_PAIR)
        assert yardstick.decide(view_of(hand, hand.to_act), 1, 15) in hand.in_turn()


def test_the_deal_is_the_same_at_every_level_seat_and_score(quick_bots):
    packs = set()
    for level, people in zip(
        Level,
        [(True, False, False, False), (False, True, True, False), (True,) * 4],
        strict=True,
    ):
        settings = Settings(partner=level, opponents=level, people=people)
        match = Match.begin(settings.rules, players_from(settings), "same")
        first, rng = match.hand.deal, Random(level)
        while match.hand.to_act is not None:
            match.hand.act(rng.choice(match.hand.legal()))
        match.move_on()
        packs.add((first, match.hand.deal))
    assert len(packs) == 1


def test_each_seat_is_dealt_seven_points_on_average():
    deals = [first_hand(Rules(), str(seed)).deal for seed in range(2000)]
    for seat in range(4):
        assert abs(sum(points_of(deal[seat]) for deal in deals) / 2000 - 7) < 0.2
