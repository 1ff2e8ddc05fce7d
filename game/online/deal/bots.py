"""The bots that this device plays: for empty seats, for the absent, and for its own idle person."""

import asyncio
from collections.abc import Callable
from typing import Final

from game.bots import levels
from game.bots.cast import Level, temper_of
from game.engine.actions import Action
from game.engine.dealing import hashed
from game.engine.phases import Phase
from game.engine.view import view_of
from game.online.deal.seat_hand import SeatHand
from game.table.scheduler import Job, Scheduler

# A move is sent after this long, or a multiple of it, however soon the bot had its answer.
_SECONDS, _SEARCH_SECONDS = 0.4, 0.9
_WORK_PHASES: Final = (Phase.PLAY, Phase.SINGLE)


class BotTurn:
    """One decision. When it is sent depends on the bot's level and the phase, and on no card."""

    def __init__(
        self,
        scheduler: Scheduler,
        held: SeatHand,
        level: Level,
        face: str,
        secret: bytes,
        send: Callable[[Action], object],
    ) -> None:
        view, self._send = view_of(held.hand, held.seat), send
        self.position = held.public, held.public.head, held.seat
        self._answer: Action | None = None
        is_search = level is Level.EXPERT and view.phase in _WORK_PHASES
        self._seconds = _SEARCH_SECONDS if is_search else _SECONDS
        thinking = levels.decide_at_table(view, level, hashed(secret.hex()), temper_of(face))
        self._job: Job[Action] = scheduler.start(thinking, self._decided)
        self._timer = asyncio.get_event_loop().call_later(self._seconds, self._ring)

    def cancel(self) -> None:
        self._job.cancel()
        self._timer.cancel()

    def _decided(self, action: Action) -> None:
        self._answer = action

    def _ring(self) -> None:
        if self._answer is None:
            self._timer = asyncio.get_event_loop().call_later(self._seconds, self._ring)
        else:
            self._send(self._answer)
