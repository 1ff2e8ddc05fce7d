"""What play with friends needs of the host: relays, cryptography and a QR encoder."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Final, Protocol

STRETCH_PASSES: Final = 2
STRETCH_MEMORY: Final = 16 * 2**20


class Sodium(Protocol):
    """The primitives of libsodium, which give the same bytes in a page and in a window.

    Bad data, a wrong key or a point outside the curve's main group raises ValueError.
    """

    def stretch(self, secret: bytes, salt: bytes) -> bytes:
        """32 bytes by Argon2id. The salt has 16 bytes."""

    def public_key(self, seed: bytes) -> bytes:
        """Ed25519's, from a 32-byte seed."""

    def sign(self, seed: bytes, message: bytes) -> bytes:
        """The signature alone."""

    def verify(self, public_key: bytes, message: bytes, signature: bytes) -> bool:
        """It never raises."""

    def shared_key(self, seed: bytes, public_key: bytes) -> bytes:
        """`crypto_box_beforenm`, of the two signing keys converted to Curve25519."""

    def seal(self, key: bytes, nonce: bytes, message: bytes) -> bytes:
        """`crypto_secretbox_easy`."""

    def unseal(self, key: bytes, nonce: bytes, sealed: bytes) -> bytes: ...

    def hash_to_point(self, digest: bytes) -> bytes:
        """`crypto_core_ed25519_from_uniform`."""

    def multiply(self, scalar: bytes, point: bytes) -> bytes:
        """`crypto_scalarmult_ed25519_noclamp`."""

    def reduce(self, wide: bytes) -> bytes:
        """A scalar from 64 bytes."""

    def product(self, scalar: bytes, other: bytes) -> bytes: ...

    def invert(self, scalar: bytes) -> bytes: ...


class RelayTrouble(StrEnum):
    """Why a relay is down, from the vaguest cause to the clearest."""

    SILENT = "no_relay"
    REFUSED = "relay_refused"  # the connection or the subscription, or it passes nothing on
    LOGIN = "relay_login"


class Relay(Protocol):
    """One topic at one MQTT 3.1.1 broker over WebSockets. It keeps trying until it is closed."""

    @property
    def is_up(self) -> bool:
        """Whether it has taken the subscription, and has passed a message of ours back."""

    @property
    def trouble(self) -> RelayTrouble | None:
        """None while it is up, and until it has fallen silent or an attempt has failed."""

    def publish(self, message: bytes) -> None:
        """At most once. It is dropped while the relay is down."""

    def retain(self, message: bytes) -> None:
        """Publish one for later comers too, or clear it with an empty one, if the relay allows."""

    def close(self) -> None:
        """Sends what has been published first."""


class Network(Protocol):
    sodium: Sodium

    def open_relay(
        self,
        url: str,
        topic: str,
        received: Callable[[bytes], object],
        changed: Callable[[], object],
    ) -> Relay:
        """`received` gets each message, our own too, and `changed` each change of its state.

        Both are called later, on the running asyncio loop, in a hidden tab too.
        """

    def qr_code(self, text: str) -> Sequence[Sequence[bool]]:
        """Its rows, with True for dark, and no border."""
