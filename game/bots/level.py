"""The levels' names, apart from the bots themselves, which the menu does not need."""

from enum import StrEnum


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    EXPERT = "expert"
