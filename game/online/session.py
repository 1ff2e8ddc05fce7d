"""A room as the screens see it."""

from enum import StrEnum
from typing import Final, NamedTuple, Protocol

from game.bots.cast import Level
from game.engine.rules import Rules
from game.engine.scoring import Score
from game.engine.seats import Seat
from game.store.players import Players
from game.store.scoresheet import ScoreLine
from game.table.link import Link

IDLE_CHOICES: Final = (30, 60, 120, 0)  # in seconds; 0 is for ever
USUAL_IDLE: Final = 60
MOST_PEOPLE: Final = 8
LONGEST_LINE: Final = 60  # letters, of what is typed at the table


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
    REMOVED = "removed"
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
    HA_HA = "ha_ha"
    LUCKY = "lucky"
    NERVOUS = "nervous"
    WHY = "why"


class Thing(StrEnum):
    """What can be thrown at a portrait."""

    MARIGOLD = "marigold"
    HEART = "heart"
    TOMATO = "tomato"
    EGG = "egg"


class Saying(NamedTuple):
    """One of a set phrase, a typed line, or a thing thrown at a seat."""

    remark: Remark | None = None
    line: str = ""
    thrown: tuple[Thing, Seat] | None = None


class Guest(NamedTuple):
    """A member of the room."""

    key: bytes
    seat: Seat | None  # None for one who watches
    name: str
    face: str
    is_here: bool = True
    is_you: bool = False
    claims: Seat | None = None  # the seat of someone absent, which they say is their own


class Said(NamedTuple):
    by: Guest
    saying: Saying


class TallyRow(NamedTuple):
    """One person's matches: won and played, for tonight and for all time."""

    name: str
    face: str
    night: tuple[int, int]
    ever: tuple[int, int]


class Choices(NamedTuple):
    """What the host decides."""

    name: str = ""
    rules: Rules = Rules()
    partner: Level = Level.NORMAL
    opponents: Level = Level.NORMAL
    idle_seconds: int = USUAL_IDLE
    has_count: bool = True


class PastHand(NamedTuple):
    id: str
    record: str
    players: Players
    seat: Seat  # ours, or South if we had none


class Status(NamedTuple):
    code: str  # as it is shown and read out
    progress: Progress = Progress.CONNECTING
    problem: Problem | None = None
    is_connected: bool = False  # to at least one relay
    seat: Seat | None = None  # ours
    guests: tuple[Guest, ...] = ()
    host: Guest | None = None
    choices: Choices = Choices()
    is_open: bool = False  # to strangers
    score: Score = (0, 0)
    players: Players = ()  # a bot in each seat that no person has
    presence: tuple[Presence, ...] = ()  # by seat
    tally: tuple[TallyRow, ...] = ()
    can_sit: bool = False  # we are watching, and a bot has a seat
    can_give_way: bool = False  # someone is waiting, and the last match's losers are still seated
    has_started: bool = False  # it is in the lobby until the first cards, which may take a moment
    holdup: Holdup | None = None
    unready: tuple[Seat, ...] = ()  # who is still on the last hand's result
    stand_ins: tuple[tuple[Seat, Seat], ...] = ()  # whose cards went to whose device, this hand
    countdown: int | None = None  # the seconds until this device plays for its person
    is_automatic: bool = False  # it is doing so, until they touch it
    friend_has_other_version: bool = False
    is_out_of_date: bool = False  # and theirs is the newer

    @property
    def is_host(self) -> bool:
        return self.host is not None and self.host.is_you

    @property
    def has_a_player(self) -> bool:
        return any(guest.is_here and guest.seat is not None for guest in self.guests)

    @property
    def absent(self) -> list[Guest]:
        """Those who have a seat, and are not here."""
        return [guest for guest in self.guests if guest.seat is not None and not guest.is_here]

    @property
    def you(self) -> Guest | None:
        return next((guest for guest in self.guests if guest.is_you), None)


class Seating(Protocol):
    """What people can change about a room. Whatever is not theirs to change is left as it is."""

    def take_seat(self, seat: Seat) -> None:
        """In the lobby, a bot's seat, or another person's in exchange for ours."""

    def sit(self) -> None:
        """Any bot's seat, from the next deal."""

    def claim(self, seat: Seat) -> None:
        """Ask the table for an absent person's seat, as our own."""

    def admit(self, guest: Guest) -> None:
        """Agree to someone's claim."""

    def give_way(self) -> None:
        """The last match's losers get up for those who are waiting."""

    def shuffle_partners(self) -> None:
        """For the host, in the lobby, as are the rest."""

    def choose(self, choices: Choices) -> None: ...

    def remove(self, guest: Guest) -> None: ...

    def start(self) -> None: ...


class Session(Protocol):
    @property
    def link(self) -> Link:
        """It has updates once the progress is PLAYING."""

    @property
    def status(self) -> Status: ...

    @property
    def seating(self) -> Seating: ...

    def spoilt(self, hand_id: str) -> Spoilt | None: ...

    def is_checked(self, hand_id: str) -> bool:
        """Whether this device opened that hand's cards itself, and found it fair."""

    def scoresheet(self) -> list[ScoreLine]: ...

    def past_hands(self) -> list[PastHand]:
        """The latest first."""

    def heard(self) -> list[Said]:
        """What has been said since last asked, by us too."""

    def say(self, saying: Saying) -> bool:
        """Returns False if it comes too soon after the last."""

    def touch(self) -> None:
        """The person is there, so their device stops playing for them."""

    def apply(self, remedy: Remedy) -> None:
        """The one that the status offers."""

    def leave_result(self) -> None:
        """A match's result stays on this device until then, whatever the others go on to."""

    def close(self) -> None:
        """Disconnect, and keep the seat to come back to."""

    def leave(self) -> None:
        """Give the seat up for good."""
