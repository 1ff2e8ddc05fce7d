"""Export and import, and everything that was put aside, to bring back or clear."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import Final, NamedTuple

from game.online.seat_save import ITEM as ONLINE
from game.online.seat_save import Listings, read_listings
from game.store.items import READERS, RuleSet
from game.store.saves import SavedGame
from game.store.settings import Settings
from game.store.statistics import Statistics
from game.store.store import UNREADABLE, Kept, Store, parsed
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.sheet import Sheet
from game.ui.kit.widgets import TOUCH, Button
from game.ui.parts.naming import game_line, rules_line, rules_name
from game.ui.screens.notices import Notice
from game.words import Words

_READERS: Final = {**READERS, ONLINE: read_listings}
_LATEST: Final = 3
_OLD: Final = timedelta(days=30)


class SavesRoutes(NamedTuple):
    export: Callable[[], object]
    choose_file: Callable[[], object]
    accept_files: Callable[[bool], object]  # whether one that is chosen or dropped is imported
    restore: Callable[[Kept, str], object]  # with what it is called
    keep_safe: Callable[[], object] | None  # where the browser may clear the saves


class _KeptList(Screen):
    """A screen with rows of kept items."""

    def __init__(self, shell: Shell, store: Store, routes: SavesRoutes) -> None:
        super().__init__(shell)
        self._store, self._routes = store, routes
        self._kept: list[Kept] = []
        self._lines: dict[Kept, str | None] = {}

    def shown(self) -> None:
        self._kept = [kept for kept in self._store.kept() if kept.name in _READERS]
        self._lines = {}
        self.shell.refresh()

    def storage_changed(self) -> None:
        self.shown()

    def _confirm_deleting(self, unwanted: list[Kept], what: str) -> None:
        shell = self.shell

        def delete() -> None:
            self._store.forget(*unwanted)
            shell.close()

        choices = ("keep-it", shell.close), ("delete-now", delete)
        shell.open(Notice(shell, "kept.delete", *choices, what=what))

    def _line(self, kept: Kept) -> str | None:
        """What it is, or None if it cannot be read. Only the page on show is looked into."""
        if kept not in self._lines:
            try:
                self._lines[kept] = _described(self.shell.words, kept)
            except UNREADABLE:
                self._lines[kept] = None
        return self._lines[kept]

    def _rows(self, sheet: Sheet, items: list[Kept]) -> None:
        for index, kept in enumerate(items):
            sheet.row(64, partial(self._row, sheet.scene, index, kept))

    def _row(self, scene: Scene, index: int, kept: Kept, area: Area) -> None:
        words, line = scene.words, self._line(kept)
        what = line or words("kept.unreadable", what=words(f"stored.{kept.name}"))
        cross, rest = area.cut_right(TOUCH, 4)
        if line:
            place, rest = rest.cut_right(84, 6)
            restore = partial(self._routes.restore, kept, line)
            back = Button(f"restore-{index}", words("kept.restore"), restore)
            widgets.button(scene, place.centred(place.w, TOUCH), back, 15)
        when, rest = rest.cut_top(16)
        scene.text(_day(words, kept), when, 12, theme.MADDER, align=0, elide=True)
        scene.text(what, rest, 14, theme.INK if line else theme.FADED, align=0, elide=True)
        label = words("kept.delete.label", what=what)
        delete = Button(f"delete-{index}", label, partial(self._confirm_deleting, [kept], what))
        widgets.button(scene, cross.centred(TOUCH, TOUCH), delete._replace(sign="✕"))


def _day(words: Words, kept: Kept) -> str:
    try:
        when = date.fromisoformat(kept.date)
    except ValueError:
        return words("kept.undated")
    return words.digits(f"{when.day}/{when.month}/{when.year}")


class SavesScreen(_KeptList):
    name = "saves"

    def shown(self) -> None:
        super().shown()
        self._routes.accept_files(True)

    def closed(self) -> None:
        self._routes.accept_files(False)

    def lay_out(self, scene: Scene) -> None:
        shell, words, routes = self.shell, scene.words, self._routes
        sheet = self.sheet(scene, words("saves"))
        sheet.text(words("saves.note"), 14, theme.FADED)
        sheet.buttons(
            Button("export", words("export"), routes.export),
            Button("import", words("import"), routes.choose_file),
        )
        if routes.keep_safe:
            sheet.buttons(Button("keep-safe", words("safe"), routes.keep_safe, widgets.LIGHT))
        note = words("kept.note" if self._kept else "kept.none")
        sheet.text(note, 13, theme.FADED, heading=words("kept"))
        self._rows(sheet, self._kept[:_LATEST])
        if len(self._kept) > _LATEST:
            see_all = partial(shell.open, AllKept(shell, self._store, routes))
            sheet.finish(Button("all-kept", words("kept.all", n=len(self._kept)), see_all))
        else:
            sheet.finish()


class AllKept(_KeptList):
    name = "kept"

    def _clearing(self, name: str, unwanted: list[Kept]) -> Button:
        words, count = self.shell.words, len(unwanted)
        what = words(f"kept.{name}.what", n=count, days=_OLD.days)
        confirm = partial(self._confirm_deleting, unwanted, what)
        return Button(name, words(f"kept.{name}", n=count), confirm)

    def lay_out(self, scene: Scene) -> None:
        sheet = self.sheet(scene, scene.words("kept"))
        if not self._kept:
            sheet.text(scene.words("kept.none"), 14, theme.FADED)
            sheet.finish()
            return
        self._rows(sheet, self._kept)
        old = [kept for kept in self._kept if kept.date < (date.today() - _OLD).isoformat()]
        footer = [self._clearing("clear-all", self._kept)]
        if 0 < len(old) < len(self._kept):
            footer.insert(0, self._clearing("clear-old", old))
        sheet.finish(*footer)


def _described(words: Words, kept: Kept) -> str:
    item = parsed(kept.name, kept.text, _READERS[kept.name])
    match item:
        case SavedGame():
            return game_line(words, item)
        case RuleSet(rules, name):
            return words("kept.rules", rules=f"“{name}”" if name else rules_line(words, rules))
        case Listings(rooms):
            return words("kept.online", code=", ".join(room.code for room in rooms))
        case Settings():
            return words("kept.settings", rules=rules_name(words, item.rules))
        case Statistics():
            return words("kept.statistics", n=item.hands)
    return words(f"kept.{kept.name}")
