"""All may pass, no trumping under, and the bidder who must play the face-down card."""

import pytest

from game.engine import IllegalActionError
from game.engine.cards import WHOLE_PACK, Suit, suit_cards
from game.engine.seats import Seat
from tests.hands import deal_of, hand

TWENTY_EIGHT = "twenty-eight direction=clockwise"
RUFFED = deal_of(
    "JH 9H AH 10H KH QH 8H 7H",
    "JS 9S 7C 8C QC KC 7D 8D",
    "7S 8S 10C AC QD KD 10D AD",
    "AS 10S KS QS JC 9C JD 9D",
)
WEST_RUFFS = "14 15 pass pass pass trump:9S pass pass pass pass JH reveal"
LAID_ACE = deal_of(
    "JH 9H AH 10H KH QH 8H 7H",
    "JC 9C AC 7S JD 9D 10D KD",
    "10C KC 8S QS JS 9S QD 8D",
    "QC 8C 7C KS 10S AS AD 7D",
)
AUCTIONS = ["rounds", "open", "duel"]


def swapped(deal, a, b):
    return deal.replace(f" {a}", " ??").replace(f" {b}", f" {a}").replace(" ??", f" {b}")


@pytest.mark.parametrize("auction", AUCTIONS)
def test_the_dealer_may_pass_too_and_the_hand_is_annulled(auction):
    rules = f"no_bid=all-pass auction={auction}"
    assert hand("pass pass pass", rules).legal() == ["pass", *map(str, range(16, 29))]
    assert hand("pass pass pass pass", rules).outcome.cause == "no_bid"


@pytest.mark.parametrize("auction", AUCTIONS)
def test_the_dealers_bid_after_three_passes_ends_the_auction(auction):
    current = hand("pass pass pass 18", f"no_bid=all-pass auction={auction}")
    assert (current.phase, current.bidder, current.contract.bid) == ("trump", Seat.EAST, 18)


def test_a_lower_trump_is_barred_to_a_player_with_other_suits():
    assert "7S" in hand(f"{WEST_RUFFS} JS", TWENTY_EIGHT, RUFFED).legal()
    current = hand(f"{WEST_RUFFS} JS", f"{TWENTY_EIGHT} undertrump=barred", RUFFED)
    assert set(current.legal()) == {"10C", "AC", "QD", "KD", "10D", "AD"}
    with pytest.raises(IllegalActionError, match="nothing but trumps"):
        current.act("7S")


def test_a_higher_trump_is_not_barred():
    deal = swapped(RUFFED, "JS", "8S")
    legal = hand(f"{WEST_RUFFS} 8S", f"{TWENTY_EIGHT} undertrump=barred", deal).legal()
    assert "JS" in legal and "7S" not in legal


def test_a_player_with_only_trumps_may_play_any_and_so_shows_it():
    deal = deal_of(
        "JH 9H AH 10H KH QH 8H 7H",
        "KS 7C 8C QC KC 7D 8D QD",
        "JS 9S AS 10S QS 8S 7S AC",
        "10C KD 10D AD JC 9C JD 9D",
    )
    deal = swapped(swapped(deal, "7H", "10C"), "KH", "KD")
    start = "16 pass pass pass trump:S 10C 7C AC JC 7H JH reveal KS"
    current = hand(start, "undertrump=barred", deal)
    assert {"JS", "7S"} <= set(current.legal())
    current.act("7S")
    assert current.play.lacks[Seat.NORTH] == WHOLE_PACK - suit_cards(Suit.SPADES)


def test_the_callers_duty_to_trump_comes_before_the_bar():
    start = "16 pass pass pass trump:S JH JS reveal"
    assert set(hand(start, "undertrump=barred", RUFFED).legal()) == {"7S", "8S"}
    assert "7S" not in hand(start, "undertrump=barred caller=free", RUFFED).legal()


@pytest.mark.parametrize("caller", ["free", "trump", "overtrump"])
def test_a_bidder_who_calls_must_play_the_laid_card(caller):
    start = "14 15 pass pass pass trump:AC pass pass pass pass JH reveal"
    rules = f"{TWENTY_EIGHT} caller={caller}"
    assert {"AC", "9C", "JC"} <= set(hand(start, rules, LAID_ACE).legal())
    current = hand(start, f"{rules} bidder_plays=laid", LAID_ACE)
    assert current.legal() == ["AC"]
    with pytest.raises(IllegalActionError, match="own face-down card"):
        current.act("JC")


def test_the_seventh_card_is_a_laid_card():
    start = "16 17 pass pass pass trump:7th JH reveal"
    assert hand(start, "seventh_card=on bidder_plays=laid", LAID_ACE).legal() == ["10D"]


def test_another_caller_is_not_bound_by_the_laid_card():
    start = "14 15 pass pass pass trump:AC pass pass pass pass JH 7S reveal"
    assert set(hand(start, f"{TWENTY_EIGHT} bidder_plays=laid", LAID_ACE).legal()) == {"10C", "KC"}
