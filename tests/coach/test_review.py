from random import Random

import pytest

from game.bots import levels
from game.bots.cast import Level
from game.bots.thinking import Appraisal, PenaltyReason, finish
from game.coach.grading import Grade, Mark, Prize
from game.coach.hints import advice, hint
from game.coach.review import Review
from game.engine import Rules, read_record, write_record
from game.engine.actions import NO_PAIR, PAIR, PASS, Action, Bid
from game.engine.dealing import first_hand
from game.engine.seats import Seat
from game.engine.view import view_of
from game.words import Words
from tests.engine.test_play import EXAMPLE
from tests.hands import deal_of, disguised, finished, hand, positions, random_rules


def test_a_hint_gives_a_chance_for_every_alternative_from_the_view_alone(quick_bots):
    rng, compared = Random(1), 0
    for current in positions(1, 14):
        view = view_of(current, current.to_act)
        given = finish(hint(view))
        assert set(given.chances) == set(view.legal) and given.action in view.legal
        assert all(0 <= chance <= 1 for chance in given.chances.values())
        is_outshone = max(given.chances.values()) > given.chances[given.action]
        assert is_outshone == given.reason.key.startswith("hint.for_")
        if twin := disguised(current, view.seat, rng):
            assert finish(hint(view_of(twin, view.seat))) == given
            compared += 1
    assert compared > 100


def advised_to_pass(**bid):
    """Over a bid of 17 with these figures."""
    view = view_of(hand("16"), Seat.WEST)
    return finish(advice(view, [Appraisal(PASS, 0.5, 1), Appraisal(Bid(17), merit=0, **bid)]))


@pytest.mark.parametrize(
    ("bid", "shown", "ending"),
    [
        ({"chance": 0.4}, 0.4, "to break their 16."),
        ({"chance": 0.55, "std_error": 0.02}, 0.5, "to break their 16."),
        ({"chance": 0.55, "match": 0.48}, 0.55, "does less for the match."),
        ({"chance": 0.55, "penalty_reason": PenaltyReason.RISKY}, 0.55, "is too risky."),
        ({"chance": 0.55, "penalty_reason": PenaltyReason.UNSOUND}, 0.55, "is not sound play."),
    ],
)
def test_a_higher_figure_is_shown_level_or_explained(bid, shown, ending):
    given = advised_to_pass(**bid)
    assert given.chances == {PASS: 0.5, Bid(17): shown}
    assert Words().say(given.reason).endswith(ending)


@pytest.mark.parametrize(
    ("bid", "expected"),
    [
        ({"chance": 0.5}, ("good", 0, "hand")),
        ({"chance": 0.6}, ("good", 0, "hand")),
        ({"chance": 0.42}, ("inaccuracy", 0.08, "hand")),
        ({"chance": 0.42, "std_error": 0.03}, ("good", 0.08, "hand")),
        ({"chance": 0.3}, ("mistake", 0.2, "hand")),
        ({"chance": 0.3, "match": 0.51}, ("good", 0, "match")),
        ({"chance": 0.5, "match": 0.4}, ("mistake", 0.1, "match")),
    ],
)
def test_a_grade_comes_with_the_loss_that_earned_it(bid, expected):
    given = advised_to_pass(**bid)
    assert given.marks[Bid(17)] == expected and given.marks[PASS] == ("best", 0, "hand")


def test_accuracy_falls_with_the_loss_and_noise_costs_none():
    marks = [Mark(Grade.GOOD, 0.03), Mark(Grade.INACCURACY, 0.05), Mark(Grade.MISTAKE, 0.3)]
    marks.append(Mark(Grade.MISTAKE, 0.12, Prize.MATCH))
    assert [each.accuracy for each in marks] == [100, 70, 12, 12]


def test_level_low_cards_are_any_low_card_and_level_moves_have_no_theme():
    view = view_of(hand("16 pass pass pass trump:S"), Seat.SOUTH)

    def advised(worse):
        figures = [(each, 0.2 if str(each) in worse else 0.5) for each in view.legal]
        return finish(advice(view, [Appraisal(a, c, c - a.card.points / 99) for a, c in figures]))

    assert Words().say(advised({"JS"}).reason) == "Any low card will do: keep J♠."
    assert (advised(set()).reason.key, advised(set()).theme) == ("why.level", None)


def test_the_turning_point_is_where_the_chance_fell_and_not_the_last_card():
    review = Review(lost := finished(3), Seat.WEST)
    assert lost.outcome.gain_for(Seat.WEST.side) < 0
    review.chances, review.progress = {5: 0.5, 9: 0.9, 13: 0.2, 20: 0.0, len(lost.turns): 0.0}, 1
    assert review.turning_point == (13, 0.9, 0.2)


