"""What devices say to each other.

Each message gives its sender's whole present state, so a later one makes up for any that was
lost, and a repeated one changes nothing. Keys, hashes and secrets are in hexadecimal.
"""

from enum import IntEnum
from functools import lru_cache
from typing import Final, NamedTuple

from game.bots.cast import Level
from game.engine.rules import Rules
from game.engine.seats import SEATS, Seat
from game.online.session import Presence, Problem, Remark
from game.store.players import Players, players_from
from game.store.settings import Settings, tidy_name
from game.table.link import Request, Update

_ID_LENGTH: Final = 12


class Shuffle(NamedTuple):
    serial: int  # counts the table's shuffles
    number: int  # of the hand in its match, from 0
    after: str  # the id of the hand before
    commitment: str  # to the host's secret
    pledges: tuple[str, ...] = ()  # to each seat's share, once the host has closed the list

    @property
    def hand_id(self) -> str:
        return self.commitment[:_ID_LENGTH]


class Opening(NamedTuple):
    """A finished hand, with all that is needed to check it."""

    shuffle: Shuffle
    secret: str
    shares: tuple[str, ...]  # by seat, and empty for one that gave none
    record: str
    stood_in: frozenset[Seat]  # people for whom a bot moved


class Member(NamedTuple):
    key: str  # public
    name: str
    seat: Seat
    has_left: bool = False
    face: str = ""


class Table(NamedTuple):
    """From the host: who is at the table, and all that a guest needs to carry the match on."""

    hosts: tuple[Seat, ...]  # the first, and each one since
    members: tuple[Member, ...]
    rules: Rules
    partner: Level
    opponents: Level
    ending: str  # the hash of the word with which this host will finish the table
    shuffle: Shuffle | None = None  # of the hand in play or to come; None in the lobby
    last: Opening | None = None

    @property
    def host(self) -> Member:
        return next(member for member in self.members if member.seat is self.hosts[-1])

    @property
    def players(self) -> Players:
        return _players(self.members, self.partner, self.opponents)

    def member(self, key: str) -> Member | None:
        return next((member for member in self.members if member.key == key), None)


@lru_cache(maxsize=4)
def _players(members: tuple[Member, ...], partner: Level, opponents: Level) -> Players:
    names = {member.seat: tidy_name(member.name) for member in members}
    faces = {member.seat: member.face for member in members}
    settings = Settings(
        partner=partner,
        opponents=opponents,
        people=tuple(seat in names for seat in SEATS),
        names=tuple(names.get(seat, "") for seat in SEATS),
        faces=tuple(faces.get(seat, "") for seat in SEATS),
    )
    return players_from(settings)


class Sight(NamedTuple):
    """From the host: one seat's update, less what can be worked out."""

    update: Update


class Saying(NamedTuple):
    seat: Seat
    number: int  # rises with each remark from that seat
    remark: Remark


class Pulse(NamedTuple):
    """The host's heartbeat."""

    presence: tuple[Presence, ...]
    ready: frozenset[Seat] = frozenset()
    said: tuple[Saying, ...] = ()
    friend_has_other_version: bool = False


class Refusal(NamedTuple):
    """From the host, to a knock."""

    knock: int
    problem: Problem


class Wish(NamedTuple):
    """A guest's heartbeat: what it has, and all that it wants."""

    has_table: int = 0  # the numbers of the host's letters
    has_sight: int = 0
    hand_id: str = ""  # that the next three are about
    request: Request | None = None
    is_ready: bool = False
    wants_rematch: bool = False
    shuffle_id: str = ""  # the hand that the next two are for
    pledge: str = ""
    share: str = ""
    seat: Seat | None = None
    stand_in: frozenset[Seat] = frozenset()
    saying: Saying | None = None
    is_leaving: bool = False
    asks_who_hosts: bool = False  # to a device that acts as the host, but is not ours


class Knock(NamedTuple):
    """From a newcomer, for all who know the code. With no key, it only asks for the notice."""

    number: int = 0
    key: str = ""
    name: str = ""
    face: str = ""


class Progress(IntEnum):
    LOBBY = 0
    STARTED = 1
    FINISHED = 2


class Notice(NamedTuple):
    """For all who know the code. Any of them could forge it, so it decides nothing."""

    progress: Progress
    table: Table | None = None  # in the lobby, for a newcomer to see while the host sleeps
    founder: str = ""  # the first host's key, which the code vouches for
    word: str = ""  # that finishes the table


Letter = Table | Sight | Pulse | Refusal | Wish  # between two devices, under their own key
Call = Knock | Notice  # under the code's key
Message = Letter | Call
