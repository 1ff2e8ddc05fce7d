"""Time as one device has seen it pass. Clocks of two devices are never compared."""

import asyncio
from typing import Final

from game.online.session import Presence

BEAT: Final = 5.0  # seconds between heartbeats
RETRY: Final = 1.0  # before something that is awaited is sent again
AWAY: Final = 12.0  # two heartbeats missed
LONG_AWAY: Final = 30.0
NEVER: Final = float("-inf")


class Clock:
    """It stands still while this device sleeps or is cut off, when others' silence says nothing."""

    def __init__(self) -> None:
        self.now = 0.0
        self.listening_since = 0.0  # without a break
        self._read_at = asyncio.get_event_loop().time()
        self._was_connected = False

    def advance(self, is_connected: bool) -> None:
        real = asyncio.get_event_loop().time()
        passed, self._read_at = real - self._read_at, real
        if self._was_connected and passed < AWAY:
            self.now += passed
        else:
            # A moment all the same, so that whatever is sent every so often is due again.
            self.now += BEAT if self._was_connected else 0.0
            self.listening_since = self.now
        self._was_connected = is_connected

    def since(self, moment: float) -> float:
        return self.now - moment

    def presence(self, heard_at: float) -> Presence:
        if self.since(heard_at) < AWAY:
            return Presence.HERE
        return Presence.AWAY if self.since(heard_at) < LONG_AWAY else Presence.LONG_AWAY

    def is_in_touch(self, heard_at: float) -> bool:
        """Whether that was lately, and this device has been listening ever since."""
        return heard_at >= self.listening_since and self.since(heard_at) < AWAY
