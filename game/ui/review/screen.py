"""Step through a hand from its turning point, with each of a seat's decisions graded."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.coach.grading import Grade
from game.coach.review import Review, Verdict
from game.engine.actions import NO_PAIR
from game.engine.hand import Hand
from game.engine.seats import Seat
from game.engine.view import view_of
from game.store.players import Players, people_among, with_cast
from game.table.scheduler import Scheduler
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import TOUCH, Button
from game.ui.parts.naming import (
    Names,
    action_name,
)
from game.ui.parts.race import Race
from game.ui.review import story
from game.ui.review.open_table import OpenTable

_INKS = {
    Grade.BEST: theme.GREEN,
    Grade.GOOD: theme.GREEN,
    Grade.INACCURACY: theme.DARK_GOLD,
    Grade.MISTAKE: theme.MADDER,
}


class _Stop(NamedTuple):
    """A place in the hand. A pair kept quiet has its own, between two of the record's actions."""

    step: int  # how many actions have been taken
    is_at_pair: bool = False

    @staticmethod
    def at(decision: Verdict) -> "_Stop":
        return _Stop(decision.step, decision.action is NO_PAIR)


def _gravity(slip: Verdict) -> tuple[bool, float]:
    return slip.grade is Grade.MISTAKE, slip.loss


