"""The rules of Twenty-Nine. The names below are the project's public Python surface."""

from game.engine.errors import IllegalActionError, RecordError, RulesError
from game.engine.hand import Hand
from game.engine.position import position
from game.engine.record import write_record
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


def read_record(data: str | bytes, *, position_only: bool = False) -> Hand:
    """Replay a record, however it was typed or pasted. Anything wrong raises RecordError."""
    # Imported here, since that reader stands above the engine and the game never needs it.
    from game.pasted.whole import read_whole_record

    return read_whole_record(data, position_only=position_only)
