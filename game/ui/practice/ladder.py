"""The ladder as a path: who is next, the twist of their match, and what there is to win."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Final, NamedTuple

from game.bots.cast import CAST
from game.store.ladder import RUNGS, is_open
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Control, Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.theme import Colour
from game.ui.kit.widgets import Button
from game.ui.parts.portraits import Mood, bot, draw_portrait

_ACROSS: Final = 3
_CAPTION: Final = 18


class LadderRoutes(NamedTuple):
    climbed: Callable[[], int]
    climb: Callable[[int], object]
    play_with: Callable[[str], object]  # one of the cast, as a partner


class Ladder(Screen):
    name = "ladder"

    def __init__(self, shell: Shell, routes: LadderRoutes) -> None:
        super().__init__(shell)
        self._routes, self._climbed = routes, routes.climbed()
        self._rung = min(self._climbed, len(RUNGS) - 1)  # the one being looked at

    def storage_changed(self) -> None:
        self._climbed = self._routes.climbed()

    def _look_at(self, rung: int) -> None:
        self._rung = rung
        self.shell.announce(" ".join(text for _, text in self._terms()))

    def _terms(self) -> list[tuple[str, str]]:
        """The twist and the prize, each with its sign."""
        words, face = self.shell.words, RUNGS[self._rung].face
        title, name = words(f"ladder.title.{face}"), words(f"cast.{face}")
        key = "ladder.won" if self._rung < self._climbed else "ladder.prize"
        return [("♠", words(f"ladder.twist.{face}")), ("★", words(key, title=title, name=name))]

    def lay_out(self, scene: Scene) -> None:
        words, rung, routes = scene.words, self._rung, self._routes
        face, name = RUNGS[rung].face, words(f"cast.{RUNGS[rung].face}")
        sheet = self.sheet(scene, words("ladder"))
        room = scene.whole.h - (372 if scene.upright else 150)
        sheet.row(min(340, room), partial(self._path, scene))
        sheet.row(188, partial(self._about, scene))
        if not is_open(rung, self._climbed):
            before = words("ladder.first", name=words(f"cast.{RUNGS[rung - 1].face}"))
            sheet.finish(Button("next-rung", before, partial(self._look_at, rung - 1)))
            return
        play = Button("climb", words("ladder.play", name=name), partial(routes.climb, rung))
        prize = Button("partner", words("ladder.with", name=name), partial(routes.play_with, face))
        sheet.finish(
            *([prize] if rung < self._climbed else []), play._replace(style=widgets.PRIMARY)
        )

    def _path(self, scene: Scene, area: Area) -> None:
        """Draw the rungs on a path that winds from the foot up."""
        scene.box(area, scene.theme.cloth.shaded, 12)
        cells: list[Area] = []
        for number, row in enumerate(reversed(area.inset(12, 4).rows(_ACROSS))):
            cells += row.columns(_ACROSS)[:: -1 if number % 2 else 1]
        side = min(cells[0].h - _CAPTION - 10, cells[0].w * 0.6)
        faces = [cell.cut_bottom(_CAPTION)[1].centred(side, side) for cell in cells]
        for rung, (start, end) in enumerate(pairwise(faces), 1):
            corners = [(start.cx, start.cy), (end.cx, end.cy)]
            if rung % _ACROSS == 0:  # up to the next row, round the outside of the caption
                edge = area.right - 8 if start.cx > area.cx else area.x + 8
                corners[1:1] = [(edge, start.cy), (edge, end.cy)]
            _stones(scene, corners, theme.GOLD if rung <= self._climbed else theme.THREAD)
        for rung, (cell, place) in enumerate(zip(cells, faces, strict=True)):
            self._stop(scene, rung, cell, place)

    def _stop(self, scene: Scene, rung: int, cell: Area, place: Area) -> None:
        words, face, is_won = scene.words, RUNGS[rung].face, rung < self._climbed
        state = "beaten" if is_won else "now" if is_open(rung, self._climbed) else "ahead"
        if rung == self._rung:
            scene.box(place.inset(-5), theme.FOCUS, place.w)
        ring = theme.DISABLED if state == "ahead" else theme.GOLD
        draw_portrait(scene, place, bot(face), Mood.GLAD if is_won else Mood.CALM, ring)
        badge = Area.around(place.right - 3, place.y + 8, 20, 20)
        fill = {"beaten": theme.GOLD, "now": theme.PAPER, "ahead": theme.DISABLED}[state]
        scene.box(badge, fill, 10)
        ink = theme.PAPER if state == "ahead" else theme.MADDER
        scene.text("★" if is_won else words.say(rung + 1), badge, 13, ink, read=False)
        title, caption = words(f"ladder.title.{face}"), cell.cut_bottom(_CAPTION + 1)[0]
        scene.text(title, caption.inset(2, 0), 12, theme.GOLD if is_won else theme.MIST, read=False)
        label = f"{words.say(rung + 1)}. {words(f'cast.{face}')}: {words(f'ladder.{state}')}"
        scene.controls.append(
            Control(f"rung-{rung + 1}", label, cell, partial(self._look_at, rung))
        )

    def _about(self, scene: Scene, area: Area) -> None:
        words, (face, helper, *_) = scene.words, RUNGS[self._rung]
        title, rest = area.cut_top(26)
        about, rest = rest.cut_top(58, 4)
        pair = words("ladder.pair", name=words(f"cast.{face}"), partner=words(f"cast.{helper}"))
        scene.text(f"{pair} · {words(f'level.{CAST[face].level}')}", title, 18, theme.MADDER)
        scene.text(words(f"cast.{face}.about"), about, 14, theme.FADED)
        for (sign, text), row in zip(self._terms(), rest.rows(2, 4), strict=True):
            scene.box(row, theme.SAND, 10)
            picture, line = row.inset(8, 1).cut_left(28, 8)
            widgets.medallion(scene, sign, picture.centred(28, 28))
            scene.text(text, line, 14, theme.INK, align=0)


def _stones(scene: Scene, corners: list[tuple[float, float]], ink: Colour) -> None:
    for (x, y), (to_x, to_y) in pairwise(corners):
        count = max(1, round((abs(to_x - x) + abs(to_y - y)) / 11))
        for share in (step / count for step in range(count)):
            scene.box(Area.around(x + (to_x - x) * share, y + (to_y - y) * share, 5, 5), ink, 3)
