"""The options that came with Twenty-Eight. In DEAL, South opens when play goes clockwise."""

from collections import Counter
from dataclasses import replace
from random import Random
from unittest.mock import ANY

import pytest

from game.engine import Hand, RecordError, Rules, position, write_record
from game.engine.actions import SECRET_CARD
from game.engine.cards import CARDS, Suit
from game.engine.play import Duty
from game.engine.rules import OPTIONS, PRESETS
from game.engine.scoring import contract_for, settle_contract
from game.engine.seats import Seat
from game.engine.view import view_of
from game.pasted.notation import actions_in
from tests.hands import deal_of, finished, hand, random_rules

WON = "16 pass pass pass "
PASSES = "pass pass pass pass "
# South has every spade but the 7, which is East's only card that is not a club.
VOIDS = deal_of(
    "JS 9S AS 10S KS QS 8S 7C",
    "JH 9H AH 10H JD 9D AD 10D",
    "KH QH 8H 7H KD QD 8D 7D",
    "7S JC 9C AC 10C KC QC 8C",
)


def refusal(*arguments):
    with pytest.raises(RecordError) as error:
        hand(*arguments)
    return str(error.value)


def test_rules_that_an_older_release_can_play_keep_a_name_that_it_knows():
    rng, older = Random(0), list(OPTIONS)[: list(OPTIONS).index("over_partner")]
    near = {option: getattr(PRESETS["twenty-eight"], option) for option in older}
    for _ in range(200):
        changed = {option: rng.choice(OPTIONS[option]) for option in rng.sample(older, 2)}
        assert "twenty" not in str(Rules(**near | changed | {"min_bid": 15}))
    assert str(Rules.parse("Twenty Eight reverse=suit")) == "twenty-eight reverse=suit"
    assert str(Rules.parse("twenty-eight over_partner=any")) == "twenty-eight over_partner=any"


@pytest.mark.parametrize("auction", ["rounds", "open", "duel"])
def test_a_partner_is_outbid_from_twenty(auction):
    rules = f"over_partner=20 auction={auction}"
    assert hand("16 pass", rules).legal()[:2] == ["pass", "20"]
    assert hand("16", rules).legal()[1] == "17"
    assert hand("21 pass", rules).legal()[1] == "22"
    assert "at least 20" in refusal("16 pass 19", rules)


def test_a_held_card_lies_outside_the_hand_until_the_reveal():
    rules = "trump_card=held"
    assert set(hand(WON, rules).legal()) == {"trump:JS", "trump:9S", "trump:AH", "trump:10D"}
    assert "first four" in refusal(WON + "trump:7C", rules)
    assert "trump_card=held" in refusal(WON + "trump:S", rules)
    assert "trump_card=named" in refusal(WON + "trump:9S")
    assert "face-down card" in refusal(WON + "trump:9S 9S", rules)
    laid = hand(WON + "trump:9S", rules + " doubling=redouble")
    mine, theirs = view_of(laid, 0), view_of(laid, 2)
    assert (mine.trump.card, mine.counts) == (CARDS["9S"], (3, 4, 4, 4))
    assert theirs.turns[-1].action is SECRET_CARD
    assert (theirs.trump.by_card, theirs.trump.by_seventh, theirs.trump.suit) == (True, False, None)
    called = hand(WON + "trump:9S JS 10S QS 7S 7C JC 10C QC AS KS 8S", rules)
    assert "reveal" in called.legal() and "9S" not in called.legal()
    called.act("reveal")
    assert called.legal() == ["9S"] and not position(called)["seventh_card"]


def test_the_position_gives_the_card_the_reverse_and_the_loss():
    rules = "twenty-eight direction=clockwise reverse=suit"
    found = position(hand("20 pass pass pass trump:9S-reverse", rules))
    keys = "phase", "trump", "trump_card", "reverse", "stake", "loss"
    assert [found[key] for key in keys] == ["auction", "S", "9S", True, 2, 3]


def test_four_passes_in_the_second_auction_leave_things_as_they_were():
    rules = "second_auction=24 doubling=redouble"
    before = WON + "trump:H double pass pass "
    assert hand(before, rules).legal() == ["pass", "24", "25", "26", "27", "28"]
    assert view_of(hand(before, rules), 1).auction.is_second
    after = position(hand(before + PASSES, rules))
    assert [after[key] for key in ("phase", "bid", "trump", "stake")] == ["play", 16, "H", 2]
    assert "at least 24" in refusal(before + "23", rules)
    assert hand("25 pass pass pass trump:H", "second_auction=24").legal()[1] == "26"
    assert hand("28 trump:H", "second_auction=24").phase == "play"


def test_a_second_bid_returns_the_card_and_ends_the_doubles():
    rules = "second_auction=24 trump_card=held doubling=redouble seventh_card=on double_from=off"
    bid = WON + "trump:9S double pass pass pass 24 "
    assert view_of(hand(bid, rules), 1).trump.suit is None
    assert view_of(hand(bid, rules), 0).trump.suit is Suit.SPADES
    assert hand(bid + "pass pass 25", rules).to_act is Seat.WEST
    won = hand(bid + "pass pass pass", rules)
    assert (won.phase, won.bidder, won.stake, won.trump) == ("trump", Seat.WEST, 1, None)
    assert len(won.cards_of(Seat.SOUTH)) == len(won.legal()) == 8
    won.act("trump:JC")
    assert (won.phase, won.to_act) == ("play", Seat.SOUTH)
    assert hand(WON + "trump:9S pass pass 28", rules).phase == "trump"


