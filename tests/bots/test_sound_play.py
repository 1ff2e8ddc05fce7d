"""Positions in which players would be angry with a partner."""

import pytest

from game.bots import levels
from game.bots.cast import Level
from game.bots.thinking import finish
from game.engine.view import view_of
from tests.hands import deal_of, hand

pytestmark = pytest.mark.parametrize("level", Level)

# North has no clubs, and holds trumps (hearts) and points to spare.
RUFFER = deal_of(
    "JC 9C AC JH 7S 8S 7D 8D",
    "7C 8C 9H JS 9S JD KD QH",
    "7H 8H KH 10D AD QD 10S QS",
    "QC KC 10C AH 10H AS KS 9D",
    dealer="North",
)
WEAK = deal_of(
    "JS 9S AS JH 7C 8C QD KH",
    "AH 10S 10D 9H JC 9C 7D 8D",
    "KS 7H 10H QC AC 10C JD 9D",
    "8S 7S 8H QH KC QS AD KD",
)


def choices(current, level):
    view = view_of(current, current.to_act)
    return {str(finish(levels.decide(view, level, seed, 1500))) for seed in range(4)}


def test_it_does_not_call_or_trump_on_its_partners_trick_and_feeds_it(level):
    assert choices(hand("16 17 pass pass pass trump:H QC JC 7C", deal=RUFFER), level) <= {
        "10D",
        "AD",
        "10S",
    }


def test_it_does_not_trump_its_partners_trick_once_the_trump_is_known(level):
    start = "16 17 pass pass pass trump:H QC JC 7C reveal"
    assert choices(hand(start, "reveal=forced caller=free", RUFFER), level) <= {"10D", "AD", "10S"}


def test_it_follows_with_points_when_its_partner_has_the_trick(level):
    assert choices(hand("16 pass pass pass trump:H 9D 7D JD QD JS QS", deal=RUFFER), level) == {
        "AS"
    }


def test_it_calls_to_trump_a_rich_trick_of_the_opponents(level):
    rich = RUFFER.replace("JC 9C AC JH", "7C 9C AC JH").replace("7C 8C 9H", "JC 8C 9H")
    assert choices(hand("16 pass pass 17 pass trump:H 10C AC JC", deal=rich), level) == {"reveal"}


@pytest.mark.parametrize("rules", ["last-trick", "royals", "contest"])
@pytest.mark.parametrize("score", ["NS 0 EW 0", "NS -5 EW 5"])
def test_it_does_not_outbid_its_partner_on_a_weak_hand(level, rules, score):
    assert choices(hand("16 pass", rules, WEAK, score), level) == {"pass"}


def test_it_bids_a_strong_hand_and_makes_its_best_suit_trump(level):
    assert "pass" not in choices(
        hand("16", deal=WEAK.replace("Dealer: East", "Dealer: North")), level
    )
    assert choices(hand("16 pass pass pass", deal=WEAK), level) == {"trump:S"}


def test_it_goes_alone_only_on_a_hand_that_should_win_everything(level):
    strong = deal_of(
        "JS 9S AS KS 7S JH 9H JD",
        "10S 8S AH 10H KH QH 8H 7H",
        "QS 9D AD 10D KD QD 8D 7D",
        "JC 9C AC 10C KC QC 8C 7C",
    )
    nearly = strong.replace("JS 9S AS KS 7S", "JS 9S KS QS 7S").replace("North: QS", "North: AS")
    assert choices(hand("16 pass pass pass trump:S", "single_hand=on", WEAK), level) == {"pass"}
    assert choices(hand("16 pass pass pass trump:S", "single_hand=on", nearly), level) == {"single"}
