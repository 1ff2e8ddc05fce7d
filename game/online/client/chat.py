"""What is said at the table. Each device limits what it hears, whatever others' programs send."""

from typing import Final

from game.letters import tidy_text
from game.online.session import LONGEST_LINE, Guest, Said, Saying

_SECONDS_APART: Final = 2.0
_LEEWAY: Final = 0.75  # since the network can bring two closer together
_MOST_WAITING: Final = 8


class Chat:
    def __init__(self) -> None:
        self._waiting: list[Said] = []
        self._last_at: dict[bytes, float] = {}

    def add(self, guest: Guest, saying: Saying, now: float, among_strangers: bool) -> bool:
        """Returns whether it is to be heard."""
        gap = _SECONDS_APART if guest.is_you else _SECONDS_APART - _LEEWAY
        is_too_soon = now - self._last_at.get(guest.key, -gap) < gap
        is_one_thing = sum(map(bool, saying)) == 1
        is_fit = saying.line == tidy_text(saying.line, LONGEST_LINE)
        if is_too_soon or not (is_one_thing and is_fit) or (among_strangers and not saying.remark):
            return False
        self._last_at[guest.key] = now
        self._waiting = [*self._waiting, Said(guest, saying)][-_MOST_WAITING:]
        return True

    def take(self) -> list[Said]:
        waiting, self._waiting = self._waiting, []
        return waiting
