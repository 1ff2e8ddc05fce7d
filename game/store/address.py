"""Settings that the page's address gives. They last for the visit, and are not stored."""

import re
from collections.abc import Iterable
from typing import Any, Final, NamedTuple

from game.engine.errors import RulesError
from game.engine.rules import OPTIONS, PRESETS, Rules, spell
from game.store.saves import GameKind
from game.store.settings import CHOICES
from game.words import Phrase, phrase

_LONGEST_SEED: Final = 64
_LONGEST_QUOTE: Final = 20
_SETTINGS_BY_PARAMETER: Final = {
    "level": ("partner", "opponents"),
    "lang": ("language",),
    **{name: (name,) for name in CHOICES},
}


class Overrides(NamedTuple):
    changes: dict[str, Any]
    seed: str | None
    errors: list[Phrase]

    @property
    def any_given(self) -> bool:
        return bool(self.changes or self.errors) or self.seed is not None


def read_query(query: str, rules: Rules) -> Overrides:
    """The settings in an address's query. Options without a preset apply to `rules`."""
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
                errors.append(_rules_problem(error))
    for name, settings in _SETTINGS_BY_PARAMETER.items():
        if name not in given:
            continue
        value, choices = given[name].lower(), CHOICES[settings[0]]
        if value in choices:
            changes |= dict.fromkeys(settings, choices[choices.index(value)])
        else:
            errors.append(_wrong_value(name, value, choices))
    return Overrides(changes, _seed(given["seed"]) if "seed" in given else None, errors)


def _seed(given: str) -> str:
    """The seed to use. One that names a daily deal is changed, so as not to show it in advance."""
    seed = given[:_LONGEST_SEED]
    return f"address/{seed}" if seed.startswith(f"{GameKind.DAILY}/") else seed


def _wrong_value(name: str, given: str, choices: Iterable[str]) -> Phrase:
    quoted = given[:_LONGEST_QUOTE]
    return phrase("address.value", name=name, given=quoted, choices=", ".join(choices))


def _rules_problem(error: RulesError) -> Phrase:
    if error.option:
        return _wrong_value(error.option, error.given, map(spell, OPTIONS[error.option]))
    return phrase("address.rules", given=error.given[:_LONGEST_QUOTE], choices=", ".join(PRESETS))


def _parameters(query: str) -> dict[str, str]:
    """A query's parameters. urllib would do this, and add 40 KB to every first visit."""

    def unescaped(escapes: re.Match[str]) -> str:
        return bytes.fromhex(escapes[0].replace("%", "")).decode(errors="replace")

    found = {}
    for part in query.replace("+", " ").split("&"):
        name, _, value = part.partition("=")
        if value := re.sub("(?:%[0-9a-fA-F]{2})+", unescaped, value).strip():
            found[name.lower()] = value
    return found
