"""Duplicate matches between bots: every deal is played twice, with the sides swapped."""

import multiprocessing
import os
import signal
import sys
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from math import sqrt
from threading import Thread
from time import process_time
from typing import Any, Final, NamedTuple

from game.bots.bot import Bot
from game.bots.cast import Level, Temper
from game.bots.levels import bot_at
from game.bots.thinking import finish
from game.bots.yardstick import ITERATIONS, Yardstick
from game.engine import actions as act
from game.engine.actions import Action, LayTrump, NameTrump, Raise
from game.engine.dealing import first_hand, hashed
from game.engine.hand import Hand
from game.engine.phases import Phase
from game.engine.rules import Rules
from game.engine.scoring import Result
from game.engine.seats import SIDES
from game.engine.view import View, view_of

MAX_DEALS: Final = 1_000_000
MAX_JOBS: Final = 61 if sys.platform == "win32" else 256  # Windows can wait on no more
MAX_BUDGET: Final = 1_000_000_000
_QUEUED_PER_JOB: Final = 16  # so that one slow deal leaves no worker idle
# By name, each made from a budget (or None for its own) and a temper.
_BOTS: Final[dict[str, Callable[[int | None, Temper], Bot]]] = {
    **{level.value: partial(bot_at, level) for level in Level},
    "yardstick": lambda budget, _: Yardstick(budget or ITERATIONS),
}
_GIVEN_UP: Final[dict[str, Callable[[View, Action], bool]]] = {
    "no-double": lambda _, action: isinstance(action, Raise),
    "no-redouble": lambda _, action: action is Raise.REDOUBLE,
    "no-seventh": lambda _, action: action is act.SEVENTH_CARD,
    "no-single": lambda _, action: action is act.SINGLE,
    "no-reverse": lambda _, action: isinstance(action, NameTrump | LayTrump) and action.reverse,
    "no-second": lambda view, action: view.auction.is_second and action is not act.PASS,
}


def count_in(text: str, most: int) -> int:
    digits = text.lstrip("0")
    if not (digits.isdecimal() and len(digits) <= len(str(most)) and 1 <= int(digits) <= most):
        raise ValueError(f"{text[:20]!r} is not a whole number from 1 up to {most:,}")
    return int(digits)


class Entrant(NamedTuple):
    """A bot in the arena, with the choices that it has given up."""

    bot: Bot
    given_up: tuple[str, ...] = ()

    @staticmethod
    def parse(text: str) -> "Entrant":
        """Reads a bot's name, then any of `:BUDGET`, a temper, and something to give up."""
        name, *extras = text.lower().split(":")
        if name not in _BOTS:
            raise ValueError(f"unknown bot {name!r}: choose {', '.join(_BOTS)}")
        budget, temper, given_up = None, Temper.STEADY, []
        for extra in extras:
            if extra in _GIVEN_UP:
                given_up.append(extra)
            elif extra in tuple(Temper):
                temper = Temper(extra)
            elif extra.isdecimal():
                budget = count_in(extra, MAX_BUDGET)
            else:
                known = ", ".join([*_GIVEN_UP, *Temper])
                raise ValueError(f"unknown {extra!r}: give a budget or {known}")
        return Entrant(_BOTS[name](budget, temper), tuple(given_up))

    def decide(self, view: View, seed: int) -> Action:
        rules_out = [_GIVEN_UP[name] for name in self.given_up]
        legal = tuple(a for a in view.legal if not any(rule(view, a) for rule in rules_out))
        return finish(self.bot.decide(view._replace(legal=legal), seed))


class ArenaHand(NamedTuple):
    """One hand. Entrants are 0 for the first named and 1 for the second."""

    gain: int  # game points to the first
    result: Result
    bidder: int | None
    bid: int
    seconds: tuple[float, float]


def decision_seed(hand: Hand, deal_seed: str) -> int:
    """The seed for a hand's next decision. A pair and the lead after it share one."""
    number = len(hand.turns)
    if hand.turns and hand.turns[-1].action is act.PAIR:
        number -= 1
    return hashed("bot", deal_seed, number)


