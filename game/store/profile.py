"""All that one player keeps: settings, games in progress and statistics."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from game.engine.seats import Seat
from game.store.address import read_query
from game.store.saves import GameKind, SavedGame, read_saved_game
from game.store.settings import Settings, read_settings
from game.store.statistics import (
    NO_STATISTICS,
    FinishedHand,
    Statistics,
    read_statistics,
    read_totals,
)
from game.store.store import ChangedElsewhereError, Storage, Store


class Profile:
    """Settings and statistics are read again before each change, so two tabs add up."""

    def __init__(self, storage: Storage, query: str = "") -> None:
        self.store = Store(storage)
        stored = self._stored_settings()
        self.overrides = read_query(query, stored.rules)
        self.settings = stored._replace(**self.overrides.changes)

    def _stored_settings(self) -> Settings:
        return self.store.load("settings", read_settings) or Settings()

    def change(self, **changes: Any) -> None:
        self.settings = self.settings._replace(**changes)
        with suppress(ChangedElsewhereError):  # only in the instant between reading and writing
            self.store.save("settings", self._stored_settings()._replace(**changes))

    def saved_game(self, kind: GameKind) -> SavedGame | None:
        return self.store.load(kind, read_saved_game)

    def save_game(self, game: SavedGame) -> None:
        """Raises ChangedElsewhereError rather than write over another tab's game."""
        if game.kind not in self.store:
            self.saved_game(game.kind)  # an unreadable one is set aside first
        self.store.save(game.kind, game)

    def discard_game(self, kind: GameKind) -> None:
        with suppress(ChangedElsewhereError):
            self.store.save(kind, None)

    def statistics(self) -> Statistics:
        return self.store.load("statistics", read_statistics) or NO_STATISTICS

    def count_hand(self, finished: FinishedHand) -> None:
        self._count(lambda totals: totals.with_hand(finished))

    def count_review(self, hand_id: str, seat: Seat, losses: list[float]) -> None:
        self._count(lambda totals: totals.with_review(hand_id, seat, losses))

    def _count(self, update: Callable[[Statistics], Statistics]) -> None:
        totals = self.store.load("statistics", read_totals) or NO_STATISTICS
        with suppress(ChangedElsewhereError):
            self.store.save("statistics", update(totals))
