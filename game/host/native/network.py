"""The window's `Network`. Its libraries are imported when a player first asks for it."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

from game.host.network import Network, Relay, Sodium
from game.host.relay import MqttRelay, Platform


async def open_network() -> Network:
    """Load the network. Raises OSError if a library is missing, and may be tried again."""
    try:
        # The imports and the certificates take several frames' time.
        return await asyncio.to_thread(_NativeNetwork)
    except ImportError as error:
        raise OSError(f"Online play could not load a library: {error}") from error


class _NativeNetwork:
    def __init__(self) -> None:
        import ssl

        import certifi
        import segno

        from game.host.native.mqtt import PahoConnection, start_clock
        from game.host.native.sodium import NativeSodium

        self.sodium: Sodium = NativeSodium()
        self._make_qr = segno.make_qr
        tls = ssl.create_default_context()
        tls.load_verify_locations(certifi.where())  # python.org's macOS build comes with none
        self._platform = Platform(partial(PahoConnection, tls), start_clock)

    def open_relay(
        self,
        url: str,
        topic: str,
        received: Callable[[bytes], object],
        changed: Callable[[], object],
    ) -> Relay:
        return MqttRelay(self._platform, url, topic, received, changed)

    def qr_code(self, text: str) -> Sequence[Sequence[bool]]:
        code = self._make_qr(text, error="M", boost_error=False, encoding="utf-8")
        return [[bool(module) for module in row] for row in code.matrix]
