"""A table's rules: the options, their values and the presets."""

from dataclasses import dataclass, replace
from typing import Any, Final

from game.engine.errors import RulesError

Value = int | str | bool
_SWITCH: Final = (False, True)

# Every option and its values. The record, the address and the House Rules screen read this.
OPTIONS: Final[dict[str, tuple[Value, ...]]] = {
    "target": tuple(range(2, 13)),
    "direction": ("clockwise", "counter"),
    "min_bid": (15, 16, 17),
    "auction": ("rounds", "open", "duel"),
    "no_bid": ("opener", "dealer", "redeal"),
    "last_trick": _SWITCH,
    "double_from": (0, 20, 21),
    "reveal": ("optional", "forced"),
    "caller": ("free", "trump", "overtrump"),
    "unrevealed": ("score", "annul"),
    "pair": ("off", "after-win", "after-reveal"),
    "pair_limits": _SWITCH,
    "doubling": ("off", "redouble", "set"),
    "seventh_card": _SWITCH,
    "no_trump": _SWITCH,
    "single_hand": _SWITCH,
    "under_half": _SWITCH,
    "all_tricks": _SWITCH,
    "redeal_pointless": _SWITCH,
    "redeal_jacks": _SWITCH,
    "redeal_trumpless": _SWITCH,
}
MAX_BID: Final = 28


def spell(value: Value) -> str:
    """An option's value as a record writes it."""
    return "on" if value is True else str(value or "off")


def _refusal(option: str, given: object) -> RulesError:
    words = [spell(value) for value in OPTIONS[option]]
    allowed = f"{words[0]} to {words[-1]}" if option == "target" else ", ".join(words)
    return RulesError(f"{option} cannot be {str(given)[:30]!r}: it takes {allowed}")


@dataclass(frozen=True)
class Rules:
    """The defaults are the `last-trick` preset. docs/rules.md explains each option."""

    target: int = 6
    direction: str = "clockwise"
    min_bid: int = 16
    auction: str = "rounds"
    no_bid: str = "opener"
    last_trick: bool = True
    double_from: int = 20  # 0 is off
    reveal: str = "optional"
    caller: str = "trump"
    unrevealed: str = "score"
    pair: str = "off"
    pair_limits: bool = False
    doubling: str = "off"
    seventh_card: bool = False
    no_trump: bool = False
    single_hand: bool = False
    under_half: bool = False
    all_tricks: bool = False
    redeal_pointless: bool = False
    redeal_jacks: bool = False
    redeal_trumpless: bool = False

    def __post_init__(self) -> None:
        for option, values in OPTIONS.items():
            if getattr(self, option) not in values:
                raise _refusal(option, getattr(self, option))

    @staticmethod
    def parse(text: str) -> "Rules":
        """Read a preset followed by any `option=value`, such as `royals target=4`."""
        words = "=".join(part.strip() for part in text.lower().split("="))
        parts = words.replace(",", " ").split()
        rules = Rules()
        if parts[:2] == ["last", "trick"]:
            parts = parts[2:]
        elif parts and "=" not in parts[0]:
            name = parts.pop(0).replace("_", "-")
            if name not in PRESETS:
                raise RulesError(f"unknown preset {name[:30]!r}: choose {', '.join(PRESETS)}")
            rules = PRESETS[name]
        given: dict[str, str] = {}
        for part in parts:
            option, equals, value = part.partition("=")
            if not equals:
                raise RulesError(f"{part[:30]!r} is not of the form option=value")
            option = option.replace("-", "_")
            if given.setdefault(option, value) != value:
                raise RulesError(f"{option} is given twice")
            rules = rules.having(option, value)
        return rules

    def having(self, option: str, word: str) -> "Rules":
        """These rules with one option changed to the value that `word` spells."""
        if option not in OPTIONS:
            raise RulesError(f"unknown option {option[:30]!r}: choose from {', '.join(OPTIONS)}")
        for value in OPTIONS[option]:
            if spell(value) == word.replace("_", "-"):
                change: dict[str, Any] = {option: value}
                return replace(self, **change)
        raise _refusal(option, word)

    def word(self, option: str) -> str:
        return spell(getattr(self, option))

    def changes_from(self, preset: str) -> list[str]:
        return [name for name in OPTIONS if self.word(name) != PRESETS[preset].word(name)]

    @property
    def preset(self) -> str:
        """The nearest preset."""
        return min(PRESETS, key=lambda name: len(self.changes_from(name)))

    def __str__(self) -> str:
        preset = self.preset
        return " ".join([preset, *(f"{o}={self.word(o)}" for o in self.changes_from(preset))])

    def after(self, seat: int, steps: int = 1) -> int:
        """The seat so many turns on, in the direction of play."""
        return (seat + steps if self.direction == "clockwise" else seat - steps) & 3

    @property
    def total_points(self) -> int:
        return 29 if self.last_trick else 28


PRESETS: Final = {
    "last-trick": Rules(),
    "royals": Rules(
        min_bid=15,
        auction="open",
        no_bid="dealer",
        last_trick=False,
        double_from=0,
        reveal="forced",
        caller="free",
        pair="after-win",
    ),
    "bangladesh": Rules(
        direction="counter",
        auction="duel",
        no_bid="redeal",
        last_trick=False,
        double_from=0,
        unrevealed="annul",
        pair="after-reveal",
        pair_limits=True,
        doubling="redouble",
        seventh_card=True,
        no_trump=True,
        single_hand=True,
        redeal_pointless=True,
        redeal_jacks=True,
        redeal_trumpless=True,
    ),
    "contest": Rules(
        auction="duel",
        no_bid="dealer",
        last_trick=False,
        double_from=0,
        caller="overtrump",
        unrevealed="annul",
    ),
}
