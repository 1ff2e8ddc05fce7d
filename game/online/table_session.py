"""The session that screens hold: a visit's state as a status, and a person's acts as wishes."""

import asyncio
from collections.abc import Coroutine
from typing import Any, Final

from game.engine.rules import Rules
from game.engine.seats import SEATS, Seat
from game.online import ending, fair_deal
from game.online.dealer import next_shuffle
from game.online.device import Device
from game.online.host import Hosting
from game.online.keeping import SavedSeat
from game.online.session import DealCheck, Presence, Problem, Remark, Said, Stage, Status
from game.online.visit import Visit
from game.store.players import Player
from game.store.settings import Settings
from game.table.link import Link, Request, Update

CONNECT_WAIT: Final = 6.0  # seconds without a relay before that is called a problem


class TableSession:
    """It is its own link, which is thus there before the keys are."""

    def __init__(self, device: Device, code: str) -> None:
        self.link: Link = self
        self._device, self._code = device, code
        self._visit: Visit | None = None
        self._private = ""
        self._preparing: asyncio.Task[SavedSeat] | None = None
        self._is_closed = False
        self._reported: object = None

    def begin(self, saved: SavedSeat) -> None:
        if not self._is_closed:
            self._code, self._private = saved.code, saved.private
            self._visit = Visit(self._device, saved, self._report)
            self._visit.settle()

    def begin_after(self, preparing: Coroutine[Any, Any, SavedSeat]) -> None:
        self._preparing = asyncio.get_event_loop().create_task(preparing)
        self._preparing.add_done_callback(self._prepared)

    def _prepared(self, task: asyncio.Task[SavedSeat]) -> None:
        if not task.cancelled():
            self.begin(task.result())

    @property
    def status(self) -> Status:
        status = Status(
            code=self._code,
            stage=Stage.CONNECTING,
            problem=None,
            is_connected=False,
            seat=None,
            host=None,
            rules=Rules(),
            players=(Player(Settings().opponents),) * len(SEATS),
            presence=(Presence.HERE,) * len(SEATS),
            friend_has_other_version=False,
        )
        if (visit := self._visit) is None:
            return status
        guest, notice = visit.guest, visit.door.notice
        status = status._replace(problem=_problem(visit), is_connected=visit.post.is_up)
        if table := guest.table or (notice and notice.table):
            status = status._replace(host=table.host.seat, rules=table.rules, players=table.players)
        if guest.me is None:
            away = tuple(Presence.AWAY if seat is status.host else Presence.HERE for seat in SEATS)
            return status._replace(presence=away)
        return status._replace(
            stage=Stage.PLAYING if guest.link.latest else Stage.LOBBY,
            seat=guest.me.seat,
            presence=guest.presence,
            friend_has_other_version=guest.pulse.friend_has_other_version,
            has_started=bool(table and table.shuffle),
            ready=guest.pulse.ready,
        )

    def send(self, request: Request) -> None:
        if self._visit:
            self._visit.guest.link.send(request)

    def receive(self) -> list[Update]:
        return self._visit.guest.link.receive() if self._visit else []

    def deal_check(self, hand_id: str) -> DealCheck:
        return self._visit.guest.audit.verdict(hand_id) if self._visit else DealCheck.WAITING

    def heard(self) -> list[Said]:
        if self._visit is None:
            return []
        said, self._visit.guest.said = self._visit.guest.said, []
        return said

    def take_seat(self, seat: Seat) -> None:
        if self._visit:
            self._visit.guest.ask_for_seat(seat)
            self._visit.settle()

    def start(self) -> None:
        if self._visit and self._visit.host:
            self._visit.host.start()
            self._visit.settle()

    def say(self, remark: Remark) -> None:
        if self._visit:
            self._visit.guest.say(remark)
            self._visit.settle()

    def stand_in(self, seat: Seat) -> None:
        if self._visit:
            self._visit.guest.ask_for_stand_in(seat)
            self._visit.settle()

    def carry_on(self) -> None:
        visit = self._visit
        if not visit or visit.is_over or visit.guest.host_presence is not Presence.LONG_AWAY:
            return
        before, me = visit.guest.table, visit.guest.me
        if before and before.shuffle and me:
            table = before._replace(
                hosts=(*before.hosts, me.seat), ending=ending.ending_for(self._private)
            )
            # A finished match waits for someone to ask for a rematch, unless one has begun.
            shown = visit.guest.link.latest
            is_in_play = shown is not None and shown.game.hand_id == before.shuffle.hand_id
            is_over = bool(before.last and before.shuffle.number == 0 and not is_in_play)
            table, deal = next_shuffle(table, is_due=not is_over)
            absent = {s for s in SEATS if visit.guest.presence[s] is Presence.STOOD_IN}
            stood_in = frozenset({before.host.seat, *absent} - {me.seat})
            visit.take_charge(Hosting(table, deal, fair_deal.new_secret(), stood_in, {}))
            visit.settle()

    def rematch(self) -> None:
        if self._visit and self._visit.guest.link.is_match_over:
            self._visit.guest.link.wants_rematch = True
            self._visit.settle()

    def close(self) -> None:
        self._is_closed = True
        if self._visit:
            self._visit.settle()
            self._visit.stop(None)

    def leave(self) -> None:
        self._is_closed = True
        if self._visit:
            self._visit.leave()

    def _report(self) -> None:
        assert self._visit
        guest = self._visit.guest
        news = self.status, guest.link.count, guest.audit.verdicts, guest.remarks
        if news != self._reported and not self._is_closed:
            self._reported = news
            self._device.changed()


def _problem(visit: Visit) -> Problem | None:
    if visit.is_over:
        return visit.end
    if not visit.post.is_up:
        waited = asyncio.get_event_loop().time() - visit.connected_at
        return Problem.NO_RELAY if waited >= CONNECT_WAIT else None
    # Anyone with the code could claim another version, so a host who is heard outweighs that.
    if visit.other_version and visit.guest.host_presence is not Presence.HERE:
        return visit.other_version
    return None if visit.guest.table else visit.door.problem
