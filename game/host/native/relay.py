"""The window's link to one relay: MQTT over a WebSocket, by paho.

All that can block, DNS included, is on paho's thread. It reconnects by itself.
"""

import asyncio
import secrets
import socket
import ssl
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, Self
from urllib.parse import urlsplit

from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion, MQTTProtocolVersion

LARGEST_MESSAGE = 64 * 1024

_PORTS = {"ws": 80, "wss": 443}
_RETRY_SECONDS = 1
_KEEPALIVE_SECONDS = 5  # a quiet relay is pinged after this long, and has as long to answer
_FAREWELL_SECONDS = 1
_ID_BYTES = 11  # in hexadecimal, under the 23 letters that every broker must take


class Address(NamedTuple):
    host: str
    port: int
    path: str
    is_secure: bool

    @classmethod
    def parse(cls, url: str) -> Self | None:
        try:
            parts = urlsplit(url)
            host, port = (parts.hostname or "").encode("idna").decode(), parts.port
        except ValueError:
            return None
        if parts.scheme not in _PORTS or not host or port == 0:
            return None
        path = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
        return cls(host, port or _PORTS[parts.scheme], path, parts.scheme == "wss")


class NativeRelay:
    """A `Relay`. One whose address is not a WebSocket's never comes up."""

    def __init__(
        self,
        url: str,
        tls: ssl.SSLContext,
        received: Callable[[str, bytes], object],
        changed: Callable[[], object],
    ) -> None:
        self.is_up = self._is_closed = False
        self._received, self._changed = received, changed
        self._loop = asyncio.get_running_loop()
        self._topics: set[str] = set()
        self._ended = threading.Event()
        self._client = client = Client(
            CallbackAPIVersion.VERSION2,
            client_id=secrets.token_hex(_ID_BYTES),
            protocol=MQTTProtocolVersion.MQTTv311,
            transport="websockets",
        )
        client.on_socket_open = _send_without_delay
        client.on_connect, client.on_message = self._on_connect, self._on_message
        client.on_connect_fail = client.on_disconnect = self._on_end
        client.reconnect_delay_set(_RETRY_SECONDS, _RETRY_SECONDS)
        if address := Address.parse(url):
            client.ws_set_options(address.path)
            if address.is_secure:
                client.tls_set_context(tls)
            client.connect_async(address.host, address.port, _KEEPALIVE_SECONDS)
            client.loop_start()

    def subscribe(self, topic: str) -> None:
        self._topics.add(topic)
        if self.is_up:
            self._client.subscribe(topic)

    def publish(self, topic: str, message: bytes, retain: bool = False) -> None:
        if self.is_up and len(message) <= LARGEST_MESSAGE:
            self._client.publish(topic, message, retain=retain)

    def close(self) -> None:
        if self.is_up:  # Python waits for this thread as it exits, and not for paho's
            threading.Thread(
                target=self._ended.wait, args=[_FAREWELL_SECONDS], daemon=False
            ).start()
        self.is_up, self._is_closed = False, True
        self._client.disconnect()

    def _change(self, is_up: bool) -> None:
        if self._is_closed or is_up == self.is_up:
            return
        self.is_up = is_up
        if is_up:
            for topic in self._topics:
                self._client.subscribe(topic)
        self._changed()

    def _hear(self, topic: str, message: bytes) -> None:
        if not self._is_closed and len(message) <= LARGEST_MESSAGE:
            self._received(topic, message)

    # The rest is called on paho's thread.

    def _on_connect(self, client: Client, _data: Any, _flags: Any, answer: Any, *_: Any) -> None:
        if self._is_closed:  # while it was connecting
            client.disconnect()
        elif not answer.is_failure:
            self._call_on_loop(self._change, True)

    def _on_message(self, _client: Client, _data: Any, message: MQTTMessage) -> None:
        with suppress(UnicodeDecodeError):  # a topic that is not text
            self._call_on_loop(self._hear, message.topic, bytes(message.payload))

    def _on_end(self, client: Client, *_: Any) -> None:
        self._call_on_loop(self._change, False)
        if self._is_closed:
            client.loop_stop()
            # paho closes its last two sockets only once nothing refers to the client.
            client.on_connect = client.on_message = None
            client.on_connect_fail = client.on_disconnect = None
            self._ended.set()

    def _call_on_loop(self, call: Callable[..., None], *arguments: object) -> None:
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(call, *arguments)


def _send_without_delay(_client: Client, _data: Any, websocket: Any) -> None:
    """paho's WebSocket has no setsockopt, so the socket beneath it is borrowed."""
    beneath = socket.socket(fileno=websocket.fileno())
    try:
        beneath.setblocking(False)
        beneath.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    finally:
        beneath.detach()
