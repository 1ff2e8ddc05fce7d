"""The kernel's card play and its solver are held to the engine, over random options."""

from collections import Counter
from itertools import pairwise
from random import Random

from game.bots.abi.layout import UNSOLVED, Deal, Ending, FullDeal, QuestionKind, Snapshot
from game.bots.play.equivalent import weakest_equivalents
from game.bots.questions import action_of, ask_batch, mask_of, place_of, terms_of, trump_choice
from game.bots.thinking import finish
from game.engine.actions import PAIR, REVEAL, Play
from game.engine.cards import NO_TRUMP
from game.engine.dealing import first_hand
from game.engine.seats import SEATS
from game.engine.view import view_of
from tests.hands import disguised, random_action, random_rules

UTILITIES = (1, 2, -1, -2, 0)  # by Ending, as the kernel's solver has them for these tests


def at_first_lead(seed, count):
    rng = Random(seed)
    for number in range(count):
        hand = first_hand(random_rules(rng), f"{seed}/{number}")
        while hand.phase not in ("play", "over"):
            hand.act(random_action(hand, rng))
        if hand.phase == "play":
            yield hand


def full_deal(hand):
    hands = [mask_of(hand.cards_of(SEATS[place_of(hand.rules, place)])) for place in SEATS]
    trump = trump_choice(hand.trump.suit, hand.trump.reverse) if hand.trump else NO_TRUMP
    deal = Deal(hands, mask_of([hand.play.face_down]), trump)
    return FullDeal(terms_of(view_of(hand, hand.to_act)), deal)


def played_at_random(hand, seed):
    return finish(ask_batch(QuestionKind.PLAY_AT_RANDOM, [full_deal(hand)], Snapshot, seed))


def take(hand, action):
    """Acts, and declares any pair at once, as the kernel's play-outs do."""
    hand.replay(action)
    if hand.pair.declarer() is not None:
        hand.replay(PAIR)


def ending_of(hand):
    result, _, _, cause = hand.outcome
    special = {"all_tricks": Ending.MADE_ALL_TRICKS, "under_half": Ending.SET_UNDER_HALF}
    return special.get(cause, Ending[result.upper()])


def test_it_plays_by_the_engines_rules():
    met = Counter()
    for seed, hand in enumerate(at_first_lead(1, 1200)):
        *snapshots, last = played_at_random(hand, seed)
        for snapshot in snapshots:
            legal = hand.in_turn()
            assert snapshot.turn == place_of(hand.rules, hand.to_act)
            assert snapshot.playable == mask_of(a.card for a in legal if isinstance(a, Play))
            assert snapshot.may_call == (REVEAL in legal)
            assert list(snapshot.points) == list(hand.play.points)
            assert hand.single is not None or snapshot.contract == hand.contract.points
            met.update(map(str, hand.play.barred().values()))
            take(hand, action_of(snapshot.move))
        assert (last.ending, list(last.points)) == (ending_of(hand), list(hand.play.points))
        order = hand.play.order
        facts = {"reverse": order.reverse, "powerless": order.powerless, "single": hand.single}
        facts |= {"pair": hand.pair.declared_by, "card": hand.play.by_card}
        met.update([last.ending, *(name for name, fact in facts.items() if fact)])
    duties = {"laid", "undertrump", "follow", "call", "trump", "overtrump", "lead"}
    assert set(met) == {*duties, *facts, *Ending}


def perfect_utility(hand):
    if hand.outcome:
        return UTILITIES[ending_of(hand)]
    utilities = []
    for action in hand.in_turn():
        after = hand.rewound(len(hand.turns))
        take(after, action)
        utilities.append(perfect_utility(after))
    return max(utilities) if hand.to_act.side is hand.bidder.side else min(utilities)


def test_the_solver_agrees_with_trying_everything_in_the_engine():
    solved = Counter()
    for seed, hand in enumerate(at_first_lead(2, 70)):
        for snapshot in played_at_random(hand, seed)[:-1]:
            if len(hand.play.tricks) == 6 and hand.single is None:
                assert UTILITIES[snapshot.solved] == perfect_utility(hand)
                solved[snapshot.solved] += 1
                break
            take(hand, action_of(snapshot.move))
    assert min(solved[Ending.MADE], solved[Ending.SET]) > 10


def test_no_move_does_better_than_the_solver_said_was_possible():
    """It would, if the solver skipped a card that mattered or trusted a bound as the truth."""
    changes = 0
    for seed, hand in enumerate(at_first_lead(4, 1500)):
        if hand.single is None:
            bidder = place_of(hand.rules, hand.bidder)
            solved = [each for each in played_at_random(hand, seed) if each.solved != UNSOLVED]
            assert solved[-1].solved == solved[-1].ending
            for before, after in pairwise(solved):
                gain = UTILITIES[after.solved] - UTILITIES[before.solved]
                assert (gain if (before.turn - bidder) % 2 == 0 else -gain) <= 0
                changes += gain != 0
    assert changes > 200


def test_the_policy_is_asked_only_about_cards_that_it_was_taught():
    """The kernel leaves out the stronger of two equivalent cards, so the bots' rule must too."""
    left_out = 0
    for seed, hand in enumerate(at_first_lead(6, 150)):
        for snapshot in played_at_random(hand, seed)[:-1]:
            view = view_of(hand, hand.to_act)
            asked = mask_of(
                {a.card for a in weakest_equivalents(view).values() if isinstance(a, Play)}
            )
            assert asked & ~snapshot.distinct == 0 or hand.single is not None
            left_out += snapshot.distinct != snapshot.playable
            take(hand, action_of(snapshot.move))
    assert left_out > 800


def test_the_policy_sees_only_its_own_cards():
    rng, compared = Random(3), 0
    for hand in at_first_lead(3, 200):
        if other := disguised(hand, hand.to_act, rng):
            assert (
                played_at_random(other, 0)[0].policy_features
                == played_at_random(hand, 0)[0].policy_features
            )
            compared += 1
    assert compared > 100
