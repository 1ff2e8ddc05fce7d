"""Every claim that a reason can make is held against the true position and the play-outs."""

import os
from collections import Counter
from random import Random
from string import Formatter

import pytest

from game.bots.thinking import finish
from game.coach.hints import hint
from game.coach.reasons import explain, seed_for
from game.coach.reasons.lines import played_out
from game.engine import Hand, write_record
from game.engine.actions import PAIR, PASS, Action
from game.engine.view import view_of
from game.words import Words, catalogue, phrase
from tests.coach.claims import CLAIMS, JUDGEMENTS, is_true
from tests.coach.odds import Odds
from tests.coach.truth import Truth
from tests.hands import deal_of, hand, random_rules

HANDS = int(os.environ.get("TWENTYNINE_REASON_HANDS", 60))
ENGLISH = {
    key: text
    for key, text in catalogue("en").items()
    if key.startswith("why.") and not key.endswith(".one")
}
# A hint says these where no move is worse, or wraps them round another reason.
NO_CONTRAST = {"forced", "settled", "level", "level_call", "any_low", "other_level", "with_pair"}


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


def decisions(count):
    """Each with two moves to set against each other, whether or not the first is better."""
    rng = Random(29)
    for _ in range(count):
        current = any_hand(rng)
        while pending := current.pending:
            seat, actions = pending
            is_rare = current.phase == "play" or PAIR in actions
            if len(actions) > 1 and (is_rare or rng.random() < 0.4):
                yield (
                    current,
                    seat,
                    *rng.sample(actions[:4] if current.phase == "auction" else actions, 2),
                )
            current.apply(seat, tame(current, actions, rng))


def truth_of(current, seat, best, other):
    truth, instead = Truth(current, seat, best), Truth(current, seat, other)
    truth.other, instead.other = instead, truth
    if current.play and current.single is None and PAIR not in (best, other):
        view = view_of(current, seat)
        rows = finish(played_out(view, best, other, seed_for(view)))
        truth.odds, instead.odds = Odds(truth, rows, "first"), Odds(instead, rows, "second")
    return truth


def holds_the_other_way(why, truth):
    """Whether it could be said as truly of the two cards the other way round."""
    values = why.values
    if "card" not in values or "other" not in values or why.key[4:] in JUDGEMENTS:
        return False
    swapped = values | {"card": values["other"], "other": values["card"]}
    return is_true(why._replace(values=swapped), truth.other)


@pytest.mark.slow
def test_every_reason_is_true_and_none_is_true_of_both_moves(monkeypatch):
    monkeypatch.setattr("game.bots.levels.BUDGET", 2400)
    given, false = Counter(), {}
    for current, seat, best, other in decisions(HANDS):
        why = finish(explain(view_of(current, seat), best, other)).why
        truth = truth_of(current, seat, best, other)
        if not is_true(why, truth) or holds_the_other_way(why, truth):
            false[why.key, is_true(why, truth)] = f"{write_record(current)}{best} {other} {why}"
        given[why.key] += 1
        blanks = {name for _, name, _, _ in Formatter().parse(ENGLISH[why.key]) if name}
        assert blanks == why.values.keys(), why.key
    assert not false, [*false, *false.values()]
    assert ENGLISH.keys() == CLAIMS.keys() | {f"why.{key}" for key in NO_CONTRAST}
    assert len(given) > 0.5 * len(CLAIMS), CLAIMS.keys() - given.keys()


def test_the_checker_refuses_what_is_false_or_unknown(quick_bots):
    current = hand("16 pass pass pass trump:S")

    def check(key, card, other, **values):
        moves = [Action.parse(each) for each in (card, other)]
        why = phrase(key, card=moves[0].card.pretty, other=moves[1].card.pretty, **values)
        return is_true(why, truth_of(current, 0, *moves))

    assert check("why.top_first", "JS", "AH", higher="J♥")
    assert not check("why.top_first", "AH", "JS", higher="J♥")
    assert not check("why.top_first", "JS", "AH", higher="K♥")
    assert not check("why.none_to_draw", "7C", "JS") and not check("why.feed", "JS", "7C")
    with pytest.raises(KeyError):
        check("why.lucky", "JS", "7C")


