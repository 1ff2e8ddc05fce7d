"""What travels between devices. docs/protocol.md says when each is sent."""

from typing import NamedTuple

from game.online.deal.entries import Entry
from game.online.identity import digest
from game.online.room.changes import Wish
from game.online.room.log import LogStep
from game.online.session import Saying
from game.online.wire import to_bytes


class Inventory(NamedTuple):
    """The entries that a device holds, so that another can send it the rest."""

    to: bytes
    packs: tuple[bytes, ...]
    marks: bytes  # a few bytes for each entry


class Heartbeat(NamedTuple):
    """A device's whole state, so that a later one makes up for any that was lost."""

    key: bytes
    number: tuple[int, int]  # it rises with each start of the device, and each heartbeat
    rank: int  # of its log's last step
    tip: bytes  # that step's id
    entries: bytes  # a digest of those that it holds for the hand and the next
    is_asking: bool = False  # for everyone's heartbeat, since it may have missed something
    ready_after: bytes = b""  # the pack whose result its person has moved on from
    wish: Wish | None = None
    saying: Saying | None = None
    inventory: Inventory | None = None
    signature: bytes = b""

    @property
    def signed_part(self) -> bytes:
        return digest("heartbeat", to_bytes(self._replace(signature=b"")))


class Announcement(NamedTuple):
    """An open table, to anyone on the relay. With no code, it asks for others' announcements."""

    code: str
    preset: str
    free_seats: int


class Packet(NamedTuple):
    heartbeat: Heartbeat | None = None
    steps: tuple[LogStep, ...] = ()
    is_whole_log: bool = False
    entries: tuple[Entry, ...] = ()
    announcement: Announcement | None = None
