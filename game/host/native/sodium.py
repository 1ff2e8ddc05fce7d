"""The window's `Sodium`, by PyNaCl."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from nacl import bindings
from nacl.exceptions import CryptoError

from game.host.network import STRETCH_MEMORY, STRETCH_PASSES

_key_pair = lru_cache(maxsize=8)(bindings.crypto_sign_seed_keypair)


@contextmanager
def _as_value_error() -> Iterator[None]:
    try:
        yield
    except CryptoError as error:
        raise ValueError(str(error)) from None


class NativeSodium:
    @_as_value_error()
    def stretch(self, secret: bytes, salt: bytes) -> bytes:
        algorithm = bindings.crypto_pwhash_ALG_ARGON2ID13
        return bindings.crypto_pwhash_alg(
            32, secret, salt, STRETCH_PASSES, STRETCH_MEMORY, algorithm
        )

    @_as_value_error()
    def public_key(self, seed: bytes) -> bytes:
        return _key_pair(seed)[0]

    @_as_value_error()
    def sign(self, seed: bytes, message: bytes) -> bytes:
        return bindings.crypto_sign(message, _key_pair(seed)[1])[: bindings.crypto_sign_BYTES]

    def verify(self, public_key: bytes, message: bytes, signature: bytes) -> bool:
        sizes = bindings.crypto_sign_PUBLICKEYBYTES, bindings.crypto_sign_BYTES
        if (len(public_key), len(signature)) != sizes:  # PyNaCl would read past a short key
            return False
        try:
            bindings.crypto_sign_open(signature + message, public_key)
        except CryptoError:
            return False
        return True

    @_as_value_error()
    def shared_key(self, seed: bytes, public_key: bytes) -> bytes:
        ours = bindings.crypto_sign_ed25519_sk_to_curve25519(_key_pair(seed)[1])
        theirs = bindings.crypto_sign_ed25519_pk_to_curve25519(public_key)
        return bindings.crypto_box_beforenm(theirs, ours)

    @_as_value_error()
    def seal(self, key: bytes, nonce: bytes, message: bytes) -> bytes:
        return bindings.crypto_secretbox_easy(message, nonce, key)

    @_as_value_error()
    def unseal(self, key: bytes, nonce: bytes, sealed: bytes) -> bytes:
        return bindings.crypto_secretbox_open_easy(sealed, nonce, key)

    @_as_value_error()
    def hash_to_point(self, digest: bytes) -> bytes:
        return bindings.crypto_core_ed25519_from_uniform(digest)

    @_as_value_error()
    def multiply(self, scalar: bytes, point: bytes) -> bytes:
        return bindings.crypto_scalarmult_ed25519_noclamp(scalar, point)

    @_as_value_error()
    def reduce(self, wide: bytes) -> bytes:
        return bindings.crypto_core_ed25519_scalar_reduce(wide)

    @_as_value_error()
    def product(self, scalar: bytes, other: bytes) -> bytes:
        return bindings.crypto_core_ed25519_scalar_mul(scalar, other)

    @_as_value_error()
    def invert(self, scalar: bytes) -> bytes:
        return bindings.crypto_core_ed25519_scalar_invert(scalar)
