"""The setup of a hand, which is settled before the deal: its rules, dealer and score."""

import re
from typing import Final, NamedTuple

from game.engine.errors import RulesError
from game.engine.record import VERSION
from game.engine.rules import Rules
from game.engine.scoring import Score, match_winner
from game.engine.seats import Seat, seat_named
from game.pasted.text import Line
from game.words import phrase

Fields = dict[str, list[Line]]  # each heading's value; only Actions runs over more than one line

_ON_SCREEN: Final = {
    "Plain 29": "last-trick",
    "With the pair": "royals",
    "Kerala 28": "twenty-eight",
}

# A side, any mark that sets it apart from its figure, and the figure: `NS 2`, `e/w: -1`, `NS - -2`.
SIDE_SCORE: Final = r"(n[-/]?s|e[-/]?w)( ?[:=,]? ?| ?:?- ?(?=[-+]))([-+]? ?\d{1,4})"
_BOTH_SCORES: Final = re.compile(f"{SIDE_SCORE}[ ,;/|-]*{SIDE_SCORE}")


class Preamble(NamedTuple):
    rules: Rules
    dealer: Seat
    score: Score


class _SideScore(NamedTuple):
    side: str
    separator: str
    figure: str

    @property
    def points(self) -> int:
        return int(self.figure.replace(" ", ""))

    @property
    def has_dash(self) -> bool:
        return "-" in self.separator + self.figure

    @property
    def is_set_apart_by_dash(self) -> bool:
        """Whether it has a dash that cannot be a minus: `NS - -2`, `NS - 0`."""
        return "-" in self.separator or (self.has_dash and self.points == 0)

    @property
    def has_loose_dash(self) -> bool:
        """Whether its minus could as well set the figure apart: `NS - 2`, `NS-2`, `NS:-2`."""
        if not self.figure.startswith("-") or self.separator.endswith(("-", "- ", "=", "= ", ": ")):
            return False
        return " " in self.figure or not self.separator.endswith(" ")


def setup_in(fields: Fields) -> Preamble:
    if "Version" in fields and (line := fields["Version"][0]).text != str(VERSION):
        raise line.error(f"this release reads version {VERSION}, not {line.text[:20]!r}")
    rules = _rules(fields["Rules"][0]) if "Rules" in fields else Rules()
    score = _score(fields["Score"][0], rules) if "Score" in fields else (0, 0)
    if "Dealer" not in fields:
        raise last_line(fields).error(
            "the record ends with no 'Dealer:' line", phrase("paste.missing", heading="Dealer:")
        )
    line = fields["Dealer"][0]
    dealer = seat_named(line.text)
    if dealer is None:
        raise line.error(f"the dealer must be South, West, North or East, not {line.text[:20]!r}")
    return Preamble(rules, dealer, score)


def last_line(fields: Fields) -> Line:
    return max(lines[-1] for lines in fields.values())


def rules_in(text: str) -> Rules:
    for name, preset in _ON_SCREEN.items():
        text = re.sub(rf"^\s*{name}\b", preset, text, flags=re.IGNORECASE)
    return Rules.parse(re.sub(r"[;()]", " ", text))


def is_score(text: str) -> bool:
    """Whether it gives a figure for each side."""
    return bool(_sides_in(text))


def _rules(line: Line) -> Rules:
    try:
        return rules_in(line.text)
    except RulesError as error:
        raise line.error(str(error)) from None


def _score(line: Line, rules: Rules) -> Score:
    sides = _sides_in(line.text)
    if not sides:
        raise line.error(f"the score must look like 'NS 2 EW -1', not {line.text[:30]!r}")
    score = _points(line, *sides), _points(line, *reversed(sides))
    if match_winner(rules, score) is not None:
        raise line.error(
            f"at this score the match to {rules.target} is already over", phrase("paste.over")
        )
    return score


def _points(line: Line, side: _SideScore, other: _SideScore) -> int:
    """A side's score. A lone dash is a minus, since a separator would be used for both sides."""
    if not (side.has_loose_dash and other.has_dash):
        return side.points
    if other.is_set_apart_by_dash or side.points == 0:
        return abs(side.points)
    ns, ew = sorted((side, other), key=lambda each: each.side, reverse=True)
    raise line.error(
        f"the score {line.text[:30]!r} is ambiguous, since a dash may or may not be a minus: "
        f"write 'NS {-ns.points} EW {-ew.points}' or 'NS {ns.points} EW {ew.points}'"
    )


def _sides_in(text: str) -> list[_SideScore]:
    """North-South's and then East-West's, or nothing unless there are both."""
    found = _BOTH_SCORES.fullmatch(text.lower())
    if not found:
        return []
    first, second = _SideScore(*found.groups()[:3]), _SideScore(*found.groups()[3:])
    if first.side[0] == second.side[0]:
        return []
    return [first, second] if first.side[0] == "n" else [second, first]
