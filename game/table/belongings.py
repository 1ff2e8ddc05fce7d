"""All that a player keeps between visits: settings, games in progress and statistics."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from game.table.settings import Presets, Settings
from game.table.shelf import ChangedElsewhereError, Shelf, Storage
from game.table.sitting import SAVED_KINDS, Sitting
from game.table.statistics import Statistics


class Belongings:
    """Settings and statistics are read again before each change, so two tabs add up."""

    def __init__(self, storage: Storage, query: str = "") -> None:
        self.shelf = Shelf(storage)
        stored = self._stored_settings()
        self.presets = Presets.parse(query, stored.rules)
        self.settings = stored._replace(**self.presets.changes)

    def _stored_settings(self) -> Settings:
        return self.shelf.load("settings", Settings.from_data) or Settings()

    def change(self, **changes: Any) -> None:
        self.settings = self.settings._replace(**changes)
        with suppress(ChangedElsewhereError):  # only in the instant between reading and writing
            self.shelf.save("settings", self._stored_settings()._replace(**changes).to_data())

    def saved(self, kind: str) -> Sitting | None:
        return self.shelf.load(kind, Sitting.from_data)

    def save(self, sitting: Sitting) -> None:
        """Raises ChangedElsewhereError rather than write over another tab's game."""
        if sitting.kind in SAVED_KINDS:
            self.shelf.save(sitting.kind, sitting.to_data())

    def begin(self, sitting: Sitting) -> None:
        """Start a game in place of the saved one of its kind."""
        if sitting.kind in SAVED_KINDS and sitting.kind not in self.shelf:
            self.saved(sitting.kind)  # an unreadable one is set aside first
        self.save(sitting)

    def discard(self, sitting: Sitting) -> None:
        if sitting.kind in SAVED_KINDS:
            with suppress(ChangedElsewhereError):
                self.shelf.save(sitting.kind, None)

    def statistics(self) -> Statistics:
        return self.shelf.load("statistics", Statistics.from_data_checked) or Statistics()

    def count(self, update: Callable[[Statistics], object]) -> None:
        statistics = self.shelf.load("statistics", Statistics.from_data) or Statistics()
        update(statistics)
        with suppress(ChangedElsewhereError):
            self.shelf.save("statistics", statistics.to_data())
