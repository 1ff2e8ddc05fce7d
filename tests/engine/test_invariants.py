from collections import Counter
from itertools import product
from random import Random

import pytest

from game.engine import IllegalActionError, Rules, position, read_record, write_record
from game.engine.cards import CARDS, NO_TRUMP, PACK
from game.engine.dealing import SeededCards, first_hand, next_setup, shuffled
from game.engine.outlook import is_settled, is_sure_to_win, points_wanted
from game.engine.scoring import match_winner
from game.engine.seats import Side
from game.engine.view import view_of
from tests.hands import disguised, positions, random_action, random_rules

WORDS = [
    *CARDS,
    "pass",
    "reveal",
    "pair",
    "double",
    "redouble",
    "set",
    "single",
    "15",
    "20",
    "29",
    "trump:S",
    "trump:7th",
    "trump:none",
    "trump:reverse",
    "trump:H-reverse",
    "trump:9S",
    "trump:JD-reverse",
    "14",
    "24",
    "",
    "nonsense",
]


@pytest.mark.parametrize("seed", range(40))
def test_a_random_match_under_random_rules(seed):
    rng = Random(seed)
    rules = random_rules(rng)
    hand, number = first_hand(rules, str(seed)), 0
    assert Rules.parse(str(rules)) == rules
    while True:
        settled_at = None
        while hand.to_act is not None:
            legal = hand.legal()
            assert legal
            if (word := rng.choice(WORDS)) not in legal:
                with pytest.raises(IllegalActionError):
                    hand.act(word)
            if play := hand.play:
                view = view_of(hand, 0, private=False)
                hands = [hand.cards_of(seat) for seat in range(4)]
                held = [card for cards in (*hands, view.play.played) for card in cards]
                assert sorted(held) == [card for card in PACK if card != play.face_down]
                assert not any(
                    play.lacks[s] & hands[s] - {hand.trump and hand.trump.card} for s in range(4)
                )
                if not settled_at and is_settled(view):
                    settled_at = hand.actions
            hand.act(random_action(hand, rng))
        if hand.play and len(hand.play.tricks) == 8 and hand.single is None:
            assert sum(hand.play.points) == rules.total_points
        assert sum(a != b for a, b in zip(hand.score, hand.score_before, strict=True)) <= 1
        assert position(read_record(write_record(hand))) == position(hand)
        if settled_at:
            other = hand.replayed(settled_at)
            while other.to_act is not None:
                other.act(rng.choice(other.legal()))
            assert other.score == hand.score
        setup = next_setup(hand, number)
        assert (setup is None) == (match_winner(rules, hand.score) is not None)
        if setup is None:
            break
        hand, number = SeededCards(str(seed)).deal(setup), setup.number


@pytest.mark.slow
def test_a_view_does_not_change_when_hidden_things_do():
    rng, compared = Random(1), Counter()
    for hand in positions(2, 200):
        seat = rng.choice([0, 1, 2, 3, None])
        if twin := disguised(hand, seat, rng):
            look = (rng.randrange(4), False) if seat is None else (seat, True)
            assert view_of(twin, *look) == view_of(hand, *look)
            if hand.trump:
                kind = "seventh" if hand.trump.is_seventh else "laid"
                compared[kind] += twin.trump.card != hand.trump.card
                compared["reverse"] += twin.trump.reverse != hand.trump.reverse
                compared["no trump"] += (twin.trump.suit is NO_TRUMP) != (
                    hand.trump.suit is NO_TRUMP
                )
            if any(call.bid for call in hand.auction.second_calls):
                first = len(hand.auction.calls)
                kind = "first trump, revealed" if hand.is_revealed else "first trump"
                compared[kind] += twin.turns[first] != hand.turns[first]
            compared["any"] += 1
    assert len(compared) == 7 and min(compared.values()) > 10


def test_the_shuffle_is_even():
    deals = 4000
    seen = Counter(place for n in range(deals) for place in enumerate(shuffled("even", n)))
    expected = deals / 32
    chi_squared = sum(
        (seen[cell] - expected) ** 2 / expected for cell in product(range(32), repeat=2)
    )
    assert 992 - 4 * 45 < chi_squared < 992 + 4 * 45  # its mean and deviation for a fair shuffle
    dealers = Counter(first_hand(Rules(), str(seed)).dealer for seed in range(800))
    assert all(150 < dealers[seat] < 250 for seat in range(4))


def test_a_side_that_is_sure_to_win_does_though_one_with_enough_points_may_not():
    rng, seen = Random(11), Counter()
    for number in range(600):
        hand, claims = first_hand(random_rules(rng), f"sure/{number}"), set()
        while hand.to_act is not None:
            view = view_of(hand, 0, private=False)
            for side in Side:
                wanted = points_wanted(view, side)
                if wanted is not None and view.play.points[side] >= wanted:
                    claims.add((side, "sure" if is_sure_to_win(view, side) else "enough"))
            hand.act(random_action(hand, rng))
        seen.update((claim, hand.outcome.gain_for(side) > 0) for side, claim in claims)
    assert seen["sure", True] and seen["enough", False] and not seen["sure", False]