class _Table:
    """One of a deal's two hands. With a `swap` of 1, the first entrant sits East-West."""

    def __init__(
        self, entrants: tuple[Entrant, Entrant], rules: Rules, seed: str, swap: int
    ) -> None:
        self.hand: Hand = first_hand(rules, seed)
        self._entrants, self._seed, self._swap = entrants, seed, swap
        self._seconds = [0.0, 0.0]

    def play_until(self, *phases: Phase) -> None:
        hand = self.hand
        while (pending := hand.pending) and hand.phase not in phases:
            who, view = pending.seat.side ^ self._swap, view_of(hand, pending.seat)
            started = process_time()
            action = self._entrants[who].decide(view, decision_seed(hand, self._seed))
            self._seconds[who] += process_time() - started
            hand.apply(pending.seat, action)

    def result(self) -> ArenaHand:
        self.play_until(Phase.OVER)
        hand, (first, second) = self.hand, self._seconds
        assert hand.outcome
        bidder = None if hand.bidder is None else hand.bidder.side ^ self._swap
        gain = hand.outcome.gain_for(SIDES[self._swap])
        return ArenaHand(gain, hand.outcome.result, bidder, hand.auction.bid, (first, second))


def play_deal(
    entrants: tuple[Entrant, Entrant], rules: Rules, differing: bool, seed: str
) -> tuple[ArenaHand, ...]:
    tables = [_Table(entrants, rules, seed, swap) for swap in (0, 1)]
    for table in tables:
        table.play_until(Phase.PLAY, Phase.OVER)
    if differing and tables[0].hand.turns == tables[1].hand.turns:
        return ()
    return tuple(table.result() for table in tables)


def play_deals(
    entrants: tuple[Entrant, Entrant],
    rules: Rules,
    deals: int,
    seed: int,
    differing: bool,
    jobs: int | None,
) -> Generator[tuple[ArenaHand, ...], None, None]:
    """Each deal's hands, in order. Closing the generator stops the workers in mid-deal."""
    jobs = min(jobs or os.cpu_count() or 1, deals, MAX_JOBS)
    others = set(multiprocessing.active_children())
    queued: deque[Future[tuple[ArenaHand, ...]]] = deque()
    with ProcessPoolExecutor(jobs, initializer=_follow_parent) as pool:
        try:
            for number in range(deals):
                name = f"arena/{seed}/{number}"
                with _interrupts_held():
                    queued.append(pool.submit(play_deal, entrants, rules, differing, name))
                if len(queued) >= jobs * _QUEUED_PER_JOB:
                    yield queued.popleft().result()
            while queued:
                yield queued.popleft().result()
        except BaseException:
            # The pool itself would wait for every deal that it has been given.
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            raise


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Holds Ctrl-C back, so that a worker started meanwhile is not interrupted half ready."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _follow_parent() -> None:
    """Makes a worker leave Ctrl-C to its parent, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    Thread(target=wait, daemon=True).start()


def _ratio(parts: list[tuple[int, int]]) -> dict[str, float] | None:
    """A ratio of sums with its 95% interval. A deal's two hands are one sample, not two."""
    whole = sum(count for _, count in parts)
    if not whole or len(parts) < 2:
        return None
    mean = sum(value for value, _ in parts) / whole
    squares = sum((value - mean * count) ** 2 for value, count in parts)
    margin = 1.96 * sqrt(squares * len(parts) / (len(parts) - 1)) / whole
    return {"mean": mean, "low": mean - margin, "high": mean + margin}


def summary(results: list[tuple[ArenaHand, ...]]) -> dict[str, Any]:
    deals = [deal for deal in results if deal]
    hands = [hand for deal in deals for hand in deal]
    scored = [hand for hand in hands if hand.result != Result.ANNULLED]
    contracts = []
    for who in (0, 1):
        bids = Counter(hand.bid for hand in scored if hand.bidder == who)
        made = Counter(
            hand.bid for hand in scored if hand.bidder == who and hand.result == Result.MADE
        )
        contracts.append({bid: {"bid": bids[bid], "made": made[bid]} for bid in sorted(bids)})
    won = [(sum(h.gain > 0 for h in deal), sum(h.gain != 0 for h in deal)) for deal in deals]
    return {
        "deals": len(deals),
        "skipped": len(results) - len(deals),
        "hands": len(hands),
        "scored": len(scored),
        "share": _ratio(won),
        "game_points": _ratio([(sum(hand.gain for hand in deal), 2) for deal in deals]),
        "contracts": contracts,
        "seconds": [sum(h.seconds[who] for h in hands) / max(1, 2 * len(hands)) for who in (0, 1)],
    }
