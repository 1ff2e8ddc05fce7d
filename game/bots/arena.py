"""Duplicate matches between bots: every deal is played twice, with the sides swapped."""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from time import process_time
from typing import Any, Final, NamedTuple

from game.bots import levels, yardstick
from game.bots.thinking import Budget, finish
from game.engine import actions as act
from game.engine.hand import OVER, PLAY, Hand
from game.engine.match import draw, first_hand
from game.engine.rules import Rules
from game.engine.scoring import ANNULLED, MADE
from game.engine.seats import side_of
from game.engine.view import View, view_of

_GIVEN_UP: Final = {
    "no-double": act.DOUBLES,
    "no-seventh": (act.TRUMP_SEVENTH,),
    "no-single": (act.SINGLE,),
}


class Entrant(NamedTuple):
    level: str
    work: int
    never: tuple[str, ...] = ()

    @staticmethod
    def parse(text: str) -> "Entrant":
        """A level or `yardstick`, then `:WORK`, `:no-double`, `:no-seventh`, `:no-single`."""
        level, *extras = text.lower().split(":")
        if level not in (*levels.LEVELS, "yardstick"):
            raise ValueError(f"unknown bot {level!r}: choose {', '.join(levels.LEVELS)}, yardstick")
        entrant = Entrant(level, yardstick.ITERATIONS if level == "yardstick" else levels.WORK)
        for extra in extras:
            if extra in _GIVEN_UP:
                entrant = entrant._replace(never=entrant.never + _GIVEN_UP[extra])
            elif extra.isdecimal() and int(extra) > 0:
                entrant = entrant._replace(work=int(extra))
            else:
                raise ValueError(f"unknown {extra!r}: give a budget or {', '.join(_GIVEN_UP)}")
        return entrant

    def decide(self, view: View, seed: int) -> str:
        view = view._replace(legal=tuple(a for a in view.legal if a not in self.never))
        if self.level == "yardstick":
            return yardstick.decide(view, seed, self.work)
        return finish(levels.decide(view, self.level, seed, Budget(self.work)))

    def declares(self, view: View, seed: int) -> bool:
        return finish(levels.declares_pair(view, self.level, seed))


class Played(NamedTuple):
    """One hand. Entrants are 0 for the first named and 1 for the second."""

    gain: int  # game points to the first
    result: str
    bidder: int | None
    bid: int
    seconds: tuple[float, float]


class _Table:
    def __init__(
        self, entrants: tuple[Entrant, Entrant], rules: Rules, seed: str, swap: int
    ) -> None:
        self.hand: Hand = first_hand(rules, seed)
        self._entrants, self._seed, self._swap = entrants, seed, swap
        self._seconds = [0.0, 0.0]

    def play_until(self, *phases: str) -> None:
        hand = self.hand
        while hand.phase not in phases:
            seed = draw("bot", self._seed, len(hand.turns))
            holder = hand.pair_holder()
            if holder is not None and self._timed(holder, seed, pair=True):
                hand.act(act.PAIR)
            assert hand.to_act is not None
            hand.act(self._timed(hand.to_act, seed, pair=False))

    def _timed(self, seat: int, seed: int, pair: bool) -> str:
        who, view = side_of(seat) ^ self._swap, view_of(self.hand, seat)
        entrant, started = self._entrants[who], process_time()
        action = act.PAIR * entrant.declares(view, seed) if pair else entrant.decide(view, seed)
        self._seconds[who] += process_time() - started
        return action

    def played(self) -> Played:
        self.play_until(OVER)
        hand, (first, second) = self.hand, self._seconds
        assert hand.outcome
        bidder = None if hand.bidder is None else side_of(hand.bidder) ^ self._swap
        gain = hand.outcome.gain_for(self._swap)
        return Played(gain, hand.outcome.result, bidder, hand.auction.bid, (first, second))


def play_deal(
    entrants: tuple[Entrant, Entrant], rules: Rules, differing: bool, seed: str
) -> tuple[Played, ...]:
    tables = [_Table(entrants, rules, seed, swap) for swap in (0, 1)]
    for table in tables:
        table.play_until(PLAY, OVER)
    if differing and tables[0].hand.turns == tables[1].hand.turns:
        return ()
    return tuple(table.played() for table in tables)


def play_deals(
    entrants: tuple[Entrant, Entrant],
    rules: Rules,
    deals: int,
    seed: int,
    differing: bool,
    jobs: int | None,
) -> Iterator[tuple[Played, ...]]:
    seeds = [f"arena/{seed}/{number}" for number in range(deals)]
    with ProcessPoolExecutor(jobs) as pool:
        yield from pool.map(partial(play_deal, entrants, rules, differing), seeds)


def _ratio(parts: list[tuple[int, int]]) -> dict[str, float] | None:
    """A ratio of sums with its 95% interval. A deal's two hands are one sample, not two."""
    whole = sum(count for _, count in parts)
    if not whole or len(parts) < 2:
        return None
    mean = sum(value for value, _ in parts) / whole
    squares = sum((value - mean * count) ** 2 for value, count in parts)
    margin = 1.96 * sqrt(squares * len(parts) / (len(parts) - 1)) / whole
    return {"mean": mean, "low": mean - margin, "high": mean + margin}


def summary(results: list[tuple[Played, ...]]) -> dict[str, Any]:
    deals = [deal for deal in results if deal]
    hands = [hand for deal in deals for hand in deal]
    scored = [hand for hand in hands if hand.result != ANNULLED]
    contracts = []
    for who in (0, 1):
        bids = Counter(hand.bid for hand in scored if hand.bidder == who)
        made = Counter(hand.bid for hand in scored if hand.bidder == who and hand.result == MADE)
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
