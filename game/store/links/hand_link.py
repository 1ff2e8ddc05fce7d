"""A hand as a link: its record, with comments that name the sender's bots and rules."""

from typing import Final, NamedTuple

from game.bots.cast import CAST
from game.engine.hand import Hand
from game.engine.record import read_record, write_record
from game.engine.seats import SEATS, Seat, seat_named
from game.store.links.fragment import LinkError, LinkProblem, link_body, packed, unpacked
from game.store.players import PERSON, Player, Players
from game.store.settings import tidy_name

MARK: Final = "#hand="
_VERSION: Final = 2
_MOST_BYTES: Final = 64_000
_PLAYERS, _RULES_NAME = "# Played by ", "# These rules are called "


class Challenge(NamedTuple):
    hand: Hand
    seat: Seat  # the sender's
    players: Players = ()  # none if the sender's are not known
    rules_name: str = ""  # the sender's own


def link_to(site: str, hand: Hand, seat: Seat, players: Players = (), rules_name: str = "") -> str:
    """A link to a hand. It names the bots, and of the people tells only where they sat."""
    record = write_record(hand)
    if players:
        faces = (each.face if each.face in CAST else PERSON for each in players)
        record += f"{_PLAYERS}{' '.join(faces)}\n"
    if rules_name:
        record += f"{_RULES_NAME}{rules_name}\n"
    return f"{site}{MARK}{_VERSION}.{seat.name[0]}.{packed(record)}"


def read_challenge(address: str) -> Challenge:
    initial, _, body = link_body(address, MARK, _VERSION).partition(".")
    seat, data = seat_named(initial), unpacked(body, _MOST_BYTES)
    try:
        rest, _, rules_name = data.decode().partition(_RULES_NAME)
        record, _, faces = rest.partition(_PLAYERS)
        hand = read_record(record)
    except ValueError:
        raise LinkError(LinkProblem.DAMAGED) from None
    players = tuple(map(_player, faces.split()))
    if seat is None or len(players) not in (0, len(SEATS)):
        raise LinkError(LinkProblem.DAMAGED)
    return Challenge(hand, seat, players, tidy_name(rules_name).strip())


def _player(face: str) -> Player:
    return Player(CAST[face].level, face=face) if face in CAST else Player(PERSON)
