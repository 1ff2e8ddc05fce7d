"""The host's work. It is the first member who is there, and it knows no more than anyone."""

import time
from typing import Final

from game.engine.seats import Seat
from game.online.client.connection import Connection
from game.online.client.replica import Replica
from game.online.deal.entries import Kind
from game.online.net.presence import AWAY, LONG_AWAY
from game.online.room import changes
from game.online.room.state import HandEnding, Room
from game.online.room.tally import after_match

OPEN_LOBBY_SECONDS: Final = 15.0
READY_SECONDS: Final = 20.0  # after the first person has moved on from a result


class Hosting:
    def __init__(self, key: bytes, replica: Replica, connection: Connection) -> None:
        self._key, self._replica, self._connection = key, replica, connection
        self._peers = connection.peers
        self._first_ready: tuple[bytes, float] | None = None  # after which pack, and when
        self._lobby = b"", 0.0  # before which match, and since when
        self._shuffle: tuple[object, float] = None, 0.0  # how far it had got, and when
        self._stalled: tuple[int, set[bytes]] = 0, set()  # left out of the hand with that number

    def host_of(self, room: Room) -> bytes:
        """One that has not been heard yet is given its time, unless it is known to be away."""
        return next(key for key in self._present(room))

    def _present(self, room: Room) -> list[bytes]:
        keys = (member.key for member in room.members if member.key)
        return [key for key in keys if key == self._key or self._peers.silence(key) < AWAY]

    def next_step(self, room: Room, ending: HandEnding | None, may_go_on: bool) -> Room:
        """The room as it should now be. `may_go_on` is leave to play without the absent."""
        if room.pack and ending:
            return room.ended(ending)
        if room.winner is not None:
            players = self._replica.log.dealt_in(room.match.id) | set(self._present(room))
            return after_match(room, players, int(time.time()))
        wishes = {key: peer.heartbeat.wish for key, peer in self._peers.here.items()}
        for key, wish in {**wishes, self._key: self._connection.wish}.items():
            if wish and not (wish.is_leaving and key == self._key):
                room = changes.granting(room, key, wish)
        if not may_go_on:
            return room
        if room.is_open:
            room = self._running_itself(room)
        present = [key for key in self._present(room) if key not in self._stalling(room)]
        # Whoever drops out during a hand has until its end to come back for the next.
        if not (room.pack and room.next_pack and set(present) <= set(room.next_pack.devices)):
            room = changes.planning(room, present)
        if self._is_time_to_deal(room):
            return changes.planning(changes.dealing(room), self._present(room))
        return room

    def _running_itself(self, room: Room) -> Room:
        """Strangers are not waited for: whoever has gone loses their seat, and it deals itself."""
        for key in (member.key for member in room.members if member.key != self._key):
            if not room.pack and self._peers.silence(key) >= LONG_AWAY:
                room = changes.without(room, key)
        if self._lobby[0] != room.match.id:
            self._lobby = room.match.id, self._peers.now
        is_due = self._peers.now - self._lobby[1] >= OPEN_LOBBY_SECONDS
        return room._replace(is_playing=True) if is_due else room

    def unready(self, room: Room) -> tuple[Seat, ...]:
        """Who has yet to move on from the last hand's result."""
        if not (room.ending and room.next_pack):
            return ()
        ready, plan = self._ready(room, room.ending.plan.id), room.next_pack
        return tuple(
            seat for key, seat in zip(plan.devices, plan.seats, strict=True) if key not in ready
        )

    def _ready(self, room: Room, after: bytes) -> list[bytes]:
        told = {key: peer.heartbeat.ready_after for key, peer in self._peers.here.items()}
        told[self._key] = self._connection.ready_after
        return [key for key, name in told.items() if name == after and room.member(key)]

    def _is_time_to_deal(self, room: Room) -> bool:
        plan = room.next_pack
        pack = plan and self._replica.packs.get(plan.id)
        if not (plan and pack and room.is_playing) or room.pack:
            return False
        if pack.stage_due and not pack.all(Kind.OBJECTION) and pack.two_faced is None:
            return False
        if not room.ending:
            return True
        after = room.ending.plan.id
        ready = self._ready(room, after)
        if ready and (self._first_ready is None or self._first_ready[0] != after):
            self._first_ready = after, self._peers.now
        has_waited = self._first_ready and self._peers.now - self._first_ready[1] >= READY_SECONDS
        return bool(ready) and (bool(has_waited) or set(plan.devices) <= set(ready))

    def _stalling(self, room: Room) -> set[bytes]:
        """Devices that are heard but do not shuffle. The next hand is dealt without them."""
        number = room.match.number + (room.pack is not None)
        if self._stalled[0] != number:
            self._stalled = number, set()
        pack = room.next_pack and self._replica.packs.get(room.next_pack.id)
        due = pack and pack.stage_due
        if (pack, due) != self._shuffle[0] or not room.is_playing:
            self._shuffle = (pack, due), self._peers.now
        waited = self._peers.now - max(self._shuffle[1], self._peers.listening_since)
        if pack and due and waited >= LONG_AWAY and not pack.all(Kind.OBJECTION):
            self._stalled[1].add(pack.plan.devices[due[0]])
        return self._stalled[1] - {self._key}
