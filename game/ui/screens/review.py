"""Step through a hand with every card face up, beside a graph of one side's chances."""

from functools import partial
from typing import TYPE_CHECKING

from game.bots.thinking import Thinking
from game.coach.review import Decision, Review
from game.engine.cards import CARDS, in_hand_order
from game.engine.hand import Hand
from game.engine.seats import SEATS
from game.table.sitting import Sitting
from game.ui import paint, palette, widgets
from game.ui.area import Area
from game.ui.job import Job
from game.ui.scene import Scene
from game.ui.screens.naming import action_name, spoken_card, trump_name
from game.ui.screens.screen import Screen
from game.ui.widgets import TOUCH, Button

if TYPE_CHECKING:
    from game.ui.app import App

# Each grade has a mark as well as a colour.
_MARKS = {"best": "★", "good": "✓", "inaccuracy": "?", "mistake": "✕"}
_INKS = {
    "best": palette.GREEN,
    "good": palette.GREEN,
    "inaccuracy": palette.DARK_GOLD,
    "mistake": palette.MADDER,
}


class ReviewScreen(Screen):
    name = "review"

    def __init__(self, app: "App", hand: Hand, seat: int, hand_id: str = "") -> None:
        super().__init__(app)
        self._hand, self._hand_id = hand, hand_id
        self._step = 0  # how many actions have been taken
        self._look_from(seat)

    def _look_from(self, seat: int) -> None:
        self._review = Review(self._hand, seat)
        self.job = Job(self._run(self._review), self._finished)

    def _run(self, review: Review) -> Thinking[None]:
        shown = 0.0
        for _ in review.run():
            if review.progress != shown:
                shown = review.progress
                self.app.refresh()
            yield

    def _finished(self, _: None) -> None:
        review = self._review
        losses = [decision.loss for decision in review.decisions]
        if self._hand_id:
            self.app.belongings.count(
                lambda totals: totals.add_review(self._hand_id, review.seat, losses)
            )
        self.app.host.announce(self._overview())
        self.app.refresh()

    @property
    def _decision(self) -> Decision | None:
        return next((d for d in self._review.decisions if d.number == self._step), None)

    def scroll(self, by: int) -> None:
        self._go_to(self._step + by)

    def _go_to(self, step: int) -> None:
        self._step = max(0, min(len(self._hand.turns), step))
        self.app.host.announce(". ".join(self._verdict()))

    def _next_decision(self) -> None:
        numbers = [decision.number for decision in self._review.decisions]
        self._go_to(next((number for number in numbers if number > self._step), 0))

    def _overview(self) -> str:
        review, words = self._review, self.app.words
        if review.progress < 1:
            return words("review.working", share=words.percent(review.progress))
        grades = [decision.grade for decision in review.decisions]
        counts = {grade: grades.count(grade) for grade in ("inaccuracy", "mistake")}
        return words(
            "review.overview", n=len(grades), loss=words.percent(review.mean_loss), **counts
        )

    def _verdict(self) -> tuple[str, str]:
        words, decision = self.app.words, self._decision
        if not self._step:
            return words("review.start"), self._overview()
        seat, action = self._hand.turns[self._step - 1]
        taken = f"{words(f'seat.{SEATS[seat]}')}: {action_name(words, action)}"
        if decision is None:
            return taken, self._overview() if self._step == len(self._hand.turns) else ""
        taken += f" · {_MARKS[decision.grade]} {words(f'grade.{decision.grade}')}"
        if decision.best == action:
            return taken, words.say(decision.reason)
        key = "review.better" if decision.grade in ("inaccuracy", "mistake") else "review.as_good"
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
        scene.text(words("review"), title, 22, palette.GOLD, align=0)
        label = words("review.seat", seat=words(f"seat.{SEATS[self._review.seat]}"))
        other = partial(self._look_from, (self._review.seat + 1) % 4)
        widgets.button(scene, seat, Button("review-seat", label, other, widgets.QUIET), 14)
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
        words, hand = scene.words, self._hand.replayed(self._hand.actions[: self._step])
        play = hand.play
        trick = play.plays if play else ()
        if play and not trick and play.tricks:
            trick = play.tricks[-1].plays
        on_table = {card for _, card in trick}
        gone = {CARDS[action] for action in hand.actions if action in CARDS} - on_table
        scene.box(area, palette.PANEL, 12)
        facts, rows = area.inset(8, 6).cut_bottom(22)
        for seat, row in enumerate(rows.rows(4)):
            title, cards = row.cut_left(48, 2)
            name = "★ " * (seat == hand.bidder) + words(f"seat.{SEATS[seat]}")
            scene.text(
                name,
                title,
                14,
                palette.GOLD if seat == self._review.seat else palette.PAPER,
                align=0,
            )
            dealt = in_hand_order(hand.deal[seat])
            to_come: tuple[int, ...] = ()
            if not hand.fully_dealt:
                to_come = in_hand_order(hand.deal[seat][4:])
                dealt = in_hand_order(hand.deal[seat][:4]) + to_come
            for card, place in zip(
                dealt, widgets.card_row(cards.inset(0, 4), 8, 47, 4), strict=False
            ):
                if card in on_table:
                    scene.box(place.inset(-3), palette.GOLD, 6)
                scene.card(card, place, dim=card in gone or card in to_come)
            scene.tell(", ".join(spoken_card(words, card) for card in dealt if card not in gone))
        parts = [words("review.contract", n=hand.contract)] if hand.contract else []
        if hand.trump is not None:
            hidden = "" if play and play.revealed else f" ({words('review.hidden')})"
            parts.append(trump_name(words, hand.trump) + hidden)
        if play:
            parts += [
                f"{words(side)} {words.say(n)}"
                for side, n in zip(("side.NS", "side.EW"), play.points, strict=True)
            ]
        scene.text(" · ".join(parts), facts, 13, palette.MIST)

    def _graph(self, scene: Scene, area: Area) -> None:
        review, words, length = self._review, scene.words, len(self._hand.turns)
        scene.box(area, palette.PANEL, 12)
        caption, plot = area.inset(12, 6).cut_top(18, 4)
        plot = plot._replace(h=plot.h - 4)
        known = [chance for number, chance in review.chances.items() if number <= self._step]
        scene.text(
            words("review.chances") + (f": {words.percent(known[-1])}" if known else ""),
            caption,
            13,
            palette.MIST,
            0,
        )
        if review.progress < 1:
            widgets.bar(scene, caption.cut_right(70)[0].centred(70, 6), review.progress)
        scene.sprite(plot.centred(plot.w, 1), paint.stitches, palette.THREAD)
        points = tuple((number / length, chance) for number, chance in review.chances.items())
        scene.sprite(plot, paint.graph, points, scene.px(2))
        scene.box(
            Area(plot.x + plot.w * self._step / length - 1, plot.y, 2, plot.h), palette.PAPER, 0
        )
        for decision in review.decisions:
            bad = decision.grade in ("inaccuracy", "mistake")
            x, y = (
                plot.x + plot.w * decision.number / length,
                plot.bottom - plot.h * review.chances[decision.number],
            )
            spot = Area.around(x, y, 14 if bad else 7, 14 if bad else 7)
            scene.box(spot, palette.CORAL if bad else palette.PAPER, 7)
            if bad:
                scene.text(_MARKS[decision.grade], spot, 11, palette.INK, heavy=True, read=False)

    def _judgement(self, scene: Scene, area: Area) -> None:
        decision, (headline, detail) = self._decision, self._verdict()
        scene.box(area, palette.PAPER, 12)
        inside = area.inset(10, 6)
        if decision:
            place, inside = inside.cut_bottom(TOUCH, 2)
            again = partial(self._try_again, decision)
            widgets.button(
                scene,
                place.centred(220, TOUCH),
                Button("try-again", scene.words("review.try"), again),
                15,
            )
        top, body = inside.cut_top(28)
        scene.text(headline, top, 18, _INKS[decision.grade] if decision else palette.INK)
        scene.text(detail, body, 14, palette.INK)

    def _try_again(self, decision: Decision) -> None:
        sitting = Sitting.practice(self._hand, self._review.seat, decision.number - 1)
        sitting.assisted = True
        self.app.ways.sit_down(sitting)
