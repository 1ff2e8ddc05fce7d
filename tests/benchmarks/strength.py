"""A bot of this checkout against another revision's expert, over the arena's duplicate deals.

    python -m tests.benchmarks.strength --against REV --rules contest --deals 2000 --log FILE

REV is any git revision from release 1.1 on. A run with a log can be stopped, and the same command
resumes it. With no `--deals` it plays nothing, and sums up what the log holds of this match.
"""

import argparse
import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from functools import cache, partial
from multiprocessing import Pool
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from game.bots.arena import ArenaHand, Entrant, decision_seed, summary
from game.cli.narrate import arena_story
from game.engine import Rules, write_record
from game.engine.actions import NO_PAIR, Action
from game.engine.dealing import first_hand, hashed
from game.engine.seats import SIDES
from game.engine.view import view_of
from tests.benchmarks.revision import Revision

OTHER = 1  # the second entrant, as `ArenaHand` counts them


class OtherBots:
    """That revision's bots, in a process that follows one hand at a time."""

    def __init__(self, folder):
        self._hand = None
        self._process = subprocess.Popen(
            [sys.executable, Path(__file__).resolve().with_name("other_bots.py")],
            cwd=folder,
            env={**os.environ, "PYTHONPATH": str(folder.resolve())},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def decide(self, bot, hand, seed):
        """The pending action, and the seconds that it took."""
        seat, actions = hand.pending.seat, hand.pending.actions
        if len(actions) == 1:
            return actions[0], 0.0
        question = {
            "deal": None if hand is self._hand else write_record(hand.rewound()),
            "actions": hand.actions,
            "bot": bot,
            "seat": seat,
            "is_pair": NO_PAIR in actions,
            "seed": seed,
        }
        self._hand = hand
        print(json.dumps(question), file=self._process.stdin, flush=True)
        if not (answer := self._process.stdout.readline()):
            raise ChildProcessError("the other revision stopped: its reason is above")
        word, seconds = answer.split()
        return Action.parse(word), float(seconds)


bots_in = cache(OtherBots)  # one for each worker


def play_hand(args, name, swap):
    hand, seconds = first_hand(args.rules, name), [0.0, 0.0]
    bot, partner, others = Entrant.parse(args.bot), args.partner, bots_in(args.checkout)
    # These are the same at both tables, so that the two experts meet the same cards.
    partners = [side + 2 * (hashed("partner", name, int(side)) % 2) for side in SIDES if partner]
    while pending := hand.pending:
        seat, seed = pending.seat, decision_seed(hand, name)
        who = seat.side ^ swap
        if seat in partners:
            action, took = others.decide(partner, hand, seed)[0], 0.0
        elif who == OTHER:
            action, took = others.decide(args.rival, hand, seed)
        else:
            view, started = view_of(hand, seat), process_time()
            action, took = bot.decide(view, seed), process_time() - started
        seconds[who] += took * (2 if partner else 1)  # `summary` shares it between two seats
        hand.apply(seat, action)
    bidder = None if hand.bidder is None else hand.bidder.side ^ swap
    gain = hand.outcome.gain_for(SIDES[swap])
    return ArenaHand(gain, hand.outcome.result, bidder, hand.auction.bid, seconds), write_record(
        hand
    )


def match_of(args):
    keys = ("against", "rules", "bot", "rival", "partner")
    return {key: str(getattr(args, key)) for key in keys}


def play_deal(args, name):
    """Its line in the log. This checkout's bot is North-South in the first hand."""
    hands, records = zip(*(play_hand(args, name, swap) for swap in (0, 1)), strict=True)
    return {"match": match_of(args), "deal": name, "hands": hands, "records": records}


def logged(args):
    """This match's hands, by deal. A log may hold other matches too."""
    found, match = {}, match_of(args)
    lines = args.log.read_text().splitlines() if args.log and args.log.exists() else []
    for number, line in enumerate(lines, 1):
        try:
            entry = json.loads(line)
            if entry["match"] == match:
                found[entry["deal"]] = entry["hands"]
        except (ValueError, KeyError, TypeError):
            print(
                f"{args.log}: line {number} is not a whole deal, and is left out", file=sys.stderr
            )
    return found


def play(args, names, results):
    """Add each deal to `results` and to the log, until the last or an interrupt."""
    ignore_interrupts = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    with TemporaryDirectory() as scratch, Path(args.log or os.devnull).open("a") as log:
        if args.checkout is None:
            args.checkout = Path(scratch)
            Revision(args.against, args.checkout)
        if log.tell() and not args.log.read_bytes().endswith(b"\n"):
            print(file=log, flush=True)  # a line that was cut short must not spoil the next
        with Pool(min(args.jobs, len(names)), ignore_interrupts) as pool:
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            for entry in pool.imap_unordered(partial(play_deal, args), names):
                print(json.dumps(entry), file=log, flush=True)
                results[entry["deal"]] = entry["hands"]


def arguments():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--against", required=True, metavar="REVISION")
    parser.add_argument("--checkout", type=Path, metavar="DIR", help="in place of a fresh one")
    parser.add_argument("--rules", default="contest")
    parser.add_argument("--deals", type=int, default=0)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--first", type=int, default=0, help="the number of the first deal")
    parser.add_argument("--bot", default="expert", help="this checkout's, as the arena names it")
    parser.add_argument("--rival", default="expert", help="that revision's")
    parser.add_argument("--partner", help="a bot of that revision, for one seat of each side")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--log", type=Path, metavar="FILE")
    args = parser.parse_args()
    try:
        args.rules = Rules.parse(args.rules)
        for bot in filter(None, (args.bot, args.rival, args.partner)):
            Entrant.parse(bot)
    except ValueError as error:
        parser.error(str(error))
    if min(args.deals, args.first) < 0 or args.jobs < 1:
        parser.error("--deals and --first cannot be negative, and --jobs is at least 1")
    if not args.deals and not (args.log and args.log.exists()):
        parser.error("give --deals to play, or an existing --log to sum up")
    return args


def main():
    args = arguments()
    names = [f"arena/{args.seed}/{args.first + number}" for number in range(args.deals)]
    try:
        results = logged(args)
        if missing := [name for name in names if name not in results]:
            with suppress(KeyboardInterrupt):
                play(args, missing, results)
    except OSError as error:
        sys.exit(str(error))
    deals = [
        tuple(map(ArenaHand._make, results[name])) for name in names or results if name in results
    ]
    rules = f"{args.rules}, each with {args.partner}" if args.partner else str(args.rules)
    print(arena_story((args.bot, args.against), rules, summary(deals)))


if __name__ == "__main__":
    main()
