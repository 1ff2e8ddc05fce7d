"""Everything that was put aside, to bring back, and a file of it all to take elsewhere."""

from datetime import date
from functools import partial
from typing import Protocol

from game.host.base import Host
from game.store import backup
from game.store.backup import BackupError
from game.store.items import READERS, RuleSet
from game.store.saves import SavedGame
from game.store.settings import Settings
from game.store.statistics import Statistics
from game.store.store import UNREADABLE, Kept, Store, parsed
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import TOUCH, Button
from game.ui.parts.naming import game_line, rules_line, rules_name
from game.ui.screens.notices import Notice


class Keeper(Protocol):
    store: Store

    def reload(self) -> Settings: ...

    def bring_back(self, kept: Kept) -> None: ...


class SavesScreen(Screen):
    name = "saves"

    def __init__(self, shell: Shell, profile: Keeper, host: Host) -> None:
        super().__init__(shell)
        self._profile, self._host = profile, host
        self._kept: list[Kept] = []
        self._lines: dict[Kept, str | None] = {}

    def shown(self) -> None:
        self._kept = [kept for kept in self._profile.store.kept() if kept.name in READERS]
        self._lines = {}
        self._host.accept_file(backup.MAX_BYTES, self.import_file)
        self.shell.refresh()

    storage_changed = shown

    def closed(self) -> None:
        self._host.accept_file(0, None)

    def _tell(self, key: str, **values: int | str) -> None:
        if not self.is_on_top:
            self.shell.close()
        self.shell.open(Notice(self.shell, key, None, back=None, **values))

    def _export(self) -> None:
        name = f"twentynine-{date.today().isoformat()}.json"
        try:
            path = self._host.save_file(name, backup.write_backup(self._profile.store))
        except OSError as error:
            self._tell("export.failed", cause=error.strerror or str(error))
        else:
            self._tell("export.written" if path else "export.offered", name=path or name)

    def _choose(self) -> None:
        if self._host.has_file_chooser:
            self._host.choose_file()
        else:
            self._tell("import.drop", command="twentynine FILE")

    def import_file(self, data: bytes) -> None:
        try:
            is_stored = backup.restore_backup(self._profile.store, backup.read_backup(data))
        except BackupError as error:
            self._tell(f"import.{error.problem}", n=backup.MAX_MEGABYTES, kept=backup.MAX_KEPT)
        else:
            self._profile.reload()
            self._tell("import.done" if is_stored else "import.unsaved")

    def _bring_back(self, kept: Kept) -> None:
        line = self._line(kept) or ""
        self._profile.bring_back(kept)
        self._tell("kept.back", what=line)

    def _delete(self, kept: Kept, line: str) -> None:
        shell = self.shell

        def delete() -> None:
            self._profile.store.forget(kept)
            shell.close()

        choices = ("keep-it", shell.close), ("delete-now", delete)
        shell.open(Notice(shell, "kept.delete", *choices, what=line))

    def _line(self, kept: Kept) -> str | None:
        """What it is, or None if it cannot be read. Only the page on show is looked into."""
        if kept not in self._lines:
            try:
                self._lines[kept] = self._described(kept)
            except UNREADABLE:
                self._lines[kept] = None
        return self._lines[kept]

    def _described(self, kept: Kept) -> str:
        words, item = self.shell.words, parsed(kept.name, kept.text, READERS[kept.name])
        match item:
            case SavedGame():
                return game_line(words, item)
            case RuleSet(rules):
                return words("kept.rules", rules=rules_line(words, rules))
            case Settings():
                return words("kept.settings", rules=rules_name(words, item.rules))
            case Statistics():
                return words("kept.statistics", n=item.hands)
        return words(f"kept.{kept.name}")

    def _row(self, scene: Scene, index: int, kept: Kept, area: Area) -> None:
        words, line = scene.words, self._line(kept)
        shown = line or words("kept.unreadable", what=words(f"stored.{kept.name}"))
        cross, rest = area.cut_right(TOUCH, 4)
        if line:
            place, rest = rest.cut_right(84, 6)
            back = Button(
                f"restore-{index}", words("kept.restore"), partial(self._bring_back, kept)
            )
            widgets.button(scene, place.centred(place.w, TOUCH), back, 15)
        scene.text(shown, rest, 14, theme.INK if line else theme.FADED, align=0, elide=True)
        label, delete = words("kept.delete.label", what=shown), partial(self._delete, kept, shown)
        widgets.button(
            scene, cross.centred(TOUCH, TOUCH), Button(f"delete-{index}", label, delete, sign="✕")
        )

    def lay_out(self, scene: Scene) -> None:
        words = scene.words
        sheet = self.sheet(scene, words("saves"))
        sheet.text(words("saves.note"), 14, theme.FADED)
        sheet.buttons(
            Button("export", words("export"), self._export),
            Button("import", words("import"), self._choose),
        )
        note = words("kept.note" if self._kept else "kept.none")
        sheet.text(note, 13, theme.FADED, heading=words("kept"))
        for index, kept in enumerate(self._kept):
            sheet.row(58, partial(self._row, scene, index, kept))
        sheet.finish()
