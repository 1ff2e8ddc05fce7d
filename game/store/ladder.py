"""The ladder: nine pairs of opponents, each headed by one of the cast, and each with a twist."""

from dataclasses import replace
from typing import Final, NamedTuple

from game.bots.cast import CAST, Level
from game.engine.rules import Rules
from game.engine.scoring import Score
from game.engine.seats import SEATS, Seat
from game.store.players import PERSON, Player, Players, people_among, with_cast
from game.store.settings import Settings, own_seat


class Rung(NamedTuple):
    face: str
    helper: str  # the other opponent
    option: str = ""  # a house rule that is laid over the player's own, as `name=value`
    behind: int = 0  # game points that the opponents start with
    is_unaided: bool = False  # by hints and undo
    partner: Level | None = None  # in place of the player's choice

    @property
    def score(self) -> Score:
        return 0, self.behind

    def rules(self, own: Rules) -> Rules:
        if self.behind:
            own = replace(own, target=Rules().target)
        return own.having(*self.option.split("=")) if self.option else own


RUNGS: Final = (
    Rung("rabbit", "goat", "target=3"),
    Rung("goat", "monkey", "all_tricks=on"),
    Rung("monkey", "rabbit", "doubling=set"),
    Rung("tortoise", "goat", behind=2),
    Rung("cat", "monkey", "under_half=on"),
    Rung("peacock", "tortoise", "reverse=suit"),
    Rung("owl", "cat", is_unaided=True),
    Rung("elephant", "peacock", partner=Level.EASY),
    Rung("tiger", "owl", behind=2, is_unaided=True),
)
STARTS: Final = (0, 3, 6)  # each level's first rung, at which anyone may begin


def is_open(rung: int, climbed: int) -> bool:
    return rung <= climbed or rung in STARTS


def players_at(rung: int, settings: Settings) -> Players:
    face, helper, *_, partner = RUNGS[rung]
    west, east = (Player(CAST[each].level, face=each) for each in (face, helper))
    return _seated(settings, west, Player(partner or settings.partner), east)


def players_with(face: str, settings: Settings) -> Players:
    """A rung's prize: whoever headed it as a partner, against the player's usual opponents."""
    opponent = Player(settings.opponents)
    return _seated(settings, opponent, Player(CAST[face].level, face=face), opponent)


def _seated(settings: Settings, west: Player, north: Player, east: Player) -> Players:
    """With the device's owner at South."""
    own = own_seat(settings)
    south = Player(PERSON, settings.names[own].strip(), settings.faces[own])
    seated = {Seat.SOUTH: south, Seat.WEST: west, Seat.NORTH: north, Seat.EAST: east}
    return with_cast(tuple(seated[seat] for seat in SEATS))


def rung_of(players: Players) -> int | None:
    """The rung whose pair a lone person is facing, however the match was begun."""
    person, *others = people_among(players)
    facing = {players[seat].face for seat in person.opponents}
    rungs = (number for number, rung in enumerate(RUNGS) if {rung.face, rung.helper} == facing)
    return None if others else next(rungs, None)
