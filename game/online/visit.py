"""One device's time at a table: it routes each message, and saves before anything is sent."""

import asyncio
from collections.abc import Callable
from typing import Final

from game.online import ending, succession
from game.online.clock import Clock
from game.online.device import Device
from game.online.door import Door
from game.online.guest import Guest
from game.online.host import Host, Hosting
from game.online.keeping import Keeper, SavedSeat
from game.online.messages import Knock, Notice, Pulse, Refusal, Sight, Table, Wish
from game.online.post import Post
from game.online.sealing import VERSION, Envelope, OtherVersionError
from game.online.session import Presence, Problem
from game.store.store import ChangedElsewhereError

_TICK: Final = 1.0


class Visit:
    """Each message does a tick's work too, since a hidden tab's timers may be a minute apart."""

    def __init__(self, device: Device, saved: SavedSeat, settled: Callable[[], object]) -> None:
        self._device, self._saved, self._settled = device, saved, settled
        self._loop = asyncio.get_event_loop()
        self._keeper = Keeper(device.profile)
        self.clock = Clock()
        self.post = Post(saved.keys, saved.run, saved.latest, self)
        self.door = Door(self.post, self.clock, saved.code, saved.name, saved.face)
        self.guest = Guest(device.profile, self.post, self.clock, saved.place, self.wake)
        self.host: Host | None = None
        self.is_over = False
        self.end: Problem | None = None  # why it is over, unless this device chose that
        self.other_version: Problem | None = None
        self.connected_at = self._loop.time()  # or when it began to try
        self._is_resumed, self._is_waking = saved.run > 0, False
        self._timer = self._loop.call_later(_TICK, self._tick)
        if saved.hosting:
            self.take_charge(saved.hosting)
        self._task = self._loop.create_task(self.post.run(device.network, saved.relays, saved.code))
        self._task.add_done_callback(lambda task: task.cancelled() or task.result())

    @property
    def _is_knocking(self) -> bool:
        """In the lobby too if the host is silent, since it may have freed this seat."""
        table, is_heard = self.guest.table, self.guest.host_presence is Presence.HERE
        return not self.host and not (table and (table.shuffle or is_heard))

    def take_charge(self, hosting: Hosting) -> None:
        self.guest.follow(hosting.table)
        self.host = Host(self._device, self.post, self.clock, hosting, self.wake)

    def read(self, envelope: Envelope) -> None:
        self._advance_clock()
        (sender, number, message), table = envelope, self.guest.table
        is_from_host = sender == (table.host.key if table else self.door.founder)
        match message:
            case Notice():
                self._read_notice(message)
            case Knock() if self.host:
                self.host.hear_knock(message)
            case Wish() if self.host:
                self.host.hear_wish(sender, number, message)
            case Table():
                self._read_table(sender, number, message)
            case Sight() if is_from_host:
                self.guest.read_sight(number, message)
            case Pulse() if is_from_host:
                self.other_version = None
                self.guest.read_pulse(message)
            case Pulse():
                self.post.send(sender, Wish(asks_who_hosts=True))
            case Refusal() if is_from_host and self.door.is_for_us(message):
                if self._is_knocking:
                    self.stop(message.problem, forget=True)
        self.settle()

    def read_other_version(self, error: OtherVersionError) -> None:
        if self.host and error.is_knock:
            self.host.hear_other_version()
        elif not self.host and not error.is_knock:
            is_newer = error.version > VERSION
            self.other_version = Problem.WE_ARE_OLDER if is_newer else Problem.THEY_ARE_OLDER
        self.settle()

    def relay_changed(self, is_up: bool) -> None:
        self.connected_at = self._loop.time()
        if is_up:
            self.door.knock_again()
            self.guest.reconnected()
            if self.host:
                self.host.reconnected()
        self.settle()

    def wake(self) -> None:
        if not self._is_waking:
            self._is_waking = True
            self._loop.call_soon(self.settle)

    def settle(self) -> None:
        self._is_waking = False
        if not self.is_over:
            self._advance()
        self._settled()

    def leave(self) -> None:
        if not self.is_over:
            ending.leave(self.post, self.guest, self.host, self._saved.private)
            self.post.flush()
            self.stop(None, forget=True)

    def stop(self, end: Problem | None, forget: bool = False) -> None:
        if self.is_over:
            return
        self.is_over, self.end = True, end
        self._timer.cancel()
        self.post.close(with_farewell=forget and end is None)
        if self.host:
            self.host.close()
        if forget:
            self._keeper.discard()

    def _tick(self) -> None:
        self._timer = self._loop.call_later(_TICK, self._tick)
        self.settle()

    def _advance_clock(self) -> None:
        self.clock.advance(self.post.is_up)

    def _advance(self) -> None:
        self._advance_clock()
        guest, host = self.guest, self.host
        if host:
            host.advance()
        guest.advance()
        table = host.table if host else guest.table
        is_found = bool(table or self.door.founder)
        if self._is_knocking:
            self.door.knock(for_seat=is_found)
        if table:
            self.post.expect(member.key for member in table.members)
        elif is_found:
            self.post.expect([self.door.founder])
        try:
            # A mistyped code must not cost the table that is stored.
            if is_found or self._is_resumed:
                latest, hosting = dict(self.post.latest), host.saved if host else None
                self._keeper.keep(
                    self._saved._replace(latest=latest, place=guest.saved, hosting=hosting)
                )
        except ChangedElsewhereError:
            self.stop(Problem.OPEN_ELSEWHERE)
        else:
            self.post.flush()

    def _read_notice(self, notice: Notice) -> None:
        if self.guest.table is None:
            self.door.read(notice)
        elif ending.is_finished_by(notice, self.guest.table):
            self.stop(Problem.FINISHED, forget=True)

    def _read_table(self, sender: str, number: int, table: Table) -> None:
        host = self.host
        if host is None or sender == self.post.key:
            if host or sender != self.post.key:
                self.guest.read_table(sender, number, table)
        elif table.host.key == sender and succession.outranks(table, host.table):
            if host.overrule(table):
                return
            host.close()
            self.host = None
            self.post.forget_retained()
            self.guest.follow(table, number)
