"""Storage as JSON files in the user's data folder."""

import os
import time
from contextlib import suppress
from pathlib import Path

import pygame

_ABANDONED_SECONDS = 60  # far longer than any write takes


class DataFolder:
    def __init__(self) -> None:
        with suppress(OSError):
            self._clear_drafts()

    def _clear_drafts(self) -> None:
        """Remove what a killed window was writing. A new draft may be a live window's."""
        for draft in self._folder().glob("*.part"):
            with suppress(OSError):
                is_ours = draft.stem.rpartition(".")[2].isdigit()
                if is_ours and time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                    draft.unlink()

    def _folder(self) -> Path:
        try:
            chosen = os.environ.get("TWENTYNINE_DATA")
            return Path(chosen or pygame.system.get_pref_path("", "twentynine"))
        except pygame.error as error:
            raise OSError(str(error)) from None

    def _path(self, name: str) -> Path:
        return self._folder() / f"{name}.json"

    def names(self) -> list[str]:
        return [path.stem for path in self._folder().glob("*.json")]

    def read(self, name: str) -> str | None:
        try:
            return self._path(name).read_bytes().decode(errors="surrogateescape")
        except FileNotFoundError:
            return None

    def write(self, name: str, text: str) -> None:
        """Replace an item. The old file stays whole until the new one is on the disk."""
        path = self._path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}.part")
        try:
            with draft.open("wb") as file:
                file.write(text.encode(errors="surrogateescape"))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            with suppress(OSError):
                draft.unlink()

    def remove(self, name: str) -> None:
        self._path(name).unlink(missing_ok=True)
