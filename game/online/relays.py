"""Several relays used as one, so that any of them may fail."""

from collections.abc import Callable, Sequence
from functools import partial

from game.host.network import Network, Relay


class Relays:
    def __init__(
        self,
        network: Network,
        urls: Sequence[str],
        received: Callable[[str, bytes], object],
        changed: Callable[[bool], object],
    ) -> None:
        """`changed` is told whether the relay in question came up or went down."""
        self._changed = changed
        self._retained: dict[str, bytes] = {}
        self._relays: dict[str, Relay] = {}
        for url in urls:
            self._relays[url] = network.open_relay(url, received, partial(self._notice, url))

    @property
    def is_up(self) -> bool:
        return any(relay.is_up for relay in self._relays.values())

    def subscribe(self, topic: str) -> None:
        for relay in self._relays.values():
            relay.subscribe(topic)

    def publish(self, topic: str, message: bytes, retain: bool) -> None:
        """An empty retained message clears its topic."""
        if retain and message:
            self._retained[topic] = message
        elif retain:
            self._retained.pop(topic, None)
        for relay in self._relays.values():
            relay.publish(topic, message, retain)

    def forget_retained(self) -> None:
        self._retained.clear()

    def close(self) -> None:
        for relay in self._relays.values():
            relay.close()

    def _notice(self, url: str) -> None:
        relay = self._relays.get(url)
        if relay is None:
            return
        if relay.is_up:
            # It may have restarted, and lost what it had retained.
            for topic, message in self._retained.items():
                relay.publish(topic, message, retain=True)
        self._changed(relay.is_up)
