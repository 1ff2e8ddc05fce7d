"""python -m game.bots.training: learn the tables by self-play, from nothing."""

import argparse
import json
import os
import sys
from collections import deque
from concurrent.futures import Future, ProcessPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

from game import ASSETS

if TYPE_CHECKING:
    from game.bots.training.selfplay import Batch

BATCH = 512
_AHEAD = 3  # batches in flight; fixed, so that the result does not depend on the cores


def train(hands: int, seed: int, out: Path) -> None:
    # Imported late, so that main() can first keep numpy to one thread a process.
    from game.bots.training.learner import Learner
    from game.bots.training.model import packed
    from game.bots.training.selfplay import play_batch

    learner = Learner(seed)
    rounds = max(1, hands // BATCH)
    out.mkdir(parents=True, exist_ok=True)
    flying: deque[Future[Batch]] = deque()
    with ProcessPoolExecutor(min(_AHEAD, os.cpu_count() or 1)) as pool:
        for done in range(-_AHEAD, rounds):
            progress = max(0, done) / rounds
            if done >= 0:
                learner.learn(flying.popleft().result(), progress)
            if done + _AHEAD < rounds:
                play, bidding = (
                    [w.copy() for w in m.weights] for m in (learner.play, learner.bidding)
                )
                explore = 0.1 - 0.075 * progress
                number = seed << 32 | done + _AHEAD
                flying.append(pool.submit(play_batch, play, bidding, BATCH, number, explore))
            if done % 200 == 0 or done == rounds - 1:
                (out / "play.bin").write_bytes(packed(learner.play.weights, 7))
                (out / "bidding.bin").write_bytes(packed(learner.bidding.weights, 9))
                print(f"{(done + 1) * BATCH:,} of {rounds * BATCH:,} hands", file=sys.stderr)


def count(hands: int, seed: int, out: Path) -> None:
    from game.bots.training.model import unpacked
    from game.bots.training.tells import count_tells

    tells = count_tells(unpacked((out / "bidding.bin").read_bytes()), hands, seed)
    (out / "tells.json").write_text(json.dumps(tells, separators=(",", ":")) + "\n")


def refine(hands: int, seed: int, out: Path) -> None:
    from game.bots.training.model import Weights, packed, unpacked
    from game.bots.training.polish import polish

    def keep(play: Weights, prospects: Weights) -> None:
        (out / "play.bin").write_bytes(packed(play, 7))
        (out / "prospects.bin").write_bytes(packed(prospects, 7))

    play, bidding = (unpacked((out / f"{name}.bin").read_bytes()) for name in ("play", "bidding"))
    polish(play, bidding, hands, seed, keep)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m game.bots.training", description=__doc__)
    parser.add_argument("--hands", type=int, default=5_000_000)
    parser.add_argument("--seed", type=int, default=29)
    parser.add_argument("--out", type=Path, default=ASSETS / "tables")
    args = parser.parse_args()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    train(args.hands, args.seed, args.out)
    count(args.hands // 50, args.seed, args.out)
    refine(args.hands, args.seed, args.out)


if __name__ == "__main__":
    main()
