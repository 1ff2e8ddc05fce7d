"""The few things that can be said at the table."""

from collections.abc import Callable
from functools import partial

from game.online.session import Remark
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import Button


class Mute:
    is_on = False

    def flip(self) -> None:
        self.is_on = not self.is_on


class Talk(Screen):
    name = "talk"
    is_overlay = True

    def __init__(self, shell: Shell, say: Callable[[Remark], object], mute: Mute) -> None:
        super().__init__(shell)
        self._say, self._mute = say, mute

    def _choose(self, remark: Remark) -> None:
        self.shell.close()
        self._say(remark)

    def lay_out(self, scene: Scene) -> None:
        words = scene.words
        sheet = self.sheet(scene, words("talk"))
        buttons = [
            Button(f"say:{remark}", words(f"remark.{remark}"), partial(self._choose, remark))
            for remark in Remark
        ]
        for pair in zip(buttons[::2], buttons[1::2], strict=True):
            sheet.buttons(*pair)
        sheet.switch("mute", words("talk.mute"), self._mute.is_on, self._mute.flip)
        sheet.finish()
