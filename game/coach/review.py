"""Grade a seat's decisions on what it could know at the time."""

from enum import StrEnum
from typing import Final, NamedTuple

from game.bots import levels
from game.bots.thinking import Appraisal, Thinking, best_of
from game.coach.hints import hint, seed_for
from game.coach.reasons import reason
from game.engine.actions import NO_PAIR, PAIR, Action
from game.engine.hand import Hand
from game.engine.phases import Phase
from game.engine.seats import Seat
from game.engine.view import View, view_of
from game.words import Phrase

_FORCED_WORK: Final = 1200  # with no choice to grade, only the graph needs a figure
_MODEL_DOUBT: Final = 0.02  # on top of the sampling's own: the bots' picture of play is not exact
_INACCURACY: Final = 0.02
_MISTAKE: Final = 0.1


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"

    @property
    def is_bad(self) -> bool:
        return self in (Grade.INACCURACY, Grade.MISTAKE)


class Verdict(NamedTuple):
    number: int  # counts the record's actions from 1
    action: Action
    best: Action
    loss: float
    grade: Grade
    reason: Phrase  # for the best action


class Review:
    """Fills in as `run` is stepped, so that a screen can show it growing."""

    def __init__(self, hand: Hand, seat: Seat) -> None:
        self.hand, self.seat = hand, seat
        self.decisions: list[Verdict] = []
        self.chances: dict[int, float] = {}  # the side's, after the action with that number
        self.progress = 0.0

    @property
    def mean_loss(self) -> float:
        return sum(decision.loss for decision in self.decisions) / max(1, len(self.decisions))

    def run(self) -> Thinking[None]:
        turns = self.hand.turns
        chosen = turns[: self.hand.played_out]
        ours = sum(seat == self.seat for seat, _ in chosen)
        hand = self.hand.rewound()
        for number, (seat, action) in enumerate(turns, 1):
            while action is not PAIR and (asked := hand.pending) and NO_PAIR in asked.actions:
                hand.apply(asked.seat, NO_PAIR)  # which the record leaves out
            if seat == self.seat and number <= len(chosen):
                yield from self._judge(number, view_of(hand, seat), action)
                self.progress = len(self.chances) / (ours + 1)
            hand.apply(seat, action)
        if hand.outcome:
            gain = hand.outcome.gain_for(self.seat.side)
            self.chances[len(turns)] = 0.5 if gain == 0 else float(gain > 0)
        self.progress = 1.0

    def _judge(self, number: int, view: View, action: Action) -> Thinking[None]:
        if action is PAIR:
            advice = yield from hint(view, _FORCED_WORK)
            self.chances[number] = advice.chances[action]
            self.decisions.append(
                Verdict(number, action, action, 0.0, Grade.BEST, reason(view, action))
            )
            return
        forced = len(view.legal) == 1
        budget = _FORCED_WORK if forced else levels.WORK
        appraisals = yield from levels.appraise(view, seed_for(view), budget)
        best = best_of(appraisals)
        chosen = next(each for each in appraisals if each.action == action)
        self.chances[number] = chosen.chance
        if not forced:
            loss = round(max(0.0, best.chance - chosen.chance), 4)
            grade, why = _grade(view, chosen, best), reason(view, best.action)
            self.decisions.append(Verdict(number, action, best.action, loss, grade, why))


def _grade(view: View, chosen: Appraisal, best: Appraisal) -> Grade:
    """Only the part of a loss that sampling noise cannot explain is held against the player."""
    if best.merit - chosen.merit < 1e-4:
        return Grade.BEST
    loss = best.chance - chosen.chance
    if view.phase is Phase.DOUBLING:
        # A double moves the stake and not the chances, so weigh the game points instead.
        loss = (best.merit - chosen.merit) / (2 * view.stake) - 0.06
    certain = loss - 2 * chosen.doubt - _MODEL_DOUBT
    if certain > _MISTAKE:
        return Grade.MISTAKE
    return Grade.INACCURACY if certain > _INACCURACY else Grade.GOOD
