"""Storage as JSON files in the user's data folder."""

import os
from contextlib import suppress
from pathlib import Path

import pygame


class DataFolder:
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
        """The old file stays whole until the new one is on the disk."""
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
