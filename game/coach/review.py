"""Grade a seat's decisions on what it could know at the time."""

from collections.abc import Callable, Iterator
from typing import Final, NamedTuple

from game.bots import levels
from game.bots.thinking import Thinking
from game.coach.formalities import is_formality
from game.coach.grading import Grade, Prize, mark
from game.coach.hints import hint, seed_for
from game.engine.actions import NO_PAIR, PAIR, PASS, Action, Play
from game.engine.hand import Hand
from game.engine.outlook import is_sure_to_win
from game.engine.seats import Seat
from game.engine.view import View, view_of
from game.words import Phrase

_ESTIMATES_PER_HINT: Final = 12  # with no choice to grade, only the graph needs a figure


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

    @property
    def step(self) -> int:
        """How many of the record's actions stand once it is made."""
        return self.number - 1 if self.action is NO_PAIR else self.number


class _DecisionPoint(NamedTuple):
    number: int
    view: View
    action: Action


class Review:
    """One seat's grades for a hand. It fills in as `run` is stepped, so a screen sees it grow."""

    def __init__(self, hand: Hand, seat: Seat) -> None:
        self.hand, self.seat = hand, seat
        self.decisions: list[Verdict] = []
        self.chances: dict[int, float] = {}  # the side's, after the action with that number
        self.progress = 0.0
        self._stood_in = {number for number in hand.stood_in if hand.turns[number - 1].seat is seat}

    @property
    def mean_loss(self) -> float:
        return sum(decision.loss for decision in self.decisions) / max(1, len(self.decisions))

    def run(self, grew: Callable[[], object] = lambda: None) -> Thinking[None]:
        moments = list(self._moments())
        for done, moment in enumerate(moments, 1):
            if self._was_chosen(moment):
                yield from self._judge(*moment)
            elif isinstance(moment.action, Play):
                self.chances[moment.number] = yield from _quick_estimate(moment.view, moment.action)
            self.progress = done / (len(moments) + 1)
            grew()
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

    def _judge(self, number: int, view: View, action: Action) -> Thinking[None]:
        advice = yield from hint(view)
        chance = advice.chances[action]
        self.decisions.append(
            Verdict(number, action, advice.action, *mark(advice, action), chance, advice.reason)
        )
        if action is not NO_PAIR:
            self.chances[number] = chance


def _quick_estimate(view: View, action: Action) -> Thinking[float]:
    side = view.seat.side
    if (is_won := is_sure_to_win(view, side)) or is_sure_to_win(view, side.other):
        return float(is_won)
    work = levels.BUDGET // _ESTIMATES_PER_HINT + 1
    appraisals = yield from levels.appraise(view, seed_for(view), work)
    return next(each.chance for each in appraisals if each.action == action)