def reviewed(played, seat=Seat.SOUTH):
    review = Review(played, seat)
    finish(review.run())
    return review


def test_random_cards_lose_more_than_twice_what_the_experts_do(monkeypatch):
    monkeypatch.setattr(levels, "BUDGET", 700)
    losses = {"random": 0.0, "expert": 0.0}
    for player in losses:
        for seed in range(14):
            current, rng = first_hand(Rules(), f"review/{seed}"), Random(seed)
            while (seat := current.to_act) is not None:
                if seat == 0 and player == "random" and current.phase == "play":
                    current.act(rng.choice(current.legal()))
                else:
                    current.replay(
                        finish(
                            levels.decide(
                                view_of(current, seat), Level.NORMAL if seat else Level.EXPERT, seed
                            )
                        )
                    )
            losses[player] += sum(each.loss for each in reviewed(current).decisions)
    assert losses["random"] > 2 * losses["expert"] > 0


def test_a_wild_bid_is_a_mistake_and_bad_luck_is_not():
    assert [d.grade for d in reviewed(hand("27")).decisions] == ["mistake"]
    start = "16 pass pass pass trump:S JS"
    unlucky = deal_of(
        "JS 9S AH 10D 7C 8C QD KH",
        "AS 10S KS QS 8S 7S JH 9H",
        "JC 9C 10H QH AC 10C JD 9D",
        "7D 8D 8H 7H KC QC AD KD",
    )
    decisions = reviewed(hand(start)).decisions
    assert [(d.number, str(d.action)) for d in decisions] == [(1, "16"), (5, "trump:S"), (6, "JS")]
    assert reviewed(hand(start, deal=unlucky)).decisions == decisions


def test_a_review_gives_the_verdict_that_each_hint_gave(quick_bots):
    rng, pairs = Random(3), 0
    games = [first_hand(random_rules(rng), str(seed)) for seed in range(6)]
    games.append(hand("20 pass pass pass trump:H", "pair=after-reveal reveal=forced", EXAMPLE))
    for current in games:
        live = {seat: [] for seat in Seat}
        while pending := current.pending:
            seat, actions = pending
            action = NO_PAIR if NO_PAIR in actions else rng.choice(actions[:2])
            if len(actions) > 1 and current.phase not in ("auction", "single"):
                given = finish(hint(view_of(current, seat), taken=action))
                live[seat].append((action, given.action, given.chances[action], given.reason))
                pairs += action is NO_PAIR
            current.apply(seat, action)
        for seat in Seat:
            decisions = reviewed(read_record(write_record(current)), seat).decisions
            later = [(d.action, d.best, d.chance, d.reason) for d in decisions]
            assert [each for each in later if each in live[seat]] == live[seat]
    assert pairs


def test_a_missed_pair_is_graded_where_it_could_have_been_written(quick_bots):
    start = "20 pass pass pass trump:H JC 8S reveal 7H 9C"
    asked = hand(start, "pair=after-reveal", EXAMPLE)
    holder, lead = asked.pending.seat, asked.legal()[0]
    assert all(d.best is not PAIR for d in reviewed(asked, holder).decisions)
    missed = reviewed(hand(f"{start} {lead}", "pair=after-reveal", EXAMPLE), holder).decisions
    assert [(d.number, d.action) for d in missed if d.best is PAIR] == [(11, NO_PAIR)]
    declared = reviewed(hand(f"{start} pair", "pair=after-reveal", EXAMPLE), holder).decisions
    assert (declared[-1].number, declared[-1].action, declared[-1].grade) == (11, PAIR, "best")


def test_what_a_bot_played_for_an_absent_friend_is_not_graded(quick_bots):
    played = hand()
    for count, action in enumerate(hand("16 17 pass pass 18 pass trump:S JS").actions):
        is_absent = played.to_act is Seat.SOUTH and 2 < count < 7
        played.apply(played.to_act, Action.parse(action), by_stand_in=is_absent)
    decisions = reviewed(read_record(write_record(played))).decisions
    assert [(d.number, str(d.action)) for d in decisions] == [(1, "16"), (8, "JS")]


@pytest.mark.parametrize(
    ("option", "offer"), [("single_hand=on", "single"), ("second_auction=24", "24")]
)
def test_a_pass_that_may_have_made_itself_is_not_graded(quick_bots, option, offer):
    def graded(answer):
        decisions = reviewed(hand(f"16 pass pass pass trump:S {answer}", option)).decisions
        return [str(d.action) for d in decisions[2:]]

    assert (graded("pass"), graded(offer)) == ([], [offer])
