"""The ways between screens that lead round in circles, kept apart so that imports do not."""

from typing import TYPE_CHECKING

from game.coach.lessons import COURSE, Quiz
from game.engine.hand import Hand
from game.table import link
from game.table.shelf import ChangedElsewhereError
from game.table.sitting import DAILY, MATCH, Sitting, new_seed
from game.ui.screens.daily import Daily
from game.ui.screens.lessons import QuizScreen
from game.ui.screens.menu import Menu
from game.ui.screens.notices import Notice
from game.ui.screens.sharing import OpenedHand
from game.ui.screens.summary import HandSummary, MatchOver
from game.ui.screens.table import Table

if TYPE_CHECKING:
    from game.ui.app import App


class Ways:
    def __init__(self, app: "App") -> None:
        self._app = app

    def arrive(self, opened: tuple[Hand, int] | None) -> None:
        app, presets = self._app, self._app.belongings.presets
        app.go_to(Menu(app))
        if opened:
            app.open(OpenedHand(app, *opened))
        elif link.MARK in app.host.address:
            self.follow_link(app.host.address)
        elif presets.errors:
            app.open(Notice(app, "notice.address", problems="; ".join(presets.errors)[:300]))
        elif not app.settings.welcomed and not presets.given:
            app.belongings.change(welcomed=True)
            app.open(Notice(app, "welcome", ("not-now", app.close), ("start-lessons", self.lesson)))
        app.controls.guarded_until = 0

    def follow_link(self, address: str) -> None:
        app = self._app
        if link.MARK in address:
            try:
                app.home(OpenedHand(app, *link.read_link(address)))
            except link.LinkError as error:
                app.open(Notice(app, f"notice.link_{error}"))

    def new_match(self) -> None:
        seed = self._app.belongings.presets.seed
        self.sit_down(Sitting.match(self._app.settings, new_seed() if seed is None else seed))

    def sit_down(self, sitting: Sitting) -> None:
        """Go to the table, with only the menu beneath it."""
        app = self._app
        app.home(Table(app, sitting))
        try:
            app.belongings.begin(sitting)
        except ChangedElsewhereError:
            self.two_tabs(sitting)

    def two_tabs(self, sitting: Sitting) -> None:
        app = self._app

        def follow() -> None:
            if theirs := app.belongings.saved(sitting.kind):
                self.sit_down(theirs)
            else:
                app.home()

        def keep() -> None:
            app.belongings.shelf.set_aside(sitting.kind)
            self.sit_down(sitting)

        app.open(Notice(app, "notice.two_tabs", ("follow-other", follow), ("keep-this", keep)))

    def sum_up(self, sitting: Sitting) -> None:
        app = self._app
        if sitting.kind in (MATCH, DAILY):
            app.belongings.count(lambda statistics: statistics.add_hand(sitting))
        app.replace(HandSummary(app, sitting))

    def move_on(self, sitting: Sitting) -> None:
        """From a hand's summary to whatever follows that kind of hand."""
        app = self._app
        if sitting.script:
            self.lesson(COURSE.index(sitting.script) + 1)
        elif sitting.kind == DAILY:
            app.home(Daily(app))
        elif sitting.kind != MATCH:
            app.belongings.discard(sitting)
            app.home(OpenedHand(app, sitting.hand, sitting.people[0]))
        elif sitting.winner is not None:
            app.belongings.discard(sitting)
            app.home(MatchOver(app, sitting))
        else:
            sitting.deal_next()
            self.sit_down(sitting)

    def lesson(self, index: int = 0) -> None:
        app = self._app
        if index == len(COURSE):
            app.home(Notice(app, "lesson.done"))
        elif isinstance(step := COURSE[index], Quiz):
            app.home(QuizScreen(app, step))
        else:
            start = ("continue", lambda: self.sit_down(Sitting.lesson(step)))
            app.home(Notice(app, f"lesson.{step.name}", start, ("to-menu", app.home)))
