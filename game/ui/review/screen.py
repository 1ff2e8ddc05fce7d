"""A hand's overview, and then each of a seat's decisions, graded."""

from bisect import bisect_left
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.coach.grading import Grade
from game.coach.review import Review, Swing, Verdict
from game.engine.actions import NO_PAIR, Action, LayTrump, Play
from game.engine.cards import Card
from game.engine.hand import Hand
from game.engine.seats import Seat
from game.engine.view import view_of
from game.store.players import Players, people_among, with_cast
from game.ui.kit import theme, widgets
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.theme import Colour
from game.ui.kit.widgets import TOUCH, Button
from game.ui.parts.naming import Names, action_name
from game.ui.parts.race import Race
from game.ui.review import story
from game.ui.review.board import Board
from game.ui.review.frame import Frame


class ReviewRoutes(NamedTuple):
    review_of: Callable[[Hand, Seat], Review]
    set_awaited: Callable[[bool], object]
    show_me: Callable[[Review, Verdict], object]
    play_on: Callable[[Seat, int], object]  # after so many turns


class _Stop(NamedTuple):
    """A place in the hand. A pair kept quiet has its own, between two of the record's actions."""

    step: int  # how many actions have been taken
    is_at_pair: bool = False

    @staticmethod
    def at(decision: Verdict) -> "_Stop":
        return _Stop(decision.step, decision.action is NO_PAIR)


def rings_for(best: Action, other: Action) -> dict[Card, Colour]:
    inks = {other: theme.FLAME, best: theme.FOCUS}
    return {each.card: ink for each, ink in inks.items() if isinstance(each, Play | LayTrump)}


