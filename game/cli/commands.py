"""The commands and their arguments."""

import argparse
import json
import os
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from threading import Thread
from time import perf_counter
from typing import NoReturn

from game import __version__
from game.bots import arena, levels
from game.bots.cast import Level
from game.bots.runner import KernelError
from game.bots.thinking import finish
from game.cli import narrate
from game.cli.errors import UsageError, shortened
from game.cli.sources import is_link, load, read_bytes
from game.cli.streams import complain, forgiving_streams
from game.coach.hints import hint
from game.coach.review import Review
from game.engine.actions import NO_PAIR, Action
from game.engine.errors import RulesError
from game.engine.hand import Hand
from game.engine.position import position
from game.engine.rules import Rules
from game.engine.seats import Seat, seat_named
from game.engine.view import View, view_of
from game.pasted.one_seat import read_one_seat_record
from game.pasted.whole import read_whole_record
from game.store import backup
from game.store.links import hand_link
from game.web.steps import BuildError
from game.words import Phrase, Words, phrase

Arguments = argparse.Namespace
_LONGEST_COMPLAINT = 200  # of those that others word, and that may quote an argument whole


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(shortened(message, _LONGEST_COMPLAINT))


def _window(source: str | None) -> int:
    opened: tuple[Hand, Seat] | bytes | None = None
    if source and is_link(source):
        if hand_link.MARK in source:
            load(source)  # so that a bad one is refused here, before any window opens
    elif source and source.lower().endswith(".json"):
        opened = read_bytes(source, backup.MAX_BYTES)
    elif source:
        opened = load(source)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import asyncio

    import pygame

    from game.host.detect import open_host
    from game.ui import loop

    try:
        host = open_host()
    except pygame.error as error:
        raise UsageError(f"cannot open a window ({error}): try 'twentynine web'") from None
    if source and is_link(source):
        host.address = source
    asyncio.run(loop.play(host, opened))
    return 0


def _web(args: Arguments) -> int:
    import webbrowser

    from game.web.serve import open_server
    from game.web.site import build_site

    stock = args.runtime == "pygbag"
    if stock and args.compile_runtime:
        raise UsageError("--compile-runtime does not go with --runtime pygbag")
    if args.build_only:
        build_site(args.out, stock, args.compile_runtime, args.zip, args.site, args.relay)
        return 0
    # The port is taken first, so that a busy one is known before a long build.
    with open_server(args.out, args.port) as server:
        build_site(args.out, stock, args.compile_runtime, args.zip, args.site, args.relay)
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"Playing at {address} (Ctrl+C stops)", flush=True)
        if not args.no_browser:
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()
    return 0


def _replay(args: Arguments) -> int:
    status = 0
    for source in args.files:
        try:
            hand = load(source, partial(read_whole_record, position_only=True))[0]
        except UsageError as error:
            status = 1
            complain(error)
            if args.json:
                print(json.dumps({"error": str(error)}))
            continue
        if args.json:
            print(json.dumps(position(hand)))
            continue
        if len(args.files) > 1:
            print(f"== {shortened(source)}")
        print(narrate.hand_story(hand))
    return status


def _choice(view: View, level: Level, seed: int) -> tuple[Action, Phrase]:
    """A level's action and its reason. The expert's is the hint, so that the two agree."""
    advice = finish(hint(view, seed))
    action = advice.action if level is Level.EXPERT else finish(levels.decide(view, level, seed))
    if action == advice.action:
        return action, advice.reason
    return action, phrase("why.other_level", why=advice.reason)


def _suggest(args: Arguments) -> int:
    hand = load(args.file, read_one_seat_record)[0]
    if hand.to_act is None:
        raise UsageError("the hand is over, so there is nothing to suggest")
    seat, started = hand.to_act, perf_counter()
    action, because = _choice(view_of(hand, seat), Level(args.level), args.seed)
    if action is NO_PAIR:
        hand.apply(seat, action)
        action, because = _choice(view_of(hand, seat), Level(args.level), args.seed)
    think_ms, why = round(1000 * (perf_counter() - started), 1), Words().say(because)
    print(
        json.dumps({"action": str(action), "reason": why, "think_ms": think_ms})
        if args.json
        else f"{action}: {why}"
    )
    return 0


def _review(args: Arguments) -> int:
    seat = seat_named(args.seat)
    if seat is None:
        raise UsageError(f"--seat takes South, West, North or East, not {args.seat[:20]!r}")
    review = Review(load(args.file)[0], seat)
    finish(review.run())
    decisions = [
        {
            "number": each.number,
            "action": str(each.action),
            "best": str(each.best),
            "grade": each.grade,
            "loss": each.loss,
            "loss_of": each.loss_of,
            "chance": round(each.chance, 4),
            "reason": Words().say(each.reason),
            "theme": each.theme,
        }
        for each in review.decisions
    ]
    found = {"decisions": decisions, "accuracy": review.accuracy}
    print(json.dumps(found) if args.json else narrate.review_story(review))
    return 0


