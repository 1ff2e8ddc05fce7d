"""The ways that a player's things leave this device and come back: files, links and kept items."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Final

from game.store import backup, importing
from game.store.backup import Backup, BackupError
from game.store.links import progress_link
from game.store.settings import MOST_RULE_SETS
from game.store.store import Kept
from game.ui.navigation.sending import save_file
from game.ui.navigation.services import Services
from game.ui.screens.keep_safe import KeepSafe
from game.ui.screens.notices import Notice
from game.ui.screens.saves import SavesRoutes, SavesScreen

_HANDS_WORTH_A_WARNING: Final = 10


class Saves:
    def __init__(self, services: Services) -> None:
        self._services, self._stage = services, services.stage
        self._profile, self._host = services.profile, services.host
        self._weighed_at = -1  # the stage's count of changes when a warning was last weighed

    def open(self) -> None:
        routes = SavesRoutes(
            export=self._export,
            choose_file=self._choose_file,
            accept_files=self._accept_files,
            restore=self._restore,
            keep_safe=self._offer_safety if self._is_at_risk else None,
        )
        self._stage.open(SavesScreen(self._stage, self._profile.store, routes))

    # Files.

    def _export(self) -> None:
        everything, left_out = backup.everything_in(self._profile.store)
        save_file(self._services, f"twentynine-{date.today().isoformat()}.json", everything.text)
        if left_out:
            limit = backup.MAX_MEGABYTES
            self._stage.open(Notice(self._stage, "export.left_out", n=left_out, limit=limit))

    def _accept_files(self, is_open: bool) -> None:
        self._host.accept_file(backup.MAX_BYTES, self.import_file if is_open else None)

    def _choose_file(self) -> None:
        if self._host.has_file_chooser:
            self._host.choose_file()
        else:
            self._tell("import.drop", command="twentynine FILE")

    def import_file(self, data: bytes) -> None:
        try:
            found = backup.read_backup(data)
        except BackupError as error:
            self._tell(f"import.{error.problem}", n=backup.MAX_MEGABYTES)
        else:
            self._settle_overlap(found, partial(self._import, found))

    def _import(self, found: Backup, overlap: bool) -> None:
        is_stored = importing.import_backup(self._profile, found, overlap)
        self._tell("import.done" if is_stored else "import.unsaved")

    def _settle_overlap(self, found: Backup, go_on: Callable[[bool], object]) -> None:
        if importing.is_ambiguous(self._profile, found):
            add, same = ("add-them", partial(go_on, False)), ("same-play", partial(go_on, True))
            self._show(Notice(self._stage, "import.overlap", add, same))
        else:
            go_on(False)

    def _restore(self, kept: Kept, what: str) -> None:
        def restore(overlap: bool) -> None:
            if not importing.restore(self._profile, kept, overlap):
                self._stage.toast(self._stage.words("sets.full", n=MOST_RULE_SETS))
            elif kept.name in importing.HISTORIES:
                self._tell("kept.merged", what=what)
            else:
                self._tell("kept.back", what=what)

        self._settle_overlap(Backup({kept.name: kept.text}), restore)

    def _tell(self, key: str, **values: int | str) -> None:
        self._show(Notice(self._stage, key, None, back=None, **values))

    def _show(self, notice: Notice) -> None:
        """Show a notice in place of any other, as when a file is dropped on one."""
        if isinstance(self._stage.screen, Notice):
            self._stage.close()
        self._stage.open(notice)

    # A browser that may forget.

    @property
    def _is_at_risk(self) -> bool:
        return self._host.is_framed or self._host.may_lose_storage()

    def warn_of_loss(self) -> None:
        """Warn once that the saves may be cleared, when there is first something to lose."""
        if self._weighed_at == self._stage.changes or self._profile.settings.warned_of_loss:
            return
        self._weighed_at = self._stage.changes
        if not self._is_at_risk:
            return
        totals = self._profile.totals()
        if totals.matches or totals.hands >= _HANDS_WORTH_A_WARNING or self._profile.dailies():
            self._profile.change(warned_of_loss=True)
            self._offer_safety()

    def _offer_safety(self) -> None:
        host, open_site = self._host, None
        fragment = progress_link.fragment_for(backup.progress_in(self._profile.store))
        if not host.is_framed:
            host.start_app_at(fragment)
        elif host.site:
            open_site = partial(host.open_site, fragment)
        self._stage.open(KeepSafe(self._stage, host.is_framed, self._export, open_site))

    def follow_link(self, address: str) -> None:
        """Offer to take in a link's progress, as anyone can make one. Raises LinkError."""
        fingerprint = progress_link.fingerprint(address)
        if fingerprint == self._profile.reload().carried_in:
            return
        found = progress_link.read_link(address)

        def take(overlap: bool) -> None:
            self._import(found, overlap)
            self._profile.change(carried_in=fingerprint, welcomed=True)

        onward = "bring-in", partial(self._settle_overlap, found, take)
        others = "not-now", self._stage.close
        self._services.home(Notice(self._stage, "import.link", onward, others))
