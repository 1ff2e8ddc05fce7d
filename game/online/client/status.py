"""How a room stands, worked out for the screens."""

import time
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
from game.online.room.tally import tally_at
from game.online.session import Choices, Guest, Holdup, Presence, Problem, Remedy, Status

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
    if room and connection.key in room.removed:
        return Problem.REMOVED
    if room and changes.is_full(room):
        return Problem.FULL
    if peers.now < _SEARCH or any(peer.heartbeat.tip for peer in peers.here.values()):
        return None
    return Problem.NOBODY_AWAKE if connection.has_found_room else Problem.NOT_FOUND


def at_the_table(status: Status, room: Room, quorum: Quorum, table: Table | None) -> Status:
    """For a member. `table` is the hand in play, if one is."""
    seated = {member.seat: _presence(member, quorum, table) for member in room.members}
    guests = tuple(_guest(room, member, quorum) for member in room.members)
    is_watching = any(guest.is_you and guest.seat is None for guest in guests)
    status = status._replace(
        guests=guests,
        choices=Choices(
            room.name, room.rules, room.partner, room.opponents, room.idle_seconds, room.has_count
        ),
        is_open=room.is_open,
        tally=tally_at(room, time.time()),
        can_sit=is_watching and bool(changes.free_seats(room)),
        can_give_way=changes.giving_way(room, [each.key for each in guests if each.is_here])
        != room,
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
    return Presence.HERE if _is_here(member, quorum) else Presence.AWAY


def _is_here(member: Member, quorum: Quorum) -> bool:
    return member.key == quorum.key or (
        member.key != b"" and quorum.peers.silence(member.key) < AWAY
    )


def _guest(room: Room, member: Member, quorum: Quorum) -> Guest:
    is_you, peer = member.key == quorum.key, quorum.peers.here.get(member.key)
    wish = quorum.connection.wish if is_you else peer.heartbeat.wish if peer else None
    absent = room.member_at(wish.claims) if wish and wish.claims is not None else None
    claims = absent.seat if absent and not _is_here(absent, quorum) else None
    return Guest(*member, _is_here(member, quorum), is_you, claims)


def _holdup(room: Room, quorum: Quorum, table: Table | None) -> Holdup | None:
    listened = quorum.peers.now - quorum.peers.listening_since
    if not (quorum.knows_latest(room) and quorum.may_go_on(room)):
        absent = quorum.absent(room) if quorum.knows_latest(room) else []
        seats = tuple(
            member.seat
            for member in room.members
            if member.key in absent and member.seat is not None
        )
        remedy = Remedy.END_MATCH if listened >= LONG_AWAY else None
        return Holdup(seats, remedy) if listened >= _SEARCH else None
    if table is None:
        return None
    attendance, plan = table.attendance, table.pack.plan
    if not (missing := attendance.missing):
        seats = tuple(
            plan.seats[device] for device in attendance.away if device in attendance.awaited
        )
        return Holdup(seats, None) if seats else None
    seats = tuple(plan.seats[device] for device in missing)
    if not table.participant:  # a watcher can do nothing, until all who were dealt in have gone
        return Holdup(seats, Remedy.END_MATCH if len(missing) == len(plan.devices) else None)
    if not attendance.can_stand_in:
        return Holdup(seats, Remedy.THROW_IN)
    return Holdup(seats, None if attendance.has_voted else Remedy.STAND_IN)
