"""The match score, single hands, and moves that cost little but look like betrayal."""

import pytest

from game.bots import levels
from game.bots.cast import Level
from game.bots.thinking import finish
from game.engine import Hand, Rules
from game.engine.dealing import first_hand
from game.engine.view import view_of
from tests.hands import deal_of, hand

pytestmark = pytest.mark.parametrize("level", Level)

BANGLADESH = "bangladesh direction=clockwise"
NORTH_NEARLY_SWEEPS = deal_of(
    "JD 9D 8D 8C AD 7D QC 7C",
    "10S KS QS 8S JC KD 10C QD",
    "JS 9S AS 7S JH 9H AH 7H",
    "10H KH 9C AC 10D QH 8H KC",
    dealer="West",
)


def choices(current, level):
    view = view_of(current, current.to_act)
    return {str(finish(levels.decide(view, level, seed, 6000))) for seed in range(3)}


def test_it_does_not_go_alone_when_its_contract_would_win_the_match(level):
    start = "16 pass pass pass trump:S pass pass"
    assert choices(hand(start, BANGLADESH, NORTH_NEARLY_SWEEPS), level) == {"single"}
    assert choices(hand(start, BANGLADESH, NORTH_NEARLY_SWEEPS, "NS 5 EW 0"), level) == {"pass"}


def test_it_keeps_its_guard_against_a_single_hand_to_the_end(level):
    current = hand("16 pass pass pass trump:S pass pass single", BANGLADESH, NORTH_NEARLY_SWEEPS)
    leads = ["JS", "JH", "9H", "AH", "7H", "9S", "AS", "7S"]
    while (seat := current.to_act) is not None:
        if seat is current.single:
            current.act(leads.pop(0))
        elif seat.title == "East" and "8H" in current.legal():
            current.act("8H")  # and its guard with it
        else:
            current.act(min(choices(current, level)))
    assert current.outcome.result == "set"
    assert current.play.tricks[-1].winner.title == "West"


def test_it_doubles_when_the_bidders_would_win_the_match_anyway(level):
    deal = deal_of(
        "AH JH 7D KD JS 10D KC QH",
        "JD QS 8C JC QC 10S KH AC",
        "7C 7H 8S 7S QD 9C 10C 8D",
        "9D 8H AS 9S 10H 9H KS AD",
        dealer="South",
    )
    start = "16 pass pass pass trump:S"
    assert choices(hand(start, BANGLADESH, deal), level) == {"pass"}
    assert choices(hand(start, BANGLADESH, deal, "NS 0 EW 5"), level) == {"double"}


def test_it_bids_more_freely_when_the_opponents_are_one_hand_from_the_match(level):
    def bids(score):
        hands = [Hand(Rules(), 3, first_hand(Rules(), str(n)).deal, score) for n in range(100)]
        views = [view_of(each.replayed(["17"]), 1) for each in hands]
        return sum(str(finish(levels.decide(view, level, 1))) != "pass" for view in views)

    assert bids((5, 0)) > bids((0, 0)) + 5


def test_it_does_not_throw_a_jack_on_the_opponents_trick(level):
    deal = deal_of(
        "KH AH AC QS JS QC JH KS",
        "AS 9C 7S AD 8D 7C KC JD",
        "7H QH 8S 9S 10H 7D 10S JC",
        "10D 9D KD 8C 8H QD 9H 10C",
        dealer="West",
    )
    actions = """17 18 pass pass pass trump:D 7H 8H JH reveal 8D 7C JC 8C AC 10S 10D QS AS
        QD AH JD 7D 9C 9S 10C QC KC 10H 9H"""
    assert choices(hand(actions, deal=deal), level) <= {"KH", "KS"}


def test_it_does_not_trump_under_an_opponents_trump(level):
    deal = deal_of(
        "JS 10H QS AS JD 7H 8D 10C",
        "8C JH JC AH 9S 9D 8H KH",
        "QH 7C QD 8S KD QC AC 7S",
        "KC AD 9H KS 7D 9C 10S 10D",
        dealer="West",
    )
    actions = """16 pass pass 17 17 pass trump:S pass double pass pass pass pass pass pass
        10C 9C 7C JC JH 7H 9H QH AH 10H reveal 10S"""
    assert choices(hand(actions, "bangladesh", deal), level) <= {"QC", "QD"}


def test_it_does_not_name_a_bare_nine_as_trump(level):
    deal = deal_of(
        "9C KS 10S 10C AH JS 7C KH",
        "QH 7H AC 8C JH 10H 10D 9H",
        "JC 9D QS 7S QC AD QD 7D",
        "8H 9S KC 8S 8D KD JD AS",
        dealer="West",
    )
    assert choices(hand("16 pass pass pass", deal=deal), level) == {"trump:S"}
