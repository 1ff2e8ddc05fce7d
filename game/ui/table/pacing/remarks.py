"""What people and bots have lately said, each for a moment."""

from typing import Final

from game.engine.seats import Seat
from game.ui.kit.screen import Shell

_SECONDS: Final = 3.0


class Remarks:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.showing: dict[Seat, str] = {}
        self._ends: dict[Seat, float] = {}

    def add(self, seat: Seat, name: str, said: str) -> None:
        self.showing[seat], self._ends[seat] = said, self._shell.now + _SECONDS
        self._shell.announce(f"{name}: {said}")
        self._shell.refresh()

    def update(self) -> float | None:
        """Remove the remarks that have had their time, and return when the next one goes."""
        for seat in [seat for seat, ends in self._ends.items() if ends <= self._shell.now]:
            del self.showing[seat], self._ends[seat]
            self._shell.refresh()
        return min(self._ends.values(), default=None)
