"""Several relays used as one, so that any of them may fail."""

from collections.abc import Callable, Sequence
from functools import partial

from game.host.network import Network, RelayTrouble


class Relays:
    def __init__(
        self,
        network: Network,
        urls: Sequence[str],
        topic: str,
        received: Callable[[str, bytes], object],  # with the relay that it came by
        changed: Callable[[], object],
    ) -> None:
        self._changed, self._retained = changed, b""
        self._relays = {
            url: network.open_relay(url, topic, partial(received, url), partial(self._notice, url))
            for url in urls
        }

    @property
    def up(self) -> list[str]:
        return [url for url, relay in self._relays.items() if relay.is_up]

    @property
    def trouble(self) -> RelayTrouble | None:
        """Why none is up. A refusal says more than a silence does."""
        troubles = [relay.trouble for relay in self._relays.values() if relay.trouble]
        return None if self.up else max(troubles, key=list(RelayTrouble).index, default=None)

    def publish(self, message: bytes, urls: Sequence[str]) -> None:
        for url in urls:
            self._relays[url].publish(message)

    def retain(self, message: bytes) -> None:
        """An empty one clears what is retained."""
        self._retained = message
        for relay in self._relays.values():
            relay.retain(message)

    def close(self) -> None:
        for relay in self._relays.values():
            relay.close()

    def _notice(self, url: str) -> None:
        if self._relays[url].is_up and self._retained:  # it may have restarted, and lost it
            self._relays[url].retain(self._retained)
        self._changed()
