"""What a device stores of a room: its secret and the log, and apart from those the hand's entries.

Whatever it signs is stored before it is sent, so that a reload never makes it say two things.
"""

import os
import time
from collections.abc import Iterable
from typing import Final, NamedTuple

from game.codec import Data, decode
from game.online.deal.entries import Entry, Plan, chunks
from game.online.identity import ID_BYTES, KEY_BYTES
from game.online.room.log import LogStep
from game.online.room.state import MOST_MARKS, Room, check_room, is_tidy
from game.online.room.tally import MatchResult
from game.online.seat_save import ITEM, Listing, Listings, listings, room_item
from game.online.wire import from_bytes
from game.store.profile import Profile
from game.store.store import text_of

_WHOLE_ROOMS: Final = 3  # older ones keep only their last step
_REMEMBERED_IDS: Final = 300


class SavedRoom(NamedTuple):
    relays: tuple[str, ...]
    secret: bytes
    steps: tuple[bytes, ...] = ()
    spent: bytes = b""  # the ids of packs whose seed we have shown, which must not be dealt again
    counted: bytes = b""  # the ids of those that are in the statistics
    seen: bytes = b""  # the last match whose result its person has moved on from
    apart: tuple[MatchResult, ...] = ()  # matches from a log that gave way to another


class SavedDeal(NamedTuple):
    run: int = 0  # higher each time that a tab or window takes the seat up
    entries: tuple[bytes, ...] = ()
    last_pack: Plan | None = None  # the one before, of which our own entries are kept


def read_saved_room(data: Data) -> SavedRoom:
    saved = decode(SavedRoom, data)
    if len(saved.secret) != KEY_BYTES:
        raise ValueError("the secret is cut short")
    for step in saved.steps[-1:]:
        check_room(from_bytes(LogStep, step).room)
    for step in saved.steps[:-1]:
        from_bytes(LogStep, step)
    players = (each for result in saved.apart for each in (*result.winners, *result.losers))
    if not all(is_tidy(each.name, each.face) for each in players):
        raise ValueError("a result has a name that nobody could have")
    return saved


def read_saved_deal(data: Data) -> SavedDeal:
    saved = decode(SavedDeal, data)
    for entry in saved.entries:
        from_bytes(Entry, entry)
    if saved.last_pack and not saved.last_pack.is_sound:
        raise ValueError("the last pack has no sound plan")
    return saved


def with_id(ids: bytes, name: bytes) -> bytes:
    return ids if has_id(ids, name) else (name + ids)[: _REMEMBERED_IDS * ID_BYTES]


def has_id(ids: bytes, name: bytes) -> bool:
    return name in chunks(ids, ID_BYTES)


def _deal_item(code: str) -> str:
    return room_item(code).replace("room", "deal", 1)


class RoomStorage:
    def __init__(self, profile: Profile, code: str, relays: tuple[str, ...]) -> None:
        self._profile, self._store, self._code = profile, profile.store, code
        stored = self._store.load(room_item(code), read_saved_room)
        self.room = stored or SavedRoom(relays, os.urandom(KEY_BYTES))
        deal = self._store.load(_deal_item(code), read_saved_deal) or SavedDeal()
        # The time keeps this rising even if storage was full, and the last run was never saved.
        self.deal = deal._replace(run=max(deal.run + 1, int(time.time())))
        self._listing: Listing | None = None
        self.save_room(self.room._replace(relays=relays))
        self._store.put(_deal_item(code), text_of(_deal_item(code), self.deal))

    @property
    def is_taken_elsewhere(self) -> bool:
        """By another tab or window, which has this device's secret too."""
        return self._store.changed_elsewhere(_deal_item(self._code))

    def save_room(self, room: SavedRoom) -> None:
        self.room = room
        self._store.put(room_item(self._code), text_of(room_item(self._code), room))

    def keep_apart(self, results: Iterable[MatchResult]) -> None:
        """They are saved with the next change to the room."""
        found = {result.mark: result for result in (*self.room.apart, *results)}
        latest = sorted(found)[-MOST_MARKS:]
        self.room = self.room._replace(apart=tuple(found[mark] for mark in latest))

    def save_deal(self, deal: SavedDeal) -> None:
        self.deal = deal
        self._store.put(_deal_item(self._code), text_of(_deal_item(self._code), deal))

    def put_on_menu(self, room: Room) -> None:
        """Any other room keeps its place there."""
        name = room.name or room.members[0].name
        listing = Listing(
            self._code, self.room.relays, name, bool(room.name), room.is_playing, room.is_open
        )
        if listing == self._listing:
            return
        self._listing, (others, old_table) = listing, self._other_listings()
        self._store.save(ITEM, Listings((listing, *others), old_table))
        for code, *_ in others[_WHOLE_ROOMS - 1 : _WHOLE_ROOMS]:
            if old := self._store.load(room_item(code), read_saved_room):
                self._store.save(room_item(code), old._replace(steps=old.steps[-1:]))

    def discard(self) -> None:
        """The place is given up, or was never had."""
        for name in (room_item(self._code), _deal_item(self._code)):
            self._store.put(name, None)
        others = self._other_listings()
        self._store.save(ITEM, others if others.rooms else None)

    def _other_listings(self) -> Listings:
        rooms, old_table = listings(self._profile)
        others = tuple(room for room in rooms if room.code != self._code)
        return Listings(others, old_table if others[-1:] == rooms[-1:] else None)
