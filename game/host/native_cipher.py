"""The window's cryptography. It gives the same results as WebCrypto does in the page."""

import asyncio
import os

from cryptography.exceptions import InvalidTag, UnsupportedAlgorithm
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.kdf.pbkdf2 import PBKDF2HMAC

from game.host.network import KeyPair

CURVE = ec.SECP256R1()
KEY_SIZE = 32
NONCE_SIZE = 12
PUBLIC_KEY_SIZE = 65


class NativeCipher:
    async def stretch(self, secret: bytes, salt: bytes, rounds: int, size: int) -> bytes:
        if rounds < 1 or size < 1:
            raise ValueError("the rounds and the size must be at least 1")
        stretcher = PBKDF2HMAC(hashes.SHA256(), size, salt, rounds)
        # It is slow on purpose, and frames must go on meanwhile.
        return await asyncio.to_thread(stretcher.derive, secret)

    async def new_key_pair(self) -> KeyPair:
        key = ec.generate_private_key(CURVE)
        private = key.private_bytes(
            serialization.Encoding.DER,
            serialization.PrivateFormat.PKCS8,
            serialization.NoEncryption(),
        )
        public = key.public_key().public_bytes(
            serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        )
        return KeyPair(private, public)

    async def agree(self, ours: KeyPair, theirs: bytes, purpose: bytes) -> bytes:
        # Browsers differ over compressed points, so no host takes them.
        if len(theirs) != PUBLIC_KEY_SIZE:
            raise ValueError("the public key is not an uncompressed point")
        public = ec.EllipticCurvePublicKey.from_encoded_point(CURVE, theirs)
        shared = _private_key(ours.private).exchange(ec.ECDH(), public)
        return HKDF(hashes.SHA256(), KEY_SIZE, salt=None, info=purpose).derive(shared)

    async def seal(self, key: bytes, message: bytes, context: bytes) -> bytes:
        nonce = os.urandom(NONCE_SIZE)
        return nonce + AESGCM(key).encrypt(nonce, message, context)

    async def unseal(self, key: bytes, sealed: bytes, context: bytes) -> bytes:
        try:
            return AESGCM(key).decrypt(sealed[:NONCE_SIZE], sealed[NONCE_SIZE:], context)
        except InvalidTag:
            raise ValueError("the message was changed, or sealed with another key") from None


def _private_key(encoded: bytes) -> ec.EllipticCurvePrivateKey:
    try:
        key = serialization.load_der_private_key(encoded, password=None)
    except (TypeError, UnsupportedAlgorithm) as error:
        raise ValueError(f"the private key cannot be read: {error}") from None
    if not isinstance(key, ec.EllipticCurvePrivateKey):
        raise ValueError("the private key is not on a curve")
    return key
