"""A window's end of a relay, as the tests use it."""

import asyncio
import functools
import threading

from game.host.native.network import open_network

PATIENCE = 60  # seconds; only a failing test waits so long
TOPIC = "29/table"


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

    def __init__(self, network, url):
        self.messages, self.changes = [], []
        self.relay = network.open_relay(url, TOPIC, self._hear, self._change)

    def _hear(self, message):
        asyncio.get_running_loop()  # raises on any other thread
        self.messages.append(message)

    def _change(self):
        asyncio.get_running_loop()
        self.changes.append("up" if self.relay.is_up else str(self.relay.trouble or "down"))

    async def echo(self, message):
        await until(lambda: self.relay.is_up)
        self.relay.publish(message)
        await until(lambda: message in self.messages)


async def opened(url):
    return Client(await open_network(), url)


async def connected(url):
    client = await opened(url)
    await until(lambda: client.relay.is_up)
    return client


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
