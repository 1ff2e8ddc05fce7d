"""A room as the screens see it."""

from enum import StrEnum
from typing import Final, NamedTuple, Protocol

from game.engine.rules import Rules
from game.engine.scoring import Score
from game.engine.seats import Seat
from game.store.players import Players
from game.store.scoresheet import ScoreLine
from game.table.link import Link

IDLE_CHOICES: Final = (30, 60, 120, 0)  # in seconds; 0 is for ever
USUAL_IDLE: Final = 60


class Progress(StrEnum):
    CONNECTING = "connecting"
    LOBBY = "lobby"
    PLAYING = "playing"


class Problem(StrEnum):
    """Why this device is not at the table. All but the last clear by themselves if they can."""

    NO_RELAY = "no_relay"
    RELAY_REFUSED = "relay_refused"
    RELAY_LOGIN = "relay_login"
    NOT_FOUND = "not_found"  # a wrong code, or nobody has the room open
    NOBODY_AWAKE = "nobody_awake"  # the code is right
    FULL = "full"
    WE_ARE_OLDER = "we_are_older"
    THEY_ARE_OLDER = "they_are_older"
    OPEN_ELSEWHERE = "open_elsewhere"  # another tab or window has taken this seat up


class Presence(StrEnum):
    HERE = "here"
    AWAY = "away"
    STOOD_IN = "stood_in"  # a bot is playing their cards


class Remedy(StrEnum):
    """What a person can do about a wait."""

    STAND_IN = "stand-in"
    THROW_IN = "throw-in"
    END_MATCH = "end-match"


class Holdup(NamedTuple):
    """Whom the table is waiting for. With no seats, this device has reached nobody."""

    seats: tuple[Seat, ...]
    remedy: Remedy | None


class Cheat(StrEnum):
    RULE = "rule"  # a revoke, a false pair, or any other broken rule of play
    CARD = "card"
    TRUMP = "trump"
    SHUFFLE = "shuffle"
    SEED = "seed"
    WITHHELD = "withheld"
    TWO_GAMES = "two_games"
    FALSE_ALARM = "false_alarm"


class Spoilt(NamedTuple):
    """A hand that has no record: it was thrown in because someone left, or someone cheated."""

    blamed: tuple[Seat, ...]
    cheat: Cheat | None
    penalty: int
    reporter: Seat | None  # on whose word this rests, unless this device found it out itself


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
    progress: Progress = Progress.CONNECTING
    problem: Problem | None = None
    is_connected: bool = False  # to at least one relay
    seat: Seat | None = None  # ours
    host: Seat | None = None
    rules: Rules = Rules()
    idle_seconds: int = USUAL_IDLE
    score: Score = (0, 0)
    players: Players = ()  # a bot in each seat that no person has
    presence: tuple[Presence, ...] = ()  # by seat
    has_started: bool = False  # it is in the lobby until the first cards, which may take a moment
    holdup: Holdup | None = None
    stand_ins: tuple[tuple[Seat, Seat], ...] = ()  # whose cards went to whose device, this hand
    countdown: int | None = None  # the seconds until this device plays for its person
    is_automatic: bool = False  # it is doing so, until they touch it
    friend_has_other_version: bool = False
    is_out_of_date: bool = False  # and theirs is the newer


class Session(Protocol):
    @property
    def link(self) -> Link:
        """It has updates once the progress is PLAYING."""

    @property
    def status(self) -> Status: ...

    def spoilt(self, hand_id: str) -> Spoilt | None: ...

    def is_checked(self, hand_id: str) -> bool:
        """Whether this device opened that hand's cards itself, and found it fair."""

    def scoresheet(self) -> list[ScoreLine]: ...

    def heard(self) -> list[Said]:
        """What has been said since last asked, our own remarks included."""

    def take_seat(self, seat: Seat) -> None:
        """In the lobby, one that no person has."""

    def set_idle_seconds(self, seconds: int) -> None:
        """For the host."""

    def start(self) -> None:
        """For the host, in the lobby."""

    def say(self, remark: Remark) -> None: ...

    def touch(self) -> None:
        """The person is there, so their device stops playing for them."""

    def apply(self, remedy: Remedy) -> None:
        """The one that the status offers."""

    def rematch(self) -> None:
        """Once the match has ended. Anyone may ask."""

    def close(self) -> None:
        """Disconnect, and keep the seat to come back to."""

    def leave(self) -> None:
        """Give the seat up for good."""
