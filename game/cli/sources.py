"""What a FILE argument can be: a file, `-` for standard input, or a link."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Final

from game.cli.errors import UsageError, shortened
from game.engine.errors import RecordError
from game.engine.hand import Hand
from game.engine.record import MAX_BYTES
from game.engine.seats import Seat
from game.online.invitation import TABLE_MARK
from game.pasted.whole import read_whole_record
from game.store.links import day_link, hand_link, progress_link, rules_link
from game.store.links.fragment import LinkError, LinkProblem

_LINK_PROBLEMS: Final = {
    LinkProblem.LONG: "is too long",
    LinkProblem.NEWER: "is from a newer version",
    LinkProblem.DAMAGED: "is damaged",
}
# The links that hold no hand, by their marks.
_OTHER_LINKS: Final = {
    TABLE_MARK: "an invitation to a table",
    day_link.MARK: "a link to a daily score",
    rules_link.MARK: "a link to a set of rules",
    progress_link.MARK: "a link to a player's progress",
}


def is_link(source: str) -> bool:
    """Whether it is one of the game's own links."""
    return any(mark in source for mark in (hand_link.MARK, *_OTHER_LINKS))


def load(source: str, read: Callable[[bytes], Hand] = read_whole_record) -> tuple[Hand, Seat]:
    """A hand, with the seat to see it from."""
    if hand_link.MARK in source:
        try:
            challenge = hand_link.read_challenge(source)
        except LinkError as error:
            raise UsageError(f"the link {_LINK_PROBLEMS[error.problem]}") from None
        return challenge.hand, challenge.seat
    for mark, what in _OTHER_LINKS.items():
        if mark in source:
            raise UsageError(f"this is {what}, and holds no hand: 'twentynine LINK' opens it")
    if source.lower().startswith(("http://", "https://")):
        raise UsageError(f"this link holds no hand, since it has no {hand_link.MARK}")
    try:
        return read(read_bytes(source, MAX_BYTES)), Seat.SOUTH
    except RecordError as error:
        raise UsageError(f"{_name_of(source)}: {error}") from None


def read_bytes(source: str, limit: int) -> bytes:
    """A file's bytes, up to one over the limit, so that a reader can tell what is too long."""
    try:
        if source != "-":
            with Path(source).open("rb") as file:
                return file.read(limit + 1)
        if sys.stdin is None:
            raise UsageError("standard input is closed")
        return sys.stdin.buffer.read(limit + 1)
    except OSError as error:
        raise UsageError(f"{_name_of(source)}: {error.strerror or error}") from None


def _name_of(source: str) -> str:
    return "standard input" if source == "-" else shortened(source)
