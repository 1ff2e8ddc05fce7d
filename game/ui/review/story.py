"""A hand at a glance: its tricks, a row to each seat, and the graph of its chances."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Final

from game.coach.grading import Grade
from game.coach.review import Review
from game.engine.actions import Play
from game.engine.cards import HAND_SIZE
from game.engine.hand import Hand
from game.engine.play import Plays, Trick
from game.engine.seats import SEATS
from game.engine.view import View
from game.ui.kit import paint, theme
from game.ui.kit.area import Area
from game.ui.kit.scene import Control, Scene
from game.ui.parts.naming import Names, spoken_card
from game.ui.parts.race import side_ink
from game.ui.review.board import draw_face

# Each grade has a mark as well as a colour.
MARKS: Final = {Grade.BEST: "★", Grade.GOOD: "✓", Grade.INACCURACY: "?", Grade.MISTAKE: "✕"}
INKS: Final = {
    Grade.BEST: theme.GREEN,
    Grade.GOOD: theme.GREEN,
    Grade.INACCURACY: theme.DARK_GOLD,
    Grade.MISTAKE: theme.MADDER,
}
_FOOT: Final = 16


def trick_ends(hand: Hand) -> list[int]:
    """How many actions had been taken as each trick was finished."""
    steps = {act.card: n for n, (_, act) in enumerate(hand.turns, 1) if isinstance(act, Play)}
    return [steps[trick.plays[-1].card] for trick in (hand.play.tricks if hand.play else ())]


class Tricks:
    """The tricks so far. A lead is underlined, and the card that won is shaded."""

    def __init__(self, scene: Scene, area: Area, view: View, names: Names) -> None:
        self._scene, self._view, self._names = scene, view, names
        self._seats = view.rules.round_from(view.seat)
        self._faces, rest = area.cut_left(16, 2)
        self._cells = rest.columns(HAND_SIZE)

    def draw(
        self,
        marks: Mapping[int, str] = {},
        lit: int | None = None,
        go_to: Callable[[int], object] | None = None,
    ) -> None:
        """Tricks count from 0. Each may have a mark beside its points, and lead somewhere."""
        scene, play = self._scene, self._view.play
        for seat, line in zip(self._seats, self._lines(self._faces), strict=True):
            draw_face(scene, line.centred(side := min(line.h, 16), side), self._names, seat)
        for cell in self._cells[len(play.tricks) + bool(play.trick) :]:
            scene.box(cell.inset(1, 0), theme.SHADOW, 6)
        if lit is not None:
            scene.box(self._cells[lit].inset(-1.5, -2.5), theme.FOCUS, 8)
        for number, trick in enumerate(play.tricks):
            label = self._finished(number, trick, marks.get(number, ""))
            if go_to:
                do = partial(go_to, number)
                scene.controls.append(
                    Control(f"trick-{number + 1}", label, self._cells[number], do)
                )
            else:
                scene.tell(label)
        if play.trick:
            self._cards(self._cells[len(play.tricks)], play.trick, None)

    def _lines(self, cell: Area) -> list[Area]:
        return cell.cut_bottom(_FOOT)[1].inset(0, 1).rows(len(SEATS))

    def _finished(self, number: int, trick: Trick, mark: str) -> str:
        scene, words, names, cell = self._scene, self._scene.words, self._names, self._cells[number]
        self._cards(cell, trick.plays, trick)
        foot = cell.inset(1, 0).cut_bottom(_FOOT)[0]
        scene.box(foot, side_ink(trick.winner.side, names), 6)
        scene.text(f"{words.say(trick.points)} {mark}".strip(), foot, 12, theme.INK, read=False)
        played = (f"{names.seat(seat)} {spoken_card(words, card)}" for seat, card in trick.plays)
        said = words("news.trick", name=names.seat(trick.winner), n=trick.points)
        return f"{words.say(number + 1)}. {', '.join(played)}. {said}"

    def _cards(self, cell: Area, plays: Plays, trick: Trick | None) -> None:
        scene, lines = self._scene, self._lines(cell.inset(3, 0))
        scene.box(cell.inset(1, 0), theme.IVORY, 6)
        for seat, card in plays:
            line, ink = lines[self._seats.index(seat)], scene.theme.inks[card.suit]
            if trick and seat is trick.winner:
                scene.box(line, theme.SAND, 4)
            if seat is plays[0].seat:
                scene.box(line.inset(6, 0).cut_bottom(1)[0], ink, 0)
            scene.text(card.pretty, line.inset(-2, -2), 13 if line.h < 18 else 15, ink, read=False)


def draw_graph(scene: Scene, area: Area, review: Review, step: int) -> None:
    words, length = scene.words, len(review.hand.turns)
    scene.box(area, theme.PANEL, 12)
    caption, plot = area.inset(12, 5).cut_top(16, 4)
    plot = plot._replace(h=plot.h - 4)
    chances = sorted(review.chances.items())
    known = [chance for number, chance in chances if number <= step]
    figure = f": {words.percent(known[-1])}" if known and review.is_done else ""
    scene.text(words("review.chances") + figure, caption, 12, theme.MIST, 0)
    scene.picture(plot.centred(plot.w, 1), paint.stitches, theme.THREAD)
    points = tuple((number / length, chance) for number, chance in chances)
    scene.picture(plot, paint.graph, points, scene.px(2))
    scene.box(Area(plot.x + plot.w * step / length - 1, plot.y, 2, plot.h), theme.PAPER, 0)
    for decision in review.decisions:
        if decision.grade.is_bad:
            x, y = plot.x + plot.w * decision.step / length, plot.bottom - plot.h * decision.chance
            size = 11 if decision.grade is Grade.MISTAKE else 7
            scene.box(Area.around(x, y, size, size), theme.FLAME, size)
