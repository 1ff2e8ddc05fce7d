"""A hand as a link. It rides in the fragment, which a browser never sends to any server."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Final

from game.engine.errors import RecordError
from game.engine.hand import Hand
from game.engine.record import read_record, write_record
from game.engine.seats import SEATS, seat_named
from game.engine.typed import MAX_BYTES

MARK: Final = "#hand="
VERSION: Final = "1"
MAX_LENGTH: Final = 4000


class LinkError(ValueError):
    """Its argument is why: `long`, `newer` or `damaged`."""


def link_to(site: str, hand: Hand, seat: int) -> str:
    packed = urlsafe_b64encode(zlib.compress(write_record(hand).encode(), 9)).decode().rstrip("=")
    return f"{site}{MARK}{VERSION}.{SEATS[seat][0]}.{packed}"


def read_link(address: str) -> tuple[Hand, int]:
    """The hand, and the seat that shared it."""
    text = address.partition(MARK)[2].strip()
    if len(text) > MAX_LENGTH:
        raise LinkError("long")
    version, _, rest = text.partition(".")
    if version.isascii() and version.isdigit() and int(version) > int(VERSION):
        raise LinkError("newer")
    initial, _, packed = rest.partition(".")
    seat, unpacker = seat_named(initial), zlib.decompressobj()
    try:
        record = unpacker.decompress(urlsafe_b64decode(packed + "==="), MAX_BYTES)
        if version != VERSION or seat is None or not unpacker.eof:
            raise LinkError("damaged")
        return read_record(record), seat
    except (ValueError, RecordError, zlib.error):
        raise LinkError("damaged") from None
