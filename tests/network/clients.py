"""A window's end of a relay, as the tests use it."""

import asyncio
import functools
import threading

from game.host.native.network import open_network

PATIENCE = 60  # seconds; only a failing test waits so long


def in_loop(test):
    """Lets a test be `async`."""

    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.01)


class Client:
    """Keeps what a relay tells it."""

    def __init__(self, network, url, *topics):
        self.messages, self.changes = [], []
        self.relay = network.open_relay(url, self._hear, self._change)
        for topic in topics:
            self.relay.subscribe(topic)

    def _hear(self, topic, message):
        asyncio.get_running_loop()  # raises on any other thread
        self.messages.append((topic, message))

    def _change(self):
        asyncio.get_running_loop()
        self.changes.append(self.relay.is_up)

    async def settle(self):
        """Returns once the relay has dealt with all that this client has sent."""
        await until(lambda: self.relay.is_up)
        mark = (f"settled/{id(self)}", b"mark")
        self.relay.subscribe(mark[0])
        self.relay.publish(*mark)
        await until(lambda: mark in self.messages)
        self.messages.remove(mark)
        return self


async def connected(url, *topics):
    return await Client(await open_network(), url, *topics).settle()


class Window:
    """A loop on its own thread, since Playwright keeps one on the test's."""

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._thread.start()
        self.network = self.run(open_network())
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    def call(self, function, *arguments):
        self._loop.call_soon_threadsafe(function, *arguments)
