"""A hand's and a match's result among friends, where the talk goes on."""

from collections.abc import Callable

from game.store.scoresheet import Scoresheet
from game.store.statistics import Statistics
from game.table.link import Update
from game.ui.friends.talk import Talk
from game.ui.kit import widgets
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Shell
from game.ui.kit.widgets import Button
from game.ui.table.drawing.layout import TableLayout
from game.ui.table.results.match_over import MatchOver, MatchRoutes
from game.ui.table.results.summary import HandSummary, SummaryRoutes


class OnlineSummary(HandSummary):
    def __init__(
        self,
        shell: Shell,
        update: Update,
        move_on: Callable[[], object],
        routes: SummaryRoutes,
        talk: Talk,
    ) -> None:
        super().__init__(shell, update, move_on, routes)
        self._talk = talk

    def lay_out(self, scene: Scene) -> None:
        super().lay_out(scene)
        widgets.button(scene, TableLayout(scene).menu, self._talk.button())


class OnlineMatchOver(MatchOver):
    """It stays until its person leaves it for the lobby, whatever the others go on to."""

    is_overlay = True

    def __init__(
        self, shell: Shell, update: Update, talk: Talk, totals: Callable[[], Statistics]
    ) -> None:
        super().__init__(shell, update, MatchRoutes(self.back, totals))
        self._talk, self._lines = talk, tuple(talk.session.scoresheet())

    def back(self) -> None:
        self.shell.close()
        self._talk.session.leave_result()

    def _find_scoresheet(self) -> Scoresheet:
        """From the room's log, which also has the hands that were thrown in."""
        return Scoresheet("", lines=self._lines)

    def _ways_on(self) -> list[Button]:
        onward = Button("continue", self.shell.words("continue"), self.back, widgets.PRIMARY)
        return [self._talk.button(widgets.PLAIN)._replace(sign=""), onward]
