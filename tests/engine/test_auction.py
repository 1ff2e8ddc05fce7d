import pytest

from game.engine import RecordError, position
from tests.hands import hand


def speakers(actions, rules):
    return "".join("SWNE"[seat] for seat, _ in hand(actions, rules).turns)


def refused(actions, rules, rule):
    with pytest.raises(RecordError, match=rule):
        hand(actions, rules)


def test_the_seat_after_the_dealer_opens_and_leads_whoever_wins():
    assert position(hand())["to_act"] == "South"
    after = position(hand("16 17 pass pass pass trump:H"))
    assert (after["bidder"], after["to_act"]) == ("West", "South")


def test_counter_clockwise_play_goes_the_other_way():
    assert speakers("16 pass pass pass trump:S AC", "direction=counter") == "NWSENN"
    assert position(hand("16 pass pass pass trump:S AC", "direction=counter"))["to_act"] == "West"


@pytest.mark.parametrize(
    ("rules", "lowest"), [("last-trick", 16), ("royals", 15), ("min_bid=17", 17)]
)
def test_bids_run_from_the_minimum_to_28(rules, lowest):
    assert [a for a in hand("", rules).legal() if a != "pass"] == [
        str(n) for n in range(lowest, 29)
    ]
    refused(str(lowest - 1), rules, f"the minimum bid is {lowest}")
    refused("29", rules, "the highest bid is 28")


def test_jumps_and_outbidding_a_partner_are_allowed():
    after = position(hand("16 pass 22"))
    assert (after["bidder"], after["bid"], after["contract"]) == ("North", 22, None)


def test_in_rounds_a_pass_is_final_and_a_bid_must_be_higher():
    assert speakers("16 pass 17 18 19 20 pass pass", "last-trick") == "SWNESNES"
    assert hand("16 pass 17 18 19 20 pass pass").phase == "trump"
    refused("16 16", "last-trick", "higher than the standing bid of 16")


def test_in_an_open_auction_a_passer_may_bid_again():
    actions = "pass 15 pass pass 16 pass pass"
    assert speakers(actions, "royals") == "SWNESWN"
    assert hand(actions, "royals").phase == "auction"
    assert position(hand(actions + " pass", "royals"))["bidder"] == "South"


@pytest.mark.parametrize("rules", ["last-trick", "royals"])
def test_28_ends_the_auction_at_once(rules):
    assert position(hand("16 28", rules))["to_act"] == "West"
    assert hand("16 28", rules).phase == "trump"


def test_a_duel_is_two_at_a_time_and_the_holder_may_match():
    assert speakers("16 17 17 18 pass 19 19 pass pass", "contest") == "SWSWSNWNE"
    assert position(hand("16 17 17", "contest"))["bidder"] == "South"
    refused("16 16", "contest", "higher than the standing bid")
    refused("16 18 17", "contest", "holder must match or beat")


def test_in_a_duel_the_holder_speaks_first_until_someone_bids():
    assert speakers("pass pass 16 17 17 pass", "contest") == "SWNENE"


def test_a_duel_goes_on_at_28():
    assert hand("16 28", "contest").legal() == ["pass", "28"]
    assert hand("16 28 28", "contest").legal() == ["pass"]
    assert hand("16 28 28 pass pass", "contest").phase == "auction"
    assert position(hand("16 28 28 pass pass pass", "contest"))["bidder"] == "South"


def test_the_opener_may_not_pass():
    refused("pass", "last-trick", "opener may not pass")


@pytest.mark.parametrize("auction", ["rounds", "open", "duel"])
def test_three_opening_passes_stick_the_dealer_or_annul(auction):
    stuck = f"royals auction={auction}"
    assert hand("pass pass pass", stuck).legal() == ["15"]
    assert position(hand("pass pass pass 15", stuck))["phase"] == "trump"
    refused("pass pass pass 16", stuck, "dealer must bid the minimum")
    assert position(hand("pass pass pass", stuck + " no_bid=redeal"))["result"] == "annulled"