def _arena(args: Arguments) -> int:
    try:
        entrants = arena.Entrant.parse(args.a), arena.Entrant.parse(args.b)
    except ValueError as error:
        raise UsageError(shortened(str(error), _LONGEST_COMPLAINT)) from None
    rules = Rules.parse(args.rules)
    results = []
    deals = arena.play_deals(entrants, rules, args.deals, args.seed, args.differing, args.jobs)
    with closing(deals):
        for deal in deals:
            results.append(deal)
            done = 30 * len(results) // args.deals
            if sys.stderr.isatty() or done != 30 * (len(results) - 1) // args.deals:
                bar = f"\r[{'#' * done:.<30}] {len(results)}/{args.deals} deals"
                end = "\n" if len(results) == args.deals else ""
                print(bar, end=end, file=sys.stderr, flush=True)
    summary = arena.summary(results)
    print(
        json.dumps(summary)
        if args.json
        else narrate.arena_story((args.a, args.b), str(rules), summary)
    )
    return 0


def _count(most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            return arena.count_in(text, most)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return read


def _parser() -> tuple[_Parser, list[str]]:
    parser = _Parser(
        prog="twentynine",
        usage="twentynine [FILE | COMMAND ...]",
        description="Twenty-Nine. With no command it opens the window, on FILE if given.",
    )
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(metavar="COMMAND", prog="twentynine", required=True)

    def command(name: str, run: Callable[[Arguments], int], summary: str) -> _Parser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(run=run)
        if name != "web":
            added.add_argument("--json", action="store_true", help="print JSON")
        return added

    add = command("web", _web, "build the site, serve it and open a browser tab").add_argument
    add("--build-only", action="store_true", help="only write the site")
    add("--out", type=Path, default=Path("build/web"), metavar="DIR", help="default: build/web")
    add("--zip", type=Path, metavar="FILE", help="also write a zip for itch.io")
    add("--site", default="", metavar="URL", help="where shared links should point")
    add("--relay", action="append", default=[], metavar="URL", help="use this relay; repeatable")
    add("--compile-runtime", action="store_true", help="build the runtime from source")
    add(
        "--runtime", choices=("pyodide", "pygbag"), default="pyodide", help="pygbag: its stock page"
    )
    add("--port", type=int, default=8029, help="default: 8029; 0 takes any free one")
    add("--no-browser", action="store_true", help="do not open a tab")

    add = command("replay", _replay, "check hand records and tell what happened").add_argument
    add("files", nargs="+", metavar="FILE", help="- is standard input")

    add = command("suggest", _suggest, "what a bot would do for the seat to act").add_argument
    add("file", metavar="FILE")
    add("--level", type=str.lower, choices=[level.value for level in Level], default="expert")
    add("--seed", type=int, default=0)

    add = command("review", _review, "grade one seat's decisions").add_argument
    add("file", metavar="FILE")
    add("--seat", required=True)

    add = command("arena", _arena, "a duplicate match between bots").add_argument
    add("a", metavar="A", help="easy, normal, expert or yardstick")
    add(
        "b",
        metavar="B",
        help="either may add :BUDGET, a temper, or a choice to give up, as :no-double",
    )
    add("--rules", default="last-trick", help="a preset and any option=value")
    add(
        "--deals",
        type=_count(arena.MAX_DEALS),
        default=100,
        help="each is played twice; default: 100",
    )
    add("--seed", type=int, default=0)
    add("--jobs", type=_count(arena.MAX_JOBS), help="default: every core")
    add("--differing", action="store_true", help="skip deals that both sides bid alike")
    return parser, list(commands.choices)


def _dispatch(argv: list[str]) -> int:
    if not argv:
        return _window(None)
    if any("\0" in argument for argument in argv):
        raise UsageError("an argument holds a NUL character")
    parser, commands = _parser()
    first = argv[0]
    is_file = first == "-" or Path(first).name != first or "." in first or os.path.lexists(first)
    if len(argv) == 1 and first not in commands and (is_file or is_link(first)):
        return _window(first)
    args = parser.parse_args(argv)
    status: int = args.run(args)
    return status


def run_command(argv: list[str] | None) -> int:
    with forgiving_streams():
        try:
            try:
                return _dispatch(sys.argv[1:] if argv is None else argv)
            finally:
                sys.stdout.flush()  # here, so that a full disk is reported like any other fault
        except BrokenPipeError:
            pass  # the reader has seen enough
        except BrokenExecutor:
            complain("a worker was stopped from outside: try fewer --jobs")
        except OSError as error:
            complain(shortened(str(error), _LONGEST_COMPLAINT))
        except (UsageError, RulesError, BuildError, KernelError, UnicodeEncodeError) as error:
            complain(error)
        return 1
