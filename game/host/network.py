"""What play with friends needs of the host: relays, cryptography and a QR encoder."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol


class KeyPair(NamedTuple):
    """On the curve P-256."""

    private: bytes  # PKCS #8
    public: bytes  # an uncompressed point, 65 bytes


class Cipher(Protocol):
    """A page and a window give the same results. Bad data or a wrong key raises ValueError."""

    async def stretch(self, secret: bytes, salt: bytes, rounds: int, size: int) -> bytes:
        """PBKDF2 with SHA-256."""

    async def new_key_pair(self) -> KeyPair: ...

    async def agree(self, ours: KeyPair, theirs: bytes, purpose: bytes) -> bytes:
        """A 32-byte key, by ECDH and then HKDF with SHA-256, no salt, and `purpose` as its info."""

    async def seal(self, key: bytes, message: bytes, context: bytes) -> bytes:
        """A random 12-byte nonce, then AES-GCM with `context` as its associated data."""

    async def unseal(self, key: bytes, sealed: bytes, context: bytes) -> bytes: ...


class Relay(Protocol):
    """One MQTT 3.1.1 broker over WebSockets. It keeps trying to connect until it is closed."""

    @property
    def is_up(self) -> bool: ...

    def subscribe(self, topic: str) -> None:
        """Now and after every reconnection. Wildcards are allowed."""

    def publish(self, topic: str, message: bytes, retain: bool = False) -> None:
        """At most once. It is dropped while the relay is down."""

    def close(self) -> None:
        """Sends what has been published first."""


class Network(Protocol):
    cipher: Cipher

    def open_relay(
        self, url: str, received: Callable[[str, bytes], object], changed: Callable[[], object]
    ) -> Relay:
        """`received` gets each topic and message, and `changed` each change of `is_up`.

        Both are called on the running asyncio loop, in a hidden tab too.
        """

    def qr_code(self, text: str) -> Sequence[Sequence[bool]]:
        """Its rows, with True for dark, and no border."""
