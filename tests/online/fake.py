"""Relays in memory and an event loop in virtual time, for any test of online play.

with World() as world:
    session = open_room(Device(world.network(), profile, scheduler, changed), RELAYS, settings)
    world.run(2.0)  # two seconds pass at once
"""

import asyncio
import hashlib
import selectors
from contextlib import contextmanager
from functools import lru_cache
from random import Random
from typing import NamedTuple
from unittest import mock

from game.host.native.sodium import NativeSodium
from game.host.network import RelayTrouble

RELAYS = ("ws://one.invalid", "ws://two.invalid")
FRAMING = 14  # at most, in bytes: MQTT's header, a masked WebSocket frame's, and a topic's ending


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


class QuickSodium(NativeSodium):
    """The real one, but for the time that stretching takes. The devices share their sums."""

    verify = staticmethod(lru_cache(4096)(NativeSodium().verify))
    multiply = staticmethod(lru_cache(4096)(NativeSodium().multiply))
    hash_to_point = staticmethod(lru_cache(256)(NativeSodium().hash_to_point))

    def stretch(self, secret, salt):
        return hashlib.sha256(secret + salt).digest()


@contextmanager
def seeded_randomness(seed):
    """A context in which secrets, and so the deals, are the same on every run."""
    with mock.patch("os.urandom", Random(seed).randbytes):
        yield


class Broker:
    def __init__(self):
        self.trouble = None
        self.retains = True
        self.retained, self.clients = {}, []
        self.log = []  # every topic and message that was published

    def stop(self, trouble=RelayTrouble.SILENT):
        """It loses what it had retained."""
        self.trouble = trouble
        self.retained.clear()
        self._tell_clients()

    def start(self):
        self.trouble = None
        self._tell_clients()

    def publish(self, topic, message, retain=False, island=0):
        if self.trouble or (retain and not self.retains):
            return
        self.log.append((topic, message))
        if retain and message:
            self.retained[topic] = message
        elif retain:
            self.retained.pop(topic, None)
        for client in self.clients:
            if client.topic == topic and client.network.island == island:
                client.deliver(message)

    def _tell_clients(self):
        for client in self.clients:
            client.reconsider()


class FakeRelay:
    def __init__(self, network, broker, topic, received, changed):
        self.network, self._broker, self.topic = network, broker, topic
        self._received, self._changed = received, changed
        self.is_up, self.trouble = False, None
        self._is_closed = False
        broker.clients.append(self)
        self.reconsider()

    def publish(self, message, retain=False):
        if self.is_up:
            network = self.network
            network.count(self.topic, message)
            network.up.carry(self._broker.publish, self.topic, message, retain, network.island)

    def retain(self, message):
        self.publish(message, retain=True)

    def close(self):
        if not self._is_closed:
            self.is_up, self._is_closed = False, True
            self._broker.clients.remove(self)

    def deliver(self, message):
        if self.is_up:
            self.network.down.carry(self._arrive, message)

    def reconsider(self):
        self.is_up &= self._can_connect
        world = self.network.world
        world.loop.call_later(world.weather.delay, self._settle)

    @property
    def _can_connect(self):
        return not self._broker.trouble and self.network.is_online

    def _settle(self):
        if self._is_closed or self.is_up:
            return
        self.is_up = self._can_connect
        self.trouble = None if self.is_up else self._broker.trouble or RelayTrouble.SILENT
        if retained := self._broker.retained.get(self.topic):
            self.deliver(retained)
        self._changed()

    def _arrive(self, message):
        if self.is_up:
            self.network.count(self.topic, message)
            self.network.received.append(message)
            self._received(message)


class _Leg:
    def __init__(self, world):
        self._world, self._last = world, 0.0

    def stall(self, seconds):
        self._last = max(self._last, self._world.loop.time() + seconds)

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
        self.world, self.sodium = world, QuickSodium()
        self.up, self.down = _Leg(world), _Leg(world)
        self.is_online = True
        self.island = 0  # a relay passes messages only between devices on the same one
        self.received = []
        self.bytes = 0  # both ways
        self._relays = []

    def open_relay(self, url, topic, received, changed):
        self._relays.append(FakeRelay(self, self.world.broker(url), topic, received, changed))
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
