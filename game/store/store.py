"""Versioned JSON in the host's storage. Nothing unreadable, or another tab's, is written over."""

import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date
from enum import StrEnum
from functools import partial
from typing import Final, NamedTuple

from game.codec import Data, T, decode, encode
from game.storage import Storage
from game.store.migrations import NewerError, current, version_of

KEPT_DATES: Final = "kept"
_KEPT_KEY: Final = re.compile("([a-z_]+)-kept-([0-9]{1,9})")
UNREADABLE: Final = (ValueError, LookupError, TypeError, ArithmeticError, RecursionError)


class ChangedElsewhereError(Exception):
    """Another tab or window wrote this since we last looked."""


class Trouble(StrEnum):
    DAMAGED = "damaged"
    NEWER = "newer"
    UNSAVED = "unsaved"


class Kept(NamedTuple):
    """An item that was put out of the way, and can be brought back."""

    name: str  # that it had
    text: str
    date: str = ""  # empty for one from before release 1.2
    number: int = 0  # in its key

    @property
    def key(self) -> str:
        return f"{self.name}-kept-{self.number}"


class KeptDates(NamedTuple):
    """When each item was kept. It is stored apart, since their text must stay as it was."""

    by_key: dict[str, str]


def text_of(name: str, item: tuple[object, ...]) -> str:
    return json.dumps({"version": version_of(name), **encode(item)})


def parsed(name: str, text: str, parse: Callable[[Data], T]) -> T:
    """An item read from its text. Raises one of UNREADABLE if it is damaged or newer."""
    return parse(current(name, json.loads(text)))


