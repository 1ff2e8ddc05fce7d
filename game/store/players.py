"""Who is in each seat: a person, or one of the cast."""

from enum import StrEnum
from typing import Final, NamedTuple

from game.bots.cast import CAST, Level, Temper
from game.engine.seats import SEATS, Seat
from game.store.settings import PORTRAITS, Settings, own_seat

_AS_PARTNER: Final = (Temper.STEADY, Temper.CAREFUL, Temper.BOLD)
_AS_OPPONENT: Final = (Temper.BOLD, Temper.CAREFUL, Temper.STEADY)


class Person(StrEnum):
    PERSON = "person"


PERSON: Final = Person.PERSON


class Player(NamedTuple):
    level: Level | Person
    name: str = ""
    face: str = ""  # a person's portrait, or which of the cast a bot is


Players = tuple[Player, ...]  # by seat


def players_from(settings: Settings) -> Players:
    """The players that the settings seat. A bot across from a person has the partner's level."""
    seated = tuple(
        Player(PERSON, settings.names[seat].strip(), settings.faces[seat])
        if settings.people[seat]
        else Player(settings.partner if settings.people[seat.partner] else settings.opponents)
        for seat in SEATS
    )
    return with_portraits(with_cast(seated))


def with_portraits(players: Players) -> Players:
    """Give each person who has chosen no portrait one that nobody else has."""
    shown = list(players)
    for seat, player in enumerate(players):
        if player.level is PERSON and not player.face:
            taken = {other.face for other in shown}
            shown[seat] = player._replace(face=next(f for f in PORTRAITS[seat:] if f not in taken))
    return tuple(shown)


def with_own_portrait(players: Players, settings: Settings) -> Players:
    """A lone person with no portrait, as in a daily deal, is this device's own."""
    if len(people_among(players)) > 1:
        return players
    face = players_from(settings)[own_seat(settings)].face
    return tuple(
        each._replace(face=each.face or face) if each.level is PERSON else each for each in players
    )


def alone_among_experts(seat: Seat) -> Players:
    return alone_among((), seat)


def alone_among(players: Players, seat: Seat) -> Players:
    """One person at another table: its bots stay, and experts take its people's seats."""
    seated = [Player(Level.EXPERT) if each.level is PERSON else each for each in players]
    seated = seated or [Player(Level.EXPERT)] * len(SEATS)
    seated[seat] = Player(PERSON)
    return with_cast(tuple(seated))


def people_among(players: Players) -> list[Seat]:
    return [seat for seat in SEATS if players[seat].level is PERSON]


def with_cast(players: Players) -> Players:
    """Give each bot that has no part one of its own level, and nobody the same as another."""
    cast = list(players)
    for seat, player in zip(SEATS, players, strict=True):
        if player.level is PERSON or player.face in CAST:
            continue
        taken = {other.face for other in cast}
        free = {
            c.temper: c for c in CAST.values() if c.level is player.level and c.face not in taken
        }
        liking = _AS_PARTNER if players[seat.partner].level is PERSON else _AS_OPPONENT
        cast[seat] = player._replace(face=next((free[t].face for t in liking if t in free), ""))
    return tuple(cast)
