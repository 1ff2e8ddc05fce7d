"""The puzzles that come with the game, by difficulty and theme."""

from collections.abc import Callable, Collection
from functools import partial

from game.coach.puzzles import DIFFICULTIES, Puzzle, set_of, shipped
from game.coach.themes import Theme
from game.ui.kit import theme as colours
from game.ui.kit import widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Control, Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import TOUCH, Button, Option


class Themes(Screen):
    name = "puzzles"

    def __init__(
        self,
        shell: Shell,
        done: Callable[[], Collection[str]],
        start: Callable[[str, list[Puzzle]], object],  # with the key of a title
    ) -> None:
        super().__init__(shell)
        self._load, self._start = done, start
        self._done: set[str] = set()
        self._difficulty = DIFFICULTIES[0]

    def shown(self) -> None:
        self._done = set(self._load())

    def _choose(self, difficulty: int) -> None:
        self._difficulty = difficulty

    def lay_out(self, scene: Scene) -> None:
        words, sheet = scene.words, self.sheet(scene, scene.words("puzzles"))
        specs = [
            Option(
                f"level-{n}",
                words(f"difficulty.{n}"),
                n == self._difficulty,
                partial(self._choose, n),
            )
            for n in DIFFICULTIES
        ]
        sheet.row(TOUCH, lambda area: widgets.options(scene, area, words("difficulty"), specs))
        chosen = [each for each in shipped() if each.difficulty == self._difficulty]
        present = {each.theme for each in shipped()}
        themes = list(dict.fromkeys(set_of(theme) for theme in Theme if theme in present))
        for pair in zip(themes[::2], [*themes[1::2], None], strict=False):
            sheet.row(TOUCH + 2, partial(self._pair, scene, pair, chosen))
        mixed = partial(self._start, "puzzles", chosen)
        sheet.finish(Button("mixed", words("puzzles.mixed"), mixed, widgets.PRIMARY))

    def _pair(
        self, scene: Scene, pair: tuple[str | None, ...], chosen: list[Puzzle], area: Area
    ) -> None:
        for theme, cell in zip(filter(None, pair), area.columns(2, 8), strict=False):
            name = scene.words(f"theme.{theme}")
            if not (puzzles := [each for each in chosen if set_of(each.theme) == theme]):
                scene.text(name, cell.inset(6, 2), 14, colours.DARK_SAND, read=False)
                continue
            solved = sum(each.id in self._done for each in puzzles)
            track, title = widgets.button_face(scene, cell, widgets.PLAIN).inset(6, 3).cut_bottom(4)
            scene.text(name, title, 14, colours.INK, read=False)
            widgets.bar(scene, track.inset(6, 0), solved / len(puzzles), colours.GREEN)
            label = f"{name}. {scene.words('puzzles.solved', n=solved, count=len(puzzles))}"
            start = partial(self._start, f"theme.{theme}", puzzles)
            scene.controls.append(Control(f"theme-{theme}", label, cell, start))
