"""The link that a screen holds at an online table."""

from collections.abc import Callable

from game.engine.actions import Action
from game.engine.scoring import match_winner
from game.table.link import Command, Request, Update


class DistantLink:
    """A move waits here until the host's answer shows it taken. All else is answered at once."""

    def __init__(self, latest: Update | None, changed: Callable[[], object]) -> None:
        self.latest = latest
        self.move: Request | None = None
        self.is_ready = self.wants_rematch = False
        self.count = 0  # of the updates given
        self._changed = changed
        self._updates = [latest] if latest else []

    @property
    def is_match_over(self) -> bool:
        view = self.latest.view if self.latest else None
        return view is not None and match_winner(view.rules, view.score) is not None

    def send(self, request: Request) -> None:
        if self.latest is None:
            return
        is_current = request.state == self.latest.state
        if is_current and isinstance(request.body, Action) and request.body in self.latest.choices:
            self.move = self.move or request
        else:
            if is_current and request.body is Command.CONTINUE and self.latest.view.outcome:
                self.is_ready = True
            self._give(self.latest._replace(has_ended=self.is_ready and self.is_match_over))
        self._changed()

    def receive(self) -> list[Update]:
        updates, self._updates = self._updates, []
        return updates

    def take(self, update: Update) -> None:
        """News from the host."""
        if self.latest and self.latest.game.hand_id != update.game.hand_id:
            self.is_ready = self.wants_rematch = False
        self.latest, self.move = update, None
        self._give(update)

    def _give(self, update: Update) -> None:
        self._updates.append(update)
        self.count += 1
