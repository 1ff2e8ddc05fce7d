"""Named tuples as bytes: a JSON array, and then the raw bytes that it leaves out."""

import json
from io import BytesIO
from typing import Any

from game.codec import T, decode


def to_bytes(value: tuple[object, ...]) -> bytes:
    blobs: list[bytes] = []

    def set_aside(blob: bytes) -> dict[str, int]:
        blobs.append(blob)
        return {"": len(blob)}

    text = json.dumps(value, default=set_aside, separators=(",", ":"))
    return b"".join([text.encode(), b"\n", *blobs])


def from_bytes(kind: type[T], data: bytes) -> T:
    """Raises ValueError unless it is what `to_bytes` gives for that kind."""
    text, _, rest = data.partition(b"\n")
    blobs = BytesIO(rest)

    def take_back(marker: dict[str, Any]) -> bytes:
        return blobs.read(decode(int, marker.get("")))

    try:
        return decode(kind, json.loads(text, object_hook=take_back))
    except (RecursionError, OverflowError) as error:
        raise ValueError(str(error)) from None
