"""Every claim that a reason can make is held against the true position."""

import os
from collections import Counter
from random import Random
from string import Formatter

import pytest

from game.coach.reasons import reason
from game.engine import Hand, write_record
from game.engine.actions import PAIR, PASS, Action
from game.engine.view import view_of
from game.words import Words, catalogue, phrase
from tests.coach.claims import CLAIMS, is_true
from tests.coach.truth import Truth
from tests.hands import deal_of, hand, random_rules

HANDS = int(os.environ.get("TWENTYNINE_REASON_HANDS", 2000))
ENGLISH = {
    key: text
    for key, text in catalogue("en").items()
    if key.startswith("why.") and not key.endswith(".one")
}


def any_hand(rng):
    rules, pack = random_rules(rng), rng.sample(range(32), 32)
    score = tuple(rng.randint(1 - rules.target, rules.target - 1) for _ in "NE")
    return Hand(rules, rng.randrange(4), [pack[seat::4] for seat in range(4)], score)


def tame(current, actions, rng):
    """Wild bids would settle most hands before the first lead."""
    if current.phase == "auction" and rng.random() < 0.97:
        return actions[0] if rng.random() < 0.75 else actions[:2][-1]
    if current.phase == "single":
        return actions[-1] if rng.random() < 0.05 else PASS
    if current.single == current.to_act and rng.random() < 0.8:
        return max(actions, key=lambda play: play.card.points)  # so that it lasts a few tricks
    return rng.choice(actions)


def is_rare(current, actions):
    has_dead_trump = current.play and current.play.order.powerless and current.play.just_called
    return current.single is not None or PAIR in actions or has_dead_trump


def decisions(count):
    """Each with an action to explain, which need not be the one that is then taken."""
    rng = Random(29)
    for _ in range(count):
        current = any_hand(rng)
        while pending := current.pending:
            seat, actions = pending
            if len(actions) > 1 or rng.random() < 0.01:
                for action in actions if is_rare(current, actions) else [rng.choice(actions)]:
                    yield current, seat, action
            current.apply(seat, tame(current, actions, rng))


@pytest.mark.slow
def test_every_reason_is_true_and_every_one_is_given():
    given, examples = Counter(), {}
    for current, seat, action in decisions(HANDS):
        why = reason(view_of(current, seat), action)
        assert is_true(why, Truth(current, seat, action)), (write_record(current), action, why)
        given[why.key] += 1
        examples[why.key] = why
    assert given.keys() == CLAIMS.keys() == ENGLISH.keys()
    for key, why in examples.items():
        blanks = {name for _, name, _, _ in Formatter().parse(ENGLISH[key]) if name}
        assert blanks == why.values.keys(), key


def test_the_checker_refuses_what_is_false_or_unknown():
    current = hand("16 pass pass pass trump:S")
    spades, hearts = phrase("suit.S"), phrase("suit.H")

    def check(card, key, **values):
        why = phrase(key, card=card[:-1] + {"S": "♠", "H": "♥"}[card[-1]], **values)
        return is_true(why, Truth(current, 0, card))

    assert check("JS", "why.lead_top", suit=spades)
    assert not check("AH", "why.lead_top", suit=hearts)
    assert not check("JS", "why.lead_last", suit=spades)
    assert not check("JS", "why.draw_trumps") and not check("JS", "why.lead_low")
    with pytest.raises(KeyError):
        check("JS", "why.lucky")


LAST_CLUB = deal_of(
    "10H 10S AC 7S JH QD JC 7H",
    "8H KC AS KS JS 10D 8D 7C",
    "QS AD 7D 9C 9D KD QC KH",
    "9H AH 8C QH 8S JD 10C 9S",
    "South",
)
MATCH_POINT = deal_of(
    "AH JH 7D KD JS 10D KC QH",
    "JD QS 8C JC QC 10S KH AC",
    "7C 7H 8S 7S QD 9C 10C 8D",
    "9D 8H AS 9S 10H 9H KS AD",
    "South",
)


def said(current, action):
    return Words().say(reason(view_of(current, current.to_act), Action.parse(action)))


def test_a_face_down_card_counts_among_the_bidders_own():
    calls = "16 pass pass pass trump:7th" + " pass" * 6
    assert "last card" not in said(hand(calls, "bangladesh", LAST_CLUB), "8C")


def test_a_double_at_match_point_is_explained_by_the_score():
    rules, calls = "bangladesh direction=clockwise", "16 pass pass pass trump:S"
    assert said(hand(calls, rules, MATCH_POINT, "NS 0 EW 5"), "double") == (
        "Double. If they win this hand, they win the match anyway."
    )


def test_a_bid_is_named_and_no_suit_is():
    assert said(hand(), "17") == "Bid 17. You hold 7 points, and 2 cards of one suit."
