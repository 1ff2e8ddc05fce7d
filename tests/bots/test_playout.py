from random import Random

import numpy as np
from game.bots.features import bid_features, play_features
from game.bots.masks import POINTS, SUIT_MASKS, cards_in, mask_of
from game.bots.network import network
from game.bots.playout import action_of, as_seen, move_of, moves_in, place_of
from game.bots.solver import Solver
from game.bots.training.selfplay import at_first_lead

from game import ASSETS
from game.bots.training.__main__ import count, refine, train
from game.bots.training.model import as_rows, forward, unpacked
from game.engine.actions import Action
from game.engine.cards import PACK, TRUMPS
from game.engine.play import Played, winning_play
from game.engine.view import view_of
from tests.hands import positions, random_action


def test_the_fast_playout_agrees_with_the_engine():
    rng, played = Random(1), 0
    for start in positions(1, 300):
        if (
            start.phase != "play"
            or start.single is not None
            or start.play.trick
            or start.play.tricks
        ):
            continue
        hand, state = start.replayed(start.actions), at_first_lead(start)
        while hand.to_act is not None:
            if "pair" in hand.legal():
                hand.act("pair")
            assert place_of(hand.rules, state.turn) == hand.to_act
            assert set(map(action_of, moves_in(state.options()))) == set(hand.in_turn())
            # What training saw of a position is what a bot makes of its view.
            assert play_features(as_seen(view_of(hand, hand.to_act))) == play_features(state)
            action = random_action(hand, rng)
            hand.act(action)
            state.play(move_of(Action.parse(action)))
        assert state.points == hand.play.points
        assert state.outcome()[:3] == hand.outcome[:3]
        played += 1
    assert played > 150


def brute_force(hands, turn, trump, last_point, plays=()):
    if len(plays) == 4:
        winner = winning_play(plays, TRUMPS[trump])[0]
        points = sum(POINTS[card] for _, card in plays) + last_point * (not any(hands))
        rest = brute_force(hands, winner, trump, last_point) if any(hands) else 0
        return rest + points * (winner % 2 == 0)
    options = (plays and hands[turn] & SUIT_MASKS[plays[0][1] >> 3]) or hands[turn]
    return (min if turn % 2 else max)(
        brute_force(
            [h & ~(1 << card) for h in hands],
            (turn + 1) % 4,
            trump,
            last_point,
            (*plays, Played(turn, PACK[card])),
        )
        for card in cards_in(options)
    )


def test_the_solver_agrees_with_brute_force():
    rng, solvers = Random(2), [Solver(0), Solver(1)]  # shared, to try their tables of bounds too
    for tricks in [1, 2, 3] * 60 + [4] * 6:
        cards = rng.sample(range(rng.choice([16, 24, 32])), 4 * tricks)
        hands = [mask_of(cards[seat::4]) for seat in range(4)]
        trump, last_point = rng.randrange(5), rng.randrange(2)
        for leader in (0, 1):
            expected = brute_force(hands, leader, trump, last_point)
            assert solvers[last_point].points(hands, leader, trump) == expected


def test_the_integer_network_agrees_with_floating_point():
    rows = {"play": [], "bidding": []}
    for hand in positions(3, 30):
        view = view_of(hand, hand.to_act)
        if hand.phase == "play" and hand.single is None:
            rows["play"].append(play_features(as_seen(view))[0])
        elif hand.phase in ("auction", "trump", "doubling"):
            rows["bidding"] += bid_features(view, list(view.legal))
    for name, features in rows.items():
        expected = forward(
            unpacked((ASSETS / f"tables/{name}.bin").read_bytes()), as_rows(features)
        )[-1]
        found = np.array([network(name)(row) for row in features]) / network(name).unit
        assert abs(found - expected).max() < 0.1


def test_the_shipped_tables_are_small():
    assert sum(path.stat().st_size for path in (ASSETS / "tables").iterdir()) < 300_000


def test_training_is_repeatable_and_writes_every_table(tmp_path):
    for folder in ("a", "b"):
        train(1024, 5, tmp_path / folder)
        refine(512, 5, tmp_path / folder)
    count(1000, 5, tmp_path / "a")
    for name in ("play.bin", "prospects.bin"):
        assert (tmp_path / "a" / name).read_bytes() == (tmp_path / "b" / name).read_bytes()
    assert {p.name for p in (tmp_path / "a").iterdir()} == {
        p.name for p in (ASSETS / "tables").iterdir()
    }
