"""Finding an open table: join the fullest that fits, or open one and announce it."""

import asyncio
from collections.abc import Callable
from typing import Final

from game.engine.rules import PRESETS
from game.engine.seats import SEATS
from game.online.client.room_client import Device, RoomClient
from game.online.invitation import Invitation, InvitationError, read_code
from game.online.net.channel import Channel, Listener
from game.online.net.messages import Announcement, Packet
from game.online.rooms import join_room, open_room
from game.online.session import Problem, Progress, Status
from game.store.settings import Settings

_PUBLIC_CODE: Final = "open tables"
_LISTEN, _REPEAT, _STALE = 3, 5, 12  # in seconds, each of which is one tick
_MOST_HEARD: Final = 100


class Search:
    """It goes on while its person is at an open table, since any of its people may become host."""

    def __init__(
        self, device: Device, relays: tuple[str, ...], found: Callable[[RoomClient], object]
    ) -> None:
        self._device, self._relays, self._found = device, relays, found
        self._preset = device.profile.reload().rules.preset
        self._settings = Settings(rules=PRESETS[self._preset])  # with no name or portrait of ours
        self.session: RoomClient | None = None
        self._heard: dict[str, tuple[int, int]] = {}  # free seats, and the tick, by code
        self._passed_over: set[str] = set()
        self._ticks = 0  # on a relay
        self._is_asked = False
        listener = Listener(self._receive, lambda _: None, device.changed)
        self._channel = Channel(device.network, relays, _PUBLIC_CODE, listener)
        self._timer = asyncio.get_event_loop().call_later(1, self._tick)

    @property
    def status(self) -> Status:
        trouble = self._channel.relays.trouble
        return Status("", problem=Problem(trouble.value) if trouble else None)

    def close(self) -> None:
        self._timer.cancel()
        self._channel.relays.close()

    def _receive(self, packet: Packet, _: str) -> None:
        if not packet.announcement or packet.announcement.preset != self._preset:
            return
        code, _, free = packet.announcement
        try:
            is_table = code == read_code(code) and 0 < free < len(SEATS)
        except InvitationError:
            self._is_asked = True
            return
        if is_table and (code in self._heard or len(self._heard) < _MOST_HEARD):
            self._heard[code] = free, self._ticks

    def _announce(self, code: str, free_seats: int) -> None:
        announcement = Announcement(code, self._preset, free_seats)
        self._channel.send(Packet(announcement=announcement), self._channel.relays.up)

    def _tick(self) -> None:
        self._timer = asyncio.get_event_loop().call_later(1, self._tick)
        if not self._channel.relays.up:
            return
        self._ticks += 1
        self._heard = {c: each for c, each in self._heard.items() if self._ticks - each[1] < _STALE}
        tables = [(free, c) for c, (free, _) in self._heard.items() if c not in self._passed_over]
        best = min(tables, default=None)
        if self.session:
            self._stay_or_move(self.session.status, best)
        elif self._ticks > _LISTEN:
            self._go_to(best)
        else:
            self._announce("", 0)

    def _stay_or_move(self, status: Status, best: tuple[int, str] | None) -> None:
        free = len(SEATS) - len(status.guests)
        is_in = status.progress is not Progress.CONNECTING
        if (is_in and not status.is_open) or (not is_in and status.problem and status.is_connected):
            self._passed_over.add(status.code)
            self._go_to(None if best and best[1] == status.code else best)
        elif (
            len(status.guests) == 1
            and not status.has_started
            and best
            and best < (free, status.code)
        ):
            self._go_to(best)  # two who searched at once have each opened one
        elif status.is_host and free and (self._is_asked or self._ticks % _REPEAT == 0):
            self._is_asked = False
            self._announce(status.code, free)

    def _go_to(self, table: tuple[int, str] | None) -> None:
        if self.session:
            self._passed_over.add(self.session.status.code)
            self.session.leave()
        if table:
            self.session = join_room(
                self._device, Invitation(table[1], self._relays), self._settings
            )
        else:
            self.session = open_room(self._device, self._relays, self._settings, is_open=True)
            self._is_asked = True
        self._found(self.session)
