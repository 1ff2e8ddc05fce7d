"""Relays in memory and an event loop in virtual time, for any test of online play.

with World() as world:
    session = host_table(Device(world.network(), profile, scheduler, changed), RELAYS, ...)
    world.run(2.0)  # two seconds pass at once
"""

import asyncio
import hashlib
import selectors
from random import Random
from typing import NamedTuple
from unittest import mock

from game.host.native_cipher import NativeCipher

RELAYS = ("ws://one.invalid", "ws://two.invalid")
FRAMING = 11  # at most, in bytes: MQTT's header and a masked WebSocket frame's


class Weather(NamedTuple):
    """What befalls each message on each leg. With no jitter, order is kept."""

    delay: float = 0.02
    jitter: float = 0.0
    lost: float = 0.0
    repeated: float = 0.0
    late: float = 0.0  # the share that is held back for up to half a minute


class _Skipping(selectors.SelectSelector):
    now = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "the loop would wait for ever"
        self.now += timeout
        return []


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._skipping = _Skipping()
        super().__init__(self._skipping)

    def time(self):
        return self._skipping.now


class QuickCipher(NativeCipher):
    """The real one, but for the time that stretching takes."""

    async def stretch(self, secret, salt, rounds, size):
        return hashlib.pbkdf2_hmac("sha256", secret, salt, 1, size)


def seeded_randomness(seed):
    """A context in which secrets and shares, and so the deals, are the same on every run."""
    return mock.patch("game.online.fair_deal.os", mock.Mock(urandom=Random(seed).randbytes))


def _matches(pattern, topic):
    return topic.startswith(pattern[:-1]) if pattern.endswith("#") else topic == pattern


class Broker:
    def __init__(self):
        self.is_up = True
        self.retained, self.clients = {}, []
        self.log = []  # every topic and message that was published

    def stop(self):
        """It loses what it had retained."""
        self.is_up = False
        self.retained.clear()
        self._tell_clients()

    def start(self):
        self.is_up = True
        self._tell_clients()

    def publish(self, topic, message, retain=False):
        if not self.is_up:
            return
        self.log.append((topic, message))
        if retain and message:
            self.retained[topic] = message
        elif retain:
            self.retained.pop(topic, None)
        for client in self.clients:
            if any(_matches(pattern, topic) for pattern in client.topics):
                client.deliver(topic, message)

    def _tell_clients(self):
        for client in self.clients:
            client.reconsider()


class FakeRelay:
    def __init__(self, network, broker, received, changed):
        self._network, self._broker = network, broker
        self._received, self._changed = received, changed
        self.is_up, self.topics = False, []
        self._is_closed = False
        broker.clients.append(self)
        self.reconsider()

    def subscribe(self, topic):
        self.topics.append(topic)
        self._catch_up([topic])

    def publish(self, topic, message, retain=False):
        if self.is_up:
            self._network.count(topic, message)
            self._network.up.carry(self._broker.publish, topic, message, retain)

    def close(self):
        self.is_up, self._is_closed = False, True
        self._broker.clients.remove(self)

    def deliver(self, topic, message):
        if self.is_up:
            self._network.down.carry(self._arrive, topic, message)

    def reconsider(self):
        if self._can_connect:
            self._network.world.loop.call_later(self._network.world.weather.delay, self._connect)
        elif self.is_up:
            self.is_up = False
            self._changed()

    @property
    def _can_connect(self):
        return self._broker.is_up and self._network.is_online and not self._is_closed

    def _connect(self):
        if self._can_connect and not self.is_up:
            self.is_up = True
            self._catch_up(self.topics)
            self._changed()

    def _catch_up(self, patterns):
        for topic, message in self._broker.retained.items():
            if any(_matches(pattern, topic) for pattern in patterns):
                self.deliver(topic, message)

    def _arrive(self, topic, message):
        if self.is_up:
            self._network.count(topic, message)
            self._received(topic, message)


class _Leg:
    def __init__(self, world):
        self._world, self._last = world, 0.0

    def carry(self, arrive, *parcel):
        loop, weather, rng = self._world.loop, self._world.weather, self._world.rng
        for _ in range(1 + (rng.random() < weather.repeated)):
            if rng.random() >= weather.lost:
                # Timers for one instant may fire in any order.
                self._last = max(self._last + 1e-6, loop.time() + weather.delay)
                held = rng.uniform(0, 30 if rng.random() < weather.late else weather.jitter)
                loop.call_at(self._last + held, arrive, *parcel)


class FakeNetwork:
    """One device's."""

    def __init__(self, world):
        self.world, self.cipher = world, QuickCipher()
        self.up, self.down = _Leg(world), _Leg(world)
        self.is_online = True
        self.bytes = 0  # both ways
        self._relays = []

    def open_relay(self, url, received, changed):
        self._relays.append(FakeRelay(self, self.world.broker(url), received, changed))
        return self._relays[-1]

    def qr_code(self, text):
        """A pattern of the right size, which no camera would read."""
        rng = Random(text)
        return [[rng.random() < 0.5 for _ in range(29)] for _ in range(29)]

    def set_online(self, is_online):
        self.is_online = is_online
        for relay in self._relays:
            relay.reconsider()

    def count(self, topic, message):
        self.bytes += FRAMING + len(topic) + len(message)


class World:
    """While it is open its loop is the current one, and an error on that loop fails the test."""

    def __init__(self, seed=0, weather=None):
        self.rng, self.weather = Random(seed), weather or Weather()
        self.loop, self.brokers = VirtualLoop(), {}
        self._errors = []
        self.loop.set_exception_handler(lambda _, context: self._errors.append(context))

    def __enter__(self):
        asyncio.set_event_loop(self.loop)
        return self

    def __exit__(self, *_):
        while tasks := asyncio.all_tasks(self.loop):
            for task in tasks:
                task.cancel()
            self.loop.run_until_complete(asyncio.wait(tasks))
        self.loop.close()
        asyncio.set_event_loop(None)

    def broker(self, url):
        return self.brokers.setdefault(url, Broker())

    def network(self):
        return FakeNetwork(self)

    def run(self, seconds):
        self.loop.run_until_complete(asyncio.sleep(seconds))
        for context in self._errors:
            raise context.get("exception") or AssertionError(context["message"])

    def until(self, is_done, within=60.0, step=0.25):
        """Returns the seconds that it took."""
        started = self.loop.time()
        while not is_done():
            assert self.loop.time() - started < within, f"not within {within} s"
            self.run(step)
        return self.loop.time() - started
