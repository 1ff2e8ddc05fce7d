"""The rules of Twenty-Nine. The names below are the project's public Python surface."""

from game.engine.errors import IllegalActionError, RecordError, RulesError
from game.engine.hand import Hand
from game.engine.position import position
from game.engine.record import read_record, write_record
from game.engine.rules import Rules

__all__ = [
    "Hand",
    "IllegalActionError",
    "RecordError",
    "Rules",
    "RulesError",
    "position",
    "read_record",
    "write_record",
]
