import pytest

from game.engine import RecordError, Rules, RulesError, position, read_record, write_record
from game.engine.cards import CARDS
from game.engine.rules import OPTIONS, PRESETS
from game.engine.single import cannot_lose
from game.engine.view import view_of
from tests.hands import deal_of, hand

WON = "16 pass pass pass "
SUITED = deal_of(
    *(
        " ".join(rank + suit for rank in ("J", "9", "A", "10", "K", "Q", "8", "7"))
        for suit in "SHDC"
    )
)


def play_on(current, until=lambda _: False):
    """Always the last legal action in turn, so that nobody calls."""
    while current.to_act is not None and not until(current):
        current.replay(current.in_turn()[-1])
    return current


def test_the_presets():
    words = {
        name: " ".join(rules.word(option) for option in OPTIONS) for name, rules in PRESETS.items()
    }
    later = " any named off any count flat off any any"
    assert words.pop("twenty-eight") == (
        "6 counter 14 open opener off off optional trump score" + " off" * 9 + " on on"
        " 20 held 24 not-trump powerless tiers off any any"
    )
    assert all(said.endswith(later) for said in words.values())
    assert {name: said.removesuffix(later) for name, said in words.items()} == {
        "last-trick": "6 clockwise 16 rounds opener on 20 optional trump score" + " off" * 11,
        "royals": "6 clockwise 15 open dealer off off forced free score after-win" + " off" * 10,
        "bangladesh": "6 counter 16 duel redeal off off optional trump annul after-reveal on"
        " redouble on on on off off on on on",
        "contest": "6 clockwise 16 duel dealer off off optional overtrump annul" + " off" * 11,
    }


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("kerala", "unknown preset"),
        ("royals target=13", "2 to 12"),
        ("pair=yes", "off, after-win, after-reveal"),
        ("colour=red", "unknown option"),
        ("royals contest", "option=value"),
        ("target=2 target=3", "twice"),
    ],
)
def test_bad_rules_are_refused_with_the_reason(text, cause):
    with pytest.raises(RulesError, match=cause):
        Rules.parse(text)


@pytest.mark.parametrize(
    ("offers", "rules", "seats", "stake"),
    [
        ("pass pass", "doubling=set", "WE", 1),
        ("double pass pass", "doubling=set", "WSN", 2),
        ("pass double pass redouble", "doubling=redouble", "WESN", 4),
        ("double redouble pass pass", "doubling=set", "WSWE", 4),
        ("double redouble pass set", "doubling=set", "WSWE", 6),
    ],
)
def test_doubling_goes_round_before_the_second_deal(offers, rules, seats, stake):
    assert len(view_of(hand(WON + "trump:S", rules), 1).hand) == 4
    after = hand(f"{WON}trump:S {offers}", rules)
    assert "".join("SWNE"[seat] for seat, _ in after.turns[5:]) == seats
    assert (after.phase, after.stake) == ("play", stake)


def test_a_double_multiplies_a_big_bids_stake():
    assert hand("20 pass pass pass trump:S double redouble", "doubling=redouble").stake == 8


@pytest.mark.parametrize("action", ["trump:7th", "trump:none", "trump:S double", "trump:S single"])
def test_an_option_that_is_off_is_named(action):
    with pytest.raises(RecordError, match=r"these rules have \w+=off"):
        hand(WON + action)


def test_the_seventh_card_is_outside_the_hand_until_the_reveal():
    rules = "seventh_card=on"
    start = hand(WON + "trump:7th", rules)
    assert (position(start)["trump"], "QD" in start.legal(), len(start.legal())) == ("D", False, 7)
    assert [view_of(start, seat).trump.card for seat in range(4)] == [CARDS["QD"], None, None, None]
    with pytest.raises(RecordError, match="seventh card cannot be played"):
        hand(WON + "trump:7th QD", rules)
    diamonds_again = WON + "trump:7th 10D 7D JD KD 9D AD "
    assert "reveal" in hand(diamonds_again, rules).legal()
    assert hand(diamonds_again + "reveal", rules).legal() == ["QD"]
    assert view_of(hand(diamonds_again + "reveal", rules), 1).trump.card == CARDS["QD"]


def test_the_bidder_sees_the_seventh_card_only_once_it_is_dealt():
    view = view_of(hand(WON + "trump:7th", "seventh_card=on doubling=redouble"), 0)
    assert (view.trump.suit, view.trump.card, view.trump.by_seventh) == (None, None, True)


def test_a_seventh_card_that_is_the_bidders_last_is_revealed():
    last = play_on(
        hand(WON + "trump:7th", "seventh_card=on unrevealed=annul"), lambda h: h.play.revealed
    )
    assert (len(last.play.tricks), last.legal(), "reveal" in last.actions) == (7, ["QD"], False)
    assert position(read_record(write_record(last) + " reveal")) == position(last)
    assert play_on(last).outcome.result != "annulled"


def test_no_trump_is_secret_until_the_reveal_and_has_no_pair():
    rules, start = "no_trump=on pair=after-reveal", WON + "trump:none 7S "
    assert view_of(hand(start, rules, SUITED), 1) == view_of(
        hand(WON + "trump:H 7S", rules, SUITED), 1
    )
    after = hand(start + "reveal JH JD JC", rules, SUITED)
    assert (position(after)["winners"], position(after)["no_trump"]) == (["South"], True)
    assert "pair" not in after.legal()