class ReviewScreen(Screen):
    name = "review"

    def __init__(
        self, shell: Shell, hand: Hand, seat: Seat, players: Players, routes: ReviewRoutes
    ) -> None:
        super().__init__(shell)
        self._hand, self._own_seat, self._routes = hand, seat, routes
        self._players = players and with_cast(players)
        self._review = routes.review_of(hand, seat)
        self._ends = story.trick_ends(hand)
        self._stop: _Stop | None = None  # None is the overview

    def closed(self) -> None:
        self._routes.set_awaited(False)

    def shown(self) -> None:
        self._routes.set_awaited(True)
        self._review = self._routes.review_of(self._hand, self._review.seat)

    @property
    def _names(self) -> Names:
        is_known = bool(self._players) and people_among(self._players) == [self._own_seat]
        says_you = is_known and self._review.seat is self._own_seat
        return Names(self.shell.words, self._players, [self._review.seat], says_you)

    @property
    def _step(self) -> int:
        """The overview shows the table at the turning point, or else at the first lead."""
        if self._stop:
            return self._stop.step
        if swing := self._review.turning_point:
            return swing.step
        cards = (n for n, (_, action) in enumerate(self._hand.turns) if isinstance(action, Play))
        return next(cards, len(self._hand.turns))

    @property
    def _decision(self) -> Verdict | None:
        return next((d for d in self._review.decisions if _Stop.at(d) == self._stop), None)

    def _trick_at(self, step: int) -> int | None:
        turns = self._hand.turns[:step]
        is_in_play = any(isinstance(action, Play) for _, action in turns)
        return (
            bisect_left(self._ends, step)
            if is_in_play and step <= max(self._ends, default=0)
            else None
        )

    def _next_seat(self) -> None:
        self._review = self._routes.review_of(self._hand, self._review.seat.clockwise(1))
        self._stop = None

    def scroll(self, by: int) -> None:
        steps = map(_Stop, range(len(self._hand.turns) + 1))
        stops = sorted({*steps, *map(_Stop.at, self._review.decisions)})
        here = stops.index(self._stop or _Stop(self._step))
        self._go_to(stops[max(0, min(len(stops) - 1, here + by))])

    def _go_to(self, stop: _Stop | None) -> None:
        self._stop = stop
        self.shell.announce(". ".join(self._note()))

    def _onward(self) -> Button:
        """To each slip in turn, or to each decision if there were none, and then the overview."""
        decisions, words = self._review.decisions, self.shell.words
        slips = [each for each in decisions if each.grade.is_bad]
        stops = (_Stop.at(each) for each in slips or decisions)
        stop = next((each for each in stops if self._stop is None or each > self._stop), None)
        key = "review.overview" if stop is None else "review.slip" if slips else "review.next"
        go = partial(self._go_to, stop)
        return Button("next-decision", words(key), go, widgets.PRIMARY, repeats=True)

    def _overview(self) -> tuple[str, str]:
        review, words = self._review, self.shell.words
        if not review.is_done:
            return words("review"), words("review.working", share=words.percent(review.progress))
        if review.accuracy is None:
            return words("review"), words("review.no_choice")
        counts = [
            words(f"review.count.{grade}", n=len(found))
            for grade in (Grade.MISTAKE, Grade.INACCURACY)
            if (found := review.graded(grade))
        ]
        lines = [", ".join(counts) + words("stop") if counts else words("review.clean")]
        if swing := review.turning_point:
            lines.append(self._about(swing))
        return words("accuracy", share=words.percent(review.accuracy / 100)), " ".join(lines)

    def _about(self, swing: Swing) -> str:
        words, trick = self.shell.words, self._trick_at(swing.step)
        figures = {"before": words.percent(swing.before), "after": words.percent(swing.after)}
        if trick is None:
            return words("review.turned_early", **figures)
        return words("review.turned", n=trick + 1, **figures)

    def _note(self) -> tuple[str, str]:
        words, decision, swing = self.shell.words, self._decision, self._review.turning_point
        if self._stop is None:
            return self._overview()
        if not self._stop.step:
            return words("review.start"), ""
        seat, action = self._hand.turns[self._stop.step - 1]
        if decision:
            seat, action = self._review.seat, decision.action
        taken = f"{self._names.seat(seat)}: {action_name(words, action)}"
        if decision is None:
            return taken, self._about(swing) if swing and swing.step == self._stop.step else ""
        taken += f" · {story.MARKS[decision.grade]} {words(f'grade.{decision.grade}')}"
        if decision.grade.is_bad:
            loss = words.percent(decision.loss)
            return taken, words(f"review.cost_{decision.loss_of}", loss=loss, why=decision.reason)
        if decision.best == action or decision.reason.key == "why.settled":
            return taken, words.say(decision.reason)
        return taken, words("review.close", why=decision.reason)

    def lay_out(self, scene: Scene) -> None:
        words, review, names, decision = scene.words, self._review, self._names, self._decision
        frame, hand = (
            Frame(scene, False, tallest_table=scene.whole.w * 0.96),
            self._hand.rewound(self._step),
        )
        view, is_slip = view_of(hand, review.seat), decision and decision.grade.is_bad
        label = words("review.seat", seat=names.seat(review.seat))
        turn = Button("review-seat", label, self._next_seat, widgets.QUIET, repeats=True)
        theme_name = (
            words(f"theme.{decision.theme}") if decision and is_slip and decision.theme else ""
        )
        frame.head(self.back_button(), words("review"), theme_name, turn)
        rings = rings_for(decision.best, decision.action) if decision and is_slip else {}
        Board(scene, frame.table, view, names, rings).draw_open(hand)
        graph = frame.spare(max(70, min(130, frame.note.h - 200)))
        if graph or self._stop:
            self._tricks(scene, frame)
        if graph or not self._stop:  # where there is room for only one, the overview has the graph
            story.draw_graph(scene, graph or frame.strip, review, self._step)
        if race := frame.spare(46):
            Race(scene, race, view, names).draw(view.play.points)
        frame.say(*self._note(), story.INKS[decision.grade] if decision else theme.TEAL)
        self._buttons(scene, frame)

    def _tricks(self, scene: Scene, frame: Frame) -> None:
        slips = [*self._review.graded(Grade.INACCURACY), *self._review.graded(Grade.MISTAKE)]
        at = ((self._trick_at(each.step), story.MARKS[each.grade]) for each in slips)
        marks = {trick: mark for trick, mark in at if trick is not None}
        whole = view_of(self._hand, self._review.seat)
        story.Tricks(scene, frame.strip, whole, self._names).draw(
            marks, self._trick_at(self._step), lambda trick: self._go_to(_Stop(self._ends[trick]))
        )

    def _buttons(self, scene: Scene, frame: Frame) -> None:
        words, decision, review = scene.words, self._decision, self._review
        before, rest = frame.buttons.cut_left(TOUCH, 6)
        after, middle = rest.cut_right(TOUCH, 6)
        back, on = partial(self.scroll, -1), partial(self.scroll, 1)
        step_back = Button("step-back", words("review.back"), back, sign="◀", repeats=True)
        widgets.button(scene, before, step_back)
        specs = [self._onward()] if review.decisions else []
        if decision and decision.grade.is_bad:
            show = partial(self._routes.show_me, review, decision)
            specs.insert(0, Button("show-me", words("show_me"), show))
        elif decision:
            again = partial(self._routes.play_on, review.seat, decision.number - 1)
            specs.insert(0, Button("try-again", words("review.try"), again))
        if specs:
            widgets.buttons(scene, middle, specs, 14)
        step_on = Button("step-on", words("review.on"), on, sign="▶", repeats=True)
        widgets.button(scene, after, step_on)
