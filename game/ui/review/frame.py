"""The layout that the review, Show me, puzzles and asking share: a table, and a note beside it."""

from collections.abc import Sequence
from typing import Final

from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.theme import Colour
from game.ui.kit.widgets import TOUCH, Button

_GAP: Final = 6
_STRIP: Final = 80
_NOTE, _TALLEST_NOTE = 112, 180
_WIDE_ENOUGH: Final = 342  # for eight things to press in a row


class Frame:
    def __init__(
        self,
        scene: Scene,
        is_table_pressed: bool,
        has_strip: bool = True,
        tallest_table: float = 560,
    ) -> None:
        """The width goes to the table if it has things to press, and otherwise to the tricks."""
        self._scene, whole = scene, scene.whole
        is_roomy = whole.h > (760 if scene.upright else 480)
        tall = _STRIP + 20 if is_roomy else _STRIP
        strip = tall + _GAP if has_strip else 0
        if scene.upright:
            side = whole.centred(min(whole.w - 12, 480), min(whole.h - 12, 900))
            self.header, side = side.cut_top(TOUCH, _GAP)
            rest = strip + _NOTE + (24 if is_roomy else 0) + TOUCH + 2 + 2 * _GAP
            self.table, side = side.cut_top(min(side.h - rest, tallest_table), _GAP)
        else:
            room = whole.centred(min(whole.w - 12, 920), min(whole.h - 12, 500))
            wide = max(_WIDE_ENOUGH, room.w * 0.42)
            if is_table_pressed:
                wide = min(wide, room.w - _WIDE_ENOUGH - 8)
            side, self.table = room.cut_right(wide, 8)
            self.header, side = side.cut_top(TOUCH, _GAP)
        self.strip, side = side.cut_top(tall)[0], side.cut_top(strip)[1]
        self.buttons, self.note = side.cut_bottom(TOUCH + 2, _GAP)

    def spare(self, height: float) -> Area | None:
        """Room of that height from the note's, if it can do without."""
        if self.note.h - height - _GAP < _NOTE:
            return None
        place, self.note = self.note.cut_top(height, _GAP)
        return place

    def head(self, back: Button, title: str, line: str = "", tool: Button | None = None) -> None:
        scene = self._scene
        place, rest = self.header.cut_left(TOUCH, 10)
        widgets.button(scene, place, back._replace(style=widgets.QUIET))
        if tool:
            place, rest = rest.cut_right(TOUCH if tool.sign else 112, 4)
            widgets.button(scene, place, tool, 14, elide=True)
        top, below = rest.cut_top(26 if line else rest.h)
        scene.text(title, top, 19, theme.GOLD, align=0)
        scene.text(line, below, 13, theme.MIST, align=0, elide=True)

    def say(self, headline: str, detail: str, ink: Colour = theme.INK) -> None:
        scene, panel = self._scene, self.note.centred(self.note.w, min(self.note.h, _TALLEST_NOTE))
        scene.box(panel, theme.PAPER, 12)
        inside, size = panel.inset(10, 5), 17 if panel.h > 130 else 15
        tall = min(inside.h - 26, scene.height_of(detail, inside.w, size) if detail else 0)
        top, body = inside.centred(inside.w, 26 + tall).cut_top(26)
        scene.text(headline, top, 18, ink, elide=True)
        scene.text(detail, body, size, theme.INK)

    def offer(self, specs: Sequence[Button | None]) -> None:
        if specs:
            widgets.buttons(self._scene, self.buttons, specs, 15)
