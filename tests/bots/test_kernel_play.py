"""The kernel's card play and its solver are held to the engine, over random options."""

import struct
from collections import Counter
from itertools import pairwise
from random import Random
from typing import NamedTuple

from game.bots.questions import Kind, action_of, ask_rows, mask_of, place_of, terms_of, trump_choice
from game.bots.search import twins
from game.bots.thinking import finish
from game.engine.actions import PAIR, REVEAL, Play
from game.engine.cards import NO_TRUMP
from game.engine.dealing import first_hand
from game.engine.seats import SEATS
from game.engine.view import view_of
from tests.hands import disguised, random_action, random_rules

MADE, MADE_ALL_TRICKS, SET, SET_UNDER_HALF, ANNULLED, UNSOLVED = range(6)
WORTHS = (1, 2, -1, -2, 0)


class Moment(NamedTuple):
    playable: int
    distinct: int
    may_call: int
    turn: int
    move: int
    contract: int
    ns: int
    ew: int
    ending: int
    solved: int
    features: bytes
    prospect_features: bytes


def at_first_lead(seed, count):
    rng = Random(seed)
    for number in range(count):
        hand = first_hand(random_rules(rng), f"{seed}/{number}")
        while hand.phase not in ("play", "over"):
            hand.act(random_action(hand, rng))
        if hand.phase == "play":
            yield hand


def contract_row(hand):
    hands = [mask_of(hand.cards_of(SEATS[place_of(hand.rules, place)])) for place in SEATS]
    trump = trump_choice(hand.trump.suit, hand.trump.reverse) if hand.trump else NO_TRUMP
    secrets = struct.pack("<6I", *hands, mask_of([hand.play.face_down]), trump)
    return terms_of(view_of(hand, hand.to_act)) + secrets


def played_at_random(hand, seed):
    answer = finish(ask_rows(Kind.PLAY_AT_RANDOM, [contract_row(hand)], seed))
    return [Moment(*each) for each in struct.iter_unpack("<2I8B72s50s2x", answer)]


def take(hand, action):
    """In the kernel's play-outs, every pair is declared at the first chance."""
    hand.replay(action)
    if hand.pair.declarer() is not None:
        hand.replay(PAIR)


def ending_of(hand):
    result, _, _, cause = hand.outcome
    plain = {"made": MADE, "set": SET, "annulled": ANNULLED}[result]
    return {"all_tricks": MADE_ALL_TRICKS, "under_half": SET_UNDER_HALF}.get(cause, plain)


def test_it_plays_by_the_engines_rules():
    met = Counter()
    for seed, hand in enumerate(at_first_lead(1, 1200)):
        *moments, last = played_at_random(hand, seed)
        for moment in moments:
            legal = hand.in_turn()
            assert moment.turn == place_of(hand.rules, hand.to_act)
            assert moment.playable == mask_of(a.card for a in legal if isinstance(a, Play))
            assert moment.may_call == (REVEAL in legal)
            assert [moment.ns, moment.ew] == hand.play.points
            assert hand.single is not None or moment.contract == hand.contract.points
            met.update(map(str, hand.play.barred().values()))
            take(hand, action_of(moment.move))
        assert (last.ending, [last.ns, last.ew]) == (ending_of(hand), hand.play.points)
        order = hand.play.order
        facts = {"reverse": order.reverse, "powerless": order.powerless, "single": hand.single}
        facts |= {"pair": hand.pair.declared_by, "card": hand.play.by_card}
        met.update([last.ending, *(name for name, fact in facts.items() if fact)])
    duties = {"follow", "call", "trump", "overtrump", "lead"}
    assert set(met) == {*duties, *facts, *range(UNSOLVED)}


def perfect_worth(hand):
    if hand.outcome:
        return WORTHS[ending_of(hand)]
    worths = []
    for action in hand.in_turn():
        after = hand.rewound(len(hand.turns))
        take(after, action)
        worths.append(perfect_worth(after))
    return max(worths) if hand.to_act.side is hand.bidder.side else min(worths)


def test_the_solver_agrees_with_trying_everything_in_the_engine():
    solved = Counter()
    for seed, hand in enumerate(at_first_lead(2, 70)):
        for moment in played_at_random(hand, seed)[:-1]:
            if len(hand.play.tricks) == 6 and hand.single is None:
                assert WORTHS[moment.solved] == perfect_worth(hand)
                solved[moment.solved] += 1
                break
            take(hand, action_of(moment.move))
    assert min(solved[MADE], solved[SET]) > 10


def test_no_move_does_better_than_the_solver_said_was_possible():
    """It would, if the solver skipped a card that mattered or trusted a bound as the truth."""
    changes = 0
    for seed, hand in enumerate(at_first_lead(4, 1500)):
        if hand.single is None:
            bidder = place_of(hand.rules, hand.bidder)
            solved = [each for each in played_at_random(hand, seed) if each.solved != UNSOLVED]
            assert solved[-1].solved == solved[-1].ending
            for before, after in pairwise(solved):
                gain = WORTHS[after.solved] - WORTHS[before.solved]
                assert (gain if (before.turn - bidder) % 2 == 0 else -gain) <= 0
                changes += gain != 0
    assert changes > 200


def test_the_policy_is_asked_only_about_cards_that_it_was_taught():
    """The kernel leaves out the stronger of two twins, so the bots' own rule must too."""
    left_out = 0
    for seed, hand in enumerate(at_first_lead(6, 150)):
        for moment in played_at_random(hand, seed)[:-1]:
            view = view_of(hand, hand.to_act)
            asked = mask_of({a.card for a in twins(view).values() if isinstance(a, Play)})
            assert asked & ~moment.distinct == 0 or hand.single is not None
            left_out += moment.distinct != moment.playable
            take(hand, action_of(moment.move))
    assert left_out > 800


def test_an_imagined_player_sees_only_its_own_cards():
    rng, compared = Random(3), 0
    for hand in at_first_lead(3, 200):
        if twin := disguised(hand, hand.to_act, rng):
            assert played_at_random(twin, 0)[0].features == played_at_random(hand, 0)[0].features
            compared += 1
    assert compared > 100
