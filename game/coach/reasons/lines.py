"""Two moves, played out in the same likely deals, and what became of each card after each."""

from typing import Final, NamedTuple

from game.bots import levels
from game.bots.abi.layout import REVERSE, Ending, PlayedLine, QuestionKind, TwoLines
from game.bots.abi.structs import size_of, unpack
from game.bots.questions import ask_about, place_of
from game.bots.thinking import Thinking
from game.engine.actions import Action
from game.engine.cards import HAND_SIZE, PACK, SUITS, TRUMPS, Suit, points_of
from game.engine.seats import SEATS
from game.engine.view import View

_SHARE_OF_A_HINT: Final = 3


class Prospects:
    """What follows one move, averaged over the deals. The lists are by card, or by suit."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._seats = [SEATS[place_of(view.rules, place)] for place in range(len(SEATS))]
        self._on_table = [card for _, card in view.play.trick]
        self._leader = view.play.trick[0].seat if view.play.trick else view.seat
        # Of the trick in progress.
        self.takes = self.partner_takes = self.partner_ruffs_now = 0.0
        self.wins = [0.0] * len(PACK)  # the chance that it takes a trick
        self.wins_last = [0.0] * len(PACK)
        self.haul = [0.0] * len(PACK)  # the points that it takes
        self.comes_home = [0.0] * len(PACK)  # the chance that it ends in a trick of ours
        self.is_ruffed = [0.0] * len(PACK)  # or in one that they win by a ruff
        self.ruffs = [[0.0] * len(SUITS) for _ in SEATS]  # how many, by seat and the suit led
        self.takes_last = self.our_pair = self.their_pair = self.annulled = 0.0

    def add(self, line: PlayedLine, weight: float) -> None:
        seat, first, leader = self._view.seat, len(self._view.play.tricks), self._leader
        for number in range(first, HAND_SIZE):
            cards = [PACK[card] for card in line.cards[4 * number : 4 * number + 4]]
            if number == first:
                cards[: len(self._on_table)] = self._on_table
            place = line.winners[number]
            winner, best = self._seats[place], cards[(place - self._seats.index(leader)) % 4]
            is_ours, is_ruff = winner.side is seat.side, best.suit is not cards[0].suit
            is_last = number == HAND_SIZE - 1
            points = points_of(cards) + (1 if is_last and self._view.rules.last_trick else 0)
            self.wins[best] += weight
            self.haul[best] += weight * points
            if is_last:
                self.wins_last[best] += weight
                self.takes_last += weight * is_ours
            if is_ruff:
                self.ruffs[winner][cards[0].suit] += weight
            for card in cards:
                if is_ours:
                    self.comes_home[card] += weight
                elif is_ruff:
                    self.is_ruffed[card] += weight
            if number == first and is_ours:
                self.takes += weight
                if winner is not seat:
                    self.partner_takes += weight
                    self.partner_ruffs_now += weight * is_ruff
            leader = winner
        self._add_ending(line, weight)

    def _add_ending(self, line: PlayedLine, weight: float) -> None:
        if line.ending == Ending.ANNULLED:
            self.annulled += weight
        if line.pair < len(SEATS) and self._seats[line.pair].side is self._view.seat.side:
            self.our_pair += weight
        elif line.pair < len(SEATS):
            self.their_pair += weight

    def their_ruffs(self, *suits: Suit) -> float:
        opponents = self._view.seat.opponents
        return sum(self.ruffs[seat][suit] for seat in opponents for suit in suits or SUITS)

    @property
    def own_ruffs(self) -> float:
        return sum(self.ruffs[self._view.seat])

    @property
    def partners_ruffs(self) -> float:
        return sum(self.ruffs[self._view.seat.partner])


class Lines(NamedTuple):
    best: Prospects
    other: Prospects
    trump_chances: list[float]  # by suit, and then no trump


def played_out(view: View, best: Action, other: Action, seed: int) -> Thinking[list[TwoLines]]:
    budget, rows = levels.BUDGET // _SHARE_OF_A_HINT, []
    answer = yield from ask_about(view, QuestionKind.PLAY_LINES, {best: 0, other: 0}, seed, budget)
    for start in range(0, len(answer), size := size_of(TwoLines)):
        rows.append(unpack(TwoLines, answer[start : start + size]))
        yield
    return rows


def summed(view: View, rows: list[TwoLines]) -> Thinking[Lines]:
    lines = Lines(Prospects(view), Prospects(view), [0.0] * len(TRUMPS))
    total = sum(row.weight for row in rows)
    for weight, trump, first, second in rows:
        lines.best.add(first, weight / total)
        lines.other.add(second, weight / total)
        lines.trump_chances[trump % REVERSE] += weight / total
        yield
    return lines
