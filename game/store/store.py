"""Versioned JSON in the host's storage. Nothing unreadable, or another tab's, is written over."""

import json
from collections.abc import Callable
from enum import StrEnum
from itertools import count
from typing import Protocol

from game.codec import Data, T, decode, encode

VERSION = 1


class Storage(Protocol):
    """Each method raises OSError if storage is full or blocked."""

    def read(self, name: str) -> str | None: ...
    def write(self, name: str, text: str) -> None: ...
    def remove(self, name: str) -> None: ...


class ChangedElsewhereError(Exception):
    """Another tab or window wrote this since we last looked."""


class _NewerError(ValueError):
    pass


class Trouble(StrEnum):
    DAMAGED = "damaged"
    NEWER = "newer"
    UNSAVED = "unsaved"


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._seen: dict[str, str | None] = {}
        self._unsaved: dict[str, str | None] = {}  # what could not be written lives on here
        self._untouchable: set[str] = set()
        self._has_failed = False
        self.troubles: list[tuple[Trouble, str]] = []  # each with its item, to tell the player

    def __contains__(self, name: str) -> bool:
        """Whether this item has been looked at."""
        return name in self._seen

    def load(self, name: str, parse: Callable[[Data], T]) -> T | None:
        if name not in self._unsaved:
            self._seen[name] = self._read(name)
        text = self._unsaved.get(name, self._seen.get(name))
        if text is None:
            return None
        try:
            data = json.loads(text)
            if decode(int, data["version"]) > VERSION:
                raise _NewerError
            return parse(data)
        except (ValueError, LookupError, TypeError, RecursionError) as error:
            trouble = Trouble.NEWER if isinstance(error, _NewerError) else Trouble.DAMAGED
            self.troubles.append((trouble, name))
            self.set_aside(name)
            return None

    def changed_elsewhere(self, name: str) -> bool:
        return name in self._seen and self._read(name) != self._seen[name]

    def save(self, name: str, item: tuple[object, ...] | None) -> None:
        """None removes the item."""
        if self.changed_elsewhere(name):
            raise ChangedElsewhereError(name)
        self._put(name, None if item is None else json.dumps({"version": VERSION, **encode(item)}))

    def set_aside(self, name: str) -> None:
        """Move what is stored to a name of its own. If that fails, leave it be for good."""
        text = self._seen[name] = self._read(name)
        try:
            if text is not None:
                spare = (f"{name}-kept-{number}" for number in count(1))
                self._storage.write(next(n for n in spare if self._read(n) in (None, text)), text)
        except OSError:
            self._untouchable.add(name)
        self._put(name, None)

    def _read(self, name: str) -> str | None:
        try:
            return self._storage.read(name)
        except OSError:
            self._untouchable.add(name)
            return self._seen.get(name) if "-kept-" not in name else None

    def _put(self, name: str, text: str | None) -> None:
        try:
            if name in self._untouchable:
                raise OSError(name)
            if text is None:
                self._storage.remove(name)
            else:
                self._storage.write(name, text)
        except OSError:
            self._unsaved[name] = text
            if not self._has_failed:
                self.troubles.append((Trouble.UNSAVED, name))
            self._has_failed = True
        else:
            self._seen[name] = text
            self._unsaved.pop(name, None)
