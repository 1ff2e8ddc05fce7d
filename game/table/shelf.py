"""Versioned JSON in the host's storage. Nothing unreadable, or another tab's, is written over."""

import json
from collections.abc import Callable
from itertools import count
from typing import Any, Protocol, TypeVar

T = TypeVar("T")
Data = dict[str, Any]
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


def typed(value: object, kind: type[T]) -> T:
    """Stored data is checked as it is read, so that damage shows at once and not in mid-hand."""
    if type(value) is not kind:
        raise ValueError(f"expected {kind.__name__}, found {value!r:.40}")
    return value


def one_of(value: T, choices: Any) -> T:
    if value not in choices:
        raise ValueError(f"unexpected {value!r:.40}")
    return value


class Shelf:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._seen: dict[str, str | None] = {}
        self._unsaved: dict[str, str | None] = {}  # what could not be written lives on here
        self._untouchable: set[str] = set()
        self._has_failed = False
        self.notices: list[tuple[str, str]] = []  # (damaged, newer or unsaved; the item's name)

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
            data = typed(json.loads(text), dict)
            if typed(data["version"], int) > VERSION:
                raise _NewerError
            return parse(data)
        except (ValueError, LookupError, TypeError, RecursionError) as error:
            self.notices.append(("newer" if isinstance(error, _NewerError) else "damaged", name))
            self.set_aside(name)
            return None

    def changed_elsewhere(self, name: str) -> bool:
        return name in self._seen and self._read(name) != self._seen[name]

    def save(self, name: str, data: Data | None) -> None:
        """None removes the item."""
        if self.changed_elsewhere(name):
            raise ChangedElsewhereError(name)
        self._put(name, None if data is None else json.dumps({"version": VERSION, **data}))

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
                self.notices.append(("unsaved", name))
            self._has_failed = True
        else:
            self._seen[name] = text
            self._unsaved.pop(name, None)
