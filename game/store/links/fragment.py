"""What all links share. Each rides in the fragment, which a browser never sends to any server."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from enum import StrEnum
from typing import Final

MAX_LENGTH: Final = 4000


class LinkProblem(StrEnum):
    LONG = "long"
    NEWER = "newer"
    DAMAGED = "damaged"


class LinkError(ValueError):
    def __init__(self, problem: LinkProblem) -> None:
        super().__init__(problem)
        self.problem = problem


def link_body(address: str, mark: str, version: int, longest: int = MAX_LENGTH) -> str:
    """What follows the mark and the version, which may be an earlier one."""
    text = address.partition(mark)[2].strip()
    if len(text) > longest:
        raise LinkError(LinkProblem.LONG)
    given, _, body = text.partition(".")
    if given in map(str, range(1, version + 1)):
        return body
    is_newer = given.isascii() and given.isdigit() and not given.startswith("0")
    raise LinkError(LinkProblem.NEWER if is_newer else LinkProblem.DAMAGED)


def packed(text: str) -> str:
    return urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def unpacked(body: str, most_bytes: int) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(urlsafe_b64decode(body + "==="), most_bytes)
    except (ValueError, zlib.error):
        raise LinkError(LinkProblem.DAMAGED) from None
    if not unpacker.eof:
        raise LinkError(LinkProblem.DAMAGED)
    return data
