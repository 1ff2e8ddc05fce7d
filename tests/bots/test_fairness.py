"""The bots act legally, and the deal owes nothing to who is playing."""

from random import Random

import pytest

from game.bots.arena import Entrant
from game.bots.cast import Level
from game.engine import Rules
from game.engine.cards import points_of
from game.engine.dealing import SeededCards, first_hand
from game.engine.view import view_of
from game.store.players import players_from
from game.store.settings import Settings
from game.table.games.match import Match
from tests.hands import positions


@pytest.mark.parametrize("name", [*Level, "yardstick"])
def test_a_bot_acts_legally(name):
    bot = Entrant.parse(f"{name}:60")
    for hand in positions(4, 50):
        view = view_of(hand, hand.to_act)
        assert bot.decide(view, 7) in view.legal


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
        match.start_next(SeededCards(match.seed).deal(match.next_setup()))
        packs.add((first, match.hand.deal))
    assert len(packs) == 1


def test_each_seat_is_dealt_seven_points_on_average():
    deals = [first_hand(Rules(), str(seed)).deal for seed in range(2000)]
    for seat in range(4):
        assert abs(sum(points_of(deal[seat]) for deal in deals) / 2000 - 7) < 0.2
