"""Step through a hand with every card face up, beside a graph of one side's chances."""

from collections.abc import Callable
from functools import partial

from game.bots.thinking import Thinking
from game.coach.review import Grade, Review, Verdict
from game.engine.actions import Play
from game.engine.cards import FIRST_DEAL, Card, in_hand_order
from game.engine.hand import Hand
from game.engine.seats import SEATS, Seat
from game.store.saves import Players
from game.table.scheduler import Scheduler
from game.ui.kit import paint, theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import TOUCH, Button
from game.ui.parts.cards import card_row, draw_card
from game.ui.parts.naming import (
    action_name,
    player_name,
    spoken_card,
    trump_name,
)

# Each grade has a mark as well as a colour.
_MARKS = {Grade.BEST: "★", Grade.GOOD: "✓", Grade.INACCURACY: "?", Grade.MISTAKE: "✕"}
_INKS = {
    Grade.BEST: theme.GREEN,
    Grade.GOOD: theme.GREEN,
    Grade.INACCURACY: theme.DARK_GOLD,
    Grade.MISTAKE: theme.MADDER,
}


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
        self._scheduler, self._hand, self._players = scheduler, hand, players
        self._reviewed, self._try_again = reviewed, try_again
        self._step = 0  # how many actions have been taken
        self._look_from(seat)

    def closed(self) -> None:
        self._job.cancel()

    def _look_from(self, seat: Seat) -> None:
        self._review = Review(self._hand, seat)
        self._job = self._scheduler.start(self._run(self._review), self._finished)

    def _next_seat(self) -> None:
        self._job.cancel()
        self._look_from(self._review.seat.clockwise(1))

    def _run(self, review: Review) -> Thinking[None]:
        shown = 0.0
        for _ in review.run():
            if review.progress != shown:
                shown = review.progress
                self.shell.refresh()
            yield

    def _finished(self, _: None) -> None:
        review = self._review
        self._reviewed(review.seat, [decision.loss for decision in review.decisions])
        self.shell.announce(self._overview())
        self.shell.refresh()

    @property
    def _decision(self) -> Verdict | None:
        return next((d for d in self._review.decisions if d.number == self._step), None)

    def scroll(self, by: int) -> None:
        self._go_to(self._step + by)

    def _go_to(self, step: int) -> None:
        self._step = max(0, min(len(self._hand.turns), step))
        self.shell.announce(". ".join(self._verdict()))

    def _next_decision(self) -> None:
        numbers = [decision.number for decision in self._review.decisions]
        self._go_to(next((number for number in numbers if number > self._step), 0))

    def _overview(self) -> str:
        review, words = self._review, self.shell.words
        if review.progress < 1:
            return words("review.working", share=words.percent(review.progress))
        grades = [decision.grade for decision in review.decisions]
        counts = {grade.value: grades.count(grade) for grade in Grade if grade.is_bad}
        return words(
            "review.overview", n=len(grades), loss=words.percent(review.mean_loss), **counts
        )

    def _verdict(self) -> tuple[str, str]:
        words, decision = self.shell.words, self._decision
        if not self._step:
            return words("review.start"), self._overview()
        seat, action = self._hand.turns[self._step - 1]
        taken = f"{player_name(words, self._players, seat)}: {action_name(words, action)}"
        if decision is None:
            return taken, self._overview() if self._step == len(self._hand.turns) else ""
        taken += f" · {_MARKS[decision.grade]} {words(f'grade.{decision.grade}')}"
        if decision.best == action:
            return taken, words.say(decision.reason)
        key = "review.better" if decision.grade.is_bad else "review.as_good"
        best = action_name(words, decision.best)
        return taken, words(key, best=best, loss=words.percent(decision.loss), why=decision.reason)

    def lay_out(self, scene: Scene) -> None:
        words, whole = scene.words, scene.whole
        room = whole.centred(
            min(whole.w - 16, 460 if scene.upright else 900),
            min(whole.h - 16, 780 if scene.upright else 500),
        )
        if scene.upright:
            header, room = room.cut_top(TOUCH, 4)
            side, hands = room.cut_bottom(max(300, room.h * 0.48), 8)
        else:
            hands, side = room.cut_left(room.w * 0.52, 10)
            header, hands = hands.cut_top(TOUCH, 4)
        back, title = header.cut_left(TOUCH, 8)
        seat, title = title.cut_right(130, 4)
        widgets.button(scene, back, self.back_button()._replace(style=widgets.QUIET))
        scene.text(words("review"), title, 22, theme.GOLD, align=0)
        label = words("review.seat", seat=player_name(words, self._players, self._review.seat))
        widgets.button(
            scene,
            seat,
            Button("review-seat", label, self._next_seat, widgets.QUIET),
            14,
            elide=True,
        )
        self._hands(scene, hands)
        steps, side = side.cut_bottom(TOUCH + 2, 6)
        verdict, graph = side.cut_bottom(min(190, side.h * 0.64), 6)
        self._graph(scene, graph)
        self._judgement(scene, verdict)
        before, rest = steps.cut_left(64, 6)
        after, middle = rest.cut_right(64, 6)
        widgets.button(
            scene,
            before,
            Button("step-back", words("review.back"), partial(self.scroll, -1), sign="◀"),
        )
        widgets.button(
            scene,
            middle,
            Button("next-decision", words("review.next"), self._next_decision, widgets.PRIMARY),
        )
        widgets.button(
            scene, after, Button("step-on", words("review.on"), partial(self.scroll, 1), sign="▶")
        )

    def _hands(self, scene: Scene, area: Area) -> None:
        """Each seat's eight cards: played ones dimmed, and this trick's ringed."""
        words, hand = scene.words, self._hand.rewound(self._step)
        play = hand.play
        trick = play.trick if play else ()
        if play and not trick and play.tricks:
            trick = play.tricks[-1].plays
        on_table = {card for _, card in trick}
        gone = {action.card for _, action in hand.turns if isinstance(action, Play)} - on_table
        scene.box(area, theme.PANEL, 12)
        facts, rows = area.inset(8, 6).cut_bottom(22)
        for seat, row in zip(SEATS, rows.rows(len(SEATS)), strict=True):
            title, cards = row.cut_left(48, 2)
            name = "★ " * (seat == hand.bidder) + player_name(words, self._players, seat)
            scene.text(
                name,
                title,
                14,
                theme.GOLD if seat == self._review.seat else theme.PAPER,
                align=0,
                elide=True,
            )
            dealt = in_hand_order(hand.deal[seat])
            to_come: tuple[Card, ...] = ()
            if not hand.fully_dealt:
                to_come = in_hand_order(hand.deal[seat][FIRST_DEAL:])
                dealt = in_hand_order(hand.first_four(seat)) + to_come
            for card, place in zip(dealt, card_row(cards.inset(0, 4), 8, 47, 4), strict=False):
                if card in on_table:
                    scene.box(place.inset(-3), theme.GOLD, 6)
                draw_card(scene, card, place, dim=card in gone or card in to_come)
            scene.tell(", ".join(spoken_card(words, card) for card in dealt if card not in gone))
        parts = [words("review.contract", n=hand.contract.points)] if hand.contract else []
        if hand.trump is not None:
            hidden = "" if hand.is_revealed else f" ({words('review.hidden')})"
            parts.append(trump_name(words, hand.trump.suit) + hidden)
        if play:
            parts += [
                f"{words(side)} {words.say(n)}"
                for side, n in zip(("side.NS", "side.EW"), play.points, strict=True)
            ]
        scene.text(" · ".join(parts), facts, 13, theme.MIST)

    def _graph(self, scene: Scene, area: Area) -> None:
        review, words, length = self._review, scene.words, len(self._hand.turns)
        scene.box(area, theme.PANEL, 12)
        caption, plot = area.inset(12, 6).cut_top(18, 4)
        plot = plot._replace(h=plot.h - 4)
        known = [chance for number, chance in review.chances.items() if number <= self._step]
        scene.text(
            words("review.chances") + (f": {words.percent(known[-1])}" if known else ""),
            caption,
            13,
            theme.MIST,
            0,
        )
        if review.progress < 1:
            widgets.bar(scene, caption.cut_right(70)[0].centred(70, 6), review.progress)
        scene.picture(plot.centred(plot.w, 1), paint.stitches, theme.THREAD)
        points = tuple((number / length, chance) for number, chance in review.chances.items())
        scene.picture(plot, paint.graph, points, scene.px(2))
        scene.box(
            Area(plot.x + plot.w * self._step / length - 1, plot.y, 2, plot.h), theme.PAPER, 0
        )
        for decision in review.decisions:
            bad = decision.grade.is_bad
            x, y = (
                plot.x + plot.w * decision.number / length,
                plot.bottom - plot.h * review.chances[decision.number],
            )
            spot = Area.around(x, y, 14 if bad else 7, 14 if bad else 7)
            scene.box(spot, theme.CORAL if bad else theme.PAPER, 7)
            if bad:
                scene.text(_MARKS[decision.grade], spot, 11, theme.INK, heavy=True, read=False)

    def _judgement(self, scene: Scene, area: Area) -> None:
        decision, (headline, detail) = self._decision, self._verdict()
        scene.box(area, theme.PAPER, 12)
        inside = area.inset(10, 6)
        if decision:
            place, inside = inside.cut_bottom(TOUCH, 2)
            again = partial(self._try_again, self._review.seat, decision.number - 1)
            widgets.button(
                scene,
                place.centred(220, TOUCH),
                Button("try-again", scene.words("review.try"), again),
                15,
            )
        top, body = inside.cut_top(28)
        scene.text(headline, top, 18, _INKS[decision.grade] if decision else theme.INK, elide=True)
        scene.text(detail, body, 14, theme.INK)
