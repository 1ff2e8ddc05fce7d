from functools import cache
from itertools import count

import pytest

from game.engine import Hand, Rules, position
from game.engine.dealing import next_setup
from game.engine.scoring import contract_for, match_winner, settle_contract
from game.engine.seats import Seat
from tests.hands import finished, hand


@cache
def taking(points, last_trick):
    """A real hand in which the opener's side takes so many points."""
    for seed in count():
        played = finished(seed)
        side = played.opener & 1
        if (
            played.play.points[side] == points
            and (played.play.tricks[-1].winner & 1 == side) == last_trick
        ):
            return played
    raise AssertionError


def rebid(played, bid, rules="last-trick"):
    again = Hand(Rules.parse(rules), played.dealer, played.deal)
    for action in [str(bid), "pass", "pass", "pass", *played.actions[len(played.auction.calls) :]]:
        again.act(action)
    return again


@pytest.mark.parametrize(
    ("bid", "taken", "last_trick", "game_points"),
    [
        (18, 19, False, 1),
        (18, 17, False, -1),
        (20, 22, True, 2),
        (24, 21, True, -2),
        (16, 16, True, 1),
    ],
)
def test_the_worked_examples(bid, taken, last_trick, game_points):
    played = rebid(taking(taken, last_trick), bid)
    side = played.opener & 1
    assert (played.score[side], played.score[1 - side]) == (game_points, 0)
    assert position(played)["result"] == ("made" if game_points > 0 else "set")


def test_without_the_last_tricks_point_15_in_cards_is_set():
    assert position(rebid(taking(16, True), 16, "last_trick=off"))["result"] == "set"


@pytest.mark.parametrize(
    ("rules", "stake"), [("double_from=20", 2), ("double_from=21", 1), ("double_from=off", 1)]
)
def test_a_big_bid_doubles_the_stake(rules, stake):
    assert hand("20 pass pass pass", rules).stake == stake


def test_under_half_doubles_the_loss_and_all_tricks_adds_one():
    rules = Rules(under_half=True, all_tricks=True)

    def points(rules, bid, doubles, taken, swept=False):
        contract = contract_for(rules, Seat.SOUTH, bid, doubles)
        return settle_contract(rules, contract, bid, taken, swept).game_points

    assert [points(rules, 17, 2, taken) for taken in (8, 9, 17)] == [-4, -2, 2]
    assert points(rules, 16, 1, 8) == -1
    assert points(rules, 16, 2, 29, swept=True) == 3
    assert points(Rules(), 16, 1, 29, swept=True) == 1
    assert min(rebid(taking(7, False), 16, "under_half=on").score) == -2


@pytest.mark.parametrize(
    ("score", "winner"),
    [((5, -5), None), ((6, 0), 0), ((7, 5), 0), ((-6, 0), 1), ((0, -7), 0), ((0, 6), 1)],
)
def test_a_match_is_won_at_the_target_and_lost_at_minus_it(score, winner):
    assert match_winner(Rules(), score) == winner


def test_the_deal_moves_on_unless_the_hand_is_annulled():
    played = finished(1)
    following = next_setup(played, 0)
    assert (following.dealer, following.score) == ((played.dealer + 1) % 4, played.score)
    other_way = finished(1, Rules(direction="counter"))
    assert next_setup(other_way, 0).dealer == (other_way.dealer - 1) % 4
    annulled = hand("pass pass pass", "bangladesh", score="NS 1 EW 2")
    assert (next_setup(annulled, 0).dealer, annulled.score) == (annulled.dealer, (1, 2))
