"""The window's link to one relay, which is made again whenever it fails or falls silent."""

import asyncio
import ssl
from collections.abc import Callable
from contextlib import suppress

from game.host.native_connection import Address, Connection, Event, Message

LARGEST_MESSAGE = 64 * 1024

# Waits are counted in ticks, so that a stall of the loop is not taken for the relay's silence.
_TICK_SECONDS = 0.5
_RETRY_TICKS = 2  # from the start of one attempt to the start of the next
_CONNECT_TICKS = 20
_QUIET_TICKS = 6  # after this much silence the relay is asked for a sign of life
_ANSWER_TICKS = 5


class NativeRelay:
    """One whose address is not a WebSocket's never comes up."""

    def __init__(
        self,
        url: str,
        tls: ssl.SSLContext,
        received: Callable[[str, bytes], object],
        changed: Callable[[], object],
    ) -> None:
        self.is_up = False
        self._tls, self._received, self._changed = tls, received, changed
        self._loop = asyncio.get_running_loop()
        self._topics: set[str] = set()
        self._connection: Connection | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._age, self._silence = _RETRY_TICKS, 0
        if address := Address.parse(url):
            self._tick(address)

    def subscribe(self, topic: str) -> None:
        self._topics.add(topic)
        if self._connection and self.is_up:
            self._connection.subscribe(topic)

    def publish(self, topic: str, message: bytes, retain: bool = False) -> None:
        if self._connection and self.is_up and len(message) <= LARGEST_MESSAGE:
            self._connection.publish(topic, message, retain)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._connection and self.is_up:
            self._connection.hold_exit()
        self.is_up = False
        self._drop()

    def _tick(self, address: Address) -> None:
        self._timer = self._loop.call_later(_TICK_SECONDS, self._tick, address)
        self._age += 1
        self._silence += 1
        if self._connection is None:
            if self._age >= _RETRY_TICKS:
                self._age = 0
                self._connection = Connection(address, self._tls, self._hand_to_loop)
        elif not self.is_up:
            if self._age >= _CONNECT_TICKS:
                self._drop()
        elif self._silence == _QUIET_TICKS:
            self._connection.ping()
        elif self._silence >= _QUIET_TICKS + _ANSWER_TICKS:
            self._drop()

    def _hand_to_loop(self, source: Connection, event: Event | Message) -> None:
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(self._hear, source, event)

    def _hear(self, source: Connection, event: Event | Message) -> None:
        if source is not self._connection:
            return
        self._silence = 0
        match event:
            case Message(topic, payload) if len(payload) <= LARGEST_MESSAGE:
                self._received(topic, payload)
            case Event.CONNECTED:
                for topic in self._topics:
                    source.subscribe(topic)
                self.is_up = True
                self._changed()
            case Event.ENDED:
                self._drop()

    def _drop(self) -> None:
        if self._connection:
            self._connection.end()
            self._connection = None
        if self.is_up:
            self.is_up = False
            self._changed()
