"""Where a referee keeps its game. This is the one place where a finished hand is counted."""

from typing import Protocol

from game.store.profile import Profile
from game.store.saves import GameKind
from game.table.games.game import Game


class GameStore(Protocol):
    """Where a game is saved. Writes raise ChangedElsewhereError if another tab has saved there."""

    def save(self, game: Game) -> None:
        """Save the game, after each change."""

    def finish(self, game: Game) -> None:
        """Take the place of `save` once the players have left the table for good."""

    def is_changed_elsewhere(self) -> bool: ...

    def set_aside(self) -> None:
        """Make way for this game, keeping what another tab has saved if anyone played in it."""


class ProfileStore:
    """A game's place in the player's profile, with its hands counted in the statistics."""

    def __init__(self, profile: Profile, kind: GameKind) -> None:
        self._profile, self._kind = profile, kind

    def save(self, game: Game) -> None:
        self._profile.save_game(game.to_saved())
        if game.hand.outcome:
            self._profile.count_hand(game.finished_hand())

    def finish(self, game: Game) -> None:
        self._profile.discard_game(self._kind)

    def is_changed_elsewhere(self) -> bool:
        return self._profile.store.changed_elsewhere(self._kind)

    def set_aside(self) -> None:
        self._profile.put_away(self._kind)


class PracticeStore(ProfileStore):
    """A store that counts nothing, since the player has seen these cards before."""

    def save(self, game: Game) -> None:
        self._profile.save_game(game.to_saved())


class DailyStore(ProfileStore):
    """A store that keeps a game which has been left, since the next hand carries it on."""

    def finish(self, game: Game) -> None:
        self._profile.save_game(game.to_saved())


def store_for(kind: GameKind, profile: Profile) -> GameStore | None:
    """The store for a kind of game. A lesson has none, and an online table saves itself."""
    match kind:
        case GameKind.MATCH:
            return ProfileStore(profile, kind)
        case GameKind.PRACTICE:
            return PracticeStore(profile, kind)
        case GameKind.DAILY:
            return DailyStore(profile, kind)
    return None
