"""Who has been heard, and how lately. Each device times this alone, so no clocks are compared."""

import asyncio
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Final

from game.online.net.messages import Heartbeat

BEAT: Final = 8.0  # seconds between heartbeats
AWAY: Final = 20.0  # more than a heartbeat and a stall of ten seconds
LONG_AWAY: Final = 30.0
_MOST_PEERS: Final = 32
_SAME_MOMENT: Final = 1.5


@dataclass
class Peer:
    heartbeat: Heartbeat  # its latest
    beat_at: float
    heard_at: float  # by a heartbeat, or anything else that it has just signed
    steady_since: float  # it has not been away since then
    relays: dict[str, float] = field(default_factory=dict)  # when its heartbeat came by each


class Peers:
    """Its clock stands still while this device sleeps or is cut off, when silence says nothing."""

    def __init__(self) -> None:
        self.now = 0.0
        self.listening_since = 0.0  # with no gap so long that the others could have gone on
        self._read_at = self._connected_at = asyncio.get_event_loop().time()
        self._peers: dict[bytes, Peer] = {}

    def advance(self, is_connected: bool) -> None:
        real = asyncio.get_event_loop().time()
        passed, self._read_at = real - self._read_at, real
        if not is_connected:
            return
        if real - self._connected_at >= AWAY:
            self.now += BEAT  # so that whatever is done every so often is due
            self.listening_since = self.now
        else:
            self.now += passed
        self._connected_at = real

    def hear(self, heartbeat: Heartbeat, url: str) -> bool:
        """Returns whether it is new. It may be a repeat, by another relay."""
        key, now = heartbeat.key, self.now
        if key not in self._peers:
            if len(self._peers) >= _MOST_PEERS:
                del self._peers[max(self._peers, key=self._how_unlikely)]
            self._peers[key] = Peer(heartbeat, now, now, now, {url: now})
            return True
        peer = self._peers[key]
        if heartbeat.number >= peer.heartbeat.number:
            peer.relays[url] = now
        if heartbeat.number <= peer.heartbeat.number:
            return False
        if not self.is_here(key):
            peer.steady_since = now
        peer.heartbeat, peer.beat_at, peer.heard_at = heartbeat, now, now
        return True

    def _how_unlikely(self, key: bytes) -> tuple[bool, float]:
        """In a crowd the silent are forgotten first, and then the newest."""
        return not self.is_here(key), self._peers[key].steady_since

    def notice(self, key: bytes) -> None:
        """Something new that it signed has come. That keeps it here, but cannot bring it back."""
        if self.is_here(key):
            self._peers[key].heard_at = self.now

    def get(self, key: bytes) -> Peer | None:
        """If it has been heard since this device began to listen."""
        peer = self._peers.get(key)
        return peer if peer and peer.heard_at >= self.listening_since else None

    def silence(self, key: bytes) -> float:
        peer = self.get(key)
        return self.now - (peer.heard_at if peer else self.listening_since)

    def is_here(self, key: bytes) -> bool:
        return self.get(key) is not None and self.silence(key) < AWAY

    @property
    def here(self) -> dict[bytes, Peer]:
        return {key: peer for key, peer in self._peers.items() if self.is_here(key)}

    def best_of(self, urls: list[str], members: Collection[bytes]) -> list[str]:
        """One relay, if it has lately reached everyone. That halves the traffic."""
        here = self.here
        if not here or any(key not in here for key in members):
            return urls
        if any(self.now - peer.heard_at > BEAT + _SAME_MOMENT for peer in here.values()):
            return urls
        for url in urls:
            heard = ((peer.relays.get(url, -BEAT), peer.beat_at) for peer in here.values())
            if all(by_this >= latest - _SAME_MOMENT for by_this, latest in heard):
                return [url]
        return urls
