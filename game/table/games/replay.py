"""A practice hand that carries the play that it is to be compared with."""

from typing import Self

from game.engine.hand import Hand
from game.engine.seats import Seat
from game.store.players import Players, alone_among
from game.store.saves import SavedGame
from game.table.games.game import new_seed
from game.table.games.practice import Practice


class Replay(Practice):
    original = ""  # the record of the play that it is compared with

    @classmethod
    def begin(cls, hand: Hand, seat: Seat, players: Players, original: str) -> Self:
        """Against the bots that `players` had."""
        practice = cls(hand, alone_among(players, seat), new_seed())
        practice.original = original
        return practice

    @classmethod
    def from_saved(cls, saved: SavedGame) -> Self:
        practice = super().from_saved(saved)
        practice.original = saved.records[0] if saved.records else ""
        return practice

    def to_saved(self) -> SavedGame:
        return super().to_saved()._replace(records=(self.original,))
