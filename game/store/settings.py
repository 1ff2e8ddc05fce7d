"""What the player has chosen."""

from enum import StrEnum
from typing import Any, Final, NamedTuple, Protocol

from game.bots.cast import Level
from game.codec import Data, decode
from game.engine.rules import Rules
from game.engine.seats import SEATS, Seat
from game.letters import tidy_text
from game.words import LANGUAGES

AUTOMATIC: Final = "auto"
NAME_LETTERS: Final = 16


class Speed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


class MotionSetting(StrEnum):
    AUTO = AUTOMATIC
    FULL = "full"
    REDUCED = "reduced"


class AutoPlay(StrEnum):
    """Which cards play themselves, when there is no other move."""

    NEVER = "never"
    LAST = "last"
    ALWAYS = "always"


# In the order that they go to people who have chosen none.
PORTRAITS: Final = (*(f"person-{number}" for number in (7, 1, 2, 3, 6, 5, 4, 8)), "lamp")
MOST_RULE_SETS: Final = 12
PACES: Final = {Speed.SLOW: 1.5, Speed.NORMAL: 1.0, Speed.FAST: 0.55, Speed.INSTANT: 0.0}
CHOICES: Final[dict[str, tuple[str, ...]]] = {
    "partner": tuple(Level),
    "opponents": tuple(Level),
    "language": (AUTOMATIC, *LANGUAGES),
    "speed": tuple(Speed),
    "motion": tuple(MotionSetting),
    "auto_play": tuple(AutoPlay),
    "cloth": ("teal", "indigo", "maroon", "green"),
    "card_back": ("madder", "indigo", "kantha", "peacock"),
}


class NamedRules(NamedTuple):
    name: str
    rules: Rules


class Settings(NamedTuple):
    rules: Rules = Rules()
    own_rules: Rules | None = None  # kept while a preset is in use
    partner: Level = Level.EXPERT
    opponents: Level = Level.NORMAL
    people: tuple[bool, ...] = (True, False, False, False)  # by seat
    names: tuple[str, ...] = ("", "", "", "")
    language: str = AUTOMATIC
    speed: Speed = Speed.NORMAL
    motion: MotionSetting = MotionSetting.AUTO
    sound: bool = True
    four_colour: bool = False
    confirm: bool = False
    coach: bool = True
    welcomed: bool = False
    faces: tuple[str, ...] = ("", "", "", "")  # people's portraits, where they have chosen one
    rule_sets: tuple[NamedRules, ...] = ()
    auto_play: AutoPlay = AutoPlay.LAST
    long_shots: bool = False  # whether a hopeless offer to go alone waits for an answer
    vibration: bool = True
    cloth: str = CHOICES["cloth"][0]
    card_back: str = CHOICES["card_back"][0]
    warned_of_loss: bool = False  # that this browser may clear the saves
    carried_in: str = ""  # the fingerprint of the last link to progress that was taken in
    running_count: bool = True  # whether the table shows the points taken so far


class HasSettings(Protocol):
    """As much of a profile as a screen needs."""

    settings: Settings

    def reload(self) -> Settings: ...

    def change(self, **changes: Any) -> None: ...

    def change_option(self, option: str, word: str) -> None: ...


def read_settings(data: Data) -> Settings:
    settings = decode(Settings, data)
    for name, choices in CHOICES.items():
        if getattr(settings, name) not in choices:
            raise ValueError(f"unknown {name} {getattr(settings, name)!r:.40}")
    by_seat = settings.people, settings.names, settings.faces
    if any(len(each) != len(SEATS) for each in by_seat) or not any(settings.people):
        raise ValueError("a table has four seats and at least one person")
    sets = tuple(each._replace(name=tidy_name(each.name)) for each in settings.rule_sets)
    return settings._replace(names=tuple(map(tidy_name, settings.names)), rule_sets=sets)


def own_seat(settings: Settings) -> Seat:
    """The first person's seat, since this is taken to be their device."""
    return SEATS[settings.people.index(True)]


def tidy_name(text: str) -> str:
    return tidy_text(text, NAME_LETTERS)
