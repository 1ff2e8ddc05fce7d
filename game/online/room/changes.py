"""The changes that are made to a room. Each gives the room as it then stands."""

import os
from collections.abc import Collection
from typing import NamedTuple

from game.engine.seats import SEATS, Seat
from game.online.deal.entries import Plan
from game.online.identity import ID_BYTES
from game.online.room.state import (
    GIVEN_NAMES,
    MOST_REMOVED,
    MatchState,
    Member,
    Room,
    is_tidy,
)
from game.online.session import MOST_PEOPLE
from game.store.settings import PORTRAITS


class Wish(NamedTuple):
    """What a person asks of the host. It rides on their heartbeats until it is granted."""

    name: str
    face: str
    seat: Seat | None = None  # one that they had
    wants_seat: bool = False  # any bot's, in the middle of a match
    claims: Seat | None = None  # an absent person's, which takes someone's agreement
    is_leaving: bool = False


def new_match() -> MatchState:
    name = os.urandom(ID_BYTES)
    return MatchState(name, 0, SEATS[name[0] % len(SEATS)], (0, 0))


# Who is in the room.


def free_seats(room: Room) -> list[Seat]:
    """The first member's partner comes first, and a seat that is held for someone comes last."""
    first = room.members[0].seat or Seat.SOUTH
    sitting = {seat: room.member_at(seat) for seat in (first.partner, *first.opponents, first)}
    free = [seat for seat, member in sitting.items() if not (member and member.key)]
    return sorted(free, key=lambda seat: sitting[seat] is not None)


def is_full(room: Room) -> bool:
    return sum(bool(each.key) for each in room.members) >= (
        len(SEATS) if room.is_open else MOST_PEOPLE
    )


def granting(room: Room, key: bytes, wish: Wish) -> Room:
    """A newcomer is seated at once, except in friends' match, where they watch until they ask."""
    member, free = room.member(key), free_seats(room)
    if wish.is_leaving:
        return without(room, key)
    if not is_tidy(wish.name, wish.face) or key in room.removed or (not member and is_full(room)):
        return room
    seat = member.seat if member else None
    if seat is not None and seat is wish.claims:
        return room  # admitted, under the name that the seat had
    is_shown_in = not member and (room.is_open or not room.is_playing or wish.seat in free)
    if seat is None and free and (is_shown_in or wish.wants_seat):
        seat = wish.seat if wish.seat is not None and wish.seat in free else free[0]
    others = [
        each for each in room.members if each.key != key and (each.key or each.seat is not seat)
    ]
    before = member or Member(key, seat, "", "")
    name, face = wish.name or before.name, wish.face
    if room.is_open:
        name = before.name or _unused(GIVEN_NAMES, {each.name for each in others}, key)
    if not face or face in {each.face for each in others}:
        face = before.face or _unused(PORTRAITS, {each.face for each in others}, key)
    place = room.members.index(member) if member else len(others)
    return room._replace(members=(*others[:place], Member(key, seat, name, face), *others[place:]))


def _unused(choices: tuple[str, ...], taken: set[str], key: bytes) -> str:
    free = [each for each in choices if each not in taken] or choices
    return free[key[0] % len(free)]


def without(room: Room, key: bytes) -> Room:
    """A room always has somebody."""
    others = tuple(each for each in room.members if each.key != key)
    return room._replace(members=others) if any(each.key for each in others) else room


def removing(room: Room, member: Member) -> Room:
    others = tuple(each for each in room.members if each != member)
    removed = (member.key, *room.removed)[:MOST_REMOVED] if member.key else room.removed
    return room._replace(members=others, removed=removed)


def admitting(room: Room, claimant: Member, absent: Member) -> Room:
    """The claimant's device takes the absent one's place, with its name and portrait."""
    others = (each for each in room.members if each != claimant)
    taken = absent._replace(key=claimant.key)
    return room._replace(members=tuple(taken if each == absent else each for each in others))


# Who sits where.


def swapping(room: Room, member: Member, seat: Seat) -> Room:
    """Whoever had that seat gets the member's, or watches if the member did."""
    moves = {member: seat, room.member_at(seat): member.seat}
    members = tuple(each._replace(seat=moves.get(each, each.seat)) for each in room.members)
    return room._replace(members=members, losers=())


def with_new_partners(room: Room) -> Room:
    """One person stays, and the other three seats turn, so that everyone's partner changes."""
    seated = [member.seat for member in room.members if member.seat is not None]
    turning: list[Seat | None] = [seat for seat in SEATS if seat not in seated[:1]]
    by = 1 + os.urandom(1)[0] % 2
    moves = dict(zip(turning, turning[by:] + turning[:by], strict=True))
    members = tuple(each._replace(seat=moves.get(each.seat, each.seat)) for each in room.members)
    return room._replace(members=members, losers=())


def giving_way(room: Room, here: Collection[bytes]) -> Room:
    """The last match's losers get up for those who are waiting, the longest first."""
    waiting = [each for each in room.members if each.seat is None and each.key in here]
    losers = [each for each in room.members if each.seat in room.losers]
    for member, loser in zip(waiting, losers, strict=False):
        assert loser.seat is not None
        room = swapping(room, member, loser.seat)
        rest = (each for each in room.members if each.key != loser.key)
        room = room._replace(members=(*rest, loser._replace(seat=None)))
    return room


# The match.


def planning(room: Room, present: Collection[bytes]) -> Room:
    """With a next pack for those who are present, unless it is already theirs."""
    people = {each.key: each.seat for each in room.members if each.seat is not None}
    devices = tuple(key for key in people if key in present)
    seats = tuple(people[key] for key in devices)
    if not devices:
        return room._replace(next_pack=None)
    if room.next_pack and (room.next_pack.devices, room.next_pack.seats) == (devices, seats):
        return room
    return room._replace(next_pack=Plan(os.urandom(ID_BYTES), devices, seats))


def dealing(room: Room) -> Room:
    return room._replace(pack=room.next_pack, next_pack=None, ending=None)


def back_to_lobby(room: Room) -> Room:
    return room._replace(match=new_match(), is_playing=False, pack=None, ending=None)
