"""One hand played again, from a link, a file or a review."""

from typing import Self

from game.engine.hand import Hand
from game.engine.seats import Seat
from game.store.players import Players, alone_among
from game.store.saves import GameKind, SavedGame
from game.table.games.game import Game, new_seed


class Practice(Game):
    kind = GameKind.PRACTICE
    original = ""  # the record of the play that it is compared with

    @staticmethod
    def begin(hand: Hand, seat: Seat, players: Players, original: str) -> "Practice":
        """A practice hand against the bots that `players` had."""
        practice = Practice(hand, alone_among(players, seat), new_seed())
        practice.original = original
        return practice

    @classmethod
    def from_saved(cls, saved: SavedGame) -> Self:
        practice = super().from_saved(saved)
        practice.original = saved.records[0] if saved.records else ""
        return practice

    def to_saved(self) -> SavedGame:
        return super().to_saved()._replace(records=(self.original,))
