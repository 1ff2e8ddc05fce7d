"""A game in progress, as it is stored."""

from enum import StrEnum
from typing import Final, NamedTuple

from game.codec import Data, decode
from game.engine.record import read_record
from game.engine.seats import SEATS, Seat
from game.store.players import Players, people_among, with_cast
from game.store.settings import tidy_name

DAILY_HANDS: Final = 4
LATE: Final = "late"  # begins the id of a daily deal that was begun after its date


class GameKind(StrEnum):
    MATCH = "match"
    DAILY = "daily"
    PRACTICE = "practice"
    LESSON = "lesson"
    ONLINE = "online"


HandResult = tuple[int, bool]  # the game points that our side gained, and whether with help


class SavedGame(NamedTuple):
    kind: GameKind
    id: str
    seed: str
    number: int  # of the hand, from 0
    players: Players
    record: str
    assisted: bool
    no_pair: tuple[Seat, ...]  # who has let this chance of a pair go, which a record omits
    results: tuple[HandResult, ...]  # of the earlier hands
    expert_results: tuple[int, ...]
    # Of a daily deal's earlier hands, as you and the expert played them. One may be empty.
    # A practice hand has one record here: the play that it is compared with.
    records: tuple[str, ...] = ()
    expert_records: tuple[str, ...] = ()

    @property
    def date(self) -> str:
        """A daily deal's date, with which its seed ends."""
        return self.seed.rpartition("/")[2]

    @property
    def is_begun(self) -> bool:
        """Whether a person has done anything in it."""
        people, turns = people_among(self.players), read_record(self.record).turns
        return self.number > 0 or any(seat in people for seat, _ in turns)

    @property
    def daily_results(self) -> tuple[HandResult, ...] | None:
        """A daily deal's results, once its last hand is over."""
        if self.kind is not GameKind.DAILY or self.number < DAILY_HANDS - 1:
            return None
        outcome, side = read_record(self.record).outcome, people_among(self.players)[0].side
        return (*self.results, (outcome.gain_for(side), self.assisted)) if outcome else None

    def follows_from(self, earlier: "SavedGame") -> bool:
        """Whether this is the same game, played on."""
        is_same_hand = self.number == earlier.number
        goes_on = is_same_hand and self.record.startswith(earlier.record.rstrip())
        return self.id == earlier.id and (self.number > earlier.number or goes_on)


def read_saved_game(kind: GameKind, data: Data) -> SavedGame:
    saved = decode(SavedGame, data)
    if saved.kind is not kind:
        raise ValueError(f"expected a {kind}, found a {saved.kind}")
    if len(saved.players) != len(SEATS) or not people_among(saved.players):
        raise ValueError("a table has four seats and at least one person")
    for record in (saved.record, *filter(None, saved.records + saved.expert_records)):
        read_record(record)
    players = tuple(each._replace(name=tidy_name(each.name)) for each in saved.players)
    return saved._replace(players=with_cast(players))
