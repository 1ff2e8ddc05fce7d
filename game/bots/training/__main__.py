"""python -m game.bots.training: learn the networks by self-play, and write them to the assets."""

import argparse
import json
import os
import pickle
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from game import ASSETS
from game.bots import equity, runner
from game.bots.bidding import meanings
from game.bots.kernel.build import native_library
from game.bots.runner.files import FOLDER, KERNEL
from game.bots.runner.native_runner import NativeRunner
from game.bots.training.bid_meanings import tables_of_meanings

_ROUND = 16_384  # deals
_ROUNDS_A_CHECKPOINT = 5


def train(deals: int, seed: int, out: Path, checkpoints: Path, from_scratch: bool = False) -> None:
    # Imported late, so that main() can first keep numpy to one thread.
    from game.bots.training.auction_tree import AuctionTree
    from game.bots.training.equities import equity_tables
    from game.bots.training.kernel import TrainingKernel
    from game.bots.training.learner import Learner, file_name

    checkpoints.mkdir(parents=True, exist_ok=True)
    checkpoint = checkpoints / f"{deals}-{seed}-{'scratch' if from_scratch else 'shipped'}.pickle"
    if checkpoint.exists():
        learner = pickle.loads(checkpoint.read_bytes())
    else:
        learner = Learner(seed, None if from_scratch else FOLDER)
    rounds, tree = max(2, deals // _ROUND), AuctionTree(list(learner.rules))
    with TemporaryDirectory() as scratch:
        native_library(library := Path(scratch, "kernel.so"))
        while learner.rounds_done < rounds:
            learner.learn(deals // rounds, rounds, tree, library)
            print(f"round {learner.rounds_done:,} of {rounds:,}", file=sys.stderr)
            if learner.rounds_done % _ROUNDS_A_CHECKPOINT == 0:
                _write(checkpoint, pickle.dumps(learner))
        networks = learner.networks()
        equities = equity_tables(TrainingKernel(library, networks.values()), seed)
    folder = out / FOLDER.relative_to(ASSETS)
    _write(folder / KERNEL, (FOLDER / KERNEL).read_bytes())
    for kind, network in networks.items():
        _write(folder / file_name(kind), network)
    _write_table(out / equity.TABLE.relative_to(ASSETS), equities)
    runner.use(NativeRunner(folder))
    _write_table(out / meanings.TABLE.relative_to(ASSETS), tables_of_meanings(seed))
    runner.use(None)
    checkpoint.unlink(missing_ok=True)


def _write(path: Path, data: bytes) -> None:
    """Writes a whole file or none, whenever the training is stopped."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".partial")
    partial.write_bytes(data)
    partial.replace(path)


def _write_table(path: Path, table: object) -> None:
    _write(path, json.dumps(table, separators=(",", ":")).encode() + b"\n")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m game.bots.training", description=__doc__)
    parser.add_argument("--deals", type=int, default=4_000_000)
    parser.add_argument("--seed", type=int, default=29)
    parser.add_argument("--out", type=Path, default=ASSETS, help="a folder laid out like assets/")
    parser.add_argument("--checkpoints", type=Path, default=Path("build/training"), metavar="DIR")
    parser.add_argument("--from-scratch", action="store_true", help="not from the shipped networks")
    args = parser.parse_args()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    train(args.deals, args.seed, args.out, args.checkpoints, args.from_scratch)


if __name__ == "__main__":
    main()