def test_the_single_offer_and_the_check_for_trumps_follow_the_second_auction():
    rules = "second_auction=24 redeal_trumpless=on"
    deal = deal_of(
        "JS 9S AS 10S KS QS 8S 7S",
        "JH 9H AH 10H JD 9D AD 10D",
        "KH QH 8H 7H KD QD 8D 7D",
        "7C JC 9C AC 10C KC QC 8C",
    )
    assert hand(WON + "trump:S " + PASSES, rules, deal).outcome.cause == "trumpless"
    again = WON + "trump:S 24 pass pass pass trump:H"
    assert hand(again, rules, deal).phase == "play"
    assert hand(again, rules + " single_hand=on", deal).phase == "single"


def test_the_bidder_leads_the_hidden_trump_only_with_nothing_else():
    rules = "bidder_leads=not-trump"
    start = hand(WON + "trump:S", rules, VOIDS)
    assert start.legal() == ["7C"]
    assert {duty for _, duty in view_of(start, 0).play.barred} == {Duty.LEAD}
    assert "only with nothing else" in refusal(WON + "trump:S JS", rules, VOIDS)
    all_spades = VOIDS.replace("8S 7C", "8S 7S").replace("East: 7S", "East: 7C")
    assert len(hand(WON + "trump:S", rules, all_spades).legal()) == 8
    assert len(hand("16 17 pass pass pass trump:S", rules, VOIDS).legal()) == 8
    revealed = hand(WON + "trump:S 7C reveal JH KH 8C 7S JS 9H QH", rules, VOIDS)
    assert "9S" in revealed.legal()


@pytest.mark.parametrize(
    ("trump", "rules", "winner"),
    [
        ("H", "", "West"),
        ("H", "early_trumps=powerless", "North"),
        ("H-reverse", "reverse=suit", "North"),
        ("S", "early_trumps=powerless", "South"),
        ("S-reverse", "reverse=suit early_trumps=powerless", "East"),
        ("C-reverse", "reverse=suit", "South"),
        ("reverse", "reverse=no-trump", "East"),
    ],
)
def test_who_takes_the_trick_of_the_reveal(trump, rules, winner):
    played = hand(WON + f"trump:{trump} JS JH reveal 7H 7S", rules or "last-trick", VOIDS)
    assert position(played)["winners"] == [winner]
    assert position(played)["points"]["NS" if winner in ("South", "North") else "EW"] == 6


def test_overtrumping_looks_at_a_live_trump_in_the_order_in_force():
    def choices(trump, rules):
        called = WON + f"trump:{trump} JS 10H reveal"
        deal = VOIDS.replace("JH 9H AH 10H", "7H 9H AH 10H").replace("8H 7H", "8H JH")
        return hand(called, f"caller=overtrump {rules}", deal).legal()

    assert choices("H", "") == ["JH"]
    assert choices("H-reverse", "reverse=suit") == ["8H", "QH", "KH"]
    assert choices("H", "early_trumps=powerless") == ["8H", "QH", "KH", "JH"]


@pytest.mark.parametrize(
    ("bid", "doubles", "taken", "swept", "expected"),
    [
        (19, 1, 19, False, 1),
        (19, 1, 18, False, -2),
        (20, 1, 20, False, 2),
        (24, 1, 23, False, -3),
        (25, 1, 25, False, 3),
        (28, 1, 27, False, -4),
        (20, 4, 20, False, 8),
        (20, 2, 19, False, -6),
        (20, 2, 9, False, -12),
        (25, 2, 28, True, 7),
    ],
)
def test_tiers(bid, doubles, taken, swept, expected):
    rules = Rules.parse("scoring=tiers under_half=on all_tricks=on")
    contract = contract_for(rules, Seat.SOUTH, bid, doubles)
    assert settle_contract(rules, contract, bid, taken, swept).game_points == expected


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("trump:9S", "trump:9S"),
        ("Trump: 9♠ J♠", "trump:9S JS"),
        ("trump 10 of hearts", "trump:10H"),
        ("trump:♠9", "trump:9S"),
        ("trump:S 9S", "trump:S 9S"),
        ("trump ♠ 9♠", "trump:S 9S"),
        ("trump:7h", "trump:7H"),
        ("trump:7th", "trump:7th"),
        ("trump:S-reverse", "trump:S-reverse"),
        ("spades (reversed)", "trump:S-reverse"),
        ("Trump: 9 of spades, reversed", "trump:9S-reverse"),
        ("trump: reverse hearts JS", "trump:H-reverse JS"),
        ("reverse ♠J", "trump:reverse JS"),
        ("trump:td reverse", "trump:10D-reverse"),
        ("trump:reverse JS", "trump:reverse JS"),
        ("no trump, pass", "trump:none pass"),
        ("no-trump reverse", "trump:reverse"),
        ("reveal trump 9S", "reveal 9S"),
    ],
)
def test_trumps_as_people_type_them(typed, meant):
    assert actions_in(typed) == meant.split()


def test_fourteen_is_a_bid_only_where_it_can_be():
    assert hand("\n14. pass", "min_bid=14").actions == ["14", "pass"]
    assert hand("16\n14. pass").actions == ["16", "pass"]
    assert "Rules: twenty-eight\n" in write_record(hand("14", "twenty-eight"))


def test_an_idle_option_changes_nothing():
    rng, tried = Random(4), Counter()
    for number in range(150):
        rules = random_rules(rng)
        played = finished(number, rules)
        for option in filter(rules.is_idle, OPTIONS):
            tried[option] += 1
            for value in OPTIONS[option]:
                twin = Hand(replace(rules, **{option: value}), played.dealer, played.deal)
                assert position(twin.replayed(played.actions)) == position(played) | {"rules": ANY}
    assert len(tried) == 5 and min(tried.values()) > 10
