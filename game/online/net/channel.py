"""Packets in and out, sealed under the room's code.

So that any two releases can tell which is older, these never change: the stretching, the topic,
the sealing, and the version as the first byte under the seal.
"""

import os
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Final, NamedTuple

from game.host.network import Network
from game.online.identity import digest
from game.online.net.messages import Packet
from game.online.net.relays import Relays
from game.online.wire import from_bytes, to_bytes

VERSION: Final = 3
LARGEST_MESSAGE: Final = 64_000
_LARGEST_PACKET: Final = 200_000
_SALT: Final = b"twenty-nine room"
_NONCE_BYTES: Final = 24
_RAW: Final = -15  # deflate, with no header or checksum
# Packets are too short to compress alone, so deflate starts from a usual move and heartbeat.
# A change to this needs a new VERSION.
_USUAL: Final = (
    b'[null,[],false,[[{"":16},0,4,0,{"":16},"pass",{"":33},false,{"":64}]],null]'
    b'[[{"":32},[1798500000,10],10,{"":16},{"":8},false,{"":0},null,null,null,{"":64}],'
    b"[],false,[],null]"
)


class Listener(NamedTuple):
    packet: Callable[[Packet, str], object]  # with the relay that it came by
    other_version: Callable[[int], object]
    relays_changed: Callable[[], object]


class Channel:
    def __init__(
        self, network: Network, urls: Sequence[str], code: str, listener: Listener
    ) -> None:
        self._sodium, self._listener = network.sodium, listener
        stretched = self._sodium.stretch(code.replace("-", "").encode(), _SALT)
        self._key = digest("key", key=stretched)
        topic = f"29/{digest('topic', key=stretched, size=6).hex()}"
        self.relays = Relays(network, urls, topic, self._receive, listener.relays_changed)

    def send(self, packet: Packet, urls: Sequence[str]) -> None:
        self.relays.publish(self._sealed(packet), urls)

    def leave_sign(self, is_wanted: bool) -> None:
        """An empty packet that relays retain. It tells a right code from a wrong one."""
        self.relays.retain(self._sealed(Packet()) if is_wanted else b"")

    def _sealed(self, packet: Packet) -> bytes:
        nonce = os.urandom(_NONCE_BYTES)
        return nonce + self._sodium.seal(self._key, nonce, bytes([VERSION]) + _deflated(packet))

    def _receive(self, url: str, message: bytes) -> None:
        """Anyone can publish anything on a public relay. Junk costs one check of the seal."""
        packet = None
        if _NONCE_BYTES < len(message) <= LARGEST_MESSAGE:
            with suppress(ValueError, zlib.error):
                nonce, sealed = message[:_NONCE_BYTES], message[_NONCE_BYTES:]
                packet = self._unpacked(self._sodium.unseal(self._key, nonce, sealed))
        if packet is not None:
            self._listener.packet(packet, url)

    def _unpacked(self, plain: bytes) -> Packet | None:
        if plain and plain[0] != VERSION:
            self._listener.other_version(plain[0])
            return None
        return from_bytes(Packet, inflated(plain[1:]))


def inflated(packed: bytes) -> bytes:
    inflater = zlib.decompressobj(_RAW, _USUAL)
    text = inflater.decompress(packed, _LARGEST_PACKET)
    return text + b"\n" + inflater.unused_data


def _deflated(packet: Packet) -> bytes:
    """Keys and signatures do not compress, so they follow the text as they are."""
    text, _, blobs = to_bytes(packet).partition(b"\n")
    deflater = zlib.compressobj(wbits=_RAW, zdict=_USUAL)
    return deflater.compress(text) + deflater.flush() + blobs
