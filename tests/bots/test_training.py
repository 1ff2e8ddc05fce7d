"""The training: it sees what a bot sees, and writes networks that the kernel reads."""

import json

import numpy as np
import pytest

from game.bots.abi.layout import LIKELIHOOD_BYTES, NetworkKind, QuestionKind
from game.bots.abi.structs import pack
from game.bots.bidding.by_network import queries_for
from game.bots.runner.files import FOLDER
from game.bots.runner.native_runner import open_kernel
from game.bots.training import learner
from game.bots.training.__main__ import train
from game.bots.training.auction_tree import ACTIONS, AuctionTree, rule_sets, without_redeals
from game.bots.training.auctions import Auctions
from game.bots.training.kernel import BID_QUERY, TrainingKernel
from game.bots.training.model import Model, softmax
from game.bots.training.rounding import rounded
from game.engine import Hand
from game.engine.rules import PRESETS
from game.engine.seats import Seat
from game.engine.view import view_of
from tests.bots.test_kernel_play import full_deal

pytestmark = pytest.mark.slow  # it compiles the kernel


def for_training(wasm):
    """A kernel under wasmtime, with the training's way of asking."""
    kernel = TrainingKernel.__new__(TrainingKernel)
    kernel.answer = wasm.answer
    return kernel


@pytest.fixture
def kernel():
    return for_training(open_kernel())


def bid_chances(queries, network=None, folder=FOLDER):
    wasm = open_kernel(folder)
    if network:
        wasm.load(network)
    return for_training(wasm).ask(QuestionKind.JUDGE_BIDS, queries)["chances"]


def some_queries():
    queries = np.zeros(20, BID_QUERY)
    queries["hand"] = 0x0F << np.arange(20)
    return queries


def test_the_training_bids_on_what_the_table_would_show_a_bot(kernel, monkeypatch):
    rules = dict.fromkeys(rule_sets(1), 1.0)
    auctions = Auctions(AuctionTree(list(rules)), rules, 200, np.random.default_rng(1))
    hands = [
        Hand(without_redeals(each), Seat.EAST, cards.transpose(1, 0, 2).reshape(4, 8).tolist())
        for each, cards in zip(auctions.rules, auctions.packs, strict=True)
    ]
    choose = auctions._choose

    def follow(kernel, deals, nodes, noise):
        actions, explores = choose(kernel, deals, nodes, noise)
        rows = auctions._queries(deals, nodes, np.arange(len(deals)), actions)
        for deal, action, row in zip(deals, actions, rows, strict=True):
            view = view_of(hands[deal], hands[deal].to_act)._replace(rules=auctions.rules[deal])
            assert pack(queries_for(view)[view.legal.index(ACTIONS[action])]) == row.tobytes()
            hands[deal].replay(ACTIONS[action])
        return actions, explores

    monkeypatch.setattr(auctions, "_choose", follow)
    auctions.bid(kernel, noise=0.3)
    played = auctions.played
    assert len(played) > 150
    for deal, row in zip(played, auctions.full_deals(played, played < 0), strict=True):
        hands[deal].rules = auctions.rules[deal]
        assert row.tobytes() == pack(full_deal(hands[deal]))


def test_the_kernel_says_what_the_network_it_was_packed_from_says(kernel):
    rng = np.random.default_rng(2)
    model = Model(NetworkKind.BIDDING, rng, learner.SHAPES[NetworkKind.BIDDING], gain=10)
    rows = np.zeros(50, BID_QUERY)
    rows["hand"], rows["auction"] = rng.integers(2**32, size=50), rng.integers(256, size=(50, 16))
    hands = kernel.ask(QuestionKind.HAND_FEATURES, rows)["features"]
    expected = softmax(model(np.hstack([hands, rows["auction"], rows["action"]])))
    assert expected.max() > 0.15
    assert abs(bid_chances(rows, model.packed()) - expected).max() < 0.02


def test_rounding_makes_up_for_its_errors_where_inputs_go_together():
    rng = np.random.default_rng(4)
    inputs = (rng.integers(25, size=(500, 1)) > np.arange(24)).astype(np.float32)
    layer = rng.normal(0, 10, (24, 40))
    whole = rounded(layer, inputs.T @ inputs)
    assert (whole == whole.round()).all()
    assert (inputs @ (whole - layer)).std() < 0.5 * (inputs @ (layer.round() - layer)).std()
    assert (rounded(layer, np.zeros((24, 24), np.float32)) == layer.round()).all()


def test_a_unit_that_never_fires_is_put_to_work_and_little_else_changes():
    rng = np.random.default_rng(3)
    model = Model(NetworkKind.BID_LIKELIHOOD, rng, learner.SHAPES[NetworkKind.BID_LIKELIHOOD])
    model.layers[0][-1, 5] = -100
    features = rng.integers(256, size=(200, LIKELIHOOD_BYTES), dtype=np.uint8)
    before = model(features)
    model._inputs.clear()
    model.revive(features, rng)
    assert abs(model(features) - before).mean() < 0.1 * before.std()
    assert (model._inputs[1][:, 5] > 0).mean() > 0.1


def test_a_shipped_network_survives_being_unpacked_and_packed_again():
    model = Model(
        NetworkKind.BIDDING, np.random.default_rng(1), learner.SHAPES[NetworkKind.BIDDING]
    )
    model.unpack((FOLDER / "bidding.net").read_bytes())
    queries = some_queries()
    assert abs(bid_chances(queries, model.packed()) - bid_chances(queries)).max() < 0.02


def test_a_network_of_another_shape_is_not_trained_on():
    input_bytes, *widths = learner.SHAPES[NetworkKind.BIDDING]
    model = Model(NetworkKind.BIDDING, np.random.default_rng(1), (input_bytes - 1, *widths))
    with pytest.raises(ValueError, match="--from-scratch"):
        model.unpack((FOLDER / "bidding.net").read_bytes())


def test_a_short_training_goes_on_from_the_shipped_networks_and_from_its_checkpoint(
    tmp_path, monkeypatch
):
    for name, value in {
        "equities._DEALS": 50,
        "equities._SWEEPS": 5,
        "bid_meanings._DEALS": 5,
    }.items():
        monkeypatch.setattr(f"game.bots.training.{name}", value)
    monkeypatch.setattr("game.bots.training.__main__._ROUNDS_A_CHECKPOINT", 1)
    learn, rounds = learner.Learner.learn, []

    def stopped_once(self, *args):
        rounds.append(self.rounds_done)
        if rounds == [0, 1]:
            raise KeyboardInterrupt
        learn(self, *args)

    monkeypatch.setattr(learner.Learner, "learn", stopped_once)
    with pytest.raises(KeyboardInterrupt):
        train(100, 1, tmp_path, tmp_path / "checkpoints")
    train(100, 1, tmp_path, tmp_path / "checkpoints")
    assert rounds == [0, 1, 1] and not list((tmp_path / "checkpoints").iterdir())
    folder, queries = tmp_path / "kernel", some_queries()
    assert {path.name for path in folder.iterdir()} == {path.name for path in FOLDER.iterdir()}
    assert 0 < abs(bid_chances(queries, folder=folder) - bid_chances(queries)).mean() < 0.005
    assert (tmp_path / "tables/equity.json").stat().st_size > 10_000
    assert set(json.loads((tmp_path / "tables/bids.json").read_text())) == set(PRESETS)
