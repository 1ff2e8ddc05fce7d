"""Versioned JSON in the host's storage. Nothing unreadable, or another tab's, is written over."""

import json
import re
from collections.abc import Callable
from enum import StrEnum
from typing import Final, NamedTuple

from game.codec import Data, T, encode
from game.storage import Storage
from game.store.migrations import NewerError, current, version_of

_KEPT: Final = re.compile("([a-z]+)-kept-([0-9]{1,9})")
UNREADABLE: Final = (ValueError, LookupError, TypeError, ArithmeticError, RecursionError)


class ChangedElsewhereError(Exception):
    """Another tab or window wrote this since we last looked."""


class Trouble(StrEnum):
    DAMAGED = "damaged"
    NEWER = "newer"
    UNSAVED = "unsaved"


class Kept(NamedTuple):
    """An item that was put out of the way, and can be brought back."""

    number: int
    name: str  # that it had
    text: str

    @property
    def key(self) -> str:
        return f"{self.name}-kept-{self.number}"


def text_of(name: str, item: tuple[object, ...]) -> str:
    return json.dumps({"version": version_of(name), **encode(item)})


def parsed(name: str, text: str, parse: Callable[[Data], T]) -> T:
    """Raises one of UNREADABLE if it is damaged or newer."""
    return parse(current(name, json.loads(text)))


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._seen: dict[str, str | None] = {}
        self._unsaved: dict[str, str | None] = {}  # what could not be written lives on here
        self._untouchable: set[str] = set()
        self._has_failed = False
        self.troubles: list[tuple[Trouble, str]] = []  # each with its item, to tell the player

    def is_saved(self, name: str) -> bool:
        """Whether the latest of it reached the storage."""
        return name not in self._unsaved

    def text(self, name: str) -> str | None:
        """What is there now. Unlike `load`, this does not count as having seen it."""
        return self._unsaved[name] if name in self._unsaved else self._read(name)

    def load(self, name: str, parse: Callable[[Data], T]) -> T | None:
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
        """None removes the item."""
        if self.changed_elsewhere(name):
            raise ChangedElsewhereError(name)
        self._put(name, None if item is None else text_of(name, item))

    def set_aside(self, name: str) -> None:
        """Move an item among the kept ones. If there is no room, storage keeps it where it is."""
        stored = self._seen[name] = self._read(name)
        for text in (stored, self._unsaved.get(name)):
            if text is not None and not self.keep(name, text) and text is stored:
                self._untouchable.add(name)
        self._put(name, None)

    def replace(self, name: str, text: str) -> None:
        """Put this in an item's place, and keep what was there."""
        if self.text(name) != text:
            self.set_aside(name)
            self._put(name, text)

    def kept(self) -> list[Kept]:
        """The latest first."""
        try:
            keys = {*self._storage.names(), *self._unsaved}
        except OSError:
            keys = set(self._unsaved)
        found = ((_KEPT.fullmatch(key), key) for key in keys)
        texts = ((match, self.text(key)) for match, key in found if match)
        kept = (Kept(int(match[2]), match[1], text) for match, text in texts if text is not None)
        return sorted(kept, reverse=True)

    def keep(self, name: str, text: str) -> bool:
        """Returns whether it reached the storage. If not, it is kept for this visit."""
        kept = self.kept()
        same = (each for each in kept if (each.name, each.text) == (name, text))
        key = next(same, Kept(kept[0].number + 1 if kept else 1, name, text)).key
        self._put(key, text, name)
        return self.is_saved(key)

    def forget(self, kept: Kept) -> None:
        if self.text(kept.key) == kept.text:
            self._put(kept.key, None, kept.name)

    def _read(self, name: str) -> str | None:
        try:
            return self._storage.read(name)
        except OSError:
            self._untouchable.add(name)
            return self._seen.get(name)

    def _put(self, key: str, text: str | None, name: str = "") -> None:
        try:
            if key in self._untouchable:
                raise OSError(key)
            if text is None:
                self._storage.remove(key)
            else:
                self._storage.write(key, text)
        except OSError:
            self._unsaved[key] = text
            if not self._has_failed:
                self.troubles.append((Trouble.UNSAVED, name or key))
            self._has_failed = True
        else:
            self._seen[key] = text
            self._unsaved.pop(key, None)