class ReviewScreen(Screen):
    name = "review"

    def __init__(
        self,
        shell: Shell,
        scheduler: Scheduler,
        hand: Hand,
        seat: Seat,
        players: Players,
        reviewed: Callable[[Seat, list[float]], object],  # with the loss at each decision
        try_again: Callable[[Seat, int], object],  # after so many turns
    ) -> None:
        super().__init__(shell)
        self._scheduler, self._hand = scheduler, hand
        self._players = players and with_cast(players)
        self._reviewed, self._try_again = reviewed, try_again
        self._own_seat = seat
        self._stop = self._turning_point = _Stop(story.deciding_step(hand))
        self._is_touched = False
        self._look_from(seat)

    @property
    def _names(self) -> Names:
        is_known = bool(self._players) and people_among(self._players) == [self._own_seat]
        return Names(
            self.shell.words,
            self._players,
            [self._review.seat],
            is_known and self._review.seat is self._own_seat,
        )

    def closed(self) -> None:
        self._job.cancel()

    def _look_from(self, seat: Seat) -> None:
        self._review = Review(self._hand, seat)
        self._job = self._scheduler.start(self._review.run(self.shell.refresh), self._finished)

    def _next_seat(self) -> None:
        self._job.cancel()
        self._is_touched, self._turning_point = True, _Stop(story.deciding_step(self._hand))
        self._stop = _Stop(self._stop.step)
        self._look_from(self._review.seat.clockwise(1))

    def _finished(self, _: None) -> None:
        review = self._review
        self._reviewed(review.seat, [decision.loss for decision in review.decisions])
        if slips := [decision for decision in review.decisions if decision.grade.is_bad]:
            self._turning_point = _Stop.at(max(slips, key=_gravity))
            if not self._is_touched:
                self._go_to(self._turning_point)
        self.shell.announce(self._overview())
        self.shell.refresh()

    @property
    def _decision(self) -> Verdict | None:
        return next((d for d in self._review.decisions if _Stop.at(d) == self._stop), None)

    def scroll(self, by: int) -> None:
        steps = map(_Stop, range(len(self._hand.turns) + 1))
        stops = sorted({*steps, *map(_Stop.at, self._review.decisions)})
        self._go_to(stops[max(0, min(len(stops) - 1, stops.index(self._stop) + by))])

    def _go_to_step(self, step: int) -> None:
        self._go_to(_Stop(step))

    def _go_to(self, stop: _Stop) -> None:
        self._stop, self._is_touched = stop, True
        self.shell.announce(". ".join(self._verdict()))

    def _next_decision(self) -> None:
        stops = [_Stop.at(decision) for decision in self._review.decisions]
        first = min(stops, default=_Stop(0))
        self._go_to(next((stop for stop in stops if stop > self._stop), first))

    def _overview(self) -> str:
        review, words = self._review, self.shell.words
        if review.progress < 1:
            return words("review.working", share=words.percent(review.progress))
        slips = sum(decision.grade.is_bad for decision in review.decisions)
        if not review.decisions:
            return words("review.no_choice")
        return words(
            "review.slips" if slips else "review.clean", n=slips, count=len(review.decisions)
        )

    def _verdict(self) -> tuple[str, str]:
        words, decision, step = self.shell.words, self._decision, self._stop.step
        if not step:
            return words("review.start"), self._overview()
        seat, action = self._hand.turns[step - 1]
        if decision:
            seat, action = self._review.seat, decision.action
        taken = f"{self._names.seat(seat)}: {action_name(words, action)}"
        if decision is None:
            if self._stop == self._turning_point and self._hand.outcome:
                return words("review.decided"), f"{taken} · {self._overview()}"
            is_last = step == len(self._hand.turns)
            return taken, self._overview() if is_last else ""
        taken += f" · {story.MARKS[decision.grade]} {words(f'grade.{decision.grade}')}"
        if decision.best == action:
            said = words.say(decision.reason)
        elif decision.grade.is_bad:
            loss = words.percent(decision.loss)
            said = words(f"review.better_{decision.loss_of}", loss=loss, why=decision.reason)
        else:
            said = words("review.close", why=decision.reason)
        if self._stop == self._turning_point:
            said = f"{words('review.turned')} {said}"
        return taken, said

    def lay_out(self, scene: Scene) -> None:
        whole, review, names = scene.whole, self._review, self._names
        if scene.upright:
            room = whole.centred(min(whole.w - 12, 480), min(whole.h - 12, 860))
            header, room = room.cut_top(TOUCH, 6)
            side, table = room.cut_bottom(max(262, room.h * 0.45), 8)
        else:
            room = whole.centred(min(whole.w - 12, 920), min(whole.h - 12, 520))
            side, table = room.cut_right(max(338, room.w * 0.42), 8)
            header, table = table.cut_top(TOUCH, 6)
        self._header(scene, header)
        hand = self._hand.rewound(self._stop.step)
        if table.h > 330:
            race, table = table.cut_top(48, 8)
            view = view_of(hand, review.seat)
            Race(scene, race, view, names).draw(view.play.points)
        OpenTable(scene, table, hand, review.seat, names).draw()
        steps, side = side.cut_bottom(TOUCH + 2, 6)
        tricks, side = side.cut_top(80, 7)
        story.draw_tricks(scene, tricks, review, names, self._stop.step, self._go_to_step)
        if side.h > 200:
            graph, side = side.cut_top(max(66, side.h - 220), 6)
            story.draw_graph(scene, graph, review, self._stop.step, self._decision)
        self._judgement(scene, side)
        self._steps(scene, steps)

    def _header(self, scene: Scene, area: Area) -> None:
        words = scene.words
        back, rest = area.cut_left(TOUCH, 8)
        seat, title = rest.cut_right(120, 4)
        widgets.button(scene, back, self.back_button()._replace(style=widgets.QUIET))
        scene.text(words("review"), title, 22, theme.GOLD, align=0)
        label = words("review.seat", seat=self._names.seat(self._review.seat))
        spec = Button("review-seat", label, self._next_seat, widgets.QUIET, repeats=True)
        widgets.button(scene, seat, spec, 14, elide=True)

    def _steps(self, scene: Scene, area: Area) -> None:
        words, decision = scene.words, self._decision
        before, rest = area.cut_left(TOUCH + 4, 6)
        after, middle = rest.cut_right(TOUCH + 4, 6)
        back, on = partial(self.scroll, -1), partial(self.scroll, 1)
        step_back = Button("step-back", words("review.back"), back, sign="◀", repeats=True)
        widgets.button(scene, before, step_back)
        again, onward = middle.columns(2, 6)
        if decision:
            retry = partial(self._try_again, self._review.seat, decision.number - 1)
            widgets.button(scene, again, Button("try-again", words("review.try"), retry), 14)
        spec = Button("next-decision", words("review.next"), self._next_decision, widgets.PRIMARY)
        widgets.button(scene, onward, spec._replace(repeats=True), 14)
        step_on = Button("step-on", words("review.on"), on, sign="▶", repeats=True)
        widgets.button(scene, after, step_on)

    def _judgement(self, scene: Scene, area: Area) -> None:
        decision, (headline, detail) = self._decision, self._verdict()
        scene.box(area, theme.PAPER, 12)
        top, body = area.inset(10, 6).cut_top(28)
        scene.text(headline, top, 18, _INKS[decision.grade] if decision else theme.INK, elide=True)
        scene.text(detail, body, 17 if area.h > 150 else 15, theme.INK)