class Store:
    """The stored items. What cannot be written waits in memory, and is retried at each use."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._seen: dict[str, str | None] = {}
        self._unsaved: dict[str, str | None] = {}  # None is a removal
        self._copy_of: dict[str, str] = {}  # a kept key to be written before this item may be
        self._is_failing = False
        self.troubles: list[tuple[Trouble, str]] = []  # each with its item, to tell the player

    def is_saved(self, name: str) -> bool:
        """Whether the latest of it reached the storage."""
        return name not in self._unsaved

    def text(self, name: str) -> str | None:
        """What is there now. Unlike `load`, this does not count as having seen it."""
        return self._unsaved[name] if name in self._unsaved else self._read(name)

    def load(self, name: str, parse: Callable[[Data], T]) -> T | None:
        self.retry()
        if name not in self._unsaved:
            self._seen[name] = self._read(name)
        text = self._unsaved.get(name, self._seen.get(name))
        if text is None:
            return None
        try:
            return parsed(name, text, parse)
        except UNREADABLE as error:
            trouble = Trouble.NEWER if isinstance(error, NewerError) else Trouble.DAMAGED
            self.troubles.append((trouble, name))
            self.set_aside(name)
            return None

    def changed_elsewhere(self, name: str) -> bool:
        return name in self._seen and self._read(name) != self._seen[name]

    def save(self, name: str, item: tuple[object, ...] | None) -> None:
        """Write an item, or with None remove it, unless another tab has changed it."""
        if self.changed_elsewhere(name):
            raise ChangedElsewhereError(name)
        self.put(name, None if item is None else text_of(name, item))

    def put(self, name: str, text: str | None) -> None:
        """Write an item that has just been loaded or set aside."""
        self._unsaved[name] = text
        self.retry()

    def retry(self) -> None:
        """Write whatever is waiting, if there is now room."""
        for key in sorted(self._unsaved, key=self._urgency):
            if self._copy_of.get(key) not in self._unsaved:
                with suppress(OSError):
                    self._write(key)
        if self._unsaved and not self._is_failing:
            self.troubles.append((Trouble.UNSAVED, next(iter(self._unsaved)).partition("-")[0]))
        self._is_failing = bool(self._unsaved)

    def _urgency(self, key: str) -> tuple[bool, bool]:
        """The order of writing: kept copies before their items, and removals first for room."""
        return not _KEPT_KEY.fullmatch(key), self._unsaved[key] is not None

    def _write(self, key: str) -> None:
        text, stored = self._unsaved[key], self._storage.read(key)
        if stored not in (None, text, self._seen.get(key)) and key != KEPT_DATES:
            # Written by another tab, or hidden while storage was blocked. It stays, and ours moves.
            if text is not None:
                copy = Kept(key.partition("-")[0], text, number=self._last_number() + 1)
                self._storage.write(copy.key, text)
        elif text is None:
            self._storage.remove(key)
            self._seen[key] = None
        else:
            self._storage.write(key, text)
            self._seen[key] = text
        del self._unsaved[key]
        self._copy_of.pop(key, None)

    def _read(self, name: str) -> str | None:
        try:
            return self._storage.read(name)
        except OSError:
            return self._seen.get(name)

    # Kept items.

    def set_aside(self, name: str) -> None:
        """Move an item among the kept ones. Until there is room, storage keeps it where it is."""
        stored = self._seen[name] = self._read(name)
        waiting = self._unsaved.pop(name, None)
        if stored is not None and name not in self._copy_of:
            self._copy_of[name] = self.keep(name, stored).key
        if waiting is not None:
            self.keep(name, waiting)
        self.put(name, None)

    def kept(self) -> list[Kept]:
        """The kept items, the latest first."""
        dates, found = self._dates(), []
        for key, name, number in self._kept_keys():
            if (text := self.text(key)) is not None:
                found.append(Kept(name, text, dates.get(key, ""), number))
        return sorted(found, key=lambda kept: (kept.date, kept.number), reverse=True)

    def keep(self, name: str, text: str) -> Kept:
        """Add a kept item, unless it is there already. Until there is room, it is in memory."""
        for kept in self.kept():
            if (kept.name, kept.text) == (name, text):
                return kept
        kept = Kept(name, text, date.today().isoformat(), self._last_number() + 1)
        self._unsaved[kept.key] = text
        self._note_dates({**self._dates(), kept.key: kept.date})
        return kept

    def take_in(self, others: Iterable[Kept]) -> bool:
        """Add another device's kept items, the oldest first. Returns whether all of them fitted."""
        known = {(kept.name, kept.text) for kept in self.kept()}
        dates, number, has_room = self._dates(), self._last_number(), True
        for kept in others:
            if (kept.name, kept.text) in known:
                continue
            number += 1
            key = kept._replace(number=number).key
            try:
                self._storage.write(key, kept.text)
            except OSError:  # the rest stay in their file, and leave the room to games in play
                has_room = False
                break
            known.add((kept.name, kept.text))
            dates[key] = kept.date
        self._note_dates(dates)
        return has_room

    def forget(self, *unwanted: Kept) -> None:
        dates = self._dates()
        for kept in unwanted:
            if self.text(kept.key) == kept.text:
                self._seen[kept.key], self._unsaved[kept.key] = kept.text, None
                dates.pop(kept.key, None)
        self._note_dates(dates)

    def _kept_keys(self) -> list[tuple[str, str, int]]:
        """The kept items' keys, each with its item's name and its number."""
        keys = set(self._unsaved)
        with suppress(OSError):
            keys.update(self._storage.names())
        matches = filter(None, map(_KEPT_KEY.fullmatch, keys))
        return [(match[0], match[1], int(match[2])) for match in matches]

    def _last_number(self) -> int:
        return max((number for *_, number in self._kept_keys()), default=0)

    def _dates(self) -> dict[str, str]:
        with suppress(*UNREADABLE):  # the items can be listed without them
            text = self.text(KEPT_DATES) or ""
            return parsed(KEPT_DATES, text, partial(decode, KeptDates)).by_key
        return {}

    def _note_dates(self, dates: dict[str, str]) -> None:
        dated = {key: day for key, day in dates.items() if day}
        self.put(KEPT_DATES, text_of(KEPT_DATES, KeptDates(dated)) if dated else None)
