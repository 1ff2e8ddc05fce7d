"""The end of a hand, on the table itself: the points count up, and the six slides open."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from game.engine.cards import HAND_SIZE
from game.engine.position import by_side
from game.store.saves import GameKind
from game.table.link import Update
from game.ui.kit import sheet as sheets
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import Button
from game.ui.parts import verdict
from game.ui.parts.naming import Names
from game.ui.parts.sixes import SPAN, draw_six
from game.ui.table.drawing.layout import ACROSS, TAG, TALLY, TableLayout
from game.ui.table.pacing.cues import cue

_TICK_SECONDS, _TICKS = 0.09, 8  # of the count
_KEEPS_SCORE: Final = (GameKind.MATCH, GameKind.ONLINE, GameKind.LESSON)


class SummaryRoutes(NamedTuple):
    review: Callable[[Update], object]
    share: Callable[[Update], object]
    leave: Callable[[], object]
    note: Callable[[Update], tuple[str, theme.Colour]] | None = None


class HandSummary(Screen):
    name = "hand-summary"
    is_overlay = True
    dims = False

    def __init__(
        self, shell: Shell, update: Update, move_on: Callable[[], object], routes: SummaryRoutes
    ) -> None:
        super().__init__(shell)
        self._update, self._game, self._view = update, update.game, (view := update.view)
        assert view.outcome
        self._outcome, self._move_on, self._routes = view.outcome, move_on, routes
        # With people on both sides, it is good news if it is good for the side that it names.
        side = self._names.our_side if self._names.is_us_and_them else self._outcome.side
        self._gain = self._outcome.gain_for(side)
        self._taken = view.play.points[self._outcome.side] if self._gain else 0
        self._needed = view.contract.points if view.contract else HAND_SIZE
        if view.single is not None:
            self._taken = sum(trick.winner is view.single for trick in view.play.tricks)
        self._began, self._counted = shell.now, -1
        shell.announce(" ".join([self._title() + ".", self._explanation(), self._change()]))

    @property
    def _names(self) -> Names:
        return Names.at(self.shell.words, self._update)

    def facts(self) -> dict[str, object]:
        return {"score": by_side(self._view.score)}

    def back(self) -> None:
        self._routes.leave()

    def update(self) -> float | None:
        """Move the count on. It holds nothing up: the buttons work from the start."""
        shell, each = self.shell, _TICK_SECONDS * self.shell.glide_pace
        if self._counted == self._taken:
            return None
        ticks = min(_TICKS, int((shell.now - self._began) / each)) if each else _TICKS
        due = self._taken * ticks // _TICKS
        if due > self._counted:
            self._counted = due
            shell.refresh()
            if due == self._taken and self._gain:
                cue(shell, "won" if self._gain > 0 else "lost")
            elif due:
                shell.sound("point")
        return shell.now + each

    def _title(self) -> str:
        return verdict.headline(self.shell.words, self._names, self._view)

    def _explanation(self) -> str:
        return " ".join(verdict.explanation(self.shell.words, self._names, self._view))

    def _change(self) -> str:
        side, change = self._outcome.side, self._outcome.game_points
        return f"{self._names.side(side)} {self.shell.words.signed(change)}" if change else ""

    def lay_out(self, scene: Scene) -> None:
        game, words, routes = self._game, scene.words, self._routes
        tone = sheets.GLAD if self._gain > 0 else sheets.SORRY
        sheet = self.sheet(scene, self._title(), tone=tone)
        sheet.text(self._explanation(), 14, align=0.5)
        if game.lesson:
            sheet.text(words(f"lesson.{game.lesson}.after"), 14, theme.TEAL, align=0.5)
        if routes.note:
            note, note_ink = routes.note(self._update)
            sheet.row(36, lambda area: scene.text(note, area, 13, note_ink))
        if game.assisted:
            sheet.text(words("assisted"), 13, theme.FADED, align=0.5)
        extras = []
        if self._view.turns and not game.lesson:
            extras = [
                Button("review", words("review"), partial(routes.review, self._update)),
                Button("share", words("challenge"), partial(routes.share, self._update)),
            ]
        onward = Button("continue", words("continue"), self._move_on, widgets.PRIMARY)
        panel = sheet.finish(*extras, onward, low=True)
        if self._gain:
            self._tally(scene, panel.y)
        if game.kind in _KEEPS_SCORE:
            for side, name in self._names.sides():
                scene.tell(words("score", side=name, n=words.signed(self._view.score[side])))

    def _tally(self, scene: Scene, floor: float) -> None:
        """Draw the points taken, and what they did to the six, between the players."""
        layout = TableLayout(scene)
        top = layout.faces[ACROSS].bottom + TAG
        is_tall = floor - top > 170
        w, h = (TALLY, min(230, floor - top - 10)) if is_tall else (300, min(84, floor - top - 6))
        scene.tell(self._change())
        if h < 40:
            return
        if scene.upright and not is_tall:
            w = layout.faces[-1].x - layout.faces[1].right - 28
        level = min(max(layout.trick.cy, top + h / 2), floor - h / 2 - 5)
        board = Area.around(layout.trick.cx, level, w, h)
        scene.box(board, theme.PANEL, 16)
        inside = board.inset(10, 6)
        count, six = inside.rows(2, 4) if is_tall else inside.columns(2, 8)
        self._count(scene, count)
        self._six(scene, six)

    def _count(self, scene: Scene, area: Area) -> None:
        words, counted = scene.words, max(0, self._counted)
        below, above = area.cut_bottom(18)
        ink = theme.GOLD if counted >= self._needed else theme.PAPER
        scene.text(words.say(counted), above, above.h * 0.8, ink, heavy=True, read=False)
        key = "tally.points" if self._view.single is None else "tally.tricks"
        scene.text(words(key, n=self._needed), below, 13, theme.MIST, read=False)

    def _six(self, scene: Scene, area: Area) -> None:
        outcome, is_counted = self._outcome, self._counted == self._taken
        below, above = area.cut_bottom(min(32, area.h * 0.38))
        points = self._view.score[outcome.side]
        if not is_counted:
            points -= outcome.game_points
        h = min(above.h - 2, above.w / SPAN)
        shut = h * SPAN * (1 - abs(self._view.score[outcome.side]) / 7) / 4
        draw_six(scene, above.centred(h * SPAN, h).moved(max(0, shut), 0), points, "tally")
        if is_counted:
            ink = theme.GOLD if self._gain > 0 else theme.CORAL
            with scene.arriving("change", 0, 10):
                scene.text(self._change(), below, below.h * 0.75, ink, heavy=True, read=False)
