"""A table's rules: the options, their values and the presets."""

from dataclasses import dataclass, fields, replace
from enum import IntEnum, StrEnum
from typing import Annotated, Any, Final, get_args

from game.engine.errors import RulesError
from game.engine.seats import Seat

MAX_BID: Final = 28
CARD_POINTS: Final = 28
OFF: Final = 0  # for an option that is otherwise a number

Value = int | bool | StrEnum


class Direction(StrEnum):
    CLOCKWISE = "clockwise"
    COUNTER = "counter"


class AuctionStyle(StrEnum):
    ROUNDS = "rounds"
    OPEN = "open"
    DUEL = "duel"


class NoBid(StrEnum):
    OPENER = "opener"
    DEALER = "dealer"
    REDEAL = "redeal"
    ALL_PASS = "all-pass"


class RevealRule(StrEnum):
    OPTIONAL = "optional"
    FORCED = "forced"


class CallerRule(StrEnum):
    FREE = "free"
    TRUMP = "trump"
    OVERTRUMP = "overtrump"


class Unrevealed(StrEnum):
    SCORE = "score"
    ANNUL = "annul"


class PairRule(StrEnum):
    OFF = "off"
    AFTER_WIN = "after-win"
    AFTER_REVEAL = "after-reveal"


class DoublingRule(StrEnum):
    OFF = "off"
    REDOUBLE = "redouble"
    SET = "set"


class Unlimited(IntEnum):
    ANY = 0  # for an option that is otherwise a lowest bid


class TrumpCard(StrEnum):
    NAMED = "named"
    HELD = "held"


class BidderLeads(StrEnum):
    ANY = "any"
    NOT_TRUMP = "not-trump"


class BidderPlays(StrEnum):
    ANY = "any"
    LAID = "laid"


class Undertrump(StrEnum):
    ANY = "any"
    BARRED = "barred"


class EarlyTrumps(StrEnum):
    COUNT = "count"
    POWERLESS = "powerless"


class Scoring(StrEnum):
    FLAT = "flat"
    TIERS = "tiers"


class Reverse(StrEnum):
    OFF = "off"
    NO_TRUMP = "no-trump"
    SUIT = "suit"


def spell(value: Value) -> str:
    """An option's value as a record writes it."""
    if value is Unlimited.ANY:
        return "any"
    return "on" if value is True else str(value or "off")


def _refusal(option: str, given: object) -> RulesError:
    words = [spell(value) for value in OPTIONS[option]]
    allowed = f"{words[0]} to {words[-1]}" if option == "target" else ", ".join(words)
    return RulesError(
        f"{option} cannot be {str(given)[:30]!r}: it takes {allowed}", str(given), option
    )


@dataclass(frozen=True)
class Rules:
    """A table's rules. Each field is an option, and its type gives the values.

    The defaults are the `last-trick` preset. docs/rules.md explains them all.
    """

    target: Annotated[int, range(2, 13)] = 6
    direction: Direction = Direction.CLOCKWISE
    min_bid: Annotated[int, range(14, 18)] = 16
    auction: AuctionStyle = AuctionStyle.ROUNDS
    no_bid: NoBid = NoBid.OPENER
    last_trick: bool = True
    double_from: Annotated[int, (OFF, 20, 21)] = 20
    reveal: RevealRule = RevealRule.OPTIONAL
    caller: CallerRule = CallerRule.TRUMP
    unrevealed: Unrevealed = Unrevealed.SCORE
    pair: PairRule = PairRule.OFF
    pair_limits: bool = False
    doubling: DoublingRule = DoublingRule.OFF
    seventh_card: bool = False
    no_trump: bool = False
    single_hand: bool = False
    under_half: bool = False
    all_tricks: bool = False
    redeal_pointless: bool = False
    redeal_jacks: bool = False
    redeal_trumpless: bool = False
    over_partner: Annotated[int, (Unlimited.ANY, 20)] = Unlimited.ANY
    trump_card: TrumpCard = TrumpCard.NAMED
    second_auction: Annotated[int, (OFF, 24)] = OFF
    bidder_leads: BidderLeads = BidderLeads.ANY
    early_trumps: EarlyTrumps = EarlyTrumps.COUNT
    scoring: Scoring = Scoring.FLAT
    reverse: Reverse = Reverse.OFF
    undertrump: Undertrump = Undertrump.ANY
    bidder_plays: BidderPlays = BidderPlays.ANY

    def __post_init__(self) -> None:
        for option, values in OPTIONS.items():
            given = getattr(self, option)
            if given not in values:
                raise _refusal(option, given)
            # A caller may give the plain word, as in Rules(auction="open").
            object.__setattr__(self, option, values[values.index(given)])

    @staticmethod
    def parse(text: str) -> "Rules":
        """Read a preset followed by any `option=value`, such as `royals target=4`."""
        words = "=".join(part.strip() for part in text.lower().split("="))
        parts = words.replace(",", " ").split()
        rules = Rules()
        if "-".join(parts[:2]) in PRESETS:
            parts[:2] = ["-".join(parts[:2])]
        if parts and "=" not in parts[0]:
            name = parts.pop(0).replace("_", "-")
            if name not in PRESETS:
                raise RulesError(f"unknown preset {name[:30]!r}: choose {', '.join(PRESETS)}", name)
            rules = PRESETS[name]
        given: dict[str, str] = {}
        for part in parts:
            option, equals, value = part.partition("=")
            if not equals:
                raise RulesError(f"{part[:30]!r} is not of the form option=value", part)
            option = option.replace("-", "_")
            if given.setdefault(option, value) != value:
                raise RulesError(f"{option} is given twice", part)
            rules = rules.having(option, value)
        return rules

    def having(self, option: str, word: str) -> "Rules":
        """These rules with one option changed to the value that `word` spells."""
        if option not in OPTIONS:
            raise RulesError(
                f"unknown option {option[:30]!r}: choose from {', '.join(OPTIONS)}", option
            )
        for value in OPTIONS[option]:
            if spell(value) == word.replace("_", "-"):
                change: dict[str, Any] = {option: value}
                return replace(self, **change)
        raise _refusal(option, word)

    def word(self, option: str) -> str:
        return spell(getattr(self, option))

    def changes_from(self, preset: str) -> list[str]:
        other = PRESETS[preset]
        return [name for name in OPTIONS if getattr(self, name) != getattr(other, name)]

    @property
    def preset(self) -> str:
        """The nearest preset."""
        return min(PRESETS, key=lambda name: len(self.changes_from(name)))

    def is_idle(self, option: str) -> bool:
        """Whether the other options leave this one with no effect, whatever its value."""
        match option:
            case "pair_limits":
                return self.pair is PairRule.OFF
            case "double_from":
                return self.scoring is Scoring.TIERS
            case "early_trumps":  # nobody discards before the reveal
                return self.reveal is RevealRule.FORCED
            case "bidder_plays":  # no card lies face down
                return self.trump_card is TrumpCard.NAMED and not self.seventh_card
            case "unrevealed":  # a card always lies face down, and turns by itself at the end
                has_no_trump = self.no_trump or self.reverse is Reverse.NO_TRUMP
                return self.trump_card is TrumpCard.HELD and not has_no_trump
        return False

    @property
    def is_custom(self) -> bool:
        """Whether they differ from every preset in more than the target."""
        return bool(set(self.changes_from(self.preset)) - {"target"})

    def __str__(self) -> str:
        preset = self.preset
        return " ".join([preset, *(f"{o}={self.word(o)}" for o in self.changes_from(preset))])

    def after(self, seat: Seat, steps: int = 1) -> Seat:
        """The seat so many turns on, in the direction of play."""
        return Seat(seat).clockwise(steps if self.direction is Direction.CLOCKWISE else -steps)

    def round_from(self, first: Seat) -> list[Seat]:
        """Every seat, in turn."""
        return [self.after(first, steps) for steps in range(len(Seat))]

    @property
    def total_points(self) -> int:
        return CARD_POINTS + 1 if self.last_trick else CARD_POINTS


