"""Every item that a player keeps, and how each is read."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from game.codec import Data, decode
from game.engine.record import read_record
from game.engine.rules import Rules
from game.engine.seats import Seat
from game.store.saves import GameKind, HandResult, read_saved_game
from game.store.settings import read_settings
from game.store.statistics import read_statistics

SETTINGS: Final = "settings"
STATISTICS: Final = "statistics"
DAILIES: Final = "dailies"
ORIGINAL: Final = "original"
RULES: Final = "rules"
GAMES: Final = (GameKind.MATCH, GameKind.DAILY, GameKind.PRACTICE)


class DailyResult(NamedTuple):
    yours: tuple[HandResult, ...]
    experts: tuple[int, ...]  # fewer, until the expert has caught up


class Dailies(NamedTuple):
    by_date: dict[str, DailyResult]


class Original(NamedTuple):
    """The hand that a practice hand of release 1.1 replays. Later ones carry their own."""

    record: str
    seat: Seat


class RuleSet(NamedTuple):
    """House rules that were replaced or removed. They are only ever among the kept items."""

    rules: Rules
    name: str = ""  # if they were one of the named sets


def read_original(data: Data) -> Original:
    original = decode(Original, data)
    read_record(original.record)
    return original


READERS: Final[dict[str, Callable[[Data], object]]] = {
    SETTINGS: read_settings,
    STATISTICS: read_statistics,
    DAILIES: partial(decode, Dailies),
    ORIGINAL: read_original,
    RULES: partial(decode, RuleSet),
    **{kind: partial(read_saved_game, kind) for kind in GAMES},
}
