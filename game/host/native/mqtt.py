"""The window's connection to a relay: MQTT over a WebSocket, by paho.

All that can block, DNS included, is on paho's thread.
"""

import asyncio
import socket
import ssl
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, Self
from urllib.parse import urlsplit

from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion, MQTTProtocolVersion

from game.host.relay import KEEPALIVE, LARGEST_MESSAGE, TICK, Events, Login, MqttRelay

_PORTS = {"ws": 80, "wss": 443}
_FAREWELL_SECONDS = 5
_CONNACK_CODES = {0: 0, 134: 4, 135: 5}  # paho gives MQTT 5's numbers
_UNAVAILABLE = 3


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


def start_clock(relay: MqttRelay) -> Callable[[], object]:
    loop = asyncio.get_running_loop()
    timer: asyncio.TimerHandle

    def tick() -> None:
        nonlocal timer
        timer = loop.call_later(TICK, tick)
        relay.tick()

    timer = loop.call_later(TICK, tick)
    return lambda: timer.cancel()


class PahoConnection:
    """An `MqttConnection`. One whose address is not a WebSocket's is lost at once."""

    def __init__(self, tls: ssl.SSLContext, url: str, login: Login, events: Events) -> None:
        self._events, self._loop = events, asyncio.get_running_loop()
        self._is_closed = False
        self._ended = threading.Event()
        self._topics: list[str] = []
        self._client = client = Client(
            CallbackAPIVersion.VERSION2,
            client_id=login.client_id,
            protocol=MQTTProtocolVersion.MQTTv311,
            transport="websockets",
            reconnect_on_failure=False,
        )
        address = Address.parse(url)
        if not address:
            self._report(events.on_lost)
            return
        client.connect_timeout = KEEPALIVE  # the relay has its own, shorter deadline
        client.username_pw_set(login.user, login.password)
        client.on_socket_open = _send_without_delay
        client.on_connect, client.on_subscribe = self._on_connect, self._on_subscribe
        client.on_message = self._on_message
        client.on_unsubscribe = _hang_up
        client.on_connect_fail = client.on_disconnect = self._on_end
        client.ws_set_options(address.path)
        if address.is_secure:
            client.tls_set_context(tls)
        client.connect_async(address.host, address.port, KEEPALIVE)
        client.loop_start()

    def subscribe(self, topics: list[str]) -> None:
        self._topics = topics
        self._client.subscribe([(topic, 0) for topic in topics])

    def publish(self, topic: str, message: bytes, retain: bool) -> None:
        self._client.publish(topic, message, retain=retain)

    def close(self, flush: bool) -> None:
        self._is_closed = True
        if flush:  # Python waits for this thread as it exits, and not for paho's
            threading.Thread(target=self._leave, daemon=False).start()
        else:
            self._client.disconnect()

    def _leave(self) -> None:
        """Hang up once the relay has answered, since by then it has read all that went before.

        A socket that is closed with echoes unread is reset, and the relay drops the rest.
        """
        self._client.unsubscribe(self._topics)
        if not self._ended.wait(_FAREWELL_SECONDS):
            self._client.disconnect()

    def _report(self, event: Callable[..., None], *details: object) -> None:
        def unless_closed() -> None:
            if not self._is_closed:
                event(*details)

        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(unless_closed)

    # The rest is called on paho's thread.

    def _on_connect(self, client: Client, _data: Any, _flags: Any, answer: Any, *_: Any) -> None:
        if self._is_closed:  # while it was connecting
            client.disconnect()
        else:
            self._report(self._events.on_connack, _CONNACK_CODES.get(answer.value, _UNAVAILABLE))

    def _on_subscribe(self, _client: Client, _data: Any, _id: int, answers: Any, *_: Any) -> None:
        self._report(self._events.on_suback, not any(answer.is_failure for answer in answers))

    def _on_message(self, _client: Client, _data: Any, message: MQTTMessage) -> None:
        if len(message.payload) <= LARGEST_MESSAGE:
            with suppress(UnicodeDecodeError):  # a topic that is not text
                self._report(self._events.on_message, message.topic, bytes(message.payload))

    def _on_end(self, client: Client, *_: Any) -> None:
        self._report(self._events.on_lost)
        client.loop_stop()
        # paho closes its last two sockets only once nothing refers to the client.
        client.on_connect = client.on_subscribe = client.on_message = None
        client.on_connect_fail = client.on_disconnect = None
        self._ended.set()


def _hang_up(client: Client, *_: Any) -> None:
    client.disconnect()


def _send_without_delay(_client: Client, _data: Any, websocket: Any) -> None:
    """paho's WebSocket has no setsockopt, so the socket beneath it is borrowed."""
    beneath = socket.socket(fileno=websocket.fileno())
    try:
        beneath.setblocking(False)
        beneath.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    finally:
        beneath.detach()
