"""A game in progress, as it is stored."""

from enum import StrEnum
from typing import Final, NamedTuple

from game.bots.level import Level
from game.codec import Data, decode
from game.engine.record import read_record
from game.engine.seats import SEATS, Seat
from game.store.settings import Settings, tidy_name


class GameKind(StrEnum):
    MATCH = "match"
    DAILY = "daily"
    PRACTICE = "practice"
    LESSON = "lesson"
    ONLINE = "online"


class Person(StrEnum):
    PERSON = "person"


PERSON: Final = Person.PERSON


class Player(NamedTuple):
    level: Level | Person
    name: str = ""


Players = tuple[Player, ...]  # by seat
HandResult = tuple[int, bool]  # the game points that our side gained, and whether with help


def players_from(settings: Settings) -> Players:
    """A bot across from a person is a partner; any other is an opponent."""
    return tuple(
        Player(PERSON, settings.names[seat].strip())
        if settings.people[seat]
        else Player(settings.partner if settings.people[seat.partner] else settings.opponents)
        for seat in SEATS
    )


def people_among(players: Players) -> list[Seat]:
    return [seat for seat in SEATS if players[seat].level is PERSON]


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

    @property
    def date(self) -> str:
        """A daily deal's, with which its seed ends."""
        return self.seed.rpartition("/")[2]

    @property
    def is_begun(self) -> bool:
        """Whether a person has done anything in it."""
        people, turns = people_among(self.players), read_record(self.record).turns
        return self.number > 0 or any(seat in people for seat, _ in turns)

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
    read_record(saved.record)
    return saved._replace(players=tuple(Player(p.level, tidy_name(p.name)) for p in saved.players))
