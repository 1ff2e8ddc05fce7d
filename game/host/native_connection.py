"""One MQTT connection over a WebSocket. All that can block, DNS included, is on paho's thread."""

import secrets
import socket
import ssl
import threading
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from typing import Any, NamedTuple, Self
from urllib.parse import urlsplit

from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion, MQTTProtocolVersion

_PORTS = {"ws": 80, "wss": 443}
_STAGE_SECONDS = 4  # for each of TCP, TLS and the WebSocket's handshake
_KEEPALIVE_SECONDS = 30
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


class Message(NamedTuple):
    topic: str
    payload: bytes


class Event(Enum):
    CONNECTED = auto()
    ANSWERED = auto()
    ENDED = auto()


class Connection:
    """It tries once. `report` is called on paho's thread."""

    def __init__(
        self,
        address: Address,
        tls: ssl.SSLContext,
        report: Callable[["Connection", Event | Message], None],
    ) -> None:
        self._report = report
        self._is_wanted = True
        self._ended = threading.Event()
        self._client = client = Client(
            CallbackAPIVersion.VERSION2,
            client_id=secrets.token_hex(_ID_BYTES),
            protocol=MQTTProtocolVersion.MQTTv311,
            transport="websockets",
            reconnect_on_failure=False,
        )
        client.ws_set_options(address.path)
        if address.is_secure:
            client.tls_set_context(tls)
        client.connect_timeout = _STAGE_SECONDS
        client.on_socket_open = _send_without_delay
        client.on_connect = self._on_connect
        client.on_message = self._on_message
        client.on_unsubscribe = self._on_answer
        client.on_connect_fail = client.on_disconnect = self._on_end
        client.connect_async(address.host, address.port, _KEEPALIVE_SECONDS)
        client.loop_start()

    def subscribe(self, topic: str) -> None:
        self._client.subscribe(topic)

    def publish(self, topic: str, payload: bytes, retain: bool) -> None:
        self._client.publish(topic, payload, retain=retain)

    def ping(self) -> None:
        # paho has no public ping, and a broker must answer this just as well.
        self._client.unsubscribe("ping")

    def end(self) -> None:
        """After sending what has been published."""
        self._is_wanted = False
        self._client.disconnect()

    def hold_exit(self) -> None:
        """Python waits for this thread as it exits, and not for paho's."""
        threading.Thread(target=self._ended.wait, args=[_FAREWELL_SECONDS], daemon=False).start()

    def _on_connect(self, client: Client, _data: Any, _flags: Any, answer: Any, *_: Any) -> None:
        if not self._is_wanted:
            client.disconnect()
        elif not answer.is_failure:
            self._report(self, Event.CONNECTED)

    def _on_message(self, _client: Client, _data: Any, message: MQTTMessage) -> None:
        with suppress(UnicodeDecodeError):  # a topic that is not text
            self._report(self, Message(message.topic, bytes(message.payload)))

    def _on_answer(self, *_: Any) -> None:
        self._report(self, Event.ANSWERED)

    def _on_end(self, client: Client, *_: Any) -> None:
        client.disconnect()  # or paho would retry a first connection by itself
        # paho closes its last two sockets only once nothing refers to the client.
        client.on_connect = client.on_message = client.on_unsubscribe = None
        client.on_connect_fail = client.on_disconnect = None
        self._ended.set()
        self._report(self, Event.ENDED)


def _send_without_delay(_client: Client, _data: Any, websocket: Any) -> None:
    """paho's WebSocket has no setsockopt, so the socket beneath it is borrowed."""
    beneath = socket.socket(fileno=websocket.fileno())
    try:
        beneath.setblocking(False)
        beneath.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    finally:
        beneath.detach()
