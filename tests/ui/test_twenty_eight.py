"""The table under the options that came with Twenty-Eight."""

import pytest

from game.coach.formalities import might_bid_again
from game.engine import Rules
from game.engine.dealing import first_hand
from game.engine.rules import GROUPS, OPTIONS, PRESETS, UNGROUPED
from game.engine.seats import SEATS
from game.engine.view import view_of
from game.store.players import PERSON
from game.store.players import Player as Seated
from game.table.games.match import Match
from game.ui.parts.naming import Names
from game.ui.parts.verdict import explanation
from game.ui.table.pacing.beats import BeatKind, beats_between
from game.words import Words
from tests.engine.test_house_rules import play_on
from tests.hands import deal_of, hand, positions
from tests.ui.player import Player
from tests.ui.tour import ALONE

KERALA = "twenty-eight direction=clockwise"
WON = "14 pass pass pass "
PASSES = "pass pass pass pass "
FOUR = (Seated(PERSON),) * 4
NO_CLUBS = deal_of(
    "JS 9S KS 7S 7H 8H QD KH",
    "AS 10S JH 9H JC 9C 7D 8D",
    "QS 8C 10H QH AC 10C JD 9D",
    "8S 7C AH 10D KC QC AD KD",
    "South",
)


def seated(start, players=FOUR, query="speed=instant"):
    player = Player(query)
    player.sit(Match(start, players, "28"))
    if player.screen == "pass-device":
        player.press("continue")
    return player


@pytest.mark.parametrize("card", ["named", "held"])
@pytest.mark.parametrize("reverse", ["no-trump", "suit"])
def test_every_way_to_choose_the_trump_is_a_control(card, reverse):
    rules = f"{KERALA} trump_card={card} reverse={reverse} seventh_card=on no_trump=on"
    start = hand(WON, rules)
    assert sorted(seated(start).actions) == sorted(start.legal())


def test_a_card_is_laid_from_the_hand_with_a_second_tap_if_cards_are_confirmed():
    player = seated(hand(WON, KERALA), ALONE)
    player.app.profile.change(confirm=True)
    player.press("trump:9S")
    assert "Tap again to lay it down" in player.text and len(player.state["hand"]) == 4
    player.press("trump:9S")
    assert "9S" not in player.state["hand"] and len(player.state["hand"]) == 7
    assert "Your hidden trump: ♠ spades (9♠)" in player.text


def test_the_next_person_sees_neither_the_card_nor_its_suit():
    player = seated(hand(WON + "trump:9S-reverse pass", KERALA + " reverse=suit"))
    assert player.state["seat"] == "West" and "The trump is hidden" in player.text
    assert "♠" not in player.text and "revers" not in player.text


def test_a_reversed_suit_is_sorted_and_explained_from_the_reveal_on():
    called = f"14 pass pass 15 pass pass pass trump:9S-reverse {PASSES} JC 8C QC"
    player = seated(hand(called, KERALA + " reverse=suit", NO_CLUBS))
    assert player.state["hand"][:3] == ["JS", "KS", "7S"] and "from the top" not in player.text
    player.press("reveal")
    assert player.state["hand"][:7] == ["7S", "KS", "9S", "JS", "KH", "8H", "7H"]
    assert "♠ is reversed, from the top: 7·8·Q·K·10·A·9·J" in player.text


def waiting_on_the_second_auction():
    player = Player("speed=normal")
    player.app.navigator.routes.games.play(Match(hand(WON + "trump:9S", KERALA), FOUR, "28"))
    for _ in range(8):
        player.frame(0.1)
    player.tap(player.centre("continue"))
    for _ in range(8):
        player.frame(0.1)
    assert "bid-again" in player.ids
    return player


def test_a_weak_hand_passes_in_the_second_auction_by_itself_unless_it_asks_to_bid():
    player = waiting_on_the_second_auction()
    player.settle()
    assert player.game.hand.actions[5:] == ["pass"]
    player = waiting_on_the_second_auction()
    player.press("bid-again", "more-bids")
    assert player.actions == ["pass", "24", "25", "26", "27", "28"]


def test_few_hands_stop_for_the_second_auction():
    deals = (first_hand(PRESETS["twenty-eight"], str(seed)).deal for seed in range(100))
    view = view_of(hand(rules=KERALA), 0)
    stops = [might_bid_again(view._replace(hand=frozenset(cards))) for d in deals for cards in d]
    assert 0.03 < sum(stops) / len(stops) < 0.15


def test_no_beat_shows_a_card_twice_or_the_trump_before_it_turns():
    rules, before, kinds = Rules.parse("twenty-eight reverse=suit seventh_card=on"), {}, set()
    for position in positions(3, 25, rules):
        for seat in SEATS:
            after = view_of(position, seat)
            for kind, view in beats_between(before[seat], after) if after.turns else ():
                kinds.add(kind)
                assert len(view.hand) <= view.counts[seat] <= len(view.hand) + view.trump.by_card
                if not view.trump.revealed:
                    assert view.trump.card not in view.hand and not view.play.order.reverse
                if kind is BeatKind.TAKEN:
                    trick = view.play.tricks[-1]
                    assert view.play.order.winning(trick.plays).seat is trick.winner
            before[seat] = after
    assert {BeatKind.REVEAL, BeatKind.DEAL} < kinds


@pytest.mark.parametrize(
    ("second", "said"),
    [
        (PASSES, "A bid of 14 wins 1 or loses 2. It was doubled, for a stake of +2/−4."),
        ("25 pass pass pass trump:JS", "A bid of 25 wins 3 or loses 4."),
    ],
)
def test_the_summary_gives_the_tier_and_only_the_doubles_that_stand(second, said):
    played = play_on(
        hand(f"{WON} trump:9S double pass pass {second}", KERALA + " doubling=redouble")
    )
    lines = explanation(Words(), Names(Words(), (), [SEATS[0]]), view_of(played, 0))
    assert " ".join(lines).endswith(said)


def test_house_rules_has_every_option_once_and_sets_the_idle_ones_aside():
    assert sorted(sum(GROUPS.values(), UNGROUPED)) == sorted(OPTIONS)
    player = Player("speed=instant", (390, 844))
    player.press("more", "house-rules", "group-scoring")
    assert "option-double_from-next" in player.ids
    places = player.centre("option-under_half")
    player.press("option-scoring-next")
    assert "option-double_from-next" not in player.ids and "Does not apply" in player.text
    assert player.centre("option-under_half") == places
