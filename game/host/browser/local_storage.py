"""Storage in a browser's localStorage."""

from collections.abc import Callable
from typing import Any

_PREFIX = "twentynine."


class LocalStorage:
    def __init__(self, window: Any) -> None:
        self._window = window

    def _use(self, call: Callable[[Any], Any]) -> Any:
        try:
            return call(self._window.localStorage)
        except Exception as error:  # each runtime has its own type for a JavaScript error
            raise OSError(str(error)) from None

    def names(self) -> list[str]:
        keys = self._use(lambda storage: [str(storage.key(n)) for n in range(storage.length)])
        return [key.removeprefix(_PREFIX) for key in keys if key.startswith(_PREFIX)]

    def read(self, name: str) -> str | None:
        text = self._use(lambda storage: storage.getItem(_PREFIX + name))
        return text if isinstance(text, str) else None  # a missing key is jsnull, not None

    def write(self, name: str, text: str) -> None:
        self._use(lambda storage: storage.setItem(_PREFIX + name, text))

    def remove(self, name: str) -> None:
        self._use(lambda storage: storage.removeItem(_PREFIX + name))
