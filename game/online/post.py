"""Messages in and out, in order: sealed, numbered, and with repeats and old ones dropped."""

import asyncio
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Final, NamedTuple, Protocol

from game.host.network import KeyPair, Network
from game.online.messages import Knock, Message, Notice, Sight, Table, Wish
from game.online.packing import unpack
from game.online.relays import Relays
from game.online.sealing import (
    EVERYONE,
    LARGEST_MESSAGE,
    Envelope,
    OtherVersionError,
    Seals,
    address_of,
)

_NUMBERS_PER_RUN: Final = 10**6
_FAREWELL_WAIT: Final = 10.0  # seconds for a relay to come up, to take a last message
_MOST_WAITING: Final = 500


class Reader(Protocol):
    def read(self, envelope: Envelope) -> None: ...
    def read_other_version(self, error: OtherVersionError) -> None: ...
    def relay_changed(self, is_up: bool) -> None: ...


class _Clearing(NamedTuple):
    kind: type[Message]
    sender: str
    to: str


class Post:
    """Nothing leaves before `flush`, so that a device can first save what it has promised."""

    def __init__(self, ours: KeyPair, run: int, latest: dict[str, int], reader: Reader) -> None:
        """`run` rises with each start of this device, and `latest` is as it was last saved."""
        self.key = ours.public.hex()
        self.latest = dict(latest)  # the number of each sender's last letter of each kind
        self._ours, self._reader = ours, reader
        self._number = run * _NUMBERS_PER_RUN
        self._staged: list[Envelope | _Clearing] = []
        self._outbox: asyncio.Queue[Envelope | _Clearing | None] = asyncio.Queue()
        self._inbox: asyncio.Queue[tuple[str, bytes]] = asyncio.Queue(_MOST_WAITING)
        self._senders: list[str] = []
        self._seals: Seals | None = None
        self._relays: Relays | None = None
        self._is_closed = self._has_farewell = False
        self._came_up = asyncio.Event()

    @property
    def is_up(self) -> bool:
        return self._relays is not None and self._relays.is_up and not self._is_closed

    def next_number(self) -> int:
        self._number += 1
        return self._number

    def expect(self, senders: Iterable[str]) -> None:
        """The keys of those whose letters are to be opened."""
        before, self._senders = self._senders, list(senders)
        if self._seals and self._relays and self._senders != before:
            self._seals.expect(self._senders)
            if not before:  # any sooner, and a retained letter would find no key
                self._relays.subscribe(self._seals.inbox)

    def send(self, to: str, message: Message) -> int:
        """Returns the message's number."""
        self._staged.append(Envelope(to, self.next_number(), message))
        return self._number

    def clear(self, sender: str, to: str) -> None:
        """Have the relays drop what they retain from one device for another."""
        self._staged += [_Clearing(kind, sender, to) for kind in (Table, Sight, Wish)]

    def forget_retained(self) -> None:
        if self._relays:
            self._relays.forget_retained()

    def flush(self) -> None:
        staged, self._staged = self._staged, []
        for item in staged:
            if isinstance(item, Envelope) and item.other == self.key:
                asyncio.get_event_loop().call_soon(self._deliver, item)
            else:
                self._outbox.put_nowait(item)

    def close(self, with_farewell: bool) -> None:
        """What has been flushed is still sent. A farewell even waits a while for a relay."""
        self._is_closed, self._has_farewell = True, with_farewell
        self._outbox.put_nowait(None)

    async def run(self, network: Network, urls: Sequence[str], code: str) -> None:
        """Until it is closed."""
        seals = await Seals.of(network.cipher, self._ours, code)
        if self._is_closed and not self._has_farewell:
            return
        relays = Relays(network, urls, self._arrive, self._relay_changed)
        self._seals, self._relays = seals, relays
        senders, self._senders = self._senders, []
        self.expect(senders)
        relays.subscribe(seals.topic(Notice))
        relays.subscribe(seals.topic(Knock))
        reading = asyncio.ensure_future(self._read(seals))
        try:
            while item := await self._outbox.get():
                if self._has_farewell and not relays.is_up:
                    await self._wait_for_relay()
                if isinstance(item, _Clearing):
                    relays.publish(seals.topic(*item), b"", retain=True)
                    continue
                with suppress(ValueError):  # the addressee's key is not on the curve
                    relays.publish(*await seals.seal(item), retain=_is_retained(item.message))
        finally:
            reading.cancel()
            relays.close()

    async def _wait_for_relay(self) -> None:
        self._has_farewell = False
        self._came_up.clear()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._came_up.wait(), _FAREWELL_WAIT)

    def _arrive(self, topic: str, sealed: bytes) -> None:
        if 0 < len(sealed) <= LARGEST_MESSAGE and not self._inbox.full():
            self._inbox.put_nowait((topic, sealed))

    def _relay_changed(self, is_up: bool) -> None:
        if is_up:
            self._came_up.set()
        if not self._is_closed:
            self._reader.relay_changed(is_up)

    async def _read(self, seals: Seals) -> None:
        loop = asyncio.get_running_loop()
        while True:
            topic, sealed = await self._inbox.get()
            try:
                sender, number, kind, packed = await seals.unseal(topic, sealed)
                if not self._is_new(sender, number, kind):
                    continue
                envelope = Envelope(sender, number, unpack(kind, packed))
                if isinstance(envelope.message, Knock):
                    await seals.key_with(envelope.message.key)  # no seat for a key that is none
            except OtherVersionError as error:
                loop.call_soon(self._reader.read_other_version, error)
            except ValueError:
                continue  # anyone can publish anything on a public relay
            else:
                # On its own, so that an error in acting on one message stops no other.
                loop.call_soon(self._deliver, envelope)

    def _is_new(self, sender: str, number: int, kind: type[Message]) -> bool:
        """A knock or a notice could be from anyone, so its number proves nothing."""
        return sender == EVERYONE or number > self.latest.get(_line(sender, kind), 0)

    def _deliver(self, envelope: Envelope) -> None:
        sender, number, message = envelope
        if not self._is_closed and self._is_new(sender, number, type(message)):
            if sender != EVERYONE:
                self.latest[_line(sender, type(message))] = number
            self._reader.read(envelope)


def _line(sender: str, kind: type[Message]) -> str:
    return f"{address_of(sender)}/{kind.__name__}"


def _is_retained(message: Message) -> bool:
    """What a device must find on waking, though its sender may be gone."""
    if isinstance(message, Wish):
        return message.is_leaving
    return isinstance(message, Table | Sight | Notice)
