"""The ways into a room. Each gives a session at once, and connects on the asyncio loop."""

from functools import partial

from game.engine.seats import Seat
from game.online.client.room_client import Device, RoomClient
from game.online.invitation import Invitation, new_code
from game.online.room.changes import Wish, granting, new_match
from game.online.room.state import Member, Room
from game.online.seat_save import OldTable, listings
from game.online.session import USUAL_IDLE
from game.store.settings import PORTRAITS, Settings, own_seat, tidy_name


def open_room(
    device: Device, relays: tuple[str, ...], settings: Settings, is_open: bool = False
) -> RoomClient:
    """A new one, under the rules and with the bots that the menu has."""
    wish = _wish(settings)

    def first_room(key: bytes) -> Room:
        members, levels = (Member(key, Seat.SOUTH, "", ""),), (settings.partner, settings.opponents)
        room = Room(members, str(settings.rules), *levels, USUAL_IDLE, new_match(), is_open=is_open)
        return granting(room, key, wish)

    return RoomClient(device, new_code(), relays, wish, first_room)


def join_room(device: Device, invitation: Invitation, settings: Settings) -> RoomClient:
    """A device that has a place there goes back to it."""
    (rooms, old), (code, relays, *_) = listings(device.profile), invitation
    if any(room.code == code and room.is_open for room in rooms):
        return RoomClient(device, code, relays, Wish("", ""))  # strangers never get our name
    if not (old and rooms and rooms[-1].code == code):
        return RoomClient(device, code, relays, _wish(settings))
    name, face = next(_tidy(*rest) for seat, *rest in old.people if seat is old.seat)
    return RoomClient(device, code, relays, Wish(name, face, old.seat), partial(_carried_over, old))


def _wish(settings: Settings) -> Wish:
    seat = own_seat(settings)
    return Wish(*_tidy(settings.names[seat], settings.faces[seat]))


def _tidy(name: str, face: str) -> tuple[str, str]:
    return tidy_name(name).strip(), face if face in PORTRAITS else ""


def _carried_over(old: OldTable, key: bytes) -> Room:
    """Each of its devices makes a room of its own, and they become one as they meet."""
    people = sorted(old.people, key=lambda person: person[0] is not old.seat)
    members = tuple(
        Member(key if seat is old.seat else b"", seat, *_tidy(name, face))
        for seat, name, face in people
    )
    match = new_match()._replace(number=old.number, dealer=old.dealer, score=old.score)
    room = Room(members, str(old.rules), old.partner, old.opponents, USUAL_IDLE, match)
    return room if room.winner is None else room._replace(match=new_match())
