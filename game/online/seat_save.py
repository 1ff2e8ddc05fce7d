"""The room that this device last sat in. The menu asks, without loading the protocol."""

from typing import Final, NamedTuple

from game.bots.cast import Level
from game.codec import Data, decode
from game.engine.rules import Rules
from game.engine.scoring import Score
from game.engine.seats import Seat
from game.online.invitation import Invitation, read_code, read_relays
from game.store.profile import Profile

ITEM: Final = "online"


class OldTable(NamedTuple):
    """What is carried over from a seat that release 1.1 stored."""

    seat: Seat  # ours
    people: tuple[tuple[Seat, str, str], ...]  # with their names and portraits
    rules: Rules
    partner: Level
    opponents: Level
    number: int  # of the hand to deal
    dealer: Seat
    score: Score


class LastRoom(NamedTuple):
    code: str
    relays: tuple[str, ...]
    earlier: tuple[str, ...] = ()  # the codes of other rooms with a seat, the latest first
    old_table: OldTable | None = None  # until it has been opened as a room


def last_room(profile: Profile) -> LastRoom | None:
    return profile.store.load(ITEM, read_last_room)


def read_last_room(data: Data) -> LastRoom:
    found = decode(LastRoom, data)
    return found._replace(
        code=read_code(found.code),
        relays=read_relays(found.relays),
        earlier=tuple(map(read_code, found.earlier)),
    )


def stored_table(profile: Profile) -> Invitation | None:
    last = last_room(profile)
    return last and Invitation(last.code, last.relays)


def room_item(code: str) -> str:
    return f"room_{code.replace('-', '').lower()}"


def has_seat(profile: Profile, code: str) -> bool:
    last = last_room(profile)
    return last is not None and code in (last.code, *last.earlier)
