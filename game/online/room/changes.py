"""The changes that a host makes to a room. Each gives the room as it then stands."""

import os
from collections.abc import Collection
from typing import NamedTuple

from game.engine.seats import SEATS, Seat
from game.online.deal.entries import Plan
from game.online.identity import ID_BYTES
from game.online.room.state import MatchState, Member, Room, is_tidy


class Wish(NamedTuple):
    """What a person asks of the host. It rides on their heartbeats until it is granted."""

    name: str
    face: str
    seat: Seat | None = None
    is_leaving: bool = False


def new_match() -> MatchState:
    name = os.urandom(ID_BYTES)
    return MatchState(name, 0, SEATS[name[0] % len(SEATS)], (0, 0))


def free_seats(room: Room) -> list[Seat]:
    """The first member's partner comes first, and a seat that is held for someone comes last."""
    first, taken = room.members[0].seat, {member.seat: member for member in room.members}
    seats = [first.partner, *first.opponents, first]
    free = [seat for seat in seats if seat not in taken or not taken[seat].key]
    return sorted(free, key=lambda seat: seat in taken)


def granting(room: Room, key: bytes, wish: Wish) -> Room:
    """Nobody is moved out of their seat, and seats are not changed during a match."""
    member, free = room.member(key), free_seats(room)
    others = [each for each in room.members if each.key != key]
    if wish.is_leaving:
        return room._replace(members=tuple(others)) if any(each.key for each in others) else room
    if not is_tidy(wish.name, wish.face) or not (member or free):
        return room
    seat = member.seat if member else free[0]
    if wish.seat is not None and wish.seat in free and not (member and room.is_playing):
        seat = wish.seat
    seated = Member(key, seat, wish.name, wish.face)
    members = [
        seated if each.key == key else each
        for each in room.members
        if each.seat is not seat or each.key
    ]
    return room._replace(members=tuple(members if member else [*members, seated]))


def planning(room: Room, present: Collection[bytes]) -> Room:
    """With a next pack for those who are present, unless it is already theirs."""
    people = [member for member in room.members if member.key in present]
    devices, seats = tuple(each.key for each in people), tuple(each.seat for each in people)
    if room.next_pack and (room.next_pack.devices, room.next_pack.seats) == (devices, seats):
        return room
    return room._replace(next_pack=Plan(os.urandom(ID_BYTES), devices, seats))


def dealing(room: Room) -> Room:
    return room._replace(pack=room.next_pack, next_pack=None, ending=None)


def restarting(room: Room, is_playing: bool) -> Room:
    """With a new match, or back in the lobby."""
    return room._replace(match=new_match(), is_playing=is_playing, pack=None, ending=None)
