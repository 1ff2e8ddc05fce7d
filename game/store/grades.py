"""The coach's grade of each hand, and what the grades add up to."""

import re
from collections.abc import Iterable
from typing import Final, NamedTuple

HANDS_GRADED: Final = 500
_ENOUGH_TO_JUDGE: Final = 5  # decisions of a theme
_LINE: Final = re.compile(r"\d{1,12} [01] \d{1,2}( [a-z_]{1,24}:(100|\d{1,2})){0,60}", re.ASCII)


class HandGrade(NamedTuple):
    """It is stored as a line of text, so that hundreds load quickly."""

    time: int  # at which the hand was played, in seconds since 1970
    assisted: bool
    mistakes: int
    marks: tuple[tuple[str, int], ...]  # the theme and accuracy of each decision that mattered

    @property
    def line(self) -> str:
        marks = (f"{theme}:{accuracy}" for theme, accuracy in self.marks)
        return " ".join([f"{self.time} {int(self.assisted)} {self.mistakes}", *marks])

    @staticmethod
    def from_line(line: str) -> "HandGrade":
        time, assisted, mistakes, *words = line.split()
        marks = tuple((theme, int(figure)) for theme, figure in (w.split(":") for w in words))
        return HandGrade(int(time), assisted == "1", int(mistakes), marks)


class ThemeScore(NamedTuple):
    theme: str
    accuracy: int
    decisions: int


def is_grade(line: str) -> bool:
    return _LINE.fullmatch(line) is not None


def latest(lines: dict[str, str]) -> dict[str, str]:
    """As many grades as are kept, the oldest first."""
    ordered = sorted(lines.items(), key=lambda each: int(each[1].partition(" ")[0]))
    return dict(ordered[-HANDS_GRADED:])


def accuracy_of(grades: Iterable[HandGrade]) -> int | None:
    figures = [accuracy for grade in grades for _, accuracy in grade.marks]
    return round(sum(figures) / len(figures)) if figures else None


def by_theme(grades: Iterable[HandGrade]) -> list[ThemeScore]:
    """The themes that have come up often enough to judge, the weakest first."""
    figures: dict[str, list[int]] = {}
    for grade in grades:
        for theme, accuracy in grade.marks:
            figures.setdefault(theme, []).append(accuracy)
    scores = (
        ThemeScore(theme, round(sum(each) / len(each)), len(each))
        for theme, each in figures.items()
        if len(each) >= _ENOUGH_TO_JUDGE
    )
    return sorted(scores, key=lambda score: (score.accuracy, score.theme))