def said(current, best, other):
    view, moves = view_of(current, current.to_act), map(Action.parse, (best, other))
    return Words().say(finish(explain(view, *moves)).why)


def test_a_duck_says_why_the_jack_is_kept():
    deal = deal_of(
        "AD 9C 7D QD 9D 7S JC 7C",
        "8D 10S KC 10C JH 7H KS 8C",
        "QC QS 9S KH 10H JS KD 9H",
        "JD AC 10D AH 8H AS 8S QH",
    )
    tricks = "7D 8D KD 10D AC 9C 8C QC QD 10S QS JD AH 7S JH KH KC reveal 10H 8H"
    current = hand(f"17 pass pass 18 19 pass trump:D {tricks}", deal=deal)
    assert Words().say(finish(hint(view_of(current, 0))).reason) == (
        "Duck with 7♣. J♣ would win now, but it can take a richer trick later."
    )


def test_no_hope_is_held_out_against_the_jack_of_trumps():
    deal = deal_of(
        "10H 9S 10S AS AC 9C QH JC",
        "7S JD KC JS KD QC QS KH",
        "8H 9D AD 10D 7D 8C 7C 7H",
        "QD 8S 9H AH 10C JH KS 8D",
        "South",
    )
    calls = "14 15 pass pass pass trump:10D pass pass pass pass"
    tricks = "10C 7C QC JC AC reveal 8D 8C KC JH 7H KH QH 9H 8H JS 10H QD 7D KD 10S JD"
    assert said(hand(f"{calls} {tricks}", "twenty-eight", deal), "AS", "9S") == (
        "The trick is theirs, so give it A♠. 9♠ hands them 2 points."
    )


def test_a_pass_with_good_cards_is_explained_by_the_stakes():
    deal = deal_of(
        "JC 9C JD 9D 7S 8S QS KS",
        "10S AS 9S JS 7H 8H QH KH",
        "10H AH 9H JH 7D 8D QD KD",
        "10D AD 7C 8C QC KC 10C AC",
        "South",
    )
    assert said(hand("14 pass pass", "twenty-eight", deal), "pass", "15") == (
        "Pass. Breaking their 14 gains 2, and making 15 gains only 1."
    )


def test_a_double_at_match_point_is_explained_by_the_score():
    rules, calls = "bangladesh direction=clockwise", "pass 16 pass pass trump:S"
    assert said(hand(calls, rules, score="NS 0 EW 5"), "double", "pass") == (
        "Double. If they win this hand, they win the match anyway."
    )


def test_a_bid_says_how_far_the_expert_would_go_if_it_were_pushed():
    deal = deal_of(
        "JS 9S AS JH 7C 8C QD KH",
        "10D 10S AH 9H JC 9C 7D 8D",
        "KS QS 10H QH AC 10C JD 9D",
        "8S 7S 8H 7H KC QC AD KD",
    )
    current, limits = hand(deal=deal), []
    while "limit" in (values := bid_reason(current).values):  # until it passes, or is a stretch
        limits.append(values["limit"])
        bid = finish(hint(view_of(current, 0))).action.points
        current = current.replayed([*current.actions, str(bid), str(bid + 1)])
        while current.to_act != 0:
            current.act("pass")
    assert set(limits) == {bid} and bid >= 18


def bid_reason(current):
    why = finish(hint(view_of(current, 0))).reason
    return why.values.get("why", why)


def test_a_bid_that_says_more_than_the_cards_do_is_called_a_stretch():
    assert "is a stretch on" in said(hand("16 17 18"), "19", "pass")
    assert said(hand("16 17 18", score="NS 5 EW 0"), "19", "pass").endswith("from the match.")
