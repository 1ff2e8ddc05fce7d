"""The rooms that this device has a place in. The menu asks, without loading the protocol."""

from typing import Final, NamedTuple

from game.bots.cast import Level
from game.codec import Data, decode
from game.engine.rules import Rules
from game.engine.scoring import Score
from game.engine.seats import Seat
from game.online.invitation import read_code, read_relays
from game.store.profile import Profile
from game.store.settings import tidy_name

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


class Listing(NamedTuple):
    code: str
    relays: tuple[str, ...]
    name: str = ""  # the room's, or else its first member's
    is_named: bool = False  # whether that is the room's own
    is_playing: bool = True  # when this device last saw it
    is_open: bool = False  # to strangers


class Listings(NamedTuple):
    rooms: tuple[Listing, ...] = ()  # the latest first
    old_table: OldTable | None = None  # for the last of them, until it has been opened as a room


def listings(profile: Profile) -> Listings:
    return profile.store.load(ITEM, read_listings) or Listings()


def read_listings(data: Data) -> Listings:
    found = decode(Listings, data)
    for room in found.rooms:
        read_relays(room.relays)
        if room.code != read_code(room.code) or room.name != tidy_name(room.name):
            raise ValueError("a room's code or name is altered")
    return found


def room_item(code: str) -> str:
    return f"room_{code.replace('-', '').lower()}"


def has_seat(profile: Profile, code: str) -> bool:
    return any(room.code == code for room in listings(profile).rooms)
