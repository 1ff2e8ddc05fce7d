"""What every screen can do, and what it does unless it says otherwise."""

from typing import TYPE_CHECKING, Any

from game.engine.scoring import Score
from game.ui import widgets
from game.ui.job import Job
from game.ui.scene import Scene
from game.ui.sheet import Pages, Sheet
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.ui.app import App


class Screen:
    name = ""  # as the page publishes it

    def __init__(self, app: "App") -> None:
        self.app = app
        self.pages = Pages()
        self.job: Job[Any] | None = None  # run only while this screen is on top

    @property
    def is_asking(self) -> bool:
        """Whether it waits for a person. If not, the focus stays off, so Enter does no harm."""
        return True

    @property
    def cards(self) -> tuple[int, ...]:
        """The viewer's hand, for the page."""
        return ()

    @property
    def score(self) -> Score:
        """That of the nearest screen beneath which has one."""
        index = self.app.screens.index(self)
        return self.app.screens[index - 1].score if index else (0, 0)

    def lay_out(self, scene: Scene) -> None:
        raise NotImplementedError

    def shown(self) -> None:
        """It has just come to the top."""

    def update(self) -> float | None:
        """Move on with the clock, and return when next to be asked."""
        return None

    def back(self) -> None:
        self.app.close()

    def skip(self) -> bool:
        """Cut a pause short, if there is one."""
        return False

    def scroll(self, by: int) -> None:
        self.pages.number = max(0, min(self.pages.count - 1, self.pages.number + by))

    def storage_changed(self) -> None:
        """Another tab may have saved something."""

    def back_button(self) -> Button:
        return Button("back", self.app.words("back"), self.back, widgets.BARE, sign="◀")

    def sheet(self, scene: Scene, title: str, back: bool = True) -> Sheet:
        return Sheet(scene, title, self.pages, self.back_button() if back else None)
