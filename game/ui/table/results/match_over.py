"""The end of a match: the winners, how well it was played, and the scoresheet."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from game.bots.cast import CAST
from game.engine.position import by_side
from game.engine.scoring import match_winner
from game.store.grades import HandGrade, accuracy_of
from game.store.ladder import RUNGS, rung_of
from game.store.players import PERSON
from game.store.scoresheet import ScoreLine, Scoresheet
from game.store.statistics import Statistics
from game.table.link import Update
from game.ui.kit import paint, theme, widgets
from game.ui.kit import sheet as sheets
from game.ui.kit.area import Area
from game.ui.kit.nodes import Node, Offstage, Transform, sprite
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.sheet import Sheet
from game.ui.kit.widgets import TOUCH, Button
from game.ui.parts import scoresheet
from game.ui.parts.naming import Names, our_seats
from game.ui.parts.portraits import Mood, draw_portrait
from game.ui.table.pacing.cues import cue
from game.ui.table.results.summary import draw_accuracy

_PETALS, _PETAL = 26, "later/petal"


class MatchRoutes(NamedTuple):
    rematch: Callable[[], object]
    totals: Callable[[], Statistics]
    climb: Callable[[int], object] | None = None  # to that rung of the ladder
    try_again: Callable[[list[str]], object] | None = (
        None  # the mistakes of the hands with these ids
    )


class MatchOver(Screen):
    name = "match-over"

    def __init__(self, shell: Shell, update: Update, routes: MatchRoutes) -> None:
        super().__init__(shell)
        self._update, self._game, self._view = update, update.game, update.view
        winner = match_winner(self._view.rules, self._view.score)
        assert winner is not None
        self._winner, self._routes, self._totals = winner, routes, routes.totals()
        self._is_won = winner is self._names.our_side or not self._names.is_us_and_them
        cue(shell, "tihai" if self._is_won else "match-lost")

    @property
    def _names(self) -> Names:
        return Names.at(self.shell.words, self._update)

    @property
    def _next_rung(self) -> int | None:
        """If this match has just climbed one."""
        rung = rung_of(self._game.players)
        has_climbed = self._is_won and self._routes.climb and rung == self._totals.climbed - 1
        return self._totals.climbed if has_climbed else None

    def facts(self) -> dict[str, object]:
        return {"score": by_side(self._view.score)}

    def shown(self) -> None:
        self.shell.announce(self._verdict())

    def _verdict(self) -> str:
        names, words = self._names, self.shell.words
        if names.is_us_and_them:
            return words("match.won" if self._is_won else "match.lost")
        return words("match.winners", side=names.side(self._winner))

    def _how_it_ended(self) -> str:
        """By the winners' score reaching the target, or the losers' sinking to minus it."""
        names, words, score = self._names, self.shell.words, self._view.score
        side = self._winner
        if score[side] < self._view.rules.target:
            side = side.other
        return words(
            f"match.reached.{names.whose(side)}",
            side=names.side(side),
            limit=words.signed(score[side]),
            n=self._game.hand_number + 1,
        )

    def storage_changed(self) -> None:
        self._totals = self._routes.totals()
        self.shell.refresh()

    def lay_out(self, scene: Scene) -> None:
        words, rung, found = scene.words, self._next_rung, self._find_scoresheet()
        tone = sheets.GLAD if self._is_won else sheets.SORRY
        sheet = self.sheet(scene, self._verdict(), False, tone)
        is_tall = scene.whole.h > 720
        sheet.row(
            190 if is_tall else 126 if scene.whole.h > 480 else 92, partial(self._winners, scene)
        )
        if rung is not None:
            face = RUNGS[rung - 1].face
            said = words(
                "ladder.won", title=words(f"ladder.title.{face}"), name=words(f"cast.{face}")
            )
            sheet.text(said, 15, theme.GREEN, align=0.5)
        elif scene.whole.h > 480:
            self._last_word(sheet)
        grades = self._grades()
        if self._own_lines:  # from the start, so that no button moves when the last grade comes
            sheet.row(TOUCH, partial(self._overview, scene, grades))
        if found:
            self._scoresheet(sheet, found.lines, grades)
        sheet.finish(*self._ways_on())
        if self._is_won and paint.has_art(_PETAL):
            _shower(scene)

    def _last_word(self, sheet: Sheet) -> None:
        """From a bot on the viewer's side, or else on the winners'."""
        for seat in (self._winner if self._is_won else self._names.our_side).seats:
            if (player := self._game.players[seat]).level is not PERSON and player.face in CAST:
                said = sheet.scene.words(
                    f"cast.{player.face}.{'won' if self._is_won else 'comfort'}"
                )
                sheet.text(f"{self._names.seat(seat)}: “{said}”", 15, theme.MADDER, align=0.5)

    @property
    def _own_lines(self) -> tuple[ScoreLine, ...]:
        """The hands that are graded for the one person at this device."""
        stored = self._totals.scoresheet_ending(self._game.hand_id)
        return stored.lines if stored and len(our_seats(self._update)) == 1 else ()

    def _grades(self) -> dict[ScoreLine, HandGrade]:
        return {line: each for line in self._own_lines if (each := self._totals.grade_of(line.id))}

    def _overview(self, scene: Scene, grades: dict[ScoreLine, HandGrade], area: Area) -> None:
        words, mistakes = scene.words, sum(grade.mistakes for grade in grades.values())
        if (accuracy := accuracy_of(grades.values())) is None:
            scene.text(
                words("summary.clean" if grades else "summary.grading"), area, 14, theme.FADED
            )
            return
        rest = draw_accuracy(scene, area, accuracy)
        if mistakes and self._routes.try_again:
            again = partial(self._routes.try_again, [line.id for line in grades])
            widgets.button(
                scene, rest, Button("retry", words("summary.retry", n=mistakes), again), 15
            )
        else:
            said = words("review.count.mistake", n=mistakes) if mistakes else words("summary.clean")
            scene.text(said, rest, 15, theme.INK)

    def _scoresheet(
        self, sheet: Sheet, lines: tuple[ScoreLine, ...], grades: dict[ScoreLine, HandGrade]
    ) -> None:
        """With each hand's accuracy beside it, if any is known."""
        scene, words, names = sheet.scene, sheet.scene.words, self._names
        figures = {line.number: accuracy_of([grade]) for line, grade in grades.items()}

        def row(line: ScoreLine | None, area: Area) -> None:
            place, rest = area.inset(0, -4).cut_right(38 if figures else 0)
            if line is None:
                scoresheet.draw_heading(scene, names, rest)
                return
            scoresheet.draw_line(scene, names, line, rest)
            if (figure := figures.get(line.number)) is not None:
                share = words.percent(figure / 100)
                scene.text(share, place, 12, theme.TEAL, align=1, read=False)
                scene.tell(words("accuracy", share=share))

        sheet.heading(scoresheet.ROW - 8, partial(row, None))
        for line in lines:
            sheet.row(scoresheet.ROW - 8, partial(row, line))

    def _ways_on(self) -> list[Button]:
        words, routes, rung = self.shell.words, self._routes, self._next_rung
        onward = [Button("rematch", words("rematch"), routes.rematch)]
        if routes.climb and rung is not None and rung < len(RUNGS):
            onward.append(Button("climb", words("ladder.next"), partial(routes.climb, rung)))
        onward[-1] = onward[-1]._replace(style=widgets.PRIMARY)
        return [Button("continue", words("to-menu"), self.back), *onward]

    def _winners(self, scene: Scene, area: Area) -> None:
        """The two of them in garlands, on either side of the final score."""
        words, score = scene.words, self._view.score
        scene.box(area, scene.theme.cloth.shaded, 12)
        foot, rest = area.inset(6, 4).cut_bottom(18 if area.h > 100 else 0)
        if foot.h:
            scene.text(self._how_it_ended(), foot, 13, theme.MIST, elide=True)
        else:
            scene.tell(self._how_it_ended())
        left, middle, right = rest.columns(3)
        for seat, cell in zip(self._winner.seats, (left, right), strict=True):
            name, above = cell.cut_bottom(20)
            side = min(above.h, above.w)
            scene.picture(above.centred(side, side), paint.rosette, theme.GOLD)
            place = above.centred(side * 0.72, side * 0.72)
            draw_portrait(scene, place, self._names.players[seat], Mood.GLAD)
            scene.text(self._names.seat(seat), name, 15, elide=True)
        rows = middle.centred(middle.w, min(middle.h, 96)).rows(2)
        for side, row in zip((self._winner, self._winner.other), rows, strict=True):
            ink, (name, figure) = (
                theme.GOLD if side is self._winner else theme.MIST,
                row.columns(2, 2),
            )
            scene.text(self._names.side(side), name, 14, ink, 1, elide=True)
            scene.text(words.signed(score[side]), figure, 28, ink, heavy=True)

    def _find_scoresheet(self) -> Scoresheet | None:
        return self._totals.scoresheet_ending(self._game.hand_id)


def _shower(scene: Scene) -> None:
    """Marigolds fall through the screen once, and rest out of sight below it."""
    rng, (w, h) = Random(29), scene.size
    for index in range(_PETALS):
        size, x = scene.px(rng.choice((18, 24, 30))), rng.uniform(0, w)
        start = Offstage(Transform(x + rng.uniform(-0.15, 0.15) * w, -size))
        petal = Node(sprite(paint.picture, _PETAL, size, size), Transform(x, h * 1.25), scene.depth)
        slowness, delay = rng.uniform(14, 22), rng.uniform(0, 1.2)
        scene.nodes.append(
            petal._replace(key=("petal", index), enters=start, delay=delay, slowness=slowness)
        )
