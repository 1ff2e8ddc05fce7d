"""One device in one room. It follows the log, plays its part, and is host when nobody else is."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import reduce
from typing import Final, NamedTuple

from game.engine.actions import Action
from game.host.network import Network
from game.online.client.chat import Chat
from game.online.client.connection import Connection, Owner
from game.online.client.hosting import Hosting
from game.online.client.quorum import Quorum
from game.online.client.replica import Replica
from game.online.client.results import Results
from game.online.client.screen_link import ScreenLink
from game.online.client.seating import RoomSeating
from game.online.client.status import at_the_table, problem_of
from game.online.client.storage import RoomStorage
from game.online.client.table import Surroundings, Table
from game.online.deal.moves import Claim
from game.online.identity import Identity
from game.online.net.channel import VERSION
from game.online.net.messages import Heartbeat
from game.online.room import changes
from game.online.room.changes import Wish
from game.online.room.log import LogStep
from game.online.room.state import Room
from game.online.room.tally import counting
from game.online.session import (
    PastHand,
    Problem,
    Progress,
    Remedy,
    Said,
    Saying,
    Spoilt,
    Status,
)
from game.store.profile import Profile
from game.store.scoresheet import ScoreLine
from game.table.scheduler import Job, Scheduler

_TICK: Final = 1.0


class Device(NamedTuple):
    """What a room needs of the program around it."""

    network: Network
    profile: Profile
    scheduler: Scheduler
    changed: Callable[[], object]  # called when there is something to show, or to think about


class RoomClient:
    """A `Session`. Whatever happens, it calls `_react`, which does all that has become due."""

    def __init__(
        self,
        device: Device,
        code: str,
        relays: tuple[str, ...],
        wish: Wish,
        first_room: Callable[[bytes], Room] | None = None,
    ) -> None:
        """`first_room` founds the room, given this device's key, unless a log is stored."""
        self._device, self._code = device, code
        self._storage = RoomStorage(device.profile, code, relays)
        self._identity = identity = Identity(device.network.sodium, self._storage.room.secret)
        self._key = identity.key
        self.seating = RoomSeating(wish, lambda: (self.replica.room, self.status), self._write)
        self.replica = Replica(identity, self._storage)
        if first_room and not self.replica.room:
            room = first_room(self._key)
            self.replica.write(room, above=room.match.number)
        owner = Owner(self._take_steps, self._hear, self._hear_version, self._react)
        run = self._storage.deal.run
        self.connection = Connection(
            device.network, (code, relays), identity, self.replica, run, owner
        )
        self._peers = self.connection.peers
        self._quorum = Quorum(self._key, self.connection)
        self._hosting = Hosting(self._key, self.replica, self.connection)
        self._results = Results(self._key, self.replica, self._peers, self._storage, device.profile)
        self.link = ScreenLink(self._choose, self._move_on)
        self.table: Table | None = None
        self.status = Status(code)
        self._shuffling: Job[None] | None = None
        self._doubted: Sequence[LogStep] = ()
        self._chat = Chat()
        self._other_version = VERSION
        self._seen_out = b""  # the last hand of a match, once its person has moved on from it
        self._has_sign = self._is_closed = self._is_reacting = False
        self._timer = asyncio.get_event_loop().call_later(0, self._tick)

    # For the screens.

    def spoilt(self, hand_id: str) -> Spoilt | None:
        return self._results.spoilt(hand_id)

    def is_checked(self, hand_id: str) -> bool:
        return self._results.is_checked(hand_id)

    def scoresheet(self) -> list[ScoreLine]:
        return self._results.scoresheet(self._shown_room)

    def past_hands(self) -> list[PastHand]:
        return self._results.past_hands()

    def heard(self) -> list[Said]:
        return self._chat.take()

    def say(self, saying: Saying) -> bool:
        self.touch()
        you, now = self.status.you, self._peers.now
        if self._is_closed or not (you and self._chat.add(you, saying, now, self.status.is_open)):
            return False
        self.connection.say(saying)
        self._device.changed()
        return True

    def touch(self) -> None:
        self.status = self.status._replace(is_automatic=False)
        if self.table:
            self.table.touch()
        self._react()

    def apply(self, remedy: Remedy) -> None:
        self.touch()
        room, holdup = self.replica.room, self.status.holdup
        if not (room and holdup and holdup.remedy is remedy):
            return
        if remedy is Remedy.END_MATCH:
            self._write(changes.back_to_lobby(room))
        elif self.table and remedy is Remedy.THROW_IN:
            self._write(room.ended(self.table.thrown_in()))
        elif self.table:
            self.table.attendance.vote()
            self._react()

    def leave_result(self) -> None:
        if (room := self._shown_room) and room.winner is not None:
            self._storage.save_room(self._storage.room._replace(seen=room.match.id))
            self.link.clear()
            self.touch()

    def close(self) -> None:
        if self.status.is_open:  # nobody comes back to a table of strangers
            self.leave()
        elif not self._is_closed:
            self._stop()
            if not self._is_member and not self._storage.is_taken_elsewhere:
                self._storage.discard()

    def leave(self) -> None:
        """Its cards go to a stand-in, so that leaving voids nothing."""
        if self._is_closed:
            return
        room, participant = self.replica.room, self.table and self.table.participant
        if participant and len(participant.pack.devices) > 1:
            participant.give_up(participant.device)
        self.connection.wish = self.seating.wish._replace(is_leaving=True)
        if room and self._is_member and self.connection.is_confirmed:
            self.replica.write(changes.granting(room, self._key, self.connection.wish))
        if room and len(room.members) == 1:
            self.connection.channel.leave_sign(False)
        self.connection.flush()
        self._stop()
        self._storage.discard()

    def _choose(self, action: Action | Claim, turns_seen: int) -> None:
        if self.table:
            self.table.choose(action, turns_seen)
            self._react()

    def _move_on(self) -> None:
        room = self._shown_room
        if room and room.ending and room.winner is None:
            self.connection.ready_after = room.ending.plan.id
        elif room and room.ending:
            self._seen_out = room.ending.plan.id
        self.touch()

    def _write(self, room: Room | None) -> None:
        if room and room != self.replica.room and not self._is_closed:
            self.replica.write(room)
        self._react()

    def _stop(self) -> None:
        self._is_closed = True
        for work in (self._timer, self._shuffling):
            if work:
                work.cancel()
        if self.table:
            self.table.close()
        self.connection.channel.relays.close()

    # From the network.

    def _take_steps(self, steps: Sequence[LogStep]) -> None:
        self._doubted = ()
        if self._is_closed:
            return
        if self._results.accepts(steps, self.table):
            self.replica.adopt(steps)
            self._results.count(step.room for step in steps)
        elif self.table and not self.table.ending:
            self._doubted = steps

    def _reconsider(self) -> None:
        """A hand's ending often comes a moment before this device has its own verdict."""
        if self._doubted and self.table and self.table.ending:
            steps, self._doubted = self._doubted, ()
            with suppress(ValueError):
                if steps := self.replica.log.news_in(steps, is_whole=False):
                    self._take_steps(steps)

    def _hear(self, heartbeat: Heartbeat) -> None:
        if heartbeat.key == self._key:
            self._lose_seat()
        elif heartbeat.saying:
            guest = next((each for each in self.status.guests if each.key == heartbeat.key), None)
            if guest and self._chat.add(
                guest, heartbeat.saying, self._peers.now, self.status.is_open
            ):
                self._device.changed()

    def _hear_version(self, version: int) -> None:
        self._other_version = version
        self._react()

    def _lose_seat(self) -> None:
        self._stop()
        self.status = self.status._replace(problem=Problem.OPEN_ELSEWHERE)
        self._device.changed()

    # Doing what is due.

    def _tick(self) -> None:
        self._timer = asyncio.get_event_loop().call_later(_TICK, self._tick)
        self._react()

    def _react(self) -> None:
        if self._is_closed or self._is_reacting:
            return
        if self._storage.is_taken_elsewhere:
            self._lose_seat()
            return
        self._is_reacting = True
        try:
            self._peers.advance(self.connection.is_up)
            before = self.status, self.link.latest
            self._settle()
            self.connection.flush()
            self.status = self._status()
        finally:
            self._is_reacting = False
        if before != (self.status, self.link.latest) or self._device.scheduler.is_ready:
            self._device.changed()

    def _settle(self) -> None:
        """Each thing that this device signs may make another due."""
        replica, state = self.replica, None
        while state != (replica.log.tip, replica.entry_count):
            state = replica.log.tip, replica.entry_count
            self.connection.wish = self.seating.unmet_wish(
                replica.room, self._key, self.status.seat
            )
            if (room := replica.room) and self._is_member:
                self._play(room)
                self._show()
                self._reconsider()
                self._keep_order(replica.log.room)
                self._complete_tally(replica.log.room)
        if (room := replica.room) and self._is_member:
            self._storage.put_on_menu(room)
            self._shuffle()
            if self._has_sign == room.is_playing:
                self._has_sign = not room.is_playing
                self.connection.channel.leave_sign(self._has_sign)

    def _play(self, room: Room) -> None:
        replica, table = self.replica, self.table
        pack = replica.packs[room.pack.id] if room.pack else None
        if table and (table.pack is not pack or table.setup != room.setup):
            table.close()
            self.table = None
        if pack and not self.table:
            around = Surroundings(self._identity, self._peers, self._device.scheduler, self._react)
            self.table = Table(room, pack, replica.participants.get(pack.id), around)
            self.table.is_automatic = self.status.is_automatic
            self.connection.ready_after = b""  # it may be a hand whose ending was overruled
        if self.table:
            self.table.step(may_play=self._quorum.knows_latest(room))
            self._results.note(self.table, self.connection.is_in_step)

    def _shuffle(self) -> None:
        if self._shuffling and not self._shuffling.is_done:
            return
        for participant in self.replica.participants.values():
            if participant.is_to_shuffle:
                scheduler = self._device.scheduler
                self._shuffling = scheduler.start(participant.shuffle(), lambda _: self._react())
                return

    def _keep_order(self, room: Room) -> None:
        if not self.connection.is_up:
            return
        if rank := self._results.take_rank_to_beat():
            ending = self._results.own_ending(room)
            self.replica.write(room.ended(ending) if ending else room, above=rank)
        elif self._is_host(room):
            ending = self._results.own_ending(room)
            wanted = self._hosting.next_step(room, ending, self._quorum.may_go_on(room))
            if wanted != room:
                self.replica.write(wanted)
                self._results.count([wanted])

    def _complete_tally(self, room: Room) -> None:
        """With the matches that were played apart from those whose log is now the room's."""
        if self.connection.is_confirmed and not room.is_playing and room.member(self._key):
            whole = reduce(counting, self._storage.room.apart, room)
            if whole != room:
                self.replica.write(whole)

    def _is_host(self, room: Room) -> bool:
        """Or the host has had its time, and does nothing about a finished hand."""
        if self._results.is_overdue(room):
            return True
        rank, peers = self.replica.log.tip[0], self._peers.here.values()
        if not room.pack and any(peer.heartbeat.rank > rank for peer in peers):
            return False  # it has steps to catch up on first
        may_write = self._quorum.knows_latest(room) or not room.is_playing
        return may_write and self._hosting.host_of(room) == self._key

    def _show(self) -> None:
        room, table = self._shown_room, self.table
        member = room and room.member(self._key)
        if not (room and member and room.is_playing):
            self.link.clear()
        elif room.ending and room.match.id != self._storage.room.seen:
            self.link.show_ending(room, member.seat, self._seen_out == room.ending.plan.id)
        elif table and not room.ending:
            self.link.follow(table, member.seat)

    # How things stand.

    @property
    def _is_member(self) -> bool:
        return self.replica.room is not None and self.replica.room.member(self._key) is not None

    @property
    def _shown_room(self) -> Room | None:
        """A hand's result is shown without waiting for the host, and a match's until it is left."""
        if not (room := self.replica.room):
            return None
        if ending := self._results.own_ending(room):
            room = room.ended(ending)
        return self._results.unseen_result(room) or room

    def _status(self) -> Status:
        room, version = self.replica.room, self._other_version
        status = Status(
            self._code,
            problem=problem_of(self.connection, room, self._is_member, version),
            is_connected=self.connection.is_up,
            seat=self.status.seat,
            friend_has_other_version=version != VERSION,
            is_out_of_date=version > VERSION,
            is_automatic=self.status.is_automatic,
        )
        if not (room and (member := room.member(self._key))):
            return status
        host = self._hosting.host_of(room)
        table = None if self._results.own_ending(room) else self.table
        status = at_the_table(status, room, self._quorum, table)
        return status._replace(
            progress=Progress.PLAYING if self.link.latest else Progress.LOBBY,
            seat=member.seat,
            host=next(guest for guest in status.guests if guest.key == host),
            unready=self._hosting.unready(room),
        )
