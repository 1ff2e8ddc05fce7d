"""The ladder: who is next, what they are like, and the player's rating."""

from collections.abc import Callable
from functools import partial

from game.bots.cast import CAST
from game.store.ladder import RUNGS
from game.store.statistics import Statistics
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Control, Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import Button
from game.ui.parts.portraits import Mood, bot, draw_portrait

_ACROSS = 3


class Ladder(Screen):
    name = "ladder"

    def __init__(
        self, shell: Shell, totals: Callable[[], Statistics], climb: Callable[[int], object]
    ) -> None:
        super().__init__(shell)
        self._load, self._totals, self._climb = totals, totals(), climb
        self._rung = min(self._totals.climbed, len(RUNGS) - 1)  # the one being looked at

    def storage_changed(self) -> None:
        self._totals = self._load()

    def _look_at(self, rung: int) -> None:
        self._rung = rung
        self.shell.announce(self.shell.words(f"cast.{RUNGS[rung][0]}.about"))

    def lay_out(self, scene: Scene) -> None:
        words, rung, climbed = scene.words, self._rung, self._totals.climbed
        sheet = self.sheet(scene, words("ladder"))
        sheet.row(min(300, scene.whole.h - 150), partial(self._rungs, scene))
        sheet.row(126, partial(self._about, scene))
        rating = words("rating", n=round(self._totals.rating))
        sheet.text(rating, 14, theme.FADED, align=0.5)
        if rung > climbed:
            next_one = words("ladder.first", name=words(f"cast.{RUNGS[climbed][0]}"))
            sheet.finish(Button("next-rung", next_one, partial(self._look_at, climbed)))
        else:
            label = words("ladder.play", name=words(f"cast.{RUNGS[rung][0]}"))
            sheet.finish(Button("climb", label, partial(self._climb, rung), widgets.PRIMARY))

    def _rungs(self, scene: Scene, area: Area) -> None:
        """Draw the rungs, from the foot up."""
        words, climbed = scene.words, self._totals.climbed
        cells = [
            cell for row in reversed(area.rows(_ACROSS, 2)) for cell in row.columns(_ACROSS, 2)
        ]
        for rung, (cell, (face, _)) in enumerate(zip(cells, RUNGS, strict=True)):
            state = "beaten" if rung < climbed else "now" if rung == climbed else "ahead"
            if rung == self._rung:
                scene.box(cell, theme.SAND, 12, theme.GOLD, 2)
            line, above = cell.inset(4).cut_bottom(19)
            place = above.centred(above.h, above.h)
            ring = {"beaten": theme.GREEN, "now": theme.GOLD, "ahead": theme.DARK_SAND}[state]
            draw_portrait(scene, place, bot(face), Mood.SAD if rung < climbed else Mood.CALM, ring)
            if rung > climbed:
                scene.box(place, (*theme.PAPER[:3], 120), place.w)
            name = words(f"cast.{face}")
            shown = f"{'✓' if rung < climbed else words.say(rung + 1) + '.'} {name}"
            scene.text(shown, line, 14, theme.GREEN if rung < climbed else theme.INK, read=False)
            label = f"{words.say(rung + 1)}. {name}: {words(f'ladder.{state}')}"
            scene.controls.append(
                Control(f"rung-{rung + 1}", label, cell, partial(self._look_at, rung))
            )

    def _about(self, scene: Scene, area: Area) -> None:
        words, (face, helper) = scene.words, RUNGS[self._rung]
        _, level, temper = CAST[face]
        title, rest = area.cut_top(26)
        below, about = rest.cut_bottom(40)
        heading = words(f"cast.{face}"), words(f"level.{level}"), words(f"temper.{temper}")
        scene.text(" · ".join(heading), title, 18, theme.MADDER)
        scene.text(words(f"cast.{face}.about"), about, 15, theme.INK)
        said = words("ladder.pair", name=heading[0], partner=words(f"cast.{helper}"))
        scene.text(said, below, 13, theme.FADED)
