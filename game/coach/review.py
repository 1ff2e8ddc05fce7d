"""Grade a seat's decisions on what it could know at the time."""

from typing import Final, NamedTuple

from game.bots import levels
from game.bots.thinking import Appraisal, Budget, Thinking, best_of
from game.coach.hints import pair_hint, seed_for
from game.coach.reasons import reason
from game.engine import actions as act
from game.engine.hand import DOUBLING, Hand
from game.engine.seats import side_of
from game.engine.view import View, view_of
from game.words import Phrase

_FORCED_WORK: Final = 1200  # with no choice to grade, only the graph needs a figure
_MODEL_DOUBT: Final = 0.02  # on top of the sampling's own: the bots' picture of play is not exact
_INACCURACY: Final = 0.02
_MISTAKE: Final = 0.1


class Decision(NamedTuple):
    number: int  # counts the record's actions from 1
    action: str
    best: str
    loss: float
    grade: str
    reason: Phrase  # for the best action


class Review:
    """Fills in as `run` is stepped, so that a screen can show it growing."""

    def __init__(self, hand: Hand, seat: int) -> None:
        self.hand, self.seat = hand, seat
        self.decisions: list[Decision] = []
        self.chances: dict[int, float] = {}  # the side's, after the action with that number
        self.progress = 0.0

    @property
    def mean_loss(self) -> float:
        return sum(decision.loss for decision in self.decisions) / max(1, len(self.decisions))

    def run(self) -> Thinking[None]:
        turns = self.hand.turns
        ours = sum(seat == self.seat for seat, _ in turns)
        hand = self.hand.replayed([])
        for number, (seat, action) in enumerate(turns, 1):
            if seat == self.seat:
                yield from self._judge(number, view_of(hand, seat), action)
                self.progress = len(self.chances) / (ours + 1)
            hand.act(action)
        if hand.outcome:
            gain = hand.outcome.gain_for(side_of(self.seat))
            self.chances[len(turns)] = 0.5 if gain == 0 else float(gain > 0)
        self.progress = 1.0

    def _judge(self, number: int, view: View, action: str) -> Thinking[None]:
        if action == act.PAIR:
            advice = yield from pair_hint(view, Budget(_FORCED_WORK))
            self.chances[number] = advice.chances[action]
            self.decisions.append(
                Decision(number, action, action, 0.0, "best", reason(view, action))
            )
            return
        forced = len(view.legal) == 1
        budget = Budget(_FORCED_WORK if forced else levels.WORK)
        appraisals = yield from levels.appraise(view, seed_for(view), budget)
        best = best_of(appraisals)
        chosen = next(each for each in appraisals if each.action == action)
        self.chances[number] = chosen.chance
        if not forced:
            loss = round(max(0.0, best.chance - chosen.chance), 4)
            grade, why = _grade(view, chosen, best), reason(view, best.action)
            self.decisions.append(Decision(number, action, best.action, loss, grade, why))


def _grade(view: View, chosen: Appraisal, best: Appraisal) -> str:
    """Only the part of a loss that sampling noise cannot explain is held against the player."""
    if best.merit - chosen.merit < 1e-4:
        return "best"
    loss = best.chance - chosen.chance
    if view.phase == DOUBLING:
        # A double moves the stake and not the chances, so weigh the game points instead.
        loss = (best.merit - chosen.merit) / (2 * view.stake) - 0.06
    certain = loss - 2 * chosen.doubt - _MODEL_DOUBT
    return "mistake" if certain > _MISTAKE else "inaccuracy" if certain > _INACCURACY else "good"
