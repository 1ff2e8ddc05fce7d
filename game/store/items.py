"""Every item that a player keeps, and how each is read."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from game.codec import Data, decode
from game.engine.record import read_record
from game.engine.rules import Rules
from game.engine.seats import Seat
from game.store.days import Day, read_dailies
from game.store.saves import GameKind, SavedGame, read_saved_game
from game.store.settings import read_settings
from game.store.statistics import read_statistics
from game.store.study import read_study

SETTINGS: Final = "settings"
STATISTICS: Final = "statistics"
DAILIES: Final = "dailies"
STUDY: Final = "study"
ORIGINAL: Final = "original"
RULES: Final = "rules"
GAMES: Final = (GameKind.MATCH, GameKind.DAILY, GameKind.PRACTICE)


class Original(NamedTuple):
    """The hand that a practice hand of release 1.1 replays. Later ones carry their own."""

    record: str
    seat: Seat


class RuleSet(NamedTuple):
    """House rules that were replaced or removed. They are only ever among the kept items."""

    rules: Rules
    name: str = ""  # if they were one of the named sets


def read_game(kind: GameKind, data: Data) -> SavedGame:
    saved = read_saved_game(kind, data)
    if kind is GameKind.DAILY:
        Day.parse(saved.seed)
    return saved


def read_original(data: Data) -> Original:
    original = decode(Original, data)
    read_record(original.record)
    return original


READERS: Final[dict[str, Callable[[Data], object]]] = {
    SETTINGS: read_settings,
    STATISTICS: read_statistics,
    DAILIES: read_dailies,
    STUDY: read_study,
    ORIGINAL: read_original,
    RULES: partial(decode, RuleSet),
    **{kind: partial(read_game, kind) for kind in GAMES},
}