def _values(declared: Any) -> tuple[Value, ...]:
    if declared is bool:
        return False, True
    return tuple(get_args(declared)[1] if get_args(declared) else declared)


# The record, the address, the House Rules screen and the random tests all read this.
OPTIONS: Final[dict[str, tuple[Value, ...]]] = {
    option.name: _values(option.type) for option in fields(Rules)
}

# House rules and How to play list the options so. Each comes after any that can leave it idle.
UNGROUPED: Final = ("target", "direction")
GROUPS: Final = {
    "bidding": ("min_bid", "auction", "no_bid", "over_partner", "second_auction"),
    "trump": ("trump_card", "seventh_card", "no_trump", "reverse", "bidder_leads"),
    "reveal": ("reveal", "caller", "bidder_plays", "early_trumps", "undertrump", "unrevealed"),
    "extras": ("pair", "pair_limits", "doubling", "single_hand"),
    "scoring": ("scoring", "double_from", "last_trick", "under_half", "all_tricks"),
    "redeals": ("redeal_pointless", "redeal_jacks", "redeal_trumpless"),
}

PRESETS: Final = {
    "last-trick": Rules(),
    "royals": Rules(
        min_bid=15,
        auction=AuctionStyle.OPEN,
        no_bid=NoBid.DEALER,
        last_trick=False,
        double_from=OFF,
        reveal=RevealRule.FORCED,
        caller=CallerRule.FREE,
        pair=PairRule.AFTER_WIN,
    ),
    "bangladesh": Rules(
        direction=Direction.COUNTER,
        auction=AuctionStyle.DUEL,
        no_bid=NoBid.REDEAL,
        last_trick=False,
        double_from=OFF,
        unrevealed=Unrevealed.ANNUL,
        pair=PairRule.AFTER_REVEAL,
        pair_limits=True,
        doubling=DoublingRule.REDOUBLE,
        seventh_card=True,
        no_trump=True,
        single_hand=True,
        redeal_pointless=True,
        redeal_jacks=True,
        redeal_trumpless=True,
    ),
    "contest": Rules(
        auction=AuctionStyle.DUEL,
        no_bid=NoBid.DEALER,
        last_trick=False,
        double_from=OFF,
        caller=CallerRule.OVERTRUMP,
        unrevealed=Unrevealed.ANNUL,
    ),
    "twenty-eight": Rules(
        direction=Direction.COUNTER,
        min_bid=14,
        auction=AuctionStyle.OPEN,
        last_trick=False,
        double_from=OFF,
        redeal_jacks=True,
        redeal_trumpless=True,
        over_partner=20,
        trump_card=TrumpCard.HELD,
        second_auction=24,
        bidder_leads=BidderLeads.NOT_TRUMP,
        early_trumps=EarlyTrumps.POWERLESS,
        scoring=Scoring.TIERS,
    ),
}