def test_an_unrevealed_hand_scores_or_is_annulled():
    assert play_on(hand(WON + "trump:H", "unrevealed=score", SUITED)).score == (1, 0)
    assert play_on(hand(WON + "trump:H", "all_tricks=on", SUITED)).score == (2, 0)
    assert play_on(hand(WON + "trump:H", "unrevealed=annul", SUITED)).outcome.cause == "unrevealed"


def test_a_single_hand_voids_the_bid_and_is_lost_at_the_first_lost_trick():
    rules, start = "single_hand=on doubling=redouble", WON + "trump:S double pass pass pass single "
    alone = position(hand(start, rules))
    assert [alone[key] for key in ("to_act", "single", "bid", "trump", "stake")] == [
        "West",
        "West",
        None,
        None,
        3,
    ]
    assert position(hand(start + "JC 10C", rules))["to_act"] == "South"  # East sits out
    lost = hand(start + "JC 10C 7C 7D JD QD", rules)
    assert (lost.outcome.result, lost.score) == ("set", (0, -3))


def test_a_single_hand_that_wins_all_eight_scores_3_with_the_trump_never_revealed():
    risky = deal_of(
        "JS 9S AS 10S KS QS 8S 9D",
        "JH 9H AH 10H KH QH 8H 7H",
        "JD AD 10D KD QD 8D 7D 7S",
        "JC 9C AC 10C KC QC 8C 7C",
    )
    rules = "single_hand=on unrevealed=annul redeal_trumpless=on"
    assert play_on(hand(WON + "trump:S single", rules, risky)).score == (3, 0)
    assert hand(WON + "trump:S pass pass pass pass", rules, risky).outcome.cause == "trumpless"


@pytest.mark.parametrize(
    ("cards", "sure"),
    [
        ("JS 9S JH 9H JD 9D JC 9C", True),
        ("JS 9S AS 10S 7S JH 9H JD", True),
        ("JS 9S 8S 7S KS JH 9H JD", False),
        ("JS 9S JH 9H JD 9D JC AC", False),
    ],
)
def test_which_hands_cannot_lose(cards, sure):
    assert cannot_lose(frozenset(CARDS[card] for card in cards.split())) is sure


def test_a_hand_that_cannot_lose_may_not_go_alone():
    assert hand(WON + "trump:S", "single_hand=on", SUITED).legal() == ["pass"]
    with pytest.raises(RecordError, match="cannot lose"):
        hand(WON + "trump:S single", "single_hand=on", SUITED)


def test_the_redeals():
    pointless = SUITED.replace("JS 9S AS 10S KS QS 8S 7S", "KS QS 8S 7S JS 9S AS 10S")
    assert hand("", "redeal_pointless=on", pointless).outcome.cause == "pointless"
    assert hand("", "redeal_pointless=on", SUITED).phase == "auction"
    jacks = deal_of(
        "JS JH AS 10S JD JC 8S 7S",
        "9S 9H AH 10H KH QH 8H 7H",
        "KS 9D AD 10D KD QD 8D 7D",
        "QS 9C AC 10C KC QC 8C 7C",
    )
    assert hand(WON + "trump:S", "redeal_jacks=on", jacks).outcome.cause == "jacks"
    assert hand(WON + "trump:S", "last-trick", jacks).phase == "play"
    rules = "redeal_trumpless=on no_trump=on"
    assert hand(WON + "trump:D", rules, SUITED).outcome.cause == "trumpless"
    assert hand(WON + "trump:H", rules, SUITED).phase == "play"
    assert hand(WON + "trump:none", rules, SUITED).phase == "play"


def asked_in(phase, current):
    """Who is asked, if each passes."""
    seats = ""
    while current.phase == phase:
        seats += current.to_act.name[0]
        current.act("pass")
    return seats


@pytest.mark.parametrize("auction", ["rounds", "open", "duel"])
def test_a_redeal_for_no_bid_does_not_ask_the_dealer(auction):
    current = hand("", f"no_bid=redeal auction={auction}")
    assert (asked_in("auction", current), current.outcome.cause) == ("SWN", "no_bid")


@pytest.mark.parametrize(
    ("direction", "defenders", "bidders", "alone"),
    [("clockwise", "NS", "WE", "SWNE"), ("counter", "SN", "WE", "NWSE")],
)
def test_doubles_are_asked_from_the_bidder_and_a_single_hand_from_the_opener(
    direction, defenders, bidders, alone
):
    rules = f"direction={direction} no_bid=dealer doubling=set single_hand=on"
    start = "pass 16 pass pass trump:H"  # West bids, and sits second either way round
    assert asked_in("doubling", hand(start, rules)) == defenders
    assert asked_in("doubling", hand(f"{start} double", rules)) == bidders
    assert asked_in("doubling", hand(f"{start} double redouble", rules)) == defenders
    assert asked_in("single", hand(f"{start} pass pass", rules)) == alone
