"""A device's key in one room, and the hashing that names things."""

from hashlib import blake2b
from typing import Final

from game.host.network import Sodium

KEY_BYTES: Final = 32
SIGNATURE_BYTES: Final = 64
ID_BYTES: Final = 12


def digest(*parts: bytes | str | int, key: bytes = b"", size: int = KEY_BYTES) -> bytes:
    """BLAKE2b of the parts, each with its length. With a secret `key`, it derives a new secret."""
    hasher = blake2b(key=key, digest_size=size)
    for part in parts:
        data = part if isinstance(part, bytes) else str(part).encode()
        hasher.update(len(data).to_bytes(4, "big") + data)
    return hasher.digest()


class Identity:
    """Every secret of a device comes from `secret`, so a reload finds them all again."""

    def __init__(self, sodium: Sodium, secret: bytes) -> None:
        self.sodium, self._secret = sodium, secret
        self._signing_seed = self.derive("signing")
        self.key = sodium.public_key(self._signing_seed)

    def derive(self, *purpose: bytes | str | int) -> bytes:
        return digest(*purpose, key=self._secret)

    def sign(self, message: bytes) -> bytes:
        return self.sodium.sign(self._signing_seed, message)

    def shared_with(self, other: bytes, *purpose: bytes | str | int) -> bytes:
        """A secret that only this device and the other can work out."""
        return digest(*purpose, key=self.sodium.shared_key(self._signing_seed, other))
