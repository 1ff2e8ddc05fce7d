"""The link for the people at the referee's own device."""

from collections.abc import Iterable

from game.engine.seats import Seat
from game.table.link import Request, Update
from game.table.referee import Referee


class LocalLink:
    """A link by plain calls. It shows one seat's view at a time."""

    def __init__(self, referee: Referee, seats: Iterable[Seat]) -> None:
        self._referee = referee
        self._updates: list[Update] = []
        self._client = referee.connect(seats, self._updates.append)

    def send(self, request: Request) -> None:
        self._referee.handle(self._client, request)

    def receive(self) -> list[Update]:
        updates = self._updates.copy()
        self._updates.clear()
        return updates
