"""How a room stands, worked out for the screens."""

from math import ceil
from typing import Final

from game.engine.seats import SEATS
from game.online.client.connection import Connection
from game.online.client.quorum import Quorum
from game.online.client.table import Table
from game.online.net.channel import VERSION
from game.online.net.presence import AWAY, LONG_AWAY
from game.online.room import changes
from game.online.room.state import Member, Room
from game.online.session import Holdup, Presence, Problem, Remedy, Status

_SEARCH: Final = 8.0  # seconds on a relay before nobody is said to be there
_COUNTDOWN: Final = 15  # the last seconds of a turn, which are shown


def problem_of(
    connection: Connection, room: Room | None, is_member: bool, other_version: int
) -> Problem | None:
    peers = connection.peers
    if trouble := connection.channel.relays.trouble:
        return Problem(trouble.value)
    if is_member:
        return None
    if other_version != VERSION:
        return Problem.WE_ARE_OLDER if other_version > VERSION else Problem.THEY_ARE_OLDER
    if room and not changes.free_seats(room):
        return Problem.FULL
    if peers.now < _SEARCH or any(peer.heartbeat.tip for peer in peers.here.values()):
        return None
    return Problem.NOBODY_AWAKE if connection.has_found_room else Problem.NOT_FOUND


def at_the_table(status: Status, room: Room, quorum: Quorum, table: Table | None) -> Status:
    """For a member. `table` is the hand in play, if one is."""
    seated = {member.seat: _presence(member, quorum, table) for member in room.members}
    status = status._replace(
        rules=room.rules,
        idle_seconds=room.idle_seconds,
        score=room.match.score,
        players=room.players,
        presence=tuple(seated.get(seat, Presence.HERE) for seat in SEATS),
        has_started=room.is_playing,
        holdup=_holdup(room, quorum, table) if room.is_playing and status.is_connected else None,
    )
    if table is None:
        return status
    left = table.seconds_left
    return status._replace(
        stand_ins=table.attendance.stand_ins,
        countdown=ceil(left) if left is not None and left <= _COUNTDOWN else None,
        is_automatic=table.is_automatic,
    )


def _presence(member: Member, quorum: Quorum, table: Table | None) -> Presence:
    if table:
        devices = table.pack.plan.devices
        if member.key not in devices or table.attendance.is_stood_in(devices.index(member.key)):
            return Presence.STOOD_IN
    if member.key == quorum.key or (member.key and quorum.peers.silence(member.key) < AWAY):
        return Presence.HERE
    return Presence.AWAY


def _holdup(room: Room, quorum: Quorum, table: Table | None) -> Holdup | None:
    listened = quorum.peers.now - quorum.peers.listening_since
    if not (quorum.knows_latest(room) and quorum.may_go_on(room)):
        absent = quorum.absent(room) if quorum.knows_latest(room) else []
        seats = tuple(member.seat for member in room.members if member.key in absent)
        remedy = Remedy.END_MATCH if listened >= LONG_AWAY else None
        return Holdup(seats, remedy) if listened >= _SEARCH else None
    if table is None:
        return None
    attendance, plan = table.attendance, table.pack.plan
    if not (missing := attendance.missing):
        seats = tuple(plan.seats[device] for device in attendance.away)
        return Holdup(seats, None) if seats else None
    seats = tuple(plan.seats[device] for device in missing)
    if not table.participant:  # a watcher can do nothing, until all who were dealt in have gone
        return Holdup(seats, Remedy.END_MATCH if len(missing) == len(plan.devices) else None)
    if not attendance.can_stand_in:
        return Holdup(seats, Remedy.THROW_IN)
    return Holdup(seats, None if attendance.has_voted else Remedy.STAND_IN)
