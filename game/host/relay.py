"""Keeping a relay up, the same way in the page and in the window.

MQTT.js and paho only make single connections here. Their own reconnecting would not do: it takes a
CONNACK for success, so it redials a relay that drops us just afterwards at full speed for ever.
"""

import os
import random
import re
from collections.abc import Callable
from math import inf
from typing import Final, NamedTuple, Protocol

from game.host.network import RelayTrouble

LARGEST_MESSAGE: Final = 64 * 1024
KEEPALIVE: Final = 60  # seconds, as are all the times below
TICK: Final = 0.5
QUIET: Final = 10.0  # a relay that has been silent for this long is probed

_ATTEMPT: Final = 20.0  # TCP, TLS, WebSocket and MQTT take four round trips, which may be 4 s each
_ANSWER: Final = 13.0  # outlasts a stall of 10 s
_ANSWER_AFTER_SLEEP: Final = 3.0  # when the socket is more likely dead than stalled
_LONGEST_WAIT: Final = 60.0
_STEADY: Final = 30.0  # a relay that stays up for this long has its failures forgotten
_ID_BYTES: Final = 11  # in hexadecimal, under the 23 letters that every broker must take
_BAD_LOGIN: Final = (4, 5)  # CONNACK's codes


class Login(NamedTuple):
    client_id: str
    user: str | None
    password: str | None


class Events(Protocol):
    """What a connection reports: later, on the asyncio loop, and never once it is closed."""

    def on_connack(self, code: int) -> None: ...

    def on_suback(self, is_granted: bool) -> None: ...

    def on_message(self, topic: str, message: bytes) -> None:
        """Not called for one above `LARGEST_MESSAGE`."""

    def on_lost(self) -> None:
        """The connection has ended, or could not be made."""


class MqttConnection(Protocol):
    def subscribe(self, topics: list[str]) -> None: ...

    def publish(self, topic: str, message: bytes, retain: bool) -> None: ...

    def close(self, flush: bool) -> None: ...


class Platform(NamedTuple):
    connect: Callable[[str, Login, Events], MqttConnection]
    # Has a relay's `tick` called every `TICK`, and its `wake` if it can. Returns what stops that.
    start_clock: Callable[["MqttRelay"], Callable[[], object]]


def split_login(url: str) -> tuple[str, str | None, str | None]:
    """The address without its login, the user and the password."""
    found = re.fullmatch(r"(\w+://)([^:@/]*)(?::([^@/]*))?@(.*)", url)
    if not found:
        return url, None, None
    scheme, user, password, rest = found.groups()
    return scheme + rest, _unescaped(user), password and _unescaped(password)


def _unescaped(text: str) -> str:
    """urllib would do this, and add 40 KB to every first visit."""
    data = re.sub(rb"%([0-9a-fA-F]{2})", lambda found: bytes([int(found[1], 16)]), text.encode())
    return data.decode(errors="replace")


