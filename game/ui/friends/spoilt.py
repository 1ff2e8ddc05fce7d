"""The end of a hand that has no result of its own: someone left, or someone cheated."""

from collections.abc import Callable

from game.online.session import Spoilt
from game.table.link import Update
from game.ui.friends.talk import Talk
from game.ui.kit import sheet as sheets
from game.ui.kit import theme, widgets
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import Button
from game.ui.parts.naming import player_name


class SpoiltHand(Screen):
    name = "hand-summary"
    is_overlay = True

    def __init__(
        self,
        shell: Shell,
        update: Update,
        spoilt: Spoilt,
        move_on: Callable[[], object],
        leave: Callable[[], object],
        talk: Talk,
    ) -> None:
        super().__init__(shell)
        self._players, self._spoilt = update.game.players, spoilt
        self._move_on, self._leave, self._talk = move_on, leave, talk

    def shown(self) -> None:
        self.shell.announce(" ".join(self._lines()))

    def back(self) -> None:
        self._leave()

    def _lines(self) -> list[str]:
        words, (blamed, cheat, penalty, reporter) = self.shell.words, self._spoilt
        name = ", ".join(player_name(words, self._players, seat) for seat in blamed)
        if cheat:
            lines = [words(f"cheat.{cheat}", name=name), words("cheat.penalty", n=penalty)]
        else:
            lines = [words("spoilt.left", name=name), words("annulled")]
        if cheat and reporter is not None:
            lines.append(words("cheat.reported", name=player_name(words, self._players, reporter)))
        return lines

    def lay_out(self, scene: Scene) -> None:
        title = scene.words("cheat" if self._spoilt.cheat else "result.annulled")
        sheet = self.sheet(scene, title, tone=sheets.SORRY)
        first, *rest = self._lines()
        sheet.text(first, 16, align=0.5)
        for line in rest:
            sheet.text(line, 14, theme.FADED, align=0.5)
        onward = Button("continue", scene.words("continue"), self._move_on, widgets.PRIMARY)
        sheet.finish(self._talk.button(widgets.PLAIN)._replace(sign=""), onward)
