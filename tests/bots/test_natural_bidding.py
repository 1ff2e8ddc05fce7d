"""Bids that a person can read."""

import pytest

from game.bots.arena import Entrant
from game.bots.bidding import natural
from game.bots.bidding.meanings import meanings_under
from game.bots.cast import Level
from game.bots.training.bid_meanings import hands_by_bid
from game.engine import Rules
from game.engine.cards import CARDS, points_of
from game.engine.rules import PRESETS
from game.engine.view import view_of
from tests.benchmarks.manners import count_empty_bids
from tests.hands import deal_of, hand


def holding(four, actions="", rules="last-trick", dealer="East", score="NS 0 EW 0"):
    """South's view, with these first four cards."""
    rest = [name for name in reversed(CARDS) if name not in four.split()]
    pack = [*four.split(), *rest]
    deal = deal_of(*(" ".join(pack[at : at + 8]) for at in range(0, 32, 8)), dealer=dealer)
    return view_of(hand(actions, rules, deal, score), 0)


@pytest.mark.parametrize("level", Level)
def test_a_forced_opener_with_nothing_bids_the_least(level):
    assert str(Entrant.parse(level).decide(holding("8S 7H KC 8C"), 1)) == "16"


@pytest.mark.parametrize("level", Level)
def test_nothing_does_not_overcall(level):
    view = holding("QS 7S 8H 7H", "17 pass pass", dealer="South")
    assert str(Entrant.parse(level).decide(view, 1)) == "pass"


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("level", ["easy", "expert"])
def test_four_cards_with_nothing_make_no_free_bid_and_no_jump(level, preset):
    made, asked = count_empty_bids(Entrant.parse(level), PRESETS[preset], 40, 1)
    assert asked >= 15 and made == 0


@pytest.mark.parametrize("preset", PRESETS)
def test_how_to_play_says_what_the_bots_really_bid_and_higher_is_better(preset):
    rules = PRESETS[preset]
    meanings, hands = meanings_under(rules), hands_by_bid(Entrant.parse("expert").bot, rules, 80, 1)
    for column in ("short", "long"):
        least = [points for each in meanings if (points := getattr(each, column)) is not None]
        assert least and least == sorted(least)
    assert meanings[0].long < meanings[-1].long
    fits = []
    for bid, short, long in meanings:
        for four in hands.get(bid, []):
            least = long if natural.longest_suit(four) >= 3 else short
            fits.append(least is not None and points_of(four) >= least)
    assert len(fits) > 25 and sum(fits) > 0.8 * len(fits)


def test_a_stretch_is_cheaper_when_the_opponents_are_about_to_win():
    level, desperate = (
        holding("AS 7S 8H 7H", "17 pass pass", dealer="South", score=score)
        for score in ("NS 0 EW 0", "NS 0 EW 5")
    )
    assert natural.is_stretch(level, 18) and not natural.is_stretch(holding("8S 7H KC 8C"), 16)
    assert 0 < natural.price_at(desperate, 18) < natural.price_at(level, 18) / 2


def test_low_cards_are_not_nothing_where_the_ranks_can_be_reversed():
    four = holding("7S 8S 7H 7D").first_four
    assert natural.count_of(four, Rules()).is_nothing
    assert natural.count_of(four, Rules.parse("reverse=suit")).limit > 17
