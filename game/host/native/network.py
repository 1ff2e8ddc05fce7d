"""The window's `Network`. Its libraries are imported when a player first asks for it."""

import asyncio
from collections.abc import Callable, Sequence

from game.host.network import Cipher, Network, Relay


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

        from game.host.native.relay import NativeRelay
        from game.host.native_cipher import NativeCipher

        self.cipher: Cipher = NativeCipher()
        self._make_relay, self._make_qr = NativeRelay, segno.make_qr
        self._tls = ssl.create_default_context()
        self._tls.load_verify_locations(certifi.where())  # python.org's macOS build comes with none

    def open_relay(
        self, url: str, received: Callable[[str, bytes], object], changed: Callable[[], object]
    ) -> Relay:
        return self._make_relay(url, self._tls, received, changed)

    def qr_code(self, text: str) -> Sequence[Sequence[bool]]:
        code = self._make_qr(text, error="M", boost_error=False, encoding="utf-8")
        return [[bool(module) for module in row] for row in code.matrix]