class MqttRelay:
    """A `Relay`. It counts time in ticks, so that this device's sleep is not taken for silence."""

    def __init__(
        self,
        platform: Platform,
        url: str,
        topic: str,
        received: Callable[[bytes], object],
        changed: Callable[[], object],
    ) -> None:
        self.is_up = False
        self.trouble: RelayTrouble | None = None
        self._platform, self._received, self._changed = platform, received, changed
        self._url, self._user, self._password = split_login(url)
        self._topic, self._retained_topic = topic, f"{topic}/kept"
        self._probe_topic = f"{topic}/{os.urandom(3).hex()}"
        self._connection: MqttConnection | None = None
        self._is_closed = self._is_accepted = self._is_subscribed = False
        self._now = self._dialled_at = self._heard_at = self._sent_at = self._probed_at = 0.0
        self._redial_at = self._deadline = inf
        self._round_trip = 0.0
        self._failures = 0
        self._probe_number = 0
        self._may_retain = True
        self._is_retain_unanswered = False
        self._stop_clock = platform.start_clock(self)
        self._dial()

    def publish(self, message: bytes) -> None:
        if self.is_up and len(message) <= LARGEST_MESSAGE:
            self._send(self._topic, message)

    def retain(self, message: bytes) -> None:
        if self.is_up and self._may_retain and len(message) <= LARGEST_MESSAGE:
            self._send(self._retained_topic, message, retain=True)
            # MQTT 3.1.1 can refuse it only by hanging up. An echo after it shows that it was taken.
            self._is_retain_unanswered = True
            self._probe()

    def close(self) -> None:
        if not self._is_closed:
            self._is_closed = True
            self._stop_clock()
            self._hang_up(flush=self.is_up)
            self.is_up = False

    # From the clock.

    def tick(self) -> None:
        if self._is_closed:
            return
        self._now += TICK
        if self._now >= self._redial_at:
            self._dial()
        elif self._now >= self._deadline:
            passes_nothing = self._is_subscribed and not self.is_up
            self._fail(RelayTrouble.REFUSED if passes_nothing else RelayTrouble.SILENT)
        elif self.is_up:
            if self._now - self._dialled_at >= _STEADY:
                self._failures = 0
            is_quiet = self._now - max(self._heard_at, self._probed_at) >= QUIET
            # A broker must hear from us, however much we hear from it.
            if is_quiet or self._now - self._sent_at >= KEEPALIVE / 2:
                self._probe()

    def wake(self) -> None:
        """The device has come online, or the page to the front."""
        if self._is_closed:
            return
        if self.is_up:
            self._probe()
            self._expect_answer(_ANSWER_AFTER_SLEEP)
        elif not self._connection or self._now - self._heard_at >= _ANSWER_AFTER_SLEEP:
            self._hang_up(flush=False)
            self._dial()

    # From the connection.

    def on_connack(self, code: int) -> None:
        if code:
            self._fail(RelayTrouble.LOGIN if code in _BAD_LOGIN else RelayTrouble.REFUSED)
        elif self._connection:
            self._is_accepted = True
            self._connection.subscribe([self._topic, self._retained_topic, self._probe_topic])
            self._await_next_step()

    def on_suback(self, is_granted: bool) -> None:
        if not is_granted:
            self._fail(RelayTrouble.REFUSED)
            return
        self._is_subscribed = True
        self._probe()
        self._await_next_step()

    def on_message(self, topic: str, message: bytes) -> None:
        if self.is_up:
            self._heard_at, self._deadline = self._now, inf
        if topic != self._probe_topic:
            if message:  # an empty one only clears what is retained
                self._received(message)
        elif message == bytes([self._probe_number]):
            self._round_trip = self._now - self._probed_at
            self._heard_at, self._deadline = self._now, inf
            self._is_retain_unanswered = False
            self._become(True, None)

    def on_lost(self) -> None:
        if self._is_retain_unanswered:
            self._may_retain = False
        if self.is_up:
            self._fail(None)  # the next attempt will show whether anything is wrong
        else:
            self._fail(RelayTrouble.REFUSED if self._is_accepted else RelayTrouble.SILENT)

    # Its own steps.

    def _dial(self) -> None:
        self._dialled_at, self._redial_at = self._now, inf
        self._await_next_step()
        login = Login(os.urandom(_ID_BYTES).hex(), self._user, self._password)
        self._connection = self._platform.connect(self._url, login, self)

    def _await_next_step(self) -> None:
        allowed = min(_ATTEMPT * (1 + self._failures), _LONGEST_WAIT)
        self._heard_at = self._now
        self._deadline = self._now + max(allowed, 5 * self._round_trip)

    def _probe(self) -> None:
        self._probe_number, self._probed_at = (self._probe_number + 1) % 256, self._now
        self._send(self._probe_topic, bytes([self._probe_number]))

    def _send(self, topic: str, message: bytes, retain: bool = False) -> None:
        if self._connection:
            self._connection.publish(topic, message, retain)
            self._sent_at = self._now
            self._expect_answer(_ANSWER)  # all that we publish comes back to us

    def _expect_answer(self, seconds: float) -> None:
        self._deadline = min(self._deadline, self._now + seconds + 2 * self._round_trip)

    def _fail(self, trouble: RelayTrouble | None) -> None:
        self._hang_up(flush=False)
        # Public brokers ban a client that does not back off. The jitter spreads out a crowd.
        wait = min(2 ** min(self._failures, 6), _LONGEST_WAIT)
        self._redial_at = self._now + wait * random.uniform(0.75, 1)
        self._failures += 1
        self._become(False, trouble)

    def _hang_up(self, flush: bool) -> None:
        if self._connection:
            self._connection.close(flush)
        self._connection, self._deadline = None, inf
        self._is_accepted = self._is_subscribed = self._is_retain_unanswered = False

    def _become(self, is_up: bool, trouble: RelayTrouble | None) -> None:
        if (is_up, trouble) != (self.is_up, self.trouble):
            self.is_up, self.trouble = is_up, trouble
            self._changed()
