"""A hand as a link. It rides in the fragment, which a browser never sends to any server."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from enum import StrEnum
from typing import Final

from game.engine.errors import RecordError
from game.engine.hand import Hand
from game.engine.plain_text import MAX_BYTES
from game.engine.record import read_record, write_record
from game.engine.rules import Rules
from game.engine.seats import Seat, seat_named

MARK: Final = "#hand="
VERSION: Final = 2
MAX_LENGTH: Final = 4000


class LinkProblem(StrEnum):
    LONG = "long"
    NEWER = "newer"
    DAMAGED = "damaged"


class LinkError(ValueError):
    def __init__(self, problem: LinkProblem) -> None:
        super().__init__(problem)
        self.problem = problem


def version_for(rules: Rules) -> int:
    """The oldest that will do. An older release then opens what it can, and says why not."""
    return VERSION if rules.are_recent else 1


def link_to(site: str, hand: Hand, seat: Seat) -> str:
    packed = urlsafe_b64encode(zlib.compress(write_record(hand).encode(), 9)).decode().rstrip("=")
    return f"{site}{MARK}{version_for(hand.rules)}.{seat.name[0]}.{packed}"


def link_body(address: str, mark: str) -> str:
    """What follows the mark and the version."""
    text = address.partition(mark)[2].strip()
    if len(text) > MAX_LENGTH:
        raise LinkError(LinkProblem.LONG)
    given, _, body = text.partition(".")
    if given.isascii() and given.isdigit() and int(given) > VERSION:
        raise LinkError(LinkProblem.NEWER)
    if given not in map(str, range(1, VERSION + 1)):
        raise LinkError(LinkProblem.DAMAGED)
    return body


def read_link(address: str) -> tuple[Hand, Seat]:
    """The hand, and the seat that shared it."""
    initial, _, packed = link_body(address, MARK).partition(".")
    seat, unpacker = seat_named(initial), zlib.decompressobj()
    try:
        record = unpacker.decompress(urlsafe_b64decode(packed + "==="), MAX_BYTES)
        if seat is None or not unpacker.eof:
            raise LinkError(LinkProblem.DAMAGED)
        return read_record(record), seat
    except (ValueError, RecordError, zlib.error):
        raise LinkError(LinkProblem.DAMAGED) from None
