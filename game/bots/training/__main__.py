"""python -m game.bots.training: learn the networks by self-play, and write them to the assets."""

import argparse
import json
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from game import ASSETS
from game.bots.equity import TABLE
from game.bots.kernel.build import native_library
from game.bots.runner.files import FOLDER

_ROUND = 16_384  # deals
_REVISED_SHARE = 4  # one round of revising the bidding for so many of learning


def train(deals: int, seed: int, out: Path, from_scratch: bool = False) -> None:
    # Imported late, so that main() can first keep numpy to one thread a process.
    from game.bots.training.equities import equity_tables
    from game.bots.training.kernel import TrainingKernel
    from game.bots.training.learner import Learner, file_name, revise_bidding

    learner, rounds = Learner(seed), max(2, deals // _ROUND)
    if not from_scratch:
        learner.load(FOLDER)
    folder, table = (out / path.relative_to(ASSETS) for path in (FOLDER, TABLE))
    for each in (folder, table.parent):
        each.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch, ProcessPoolExecutor(1) as pool:
        native_library(library := Path(scratch, "kernel.so"))
        for done in range(rounds):
            learner.learn(deals // rounds, done / rounds, library, pool)
            print(f"\rround {done + 1:,} of {rounds:,}", end="", file=sys.stderr)
        print("\nrevising the bidding", file=sys.stderr)
        networks = revise_bidding(
            learner.networks(), library, rounds // _REVISED_SHARE + 1, min(deals, _ROUND), seed
        )
        tables = equity_tables(TrainingKernel(library, networks.values()), seed)
    for kind, network in networks.items():
        (folder / file_name(kind)).write_bytes(network)
    table.write_text(json.dumps(tables, separators=(",", ":")) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m game.bots.training", description=__doc__)
    parser.add_argument("--deals", type=int, default=18_000_000)
    parser.add_argument("--seed", type=int, default=29)
    parser.add_argument("--out", type=Path, default=ASSETS, help="a folder laid out like assets/")
    parser.add_argument("--from-scratch", action="store_true", help="not from the shipped networks")
    args = parser.parse_args()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    train(args.deals, args.seed, args.out, args.from_scratch)


if __name__ == "__main__":
    main()
