"""The levels, the tempers and the nine characters. The menu needs these, and not the bots."""

from enum import StrEnum
from typing import Final, NamedTuple


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    EXPERT = "expert"


class Temper(StrEnum):
    CAREFUL = "careful"
    STEADY = "steady"
    BOLD = "bold"

    @property
    def boldness(self) -> int:
        return {Temper.CAREFUL: -1, Temper.STEADY: 0, Temper.BOLD: 1}[self]


class Character(NamedTuple):
    face: str  # its id, in saves, words and art alike
    level: Level
    temper: Temper


_FACES: Final = {
    Level.EASY: ("rabbit", "goat", "monkey"),
    Level.NORMAL: ("tortoise", "cat", "peacock"),
    Level.EXPERT: ("owl", "elephant", "tiger"),
}
CAST: Final = {
    face: Character(face, level, temper)
    for level, faces in _FACES.items()
    for face, temper in zip(faces, Temper, strict=True)
}


def temper_of(face: str) -> Temper:
    return CAST[face].temper if face in CAST else Temper.STEADY
