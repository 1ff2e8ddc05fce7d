"""python -m tests.benchmarks.relay [TABLES ...] [--seconds S]

Finds how many tables one mosquitto carries on loopback. Run it on an otherwise idle machine.
A table is four clients. Every 2 s a guest sends a move, and the host answers each guest with a
retained 1.2 KB state. Every 5 s each client sends a 100-byte heartbeat, which all four receive.
The latency is from the move's sending to a state's arrival, so it crosses the relay twice.
"""

import argparse
import random
import resource
import sched
import selectors
import socket
import struct
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from statistics import quantiles
from threading import Event

import psutil
from paho.mqtt.client import CallbackAPIVersion, Client

from tests.relay import Mosquitto

STEPS = (100, 250, 400, 550, 700, 1000, 1500)
MOST_TABLES, MOST_SECONDS = 5000, 120
MOVE_SECONDS, HEARTBEAT_SECONDS = 2, 5
MOVE_SIZE, STATE_SIZE, HEARTBEAT_SIZE = 200, 1200, 100
GUESTS = 3
BUDGET_MS = 150  # for the 99th percentile
SEATING_SECONDS, DRAINING_SECONDS = 180, 2
NO_PINGS = 3600  # a keepalive longer than any run
SENT_AT = struct.Struct("d")


class Load:
    """Every client, on one thread."""

    def __init__(self, port):
        self._port = port
        self._selector = selectors.DefaultSelector()
        self._schedule = sched.scheduler(time.perf_counter)
        self._tables, self._subscribed = [], 0
        self.latencies, self.moves = [], 0

    def seat(self, tables):
        deadline = time.perf_counter() + SEATING_SECONDS
        with self._kept_awake():
            for number in range(tables):
                name = f"t/{number}"
                host = self._connect(f"{name}/move", f"{name}/alive")
                guests = [
                    self._connect(f"{name}/state/{n}", f"{name}/alive") for n in range(GUESTS)
                ]
                self._tables.append((name, host, guests))
                while self._subscribed < len(self._tables) * (1 + GUESTS):
                    if time.perf_counter() > deadline:
                        raise TimeoutError(f"only {number} tables were seated in time")
                    self._read(0.1)

    @contextmanager
    def _kept_awake(self):
        """With no traffic to wake it, mosquitto 2.0.11 looks for new WebSockets every 0.1 s."""
        client, is_done = self._connect(), Event()

        def chatter():
            while not is_done.wait(0.001):
                client.publish("awake")

        with ThreadPoolExecutor() as pool:
            pool.submit(chatter)
            try:
                yield
            finally:
                is_done.set()

    def play(self, seconds):
        chance, start = random.Random(29), time.perf_counter()

        def repeat(period, act, *details):
            due = start + chance.uniform(0, period)
            while due < start + seconds:
                self._schedule.enterabs(due, 0, act, (due, *details))
                due += period

        for name, host, guests in self._tables:
            repeat(MOVE_SECONDS, self._move, name, chance.choice(guests))
            for client in (host, *guests):
                repeat(HEARTBEAT_SECONDS, self._beat, name, client)
        while (wait := self._schedule.run(blocking=False)) is not None:
            self._read(wait)

    def drain(self):
        deadline = time.perf_counter() + DRAINING_SECONDS
        while len(self.latencies) < self.moves * GUESTS and time.perf_counter() < deadline:
            self._read(0.1)

    def close(self):
        for key in self._selector.get_map().values():
            key.fileobj.close()
        self._selector.close()

    def _connect(self, *topics):
        client = Client(CallbackAPIVersion.VERSION2, transport="websockets")
        client.on_message, client.on_subscribe = self._on_message, self._on_subscribe
        client.connect("127.0.0.1", self._port, NO_PINGS)
        client.socket()._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        if topics:
            client.subscribe([(topic, 0) for topic in topics])
        self._selector.register(client.socket(), selectors.EVENT_READ, client)
        return client

    def _read(self, wait):
        for key, _ in self._selector.select(wait):
            if key.data.loop_read() or key.data.loop_write():
                raise ConnectionError("mosquitto dropped a client")

    def _move(self, due, name, guest):
        # Timed from when it was due, so that falling behind counts against the result.
        self.moves += 1
        guest.publish(f"{name}/move", SENT_AT.pack(due).ljust(MOVE_SIZE))

    def _beat(self, _due, name, client):
        client.publish(f"{name}/alive", bytes(HEARTBEAT_SIZE))

    def _on_subscribe(self, *_):
        self._subscribed += 1

    def _on_message(self, client, _data, message):
        if len(message.payload) == MOVE_SIZE:
            name, state = message.topic.removesuffix("/move"), message.payload.ljust(STATE_SIZE)
            for seat in range(GUESTS):
                client.publish(f"{name}/state/{seat}", state, retain=True)
        elif len(message.payload) == STATE_SIZE:
            self.latencies.append(time.perf_counter() - SENT_AT.unpack_from(message.payload)[0])


def measure(tables, seconds):
    """Prints a row, and returns whether the tables were carried."""
    with Mosquitto(settings="connection_messages false") as mosquitto:
        load, relay, us = Load(mosquitto.port), psutil.Process(mosquitto.pid), psutil.Process()
        try:
            load.seat(tables)
            relay.cpu_percent(), us.cpu_percent()  # each call measures from the one before
            load.play(seconds)
            relay_cpu, our_cpu = relay.cpu_percent(), us.cpu_percent()
            load.drain()
        except OSError as error:
            print(f"{tables:6}  {error}")
            return False
        finally:
            megabytes = relay.memory_info().rss / 1e6
            load.close()
    late = load.moves * GUESTS - len(load.latencies)
    if len(load.latencies) < 2:
        print(f"{tables:6}  no states arrived")
        return False
    cuts = [1000 * cut for cut in quantiles(load.latencies, n=100)]
    print(
        f"{tables:6} {cuts[49]:9.1f} {cuts[98]:9.1f} {late:7} {relay_cpu:9.0f}% {megabytes:8.0f} {our_cpu:10.0f}%",
        flush=True,
    )
    return late == 0 and cuts[98] <= BUDGET_MS


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("tables", type=int, nargs="*", default=STEPS)
    parser.add_argument("--seconds", type=int, default=20)
    options = parser.parse_args()
    if not all(1 <= tables <= MOST_TABLES for tables in options.tables):
        parser.error(f"a step has from 1 to {MOST_TABLES} tables")
    if not MOVE_SECONDS <= options.seconds <= MOST_SECONDS:
        parser.error(f"a step lasts from {MOVE_SECONDS} to {MOST_SECONDS} seconds")
    # mosquitto inherits the limit, and sizes its tables by it.
    files = max(options.tables) * (1 + GUESTS) + 100
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(files, most) if most > 0 else files, most))

    print("tables median ms    p99 ms  missed  relay CPU relay MB clients CPU")
    carried = 0
    for tables in sorted(options.tables):
        if not measure(tables, options.seconds):
            break
        carried = tables
    print(f"Carried {carried} tables with nothing missed and 99% within {BUDGET_MS} ms.")
    print("Where the clients' CPU is near 100%, they are the limit and the relay is not.")


if __name__ == "__main__":
    main()
