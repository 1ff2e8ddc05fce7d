"""The stored seat: all that a device needs to come back to its table, as guest or host."""

from contextlib import suppress
from typing import NamedTuple

from game.codec import Data, decode
from game.engine.record import read_record
from game.host.network import KeyPair
from game.online.guest import Place
from game.online.host import Hosting
from game.online.messages import Sight
from game.online.seat_save import ITEM, read_stored_invitation, stored_table
from game.online.validation import validate
from game.store.profile import Profile
from game.store.store import ChangedElsewhereError


class SavedSeat(NamedTuple):
    code: str
    relays: tuple[str, ...]
    name: str
    private: str
    public: str
    run: int  # 0 at first, and higher each time that a tab or window takes it up
    latest: dict[str, int]  # the numbers of the letters read
    place: Place
    hosting: Hosting | None
    face: str = ""

    @property
    def keys(self) -> KeyPair:
        return KeyPair(bytes.fromhex(self.private), bytes.fromhex(self.public))


def read_saved_seat(data: Data) -> SavedSeat:
    read_stored_invitation(data)
    saved = decode(SavedSeat, data)
    for table in (saved.place.table, saved.hosting and saved.hosting.table):
        if table:
            validate(table)
            if table.member(saved.keys.public.hex()) is None:
                raise ValueError("this device has no seat at its table")
    if saved.place.update:
        validate(Sight(saved.place.update))
    if hosting := saved.hosting:
        if (hosting.deal is None) != (hosting.table.shuffle is None):
            raise ValueError("a shuffle and its secret go together")
        if hosting.deal and hosting.deal.record:
            read_record(hosting.deal.record)
    return saved


class Keeper:
    """Its methods raise ChangedElsewhereError once another tab or window has the item."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._kept: SavedSeat | None = None

    def keep(self, saved: SavedSeat) -> None:
        store, kept = self._profile.store, self._kept
        if kept is None:
            if stored_table(self._profile) and not self._is_same_seat(saved):
                store.set_aside(ITEM)
        elif self._owner() != (kept.public, kept.run):
            raise ChangedElsewhereError(ITEM)
        elif saved._replace(latest=kept.latest) == kept:
            return  # a heartbeat is not worth a write
        store.save(ITEM, saved)
        self._kept = saved

    def discard(self) -> None:
        if self._kept and self._owner() == (self._kept.public, self._kept.run):
            with suppress(ChangedElsewhereError):
                self._profile.store.save(ITEM, None)

    def _is_same_seat(self, saved: SavedSeat) -> bool:
        owner = self._owner()
        return owner is not None and owner[0] == saved.public

    def _owner(self) -> tuple[object, object] | None:
        """Read afresh, since the store forgets a change once anything else has looked at it."""
        return self._profile.store.load(ITEM, lambda data: (data.get("public"), data.get("run")))
