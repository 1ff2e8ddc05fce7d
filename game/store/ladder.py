"""The ladder: nine pairs of opponents, each headed by one of the cast, to be beaten in turn."""

from typing import Final

from game.bots.cast import CAST
from game.engine.seats import SEATS, Seat
from game.store.players import PERSON, Player, Players, people_among, with_cast
from game.store.settings import Settings, own_seat

RUNGS: Final = (
    ("rabbit", "goat"),
    ("goat", "monkey"),
    ("monkey", "rabbit"),
    ("tortoise", "goat"),
    ("cat", "monkey"),
    ("peacock", "tortoise"),
    ("owl", "cat"),
    ("elephant", "peacock"),
    ("tiger", "owl"),
)


def players_at(rung: int, settings: Settings) -> Players:
    """The device's owner at South, with a partner of the level that they have chosen."""
    own = own_seat(settings)
    seated = {
        Seat.SOUTH: Player(PERSON, settings.names[own].strip(), settings.faces[own]),
        Seat.NORTH: Player(settings.partner),
    }
    for seat, face in zip(Seat.SOUTH.opponents, RUNGS[rung], strict=True):
        seated[seat] = Player(CAST[face].level, face=face)
    return with_cast(tuple(seated[seat] for seat in SEATS))


def rung_of(players: Players) -> int | None:
    """The rung whose pair a lone person is facing, however the match was begun."""
    person, *others = people_among(players)
    facing = {players[seat].face for seat in person.opponents}
    rungs = (number for number, pair in enumerate(RUNGS) if set(pair) == facing)
    return None if others else next(rungs, None)
