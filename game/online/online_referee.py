"""The referee of one online hand. It differs in asking about the pair, and in needing no frames."""

import asyncio
from collections.abc import Callable
from time import perf_counter
from typing import Final

from game.bots.level import Level
from game.engine.actions import Action
from game.engine.seats import Seat
from game.store.profile import Profile
from game.table.games.online import OnlineHand
from game.table.link import Update
from game.table.referee import Connection, Referee
from game.table.scheduler import Scheduler

_STATES_PER_HAND: Final = 1000
_SLICE: Final = 0.004  # of thinking, between chances for a frame or a message


class OnlineReferee(Referee):
    game: OnlineHand

    def __init__(
        self,
        game: OnlineHand,
        serial: int,
        profile: Profile,
        scheduler: Scheduler,
        moved: Callable[[Seat], object],
    ) -> None:
        """`serial` counts the table's hands. `moved` hears of each move that a bot makes."""
        self._moved = moved
        self._next_slice: asyncio.Handle | None = None
        super().__init__(game, profile, scheduler)
        # The same after a restart, so that a move on its way is still good.
        self._state = serial * _STATES_PER_HAND + len(game.hand.turns)

    def let_stand_in(self, stand_ins: dict[Seat, Level]) -> None:
        if stand_ins != self.game.stand_ins:
            self.game.stand_ins = stand_ins
            self._changed()

    def _choices(self, connection: Connection) -> tuple[Action, ...]:
        return self.game.choices_of(connection.seats[0])

    def _is_for_bot(self, seat: Seat) -> bool:
        return self.game.is_for_bot(seat)

    def _apply(self, seat: Seat, action: Action) -> None:
        self.game.apply(seat, action)
        if self._is_for_bot(seat):
            self._moved(seat)

    def _update_for(self, connection: Connection) -> Update:
        """The engine's order of asking about the pair does not show."""
        update = super()._update_for(connection)
        return update._replace(
            view=update.view._replace(legal=update.choices),
            waiting_for=update.view.seat if update.choices else None,
        )

    def _changed(self) -> None:
        self.game.decline_for_bots()
        super()._changed()
        self._think_soon()

    def _think_soon(self) -> None:
        """A hidden tab has no frames to run the scheduler. A job that is held up wakes the app."""
        is_thinking = self._thinking and not self._thinking.is_done
        if is_thinking and self._scheduler.is_ready and not self._next_slice:
            self._next_slice = asyncio.get_event_loop().call_soon(self._think)

    def _think(self) -> None:
        self._next_slice = None
        if self._thinking and not self._thinking.is_done:
            self._scheduler.work(perf_counter() + _SLICE)
            self._think_soon()
