from random import Random

from game.bots import levels
from game.bots.level import Level
from game.bots.thinking import finish
from game.coach import daily
from game.coach.hints import hint
from game.coach.lessons import COURSE, Script
from game.coach.reasons import reason
from game.coach.review import Review
from game.engine import Rules
from game.engine.actions import PAIR, REVEAL, Play
from game.engine.dealing import first_hand
from game.engine.play import Played, winning_play
from game.engine.seats import Seat
from game.engine.view import view_of
from game.words import LANGUAGES, Words
from tests.hands import deal_of, disguised, hand, positions


def test_a_hint_gives_a_chance_for_every_alternative_from_the_view_alone():
    rng, compared = Random(1), 0
    for current in positions(1, 25):
        view = view_of(current, current.to_act)
        advice = finish(hint(view, 80))
        assert set(advice.chances) == set(view.legal) and advice.action in view.legal
        assert all(0 <= chance <= 1 for chance in advice.chances.values())
        if twin := disguised(current, view.seat, rng):
            assert finish(hint(view_of(twin, view.seat), 80)) == advice
            compared += 1
    assert compared > 200


def test_every_reason_is_true_of_the_real_cards():
    seen = set()
    for current in positions(2, 120):
        view = view_of(current, current.to_act)
        for action in view.legal:
            why = reason(view, action)
            seen.add(why.key)
            assert all(Words(language).say(why) for language in LANGUAGES)
            if not isinstance(action, Play) or why.key == "why.forced":
                continue
            card, play = action.card, current.play
            others = [c for seat in range(4) if seat != view.seat for c in play.hands[seat]] + [
                play.face_down
            ] * (play.face_down is not None and view.seat != view.bidder)
            leader = winning_play((*play.trick, Played(view.seat, card)), play.trump_in_force)[0]
            if why.key in ("why.lead_master", "why.draw_trumps"):
                assert not any(other >> 3 == card >> 3 and other > card for other in others)
            if why.key in ("why.win", "why.ruff", "why.beat", "why.overtake"):
                assert leader == view.seat
            if why.key in ("why.feed", "why.feed_hope", "why.partner_low"):
                assert leader == view.seat ^ 2
            if why.key in ("why.low", "why.lead_low"):
                assert card.points == 0
            if why.key in ("why.win", "why.feed"):
                trick = current.replayed([*current.actions, str(action)]).play.tricks[-1]
                assert (trick.winner, why.values["n"]) == (
                    leader,
                    trick.points if leader == view.seat else card.points,
                )
    assert len(seen) >= 28


def reviewed(played, seat=Seat.SOUTH):
    review = Review(played, seat)
    finish(review.run())
    return review


def test_random_cards_lose_more_than_twice_what_the_experts_do(monkeypatch):
    monkeypatch.setattr(levels, "WORK", 700)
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
            losses[player] += reviewed(current).mean_loss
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


def test_the_lessons_are_the_worked_examples_as_the_engine_scores_them():
    hands = [step.hand for step in COURSE if isinstance(step, Script)]
    found = [(h.auction.bid, h.contract.points, h.play.points[0], h.score[0]) for h in hands]
    assert found[0] == (18, 18, 19, 1) and found[1][:2] == (20, 16) and found[1][2] < 20
    assert found[2:] == [(20, 20, 22, 2), (24, 24, 21, -2), (16, 16, 16, 1)]
    assert hands[-1].play.tricks[-1].winner == 0
    assert (0, REVEAL) in hands[0].turns and (0, PAIR) in hands[1].turns


def test_the_daily_deal_depends_on_the_date_alone():
    hands = [
        daily.daily_hand(daily.daily_seed("2027-01-14"), number) for number in range(daily.HANDS)
    ]
    assert [h.dealer for h in hands] == [3, 0, 1, 2]
    assert hands[0].deal[0] == (22, 6, 28, 19, 0, 25, 24, 11)
    assert hands[0].deal != daily.daily_hand(daily.daily_seed("2027-01-15"), 0).deal
