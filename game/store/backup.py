"""All that a player keeps as one file, to take to another browser or the window."""

import json
from enum import StrEnum
from typing import Final, NamedTuple

from game.codec import decode, encode
from game.store.items import READERS, RULES
from game.store.migrations import NewerError
from game.store.store import UNREADABLE, Kept, Store, parsed

MAX_MEGABYTES: Final = 20
MAX_BYTES: Final = MAX_MEGABYTES * 1_000_000
_FORMAT: Final = "twentynine backup"
_VERSION: Final = 2
_NAMES: Final = [name for name in READERS if name != RULES]


class BackupProblem(StrEnum):
    TOO_LARGE = "too_large"
    NOT_OURS = "not_ours"
    DAMAGED = "damaged"
    NEWER = "newer"


class BackupError(ValueError):
    def __init__(self, problem: BackupProblem) -> None:
        super().__init__(problem)
        self.problem = problem


class Backup(NamedTuple):
    """An export. Each item is its stored text, so that even an unreadable one travels."""

    items: dict[str, str]
    kept: tuple[tuple[str, str, str], ...] = ()  # a name, a text and a date; the oldest first

    @property
    def text(self) -> str:
        return json.dumps({"format": _FORMAT, "version": _VERSION, **encode(self)})


def progress_in(store: Store) -> Backup:
    """An export without the kept items."""
    for name in _NAMES:
        store.load(name, READERS[name])  # an unreadable one goes among the kept
    texts = {name: store.text(name) for name in _NAMES}
    return Backup({name: _storable(text) for name, text in texts.items() if text is not None})


def everything_in(store: Store) -> tuple[Backup, int]:
    """An export, and how many of the oldest kept items it leaves out to stay within MAX_BYTES."""
    progress = progress_in(store)
    wanted = [_entry(kept) for kept in store.kept() if kept.name in READERS]
    room, fitting = MAX_BYTES - len(progress.text), []
    for entry in wanted:
        room -= len(json.dumps(entry)) + len(", ")
        if room < 0:
            break
        fitting.append(entry)
    return progress._replace(kept=tuple(reversed(fitting))), len(wanted) - len(fitting)


def _entry(kept: Kept) -> tuple[str, str, str]:
    return kept.name, _storable(kept.text), _storable(kept.date)[: len("2000-01-01")]


def _storable(text: str) -> str:
    """The text without any half character, which damage can leave and no device could store."""
    return text.encode(errors="replace").decode()


def read_backup(data: bytes) -> Backup:
    """Read and check an exported file. Raises BackupError."""
    if len(data) > MAX_BYTES:
        raise BackupError(BackupProblem.TOO_LARGE)
    text = data.decode(json.detect_encoding(data), errors="replace")
    if f'"{_FORMAT}"' not in text:
        raise BackupError(BackupProblem.NOT_OURS)
    try:
        whole = json.loads(text)
        version = decode(int, whole["version"])
        if version > _VERSION:
            raise NewerError
        if version == 1:
            whole["kept"] = [[*entry, ""] for entry in whole["kept"]]
        backup = decode(Backup, whole)
        kept = tuple(_entry(Kept(*entry)) for entry in backup.kept)
        if not {*backup.items} <= {*_NAMES} or not {name for name, *_ in kept} <= READERS.keys():
            raise NewerError
        items = {name: _storable(item) for name, item in backup.items.items()}
        for name, item in items.items():
            parsed(name, item, READERS[name])
    except NewerError:
        raise BackupError(BackupProblem.NEWER) from None
    except UNREADABLE:
        raise BackupError(BackupProblem.DAMAGED) from None
    return Backup(items, kept)
