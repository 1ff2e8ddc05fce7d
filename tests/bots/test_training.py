import numpy as np
import pytest

from game.bots import bidding
from game.bots.questions import COUNT_SIZE, Kind, heading
from game.bots.runner.files import FOLDER, KERNEL
from game.bots.runner.native_runner import open_kernel
from game.bots.training import learner
from game.bots.training.__main__ import train
from game.bots.training.auction_tree import ACTIONS, AuctionTree, rule_sets, without_redeals
from game.bots.training.auctions import Auctions
from game.bots.training.kernel import BID, TrainingKernel
from game.bots.training.model import Model, softmax
from game.bots.training.rounding import rounded
from game.engine import Hand
from game.engine.seats import Seat
from game.engine.view import view_of
from tests.bots.test_kernel_play import contract_row


@pytest.fixture
def kernel():
    """The committed one, with the training's way of asking."""
    found = TrainingKernel.__new__(TrainingKernel)
    found.answer = open_kernel().answer
    return found


def test_the_training_bids_on_what_the_table_would_show_a_bot(kernel, monkeypatch):
    rules = dict.fromkeys(rule_sets(1), 1.0)
    auctions = Auctions(AuctionTree(list(rules)), rules, 200, np.random.default_rng(1))
    hands = [
        Hand(without_redeals(each), Seat.EAST, pack.transpose(1, 0, 2).reshape(4, 8).tolist())
        for each, pack in zip(auctions.rules, auctions.packs, strict=True)
    ]
    choose = auctions._choose

    def follow(kernel, deals, nodes, noise):
        actions, is_whim = choose(kernel, deals, nodes, noise)
        rows = auctions._rows(deals, nodes, np.arange(len(deals)), actions)
        for deal, action, row in zip(deals, actions, rows, strict=True):
            view = view_of(hands[deal], hands[deal].to_act)._replace(rules=auctions.rules[deal])
            assert bidding.rows_for(view)[view.legal.index(ACTIONS[action])] == row.tobytes()
            hands[deal].replay(ACTIONS[action])
        return actions, is_whim

    monkeypatch.setattr(auctions, "_choose", follow)
    auctions.bid(kernel, noise=0.3)
    played = auctions.played
    assert len(played) > 150
    for deal, contract in zip(played, auctions.contracts(played, played < 0), strict=True):
        hands[deal].rules = auctions.rules[deal]
        assert contract.tobytes() == contract_row(hands[deal])


def test_the_kernel_says_what_the_network_it_was_packed_from_says(kernel):
    rng = np.random.default_rng(2)
    model = Model(2, rng, learner.SHAPES["bidding"], gain=10)
    rows = np.zeros(50, BID)
    rows["hand"], rows["auction"] = rng.integers(2**32, size=50), rng.integers(256, size=(50, 16))
    hands = kernel.ask(Kind.DESCRIBE_HANDS, rows)["features"]
    expected = softmax(model(np.hstack([hands, rows["auction"], rows["action"]])))
    wasm = open_kernel()
    wasm.load(model.packed())
    said = wasm.answer(heading(Kind.JUDGE_BIDS) + rows.tobytes())[COUNT_SIZE:]
    assert expected.max() > 0.15
    assert abs(np.frombuffer(said, "<f4").reshape(expected.shape) - expected).max() < 0.02


def test_rounding_makes_up_for_its_errors_where_inputs_go_together():
    rng = np.random.default_rng(4)
    ladders = (rng.integers(25, size=(500, 1)) > np.arange(24)).astype(np.float32)
    layer = rng.normal(0, 10, (24, 40))
    whole = rounded(layer, ladders.T @ ladders)
    assert (whole == whole.round()).all()
    assert (ladders @ (whole - layer)).std() < 0.5 * (ladders @ (layer.round() - layer)).std()
    assert (rounded(layer, np.zeros((24, 24), np.float32)) == layer.round()).all()


def test_a_unit_that_never_fires_is_put_to_work_and_little_else_changes():
    rng = np.random.default_rng(3)
    model = Model(3, rng, learner.SHAPES["tells"])
    model.layers[0][-1, 5] = -100
    features = rng.integers(256, size=(200, 27), dtype=np.uint8)
    before = model(features)
    model._inputs.clear()
    model.revive(features, rng)
    assert abs(model(features) - before).mean() < 0.1 * before.std()
    assert (model._inputs[1][:, 5] > 0).mean() > 0.1


def test_a_resumed_training_starts_from_the_shipped_networks(kernel):
    resumed = learner.Learner(1, from_nothing=True)
    resumed.resume(FOLDER)
    rows = np.zeros(20, BID)
    rows["hand"] = 0x0F << np.arange(20)
    wasm = open_kernel()
    wasm.load(resumed.networks()["bidding"])
    said = wasm.answer(heading(Kind.JUDGE_BIDS) + rows.tobytes())[COUNT_SIZE:]
    assert abs(np.frombuffer(said, "<f4") - kernel.ask(Kind.JUDGE_BIDS, rows).ravel()).max() < 0.02


def test_a_short_training_writes_networks_that_the_kernel_takes(tmp_path, monkeypatch):
    monkeypatch.setattr("game.bots.training.equities._DEALS", 50)
    monkeypatch.setattr("game.bots.training.equities._SWEEPS", 5)
    train(200, 1, tmp_path, from_nothing=True)
    (tmp_path / "kernel" / KERNEL).write_bytes((FOLDER / KERNEL).read_bytes())
    assert open_kernel(tmp_path / "kernel").answer(heading(Kind.JUDGE_BIDS)) == bytes(COUNT_SIZE)
    assert (tmp_path / "tables/equity.json").stat().st_size > 10_000
