"""What every screen can do, and what it can ask of the stage that shows it."""

from typing import ClassVar, Protocol

from game.ui.kit import widgets
from game.ui.kit.languages import Languages
from game.ui.kit.scene import Scene
from game.ui.kit.sheet import USUAL, Pages, Sheet, Tone
from game.ui.kit.widgets import Button
from game.words import Words


def earliest(*times: float | None) -> float | None:
    return min((time for time in times if time is not None), default=None)


class Shell(Protocol):
    now: float
    languages: Languages

    @property
    def words(self) -> Words: ...

    @property
    def glide_pace(self) -> float:
        """How much longer than usual motion takes; 0 where there is to be none."""

    @property
    def screen(self) -> "Screen":
        """The screen on top."""

    def open(self, screen: "Screen") -> None: ...

    def close(self) -> None:
        """Close the screen on top."""

    def refresh(self, glide: bool = True) -> None:
        """Lay the screens out again before they are next drawn or pressed."""

    def forget_focus(self) -> None: ...

    def announce(self, text: str) -> None:
        """Say something to a screen reader."""

    def toast(self, text: str, seconds: float = ...) -> None:
        """Show a line over everything for a moment, and say it."""

    def sound(self, name: str) -> None: ...

    def vibrate(self, milliseconds: int) -> None: ...


class Screen:
    name: ClassVar[str]  # as the page publishes it
    is_overlay: ClassVar[bool] = False  # it lies over a live screen, and does not hide it
    dims: ClassVar[bool] = True  # the screen that it lies over
    has_table: ClassVar[bool] = False  # its backdrop is a table with an edge, where there is room

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.pages = Pages()
        self.fragment = ""  # for the address to end with, so that a reload comes back here

    @property
    def is_live(self) -> bool:
        """Whether it is still drawn and updated beneath an overlay."""
        return False

    @property
    def is_on_top(self) -> bool:
        return self.shell.screen is self

    @property
    def is_asking(self) -> bool:
        """Whether it waits for a person. If not, the focus stays off, so Enter does no harm."""
        return True

    def facts(self) -> dict[str, object]:
        """What the page is to publish beside the controls and the text."""
        return {}

    def lay_out(self, scene: Scene) -> None:
        raise NotImplementedError

    def foresee(self, scene: Scene) -> bool:
        """Lay out a scene that is soon to come, if there is a new one, to be painted beforehand."""
        return False

    def shown(self) -> None:
        """Called when it has just come to the top."""

    def closed(self) -> None:
        """Called when it has left the stage for good."""

    def update(self) -> float | None:
        """Move on with the clock, and return when next to be asked."""
        return None

    def back(self) -> None:
        self.shell.close()

    def leave(self) -> None:
        """Answer the browser's Back, which must always lead nearer to the first screen."""
        self.back()

    def catch_up(self) -> None:
        """Show how things stand now, without showing how they came about."""

    def skip(self) -> None:
        """Cut a pause short, if there is one."""

    def scroll(self, by: int) -> None:
        self.pages.number = max(0, min(self.pages.count - 1, self.pages.number + by))

    def storage_changed(self) -> None:
        """Called when another tab, or work in the background, may have saved something."""

    def back_button(self) -> Button:
        return Button("back", self.shell.words("back"), self.back, widgets.BARE, sign="◀")

    def sheet(self, scene: Scene, title: str, back: bool = True, tone: Tone = USUAL) -> Sheet:
        return Sheet(scene, title, self.pages, self.back_button() if back else None, tone)
