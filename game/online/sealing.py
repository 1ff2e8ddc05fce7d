"""Topics and keys: what makes a message unreadable, and shows whom it is from.

So that any two releases can tell each other's version, these never change: the stretching, the
topics and sealing of knocks and notices, and the version as the first byte under every seal.
"""

from hashlib import sha256
from typing import Final, NamedTuple

from game.host.network import Cipher, KeyPair
from game.online.messages import Knock, Message, Notice, Pulse, Refusal, Sight, Table, Wish
from game.online.packing import pack

VERSION: Final = 2
LARGEST_MESSAGE: Final = 8192
# A fraction of a second on a cheap phone. It makes each guess at a code cost as much.
STRETCH_ROUNDS: Final = 100_000
_SALT: Final = b"twenty-nine table"
_TOPIC_BYTES, _KEY_BYTES, _NUMBER_BYTES = 8, 32, 8
_ADDRESS_LENGTH: Final = 8
_CALLS: Final[dict[str, type[Message]]] = {"knock": Knock, "notice": Notice}
_LETTERS: Final[dict[str, type[Message]]] = {
    "t": Table,
    "s": Sight,
    "p": Pulse,
    "r": Refusal,
    "w": Wish,
}
_NAMES: Final = {kind: name for name, kind in (_CALLS | _LETTERS).items()}
EVERYONE: Final = ""


class Envelope(NamedTuple):
    other: str  # the key of the sender or the addressee, or EVERYONE for a knock or a notice
    number: int  # rises with each message from a device, through its restarts
    message: Message


class Unsealed(NamedTuple):
    sender: str
    number: int
    kind: type[Message]
    packed: bytes


class OtherVersionError(ValueError):
    def __init__(self, version: int, is_knock: bool) -> None:
        super().__init__(f"a message of version {version}")
        self.version, self.is_knock = version, is_knock


class Seals:
    def __init__(self, cipher: Cipher, ours: KeyPair, stretched: bytes) -> None:
        self._cipher, self._ours = cipher, ours
        self._root = f"29/{stretched[:_TOPIC_BYTES].hex()}"
        self._keys = {EVERYONE: stretched[_TOPIC_BYTES:]}
        self._senders: dict[str, str] = {}  # public keys, by address

    @staticmethod
    async def of(cipher: Cipher, ours: KeyPair, code: str) -> "Seals":
        letters, size = code.replace("-", "").encode(), _TOPIC_BYTES + _KEY_BYTES
        return Seals(cipher, ours, await cipher.stretch(letters, _SALT, STRETCH_ROUNDS, size))

    @property
    def inbox(self) -> str:
        return f"{self._root}/{address_of(self._ours.public.hex())}/#"

    def topic(self, kind: type[Message], sender: str = EVERYONE, to: str = EVERYONE) -> str:
        if to == EVERYONE:
            return f"{self._root}/{_NAMES[kind]}"
        return f"{self._root}/{address_of(to)}/{address_of(sender)}/{_NAMES[kind]}"

    def expect(self, senders: list[str]) -> None:
        """Letters from anyone else are not opened. Of two with one address, the first is."""
        self._senders = {address_of(key): key for key in reversed(senders)}

    async def seal(self, envelope: Envelope) -> tuple[str, bytes]:
        to, number, message = envelope
        topic = self.topic(type(message), self._ours.public.hex(), to)
        plain = bytes([VERSION]) + number.to_bytes(_NUMBER_BYTES, "big") + pack(message)
        return topic, await self._cipher.seal(await self.key_with(to), plain, topic.encode())

    async def unseal(self, topic: str, sealed: bytes) -> Unsealed:
        """Raises ValueError. The topic is sealed in, so no letter can be turned round."""
        sender, kind = self._read_topic(topic)
        plain = await self._cipher.unseal(await self.key_with(sender), sealed, topic.encode())
        if plain and plain[0] != VERSION:
            raise OtherVersionError(plain[0], is_knock=kind in (Knock, Wish))
        number, packed = plain[1 : 1 + _NUMBER_BYTES], plain[1 + _NUMBER_BYTES :]
        return Unsealed(sender, int.from_bytes(number, "big"), kind, packed)

    async def key_with(self, other: str) -> bytes:
        """Raises ValueError if that is not a public key."""
        if other not in self._keys:
            purpose = b"seat" + self._keys[EVERYONE]
            key = await self._cipher.agree(self._ours, bytes.fromhex(other), purpose)
            if other not in self._senders.values():
                return key
            self._keys[other] = key
        return self._keys[other]

    def _read_topic(self, topic: str) -> tuple[str, type[Message]]:
        match topic.removeprefix(f"{self._root}/").split("/"):
            case [name] if name in _CALLS:
                return EVERYONE, _CALLS[name]
            case [to, sender, name] if sender in self._senders and name in _LETTERS:
                if to == address_of(self._ours.public.hex()):
                    return self._senders[sender], _LETTERS[name]
        raise ValueError("the message is not for this device")


def address_of(key: str) -> str:
    return sha256(f"address/{key}".encode()).hexdigest()[:_ADDRESS_LENGTH]
