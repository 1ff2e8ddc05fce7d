"""An online table as the screens see it, the same for its host and its guests."""

from enum import StrEnum
from typing import NamedTuple, Protocol

from game.engine.rules import Rules
from game.engine.seats import Seat
from game.store.players import Players
from game.table.link import Link


class Stage(StrEnum):
    CONNECTING = "connecting"
    LOBBY = "lobby"
    PLAYING = "playing"


class Problem(StrEnum):
    """Why this device is not at the table. The first two clear by themselves if they can."""

    NO_RELAY = "no_relay"
    NOT_FOUND = "not_found"  # a wrong code, or nothing is left of the table
    FULL = "full"
    STARTED = "started"  # the match began without this device
    FINISHED = "finished"
    WE_ARE_OLDER = "we_are_older"
    THEY_ARE_OLDER = "they_are_older"
    OPEN_ELSEWHERE = "open_elsewhere"  # another tab or window has taken this seat up


class Presence(StrEnum):
    HERE = "here"
    AWAY = "away"
    LONG_AWAY = "long_away"  # a bot may stand in, or for the host a guest may carry on
    STOOD_IN = "stood_in"


class DealCheck(StrEnum):
    WAITING = "waiting"
    FAIR = "fair"
    FAILED = "failed"
    UNCHECKED = "unchecked"  # this device missed the shuffle or the hand before, or a share did


class Remark(StrEnum):
    HELLO = "hello"
    WELL_PLAYED = "well_played"
    THANKS = "thanks"
    SORRY = "sorry"
    OOPS = "oops"
    YOUR_TURN = "your_turn"
    ONE_MOMENT = "one_moment"
    GOOD_GAME = "good_game"


class Said(NamedTuple):
    seat: Seat
    remark: Remark


class Status(NamedTuple):
    code: str  # as it is shown and read out
    stage: Stage
    problem: Problem | None
    is_connected: bool  # to at least one relay
    seat: Seat | None  # ours
    host: Seat | None
    rules: Rules
    players: Players  # a bot in each seat that no person has
    presence: tuple[Presence, ...]  # by seat
    friend_has_other_version: bool  # one has tried to join
    ready: frozenset[Seat] = frozenset()  # for the next hand
    has_started: bool = False  # the stage is LOBBY until the first deal, which may take a moment


class Session(Protocol):
    link: Link  # has updates once the stage is PLAYING, through rematches and changes of host

    @property
    def status(self) -> Status: ...

    def deal_check(self, hand_id: str) -> DealCheck: ...

    def heard(self) -> list[Said]:
        """What has been said since last asked, our own remarks included."""

    def take_seat(self, seat: Seat) -> None:
        """In the lobby, one that no person has."""

    def start(self) -> None:
        """For the host, in the lobby."""

    def say(self, remark: Remark) -> None: ...

    def stand_in(self, seat: Seat) -> None:
        """Let a bot play for a guest who is long away, until they return."""

    def carry_on(self) -> None:
        """Become the host in place of one who is long away, from the last finished hand."""

    def rematch(self) -> None:
        """Once the match has ended. Anyone may ask."""

    def close(self) -> None:
        """Disconnect, and keep the seat to come back to."""

    def leave(self) -> None:
        """Give the seat up for good. A host who leaves the lobby or an ended match finishes it."""
