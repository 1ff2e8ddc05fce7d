"""The expert's doubles and its choice of trump."""

import pytest

from game.bots import levels
from game.bots.cast import Level
from game.bots.thinking import finish
from game.engine.cards import CARDS
from game.engine.view import view_of
from tests.hands import deal_of, hand

JACKS = deal_of(
    "7S 8H QD KC 9S AS 10S KS",
    "JS JH JD 9C QS 8S 9H AH",
    "10H KH QH 7H 9D AD 10D KD",
    "8D 7D 7C 8C JC AC 10C QC",
)


def expert(current):
    return str(finish(levels.decide(view_of(current, current.to_act), Level.EXPERT, 1)))


@pytest.mark.parametrize("bid", [19, 20, 21, 23, 26])
@pytest.mark.parametrize(
    "rules", ["doubling=redouble", "bangladesh", "doubling=set scoring=tiers second_auction=24"]
)
def test_it_doubles_a_high_bid_with_three_jacks(rules, bid):
    assert expert(hand(f"{bid} pass pass pass trump:S", rules, JACKS)) == "double"


def test_it_does_not_double_a_low_bid_with_nothing():
    assert expert(hand("16 pass pass pass trump:S pass", "doubling=redouble", JACKS)) == "pass"


def test_it_does_not_double_when_the_stake_already_wins_the_match():
    current = hand("21 pass pass pass trump:S", "doubling=redouble", JACKS)
    view = view_of(current, current.to_act)._replace(score=(-4, 0))
    assert str(finish(levels.decide(view, Level.EXPERT, 1))) == "pass"


def test_it_takes_the_seventh_card_with_no_suit_of_its_own_and_not_with_one():
    assert expert(hand("16 pass pass pass", "seventh_card=on", JACKS)) == "trump:7th"
    assert expert(hand("16 pass pass pass", "seventh_card=on")) == "trump:S"


@pytest.mark.parametrize(
    ("rules", "four", "expected"),
    [
        ("reverse=no-trump", "7S 7H 7D 8C", "trump:reverse"),
        ("reverse=no-trump", "JS 9S 7D 8C", "trump:S"),
        ("reverse=suit", "7S 8S QS JH", "trump:S-reverse"),
        ("reverse=suit seventh_card=on", "JS 9S QS 7H", "trump:S"),
        ("reverse=suit trump_card=held", "JS 9S QS 7H", "trump:QS"),
    ],
)
def test_it_turns_the_ranks_over_when_its_cards_are_low(rules, four, expected):
    pack = [*four.split(), *(name for name in CARDS if name not in four.split())]
    deal = deal_of(*(" ".join(pack[start : start + 8]) for start in range(0, 32, 8)))
    assert expert(hand("16 pass pass pass", rules, deal)) == expected


def test_it_redoubles_only_a_contract_that_is_nearly_sure():
    start = "16 pass pass pass trump:S double"
    sure = deal_of(
        "JS 9S AS JH 7C 8C QD KH",
        "10S AH 10D 9H JC 9C 7D 8D",
        "KS QS 10H QH AC 10C JD 9D",
        "8S 7S 8H 7H KC QC AD KD",
    )
    fair = sure.replace("JS 9S AS JH 7C 8C QD", "JS AS 7C QD 9S JH 8C")
    assert expert(hand(start, "doubling=redouble", sure)) == "redouble"
    assert expert(hand(start, "doubling=redouble", fair)) == "pass"
