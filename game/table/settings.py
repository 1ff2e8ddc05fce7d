"""What the player has chosen, and what an address may preset."""

import re
from typing import Any, Final, NamedTuple

from game.bots.levels import LEVELS
from game.engine.errors import RulesError
from game.engine.rules import OPTIONS, PRESETS, Rules
from game.table.shelf import Data, one_of, typed
from game.words import LANGUAGES

SPEEDS: Final = {"slow": 1.5, "normal": 1.0, "fast": 0.55, "instant": 0.0}  # times the usual pause
NAME_LENGTH: Final = 16
CHOICES: Final[dict[str, tuple[str, ...]]] = {
    "partner": LEVELS,
    "opponents": LEVELS,
    "language": ("auto", *LANGUAGES),
    "speed": tuple(SPEEDS),
    "motion": ("auto", "full", "reduced"),
}
SWITCHES: Final = ("sound", "four_colour", "confirm", "coach")


class Settings(NamedTuple):
    rules: Rules = PRESETS["last-trick"]
    own_rules: Rules | None = None  # kept while a preset is in use
    partner: str = "expert"
    opponents: str = "normal"
    people: tuple[bool, ...] = (True, False, False, False)
    names: tuple[str, ...] = ("", "", "", "")
    language: str = "auto"
    speed: str = "normal"
    motion: str = "auto"
    sound: bool = True
    four_colour: bool = False
    confirm: bool = False
    coach: bool = True
    welcomed: bool = False

    def to_data(self) -> Data:
        own = str(self.own_rules) if self.own_rules else None
        return {**self._asdict(), "rules": str(self.rules), "own_rules": own}

    @staticmethod
    def from_data(data: Data) -> "Settings":
        data = {**Settings().to_data(), **data}
        values: dict[str, Any] = {name: one_of(data[name], CHOICES[name]) for name in CHOICES}
        values |= {name: typed(data[name], bool) for name in (*SWITCHES, "welcomed")}
        for name in ("rules", "own_rules"):
            if name == "rules" or data[name] is not None:
                values[name] = Rules.parse(typed(data[name], str))
        people = tuple(typed(person, bool) for person in data["people"])
        names = tuple(tidy_name(typed(name, str)) for name in data["names"])
        if len(people) != 4 or len(names) != 4 or not any(people):
            raise ValueError("a table has four seats and at least one person")
        return Settings(people=people, names=names, **values)


def tidy_name(text: str) -> str:
    joiners = "\u200c\u200d"  # Bengali and Hindi spelling needs these
    return "".join(c for c in text if c.isprintable() or c in joiners).lstrip()[:NAME_LENGTH]


def _parameters(query: str) -> dict[str, str]:
    """urllib would do this, and add 40 KB to every first visit."""

    def unescaped(escapes: re.Match[str]) -> str:
        return bytes.fromhex(escapes[0].replace("%", "")).decode(errors="replace")

    found = {}
    for part in query.replace("+", " ").split("&"):
        name, _, value = part.partition("=")
        if value := re.sub("(?:%[0-9a-fA-F]{2})+", unescaped, value).strip():
            found[name.lower()] = value
    return found


class Presets(NamedTuple):
    """From an address's query. They last for the visit, and are not stored."""

    changes: dict[str, Any]
    seed: str | None
    errors: list[str]

    @property
    def given(self) -> bool:
        return bool(self.changes or self.errors) or self.seed is not None

    @staticmethod
    def parse(query: str, rules: Rules) -> "Presets":
        given = _parameters(query)
        changes: dict[str, Any] = {}
        errors = []
        for name in ("rules", *OPTIONS):
            if name in given:
                try:
                    value = given[name].lower()
                    rules = Rules.parse(value) if name == "rules" else rules.having(name, value)
                    changes["rules"] = rules
                except RulesError as error:
                    errors.append(str(error))
        targets = {"level": ("partner", "opponents"), "lang": ("language",)}
        for name, settings in (targets | {name: (name,) for name in CHOICES}).items():
            if name not in given:
                continue
            value, choices = given[name].lower(), CHOICES[settings[0]]
            if value in choices:
                changes |= dict.fromkeys(settings, value)
            else:
                errors.append(f"{name} cannot be {value[:30]!r}: it takes {', '.join(choices)}")
        return Presets(changes, given["seed"][:64] if "seed" in given else None, errors)
