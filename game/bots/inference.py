"""Which deals are likely, going by the bids and the cards played.

Evidence only shifts weight. Every factor has a floor, because people bid and play in ways that
our tables do not, so no legal deal is ever ruled out.
"""

from collections import Counter
from random import Random
from typing import Final, NamedTuple

from game.bots.deals import Deals
from game.bots.masks import NO_TRUMP, SUIT_MASKS, points_in
from game.bots.playout import Playout, Terms, history, move_of, place_of
from game.bots.policy import Policy
from game.bots.tables import level_of, role_of, strength_of, tables
from game.bots.thinking import Budget, Thinking
from game.engine import actions as act
from game.engine.actions import Action
from game.engine.view import View

_DRAW_COST: Final = 0.8
_DRAWN_BY: Final = 0.09  # shares of the budget
_WEIGHED_BY: Final = 0.36
_ALL_SEEN: Final = 30  # draws to a world, after which there are no more to find
_WHIM: Final = 0.15  # how often a player is taken to play any legal card
_HEAT: Final = 1.5
_KEPT_PAIR: Final = 0.05  # how often a player sits on a pair


class World(NamedTuple):
    """One way that the hidden things might lie."""

    hands: tuple[int, ...]  # by place
    face_down: int
    trump: int

    def entered(self, seen: Playout) -> Playout:
        state = seen.copy()
        state.hands, state.face_down, state.trump = list(self.hands), self.face_down, self.trump
        return state


class Likely(NamedTuple):
    world: World
    weight: int
    # How often it was drawn. Late in a hand every world comes up many times, and no doubt is left.
    draws: int


class Bids:
    """What the auction says about a deal."""

    def __init__(self, view: View, deals: Deals) -> None:
        assert view.bidder is not None
        self._view, self._deals, self._bidder = view, deals, view.bidder
        self._trump = tables().trump[level_of(view)]
        self._side_points = tables().side_points[level_of(view)]
        self._strengths = [
            (seat, tables().strength[role_of(view, seat)])
            for seat in range(4)
            if seat not in (view.seat, view.bidder)
        ]

    def odds(self, hands: list[int], face_down: int, trumps: list[int]) -> list[int]:
        """The weight of this deal with each trump. Never zero."""
        weight = 1
        for seat, odds in self._strengths:
            weight *= odds[strength_of(self._deals.eight(seat, hands, face_down))]
        if self._view.trump.by_seventh or self._view.seat == self._bidder:
            return [weight] * len(trumps)
        eight = self._deals.eight(self._bidder, hands, face_down)
        return [
            weight * 100 * tables().no_trump
            if trump == NO_TRUMP
            else weight
            * self._trump[eight >> trump * 8 & 255]
            * self._side_points[points_in(eight & ~SUIT_MASKS[trump])]
            for trump in trumps
        ]


def likely_worlds(
    view: View, seen: Playout, policy: Policy, rng: Random, budget: Budget, cost: float
) -> Thinking[list[Likely]]:
    """Distinct worlds in random order: about as many as can be tried at `cost` each.

    Each stage keeps only as many as the next can afford, which evens out their weights.
    """
    deals = Deals(view)
    bids = Bids(view, deals)
    seats = [place_of(view.rules, place) for place in range(4)]
    drawn: dict[World, int] = {}
    draws: dict[World, int] = {}
    while not drawn or (budget.used < _DRAWN_BY and len(drawn) * _ALL_SEEN > sum(draws.values())):
        yield
        for _ in range(16):
            hands, face_down, trumps = deals.draw(rng)
            placed = tuple([hands[seat] for seat in seats])
            for trump, odds in zip(trumps, bids.odds(hands, face_down, trumps), strict=True):
                world = World(placed, face_down, trump)
                drawn[world] = drawn.get(world, 0) + odds
                draws[world] = draws.get(world, 0) + 1
        budget.spent += 16 * _DRAW_COST

    past = history(view)
    weighed: dict[World, int] = {}
    affordable = _affordable(budget.work * (_WEIGHED_BY - _DRAWN_BY), 1 + 0.45 * len(past), drawn)
    for world, times in _redrawn(drawn, affordable, rng):
        yield
        weighed[world] = 1 + int(times * 1e24 * _likelihood(view, seen, world, past, policy))
        if budget.used > _WEIGHED_BY:
            break
    kept = _redrawn(weighed, _affordable(budget.work - budget.spent, cost, weighed), rng)
    return [Likely(world, weight, draws[world]) for world, weight in kept]


def _affordable(work: float, cost: float, worlds: dict[World, int]) -> int:
    """How many draws to make. If every world can be tried, enough to keep its weight true."""
    count = max(1, int(work / cost))
    return 4000 if count >= len(worlds) * 2 else count


def _redrawn(weights: dict[World, int], count: int, rng: Random) -> list[tuple[World, int]]:
    """Systematic resampling, which keeps more variety than independent draws."""
    total = sum(weights.values())
    reached = int(rng.random() * total)
    kept: Counter[World] = Counter()
    for world, weight in weights.items():
        times, reached = divmod(reached + weight * count, total)
        if times:
            kept[world] = times
    return sorted(kept.items(), key=lambda _: rng.random())


def _likelihood(
    view: View, seen: Playout, world: World, past: list[tuple[int, Action]], policy: Policy
) -> float:
    """The chance that the other three would have played as they did, in this world."""
    terms: Terms = seen.terms
    hands = [held | played for held, played in zip(world.hands, seen.played, strict=True)]
    face_down = world.face_down if view.trump.card is None else 1 << view.trump.card
    hands[terms.bidder] &= ~face_down
    state = Playout(terms, hands, world.trump, face_down)
    state.declares_pairs = False
    me, chance, kept_pair = place_of(view.rules, view.seat), 1.0, False
    for place, action in past:
        if action is act.PAIR:
            state.declare(place)
            continue
        kept_pair = kept_pair or state.declarer() not in (-1, me)
        move, options = move_of(action), state.options()
        if place != me and options & (options - 1):
            chances = policy.chances(state, options, _HEAT)
            chance *= (1 - _WHIM) * chances[move] + _WHIM / len(chances)
        state.play(move)
    return chance * _KEPT_PAIR if kept_pair else chance
