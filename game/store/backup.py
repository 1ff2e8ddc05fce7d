"""All that a player keeps as one file, to take to another browser or the window."""

import json
from enum import StrEnum
from typing import Final, NamedTuple

from game.codec import decode, encode
from game.store.items import READERS, RULES
from game.store.migrations import NewerError
from game.store.store import UNREADABLE, Store, parsed

MAX_MEGABYTES: Final = 2
MAX_BYTES: Final = MAX_MEGABYTES * 1_000_000
MAX_KEPT: Final = 500  # in one file
_FORMAT: Final = "twentynine backup"
_VERSION: Final = 1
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
    """Each item is its stored text, so that one which cannot be read here still travels."""

    format: str
    version: int
    items: dict[str, str]
    kept: tuple[tuple[str, str], ...]  # a name and a text, the oldest first


def write_backup(store: Store) -> str:
    for name in _NAMES:
        store.load(name, READERS[name])  # an unreadable one goes among the kept
    items = {name: text for name in _NAMES if (text := store.text(name)) is not None}
    kept = [(each.name, each.text) for each in store.kept() if each.name in READERS][:MAX_KEPT]
    return json.dumps(encode(Backup(_FORMAT, _VERSION, items, tuple(reversed(kept)))), indent=1)


def read_backup(data: bytes) -> Backup:
    """Checks all of it, and changes nothing."""
    if len(data) > MAX_BYTES:
        raise BackupError(BackupProblem.TOO_LARGE)
    is_ours = _FORMAT in data[:200].replace(b"\0", b"").decode(errors="replace")
    try:
        whole = json.loads(data)
        is_ours = whole["format"] == _FORMAT
        if not is_ours:
            raise ValueError("some other program's file")
        if decode(int, whole["version"]) > _VERSION:
            raise NewerError
        backup = decode(Backup, whole)
        if not {*backup.items} <= {*_NAMES} or not dict(backup.kept).keys() <= READERS.keys():
            raise NewerError
        for name, text in backup.items.items():
            parsed(name, text, READERS[name])
        for text in (*backup.items.values(), *(text for _, text in backup.kept)):
            text.encode(errors="surrogateescape")  # or it could not be stored
    except NewerError:
        raise BackupError(BackupProblem.NEWER) from None
    except UNREADABLE:
        raise BackupError(BackupProblem.DAMAGED if is_ours else BackupProblem.NOT_OURS) from None
    if len(backup.kept) > MAX_KEPT:
        raise BackupError(BackupProblem.TOO_LARGE)
    return backup


def restore_backup(store: Store, backup: Backup) -> bool:
    """What it replaces is kept. Returns whether all of it reached the storage."""
    fitted = [store.keep(name, text) for name, text in backup.kept]
    for name, text in backup.items.items():
        store.replace(name, text)
    return all(fitted) and all(map(store.is_saved, backup.items))
