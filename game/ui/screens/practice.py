"""Today's practice: the ways to get better, each with what is waiting there."""

from game.ui.kit import widgets
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import Button


class PracticeScreen(Screen):
    name = "practice"

    def __init__(self, shell: Shell, *ways: Button) -> None:
        super().__init__(shell)
        self._ways = ways

    def lay_out(self, scene: Scene) -> None:
        sheet = self.sheet(scene, scene.words("practice"))
        lead, *rest = self._ways
        for way in (lead._replace(style=widgets.PRIMARY), *rest):
            sheet.buttons(way)
        sheet.finish()
