"""Our page's `Network`. It is downloaded when first asked for. See web/page/online/network.js."""

import asyncio
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any

import twentynine_page as page
from pyodide.ffi import JsException, create_proxy, to_js

from game.host.network import STRETCH_MEMORY, STRETCH_PASSES, Network, Relay, Sodium
from game.host.relay import KEEPALIVE, LARGEST_MESSAGE, TICK, Events, Login, MqttRelay, Platform


async def open_network() -> Network:
    """Load the network and the rest of `game.online`. Raises OSError, and may be tried again."""
    try:
        return _PageNetwork(await page.loadOnline())
    except JsException as error:
        raise OSError(error.message) from None


class _PageNetwork:
    def __init__(self, script: Any) -> None:
        self._script = script
        self._platform = Platform(partial(_PageConnection, script), self._start_clock)
        self.sodium: Sodium = _PageSodium(script.sodium)

    def open_relay(
        self,
        url: str,
        topic: str,
        received: Callable[[bytes], object],
        changed: Callable[[], object],
    ) -> Relay:
        return MqttRelay(self._platform, url, topic, received, changed)

    def qr_code(self, text: str) -> Sequence[Sequence[bool]]:
        try:
            rows: list[list[bool]] = self._script.qrCode(text).to_py()
        except JsException as error:
            raise ValueError(error.message) from None
        return rows

    def _start_clock(self, relay: MqttRelay) -> Callable[[], object]:
        loop = asyncio.get_running_loop()

        def soon(call: Callable[[], None]) -> None:
            loop.call_soon(call)

        proxies = [create_proxy(partial(soon, call)) for call in (relay.tick, relay.wake)]
        stop_script = self._script.startClock(TICK, *proxies)

        def stop() -> None:
            stop_script()
            for proxy in proxies:
                proxy.destroy()

        return stop


class _PageConnection:
    """An `MqttConnection`, by MQTT.js."""

    def __init__(self, script: Any, url: str, login: Login, events: Events) -> None:
        self._events, self._loop = events, asyncio.get_running_loop()
        self._is_closed = False
        self._proxy = create_proxy(self._hear)
        self._script = script.connect(url, *login, KEEPALIVE, LARGEST_MESSAGE, self._proxy)

    def subscribe(self, topics: list[str]) -> None:
        self._script.subscribe(to_js(topics))

    def publish(self, topic: str, message: bytes, retain: bool) -> None:
        self._script.publish(topic, to_js(message), retain)

    def close(self, flush: bool) -> None:
        self._is_closed = True
        self._script.close(flush)
        self._proxy.destroy()

    def _hear(self, event: str, *details: Any) -> None:
        # By way of the loop, so that what the game raises is never thrown into MQTT.js.
        self._loop.call_soon(self._report, event, details)

    def _report(self, event: str, details: tuple[Any, ...]) -> None:
        if self._is_closed:
            return
        if event == "message":
            self._events.on_message(details[0], details[1].to_bytes())
        elif event == "connack":
            self._events.on_connack(*details)
        elif event == "suback":
            self._events.on_suback(*details)
        else:
            self._events.on_lost()


class _PageSodium:
    """A `Sodium`, by libsodium.js."""

    def __init__(self, library: Any) -> None:
        self._library = library
        self._key_pair = lru_cache(maxsize=8)(partial(_call, library.crypto_sign_seed_keypair))

    def stretch(self, secret: bytes, salt: bytes) -> bytes:
        cost = STRETCH_PASSES, STRETCH_MEMORY, self._library.crypto_pwhash_ALG_ARGON2ID13
        return self._bytes("crypto_pwhash", 32, secret, salt, *cost)

    def public_key(self, seed: bytes) -> bytes:
        key: bytes = self._key_pair(seed).publicKey.to_bytes()
        return key

    def sign(self, seed: bytes, message: bytes) -> bytes:
        return self._bytes("crypto_sign_detached", message, self._key_pair(seed).privateKey)

    def verify(self, public_key: bytes, message: bytes, signature: bytes) -> bool:
        try:
            verify = self._library.crypto_sign_verify_detached
            return bool(_call(verify, signature, message, public_key))
        except ValueError:
            return False

    def shared_key(self, seed: bytes, public_key: bytes) -> bytes:
        private_key = self._key_pair(seed).privateKey
        ours = self._bytes("crypto_sign_ed25519_sk_to_curve25519", private_key)
        theirs = self._bytes("crypto_sign_ed25519_pk_to_curve25519", public_key)
        return self._bytes("crypto_box_beforenm", theirs, ours)

    def seal(self, key: bytes, nonce: bytes, message: bytes) -> bytes:
        return self._bytes("crypto_secretbox_easy", message, nonce, key)

    def unseal(self, key: bytes, nonce: bytes, sealed: bytes) -> bytes:
        return self._bytes("crypto_secretbox_open_easy", sealed, nonce, key)

    def hash_to_point(self, digest: bytes) -> bytes:
        return self._bytes("crypto_core_ed25519_from_uniform", _sized(digest))

    def multiply(self, scalar: bytes, point: bytes) -> bytes:
        return self._bytes("crypto_scalarmult_ed25519_noclamp", _sized(scalar), _sized(point))

    def reduce(self, wide: bytes) -> bytes:
        return self._bytes("crypto_core_ed25519_scalar_reduce", _sized(wide, 64))

    def product(self, scalar: bytes, other: bytes) -> bytes:
        return self._bytes("crypto_core_ed25519_scalar_mul", _sized(scalar), _sized(other))

    def invert(self, scalar: bytes) -> bytes:
        return self._bytes("crypto_core_ed25519_scalar_invert", _sized(scalar))

    def _bytes(self, name: str, *arguments: object) -> bytes:
        result: bytes = _call(getattr(self._library, name), *arguments).to_bytes()
        return result


def _sized(data: bytes, size: int = 32) -> bytes:
    """Not all of libsodium.js's curve functions check this. They would read past a short input."""
    if len(data) != size:
        raise ValueError(f"expected {size} bytes, not {len(data)}")
    return data


def _call(function: Any, *arguments: object) -> Any:
    """Bytes cross as copies, so that no proxy is left to free."""
    try:
        return function(*map(to_js, arguments))
    except JsException as error:
        raise ValueError(error.message) from None
