"""Our page's `Network`. It is downloaded when first asked for. See web/page/online/network.js."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

import twentynine_page as page
from pyodide.ffi import JsException, create_proxy, to_js

from game.host.network import Cipher, KeyPair, Network, Relay


async def open_network() -> Network:
    """Load the network and the rest of `game.online`. Raises OSError, and may be tried again."""
    try:
        return _PageNetwork(await page.loadOnline())
    except JsException as error:
        raise OSError(error.message) from None


class _PageNetwork:
    def __init__(self, script: Any) -> None:
        self._script = script
        self.cipher: Cipher = _PageCipher(script.cipher)

    def open_relay(
        self, url: str, received: Callable[[str, bytes], object], changed: Callable[[], object]
    ) -> Relay:
        return _PageRelay(self._script, url, received, changed)

    def qr_code(self, text: str) -> Sequence[Sequence[bool]]:
        try:
            rows: list[list[bool]] = self._script.qrCode(text).to_py()
        except JsException as error:
            raise ValueError(error.message) from None
        return rows


class _PageCipher:
    def __init__(self, script: Any) -> None:
        self._script = script

    async def stretch(self, secret: bytes, salt: bytes, rounds: int, size: int) -> bytes:
        if min(rounds, size) < 1:
            raise ValueError("the rounds and the size must be at least 1")
        return await _call(self._script.stretch, secret, salt, rounds, size)

    async def new_key_pair(self) -> KeyPair:
        private, public = await self._script.newKeyPair()
        return KeyPair(private.to_bytes(), public.to_bytes())

    async def agree(self, ours: KeyPair, theirs: bytes, purpose: bytes) -> bytes:
        return await _call(self._script.agree, ours.private, theirs, purpose)

    async def seal(self, key: bytes, message: bytes, context: bytes) -> bytes:
        return await _call(self._script.seal, key, message, context)

    async def unseal(self, key: bytes, sealed: bytes, context: bytes) -> bytes:
        return await _call(self._script.unseal, key, sealed, context)


async def _call(function: Any, *arguments: bytes | int) -> bytes:
    """Call the page's cryptography. Bytes cross as copies, so that no proxy is left to free."""
    try:
        result: bytes = (await function(*map(to_js, arguments))).to_bytes()
    except JsException as error:
        raise ValueError(f"the data or the key is wrong ({error})") from None
    return result


class _PageRelay:
    def __init__(
        self,
        script: Any,
        url: str,
        received: Callable[[str, bytes], object],
        changed: Callable[[], object],
    ) -> None:
        self.is_up = self._is_closed = False
        self._received, self._changed = received, changed
        loop = asyncio.get_running_loop()

        # These go through the loop, so that what a callback raises is never thrown into MQTT.js.
        def on_message(topic: str, message: Any) -> None:
            loop.call_soon(self._hear, topic, message.to_bytes())

        def on_change(is_up: bool) -> None:
            loop.call_soon(self._change, is_up)

        self._proxies = create_proxy(on_message), create_proxy(on_change)
        self._relay = script.openRelay(url, *self._proxies)

    def subscribe(self, topic: str) -> None:
        self._relay.subscribe(topic)

    def publish(self, topic: str, message: bytes, retain: bool = False) -> None:
        self._relay.publish(topic, to_js(message), retain)

    def close(self) -> None:
        if self._is_closed:
            return
        self.is_up, self._is_closed = False, True
        self._relay.close()
        for proxy in self._proxies:
            proxy.destroy()

    def _hear(self, topic: str, message: bytes) -> None:
        if not self._is_closed:
            self._received(topic, message)

    def _change(self, is_up: bool) -> None:
        if not self._is_closed:
            self.is_up = is_up
            self._changed()
