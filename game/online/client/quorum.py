"""Whether this device may act on its copy of a room, or the others may have gone on without it."""

from game.online.client.connection import Connection
from game.online.room.state import Room


class Quorum:
    def __init__(self, key: bytes, connection: Connection) -> None:
        self.key, self.connection, self.peers = key, connection, connection.peers

    def last_players(self, room: Room) -> list[bytes]:
        """The other members who played the latest hand."""
        plan = room.pack or (room.ending and room.ending.plan)
        keys = plan.devices if plan else ()
        return [key for key in keys if key != self.key and room.member(key)]

    def absent(self, room: Room) -> list[bytes]:
        return [key for key in self.last_players(room) if not self.peers.is_here(key)]

    def knows_latest(self, room: Room) -> bool:
        return self.connection.is_confirmed or not self.last_players(room)

    def may_go_on(self, room: Room) -> bool:
        """Without the absent. Only a majority may, or a device that saw them go."""
        absent, people = self.absent(room), len(self.last_players(room)) + 1
        return all(map(self.peers.get, absent)) or 2 * len(absent) < people
