"""Grade a seat's decisions on what it could know at the time."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Final, NamedTuple

from game.bots import levels
from game.bots.thinking import Thinking
from game.coach.formalities import is_formality
from game.coach.grading import Grade, Mark, Prize
from game.coach.hints import hint
from game.coach.reasons import seed_for
from game.coach.themes import Theme
from game.engine.actions import NO_PAIR, PAIR, PASS, Action, Play
from game.engine.hand import Hand
from game.engine.outlook import is_sure_to_win
from game.engine.seats import Seat
from game.engine.view import View, view_of
from game.words import Phrase

_ESTIMATES_PER_HINT: Final = 12  # with no choice to grade, only the graph needs a figure
_LEAST_SWING: Final = 0.1  # for a hand to have a turning point


class Verdict(NamedTuple):
    """The grade of one decision."""

    number: int  # among the record's actions, from 1; for a pair kept quiet, that of the next
    action: Action
    best: Action
    grade: Grade
    loss: float
    loss_of: Prize
    chance: float  # of the hand, after `action`
    reason: Phrase  # for the best action
    theme: Theme | None  # None where every choice was as good
    sound: tuple[Action, ...]  # the choices that are no slip

    @property
    def step(self) -> int:
        """How many of the record's actions stand once it is made."""
        return self.number - 1 if self.action is NO_PAIR else self.number

    @property
    def accuracy(self) -> int:
        return Mark(self.grade, self.loss, self.loss_of).accuracy


class Swing(NamedTuple):
    """A change in the side's chance, which was seen after so many actions."""

    step: int
    before: float
    after: float


class _DecisionPoint(NamedTuple):
    number: int
    view: View
    action: Action


class Review:
    """One seat's grades for a hand. It fills in as it is worked out, so a screen sees it grow."""

    def __init__(self, hand: Hand, seat: Seat) -> None:
        self.hand, self.seat = hand, seat
        self.decisions: list[Verdict] = []
        self.chances: dict[int, float] = {}  # the side's, after the action with that number
        self.progress = 0.0
        self._stood_in = {number for number in hand.stood_in if hand.turns[number - 1].seat is seat}

    @property
    def is_done(self) -> bool:
        return self.progress == 1

    @property
    def accuracy(self) -> int | None:
        """The mean over the decisions in which a slip was possible, if there were any."""
        scores = [each.accuracy for each in self.decisions if each.theme]
        return round(sum(scores) / len(scores)) if scores else None

    def graded(self, grade: Grade) -> list[Verdict]:
        return [each for each in self.decisions if each.grade is grade]

    @property
    def turning_point(self) -> Swing | None:
        """Where the losers' chance fell furthest."""
        outcome = self.hand.outcome
        if not (self.is_done and outcome and outcome.game_points):
            return None
        way = 1 if outcome.gain_for(self.seat.side) > 0 else -1
        pairs = pairwise(sorted(self.chances.items()))
        swings = [Swing(step, before, after) for (_, before), (step, after) in pairs]
        large = [each for each in swings if way * (each.after - each.before) >= _LEAST_SWING]
        return max(large, key=lambda each: abs(each.after - each.before), default=None)

    def run(self) -> Thinking[None]:
        for part in self.parts():
            yield from part

    def parts(self) -> Iterator[Thinking[None]]:
        """The work, a decision at a time, so that other thinking can go between."""
        for moment in self._moments():
            yield self._weigh(moment)
            self.progress = moment.number / (len(self.hand.turns) + 1)
        if outcome := self.hand.outcome:
            gain = outcome.gain_for(self.seat.side)
            self.chances[len(self.hand.turns)] = 0.5 if gain == 0 else float(gain > 0)
        self.progress = 1.0

    def _moments(self) -> Iterator[_DecisionPoint]:
        """Each time that the seat was asked, with the pairs that the record leaves out."""
        hand = self.hand.rewound()
        for number, (seat, action) in enumerate(self.hand.turns[: self.hand.played_out], 1):
            if action is not PAIR and (holder := hand.pair.declarer()) is not None:
                if holder is self.seat:
                    yield _DecisionPoint(number, view_of(hand, holder), NO_PAIR)
                hand.apply(holder, NO_PAIR)
            if seat is self.seat:
                yield _DecisionPoint(number, view_of(hand, seat), action)
            hand.apply(seat, action)

    def _was_chosen(self, moment: _DecisionPoint) -> bool:
        """Whether the seat's own player chose the action, as far as a record can tell."""
        number, view, action = moment
        may_be_automatic = action is PASS and is_formality(view)
        return len(view.legal) > 1 and not may_be_automatic and number not in self._stood_in

    def _weigh(self, moment: _DecisionPoint) -> Thinking[None]:
        number, view, action = moment
        if not self._was_chosen(moment):
            if isinstance(action, Play):
                self.chances[number] = yield from _quick_estimate(view, action)
            return
        best, chances, why, marks, theme = yield from hint(view, taken=action)
        sound = tuple(each for each, mark in marks.items() if not mark.grade.is_bad)
        self.decisions.append(
            Verdict(number, action, best, *marks[action], chances[action], why, theme, sound)
        )
        if action is not NO_PAIR:
            self.chances.setdefault(number - 1, chances[best])
            self.chances[number] = chances[action]


def position_before(hand: Hand, number: int, asks_pair: bool) -> Hand:
    """The hand as it stood for the decision with that number."""
    before = hand.rewound(number - 1)
    if not asks_pair and (holder := before.pair.declarer()) is not None:
        before.apply(holder, NO_PAIR)
    return before


def _quick_estimate(view: View, action: Action) -> Thinking[float]:
    side = view.seat.side
    if (is_won := is_sure_to_win(view, side)) or is_sure_to_win(view, side.other):
        return float(is_won)
    work = levels.BUDGET // _ESTIMATES_PER_HINT + 1
    appraisals = yield from levels.appraise(view, seed_for(view), work)
    return next(each.chance for each in appraisals if each.action == action)
