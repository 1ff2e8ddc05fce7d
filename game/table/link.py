"""A seat's link to the referee, which is all that a screen holds of a game.

Updates come in and requests go out. Both pass through `game.codec` to JSON and back.
"""

from enum import StrEnum
from typing import NamedTuple, Protocol

from game.engine.actions import Action
from game.engine.seats import Seat
from game.engine.view import View
from game.store.players import Players
from game.store.saves import GameKind


class GameInfo(NamedTuple):
    """What a screen is told of the game beyond the hand in play."""

    kind: GameKind
    players: Players
    hand_id: str
    hand_number: int  # from 0
    assisted: bool  # a hint or an undo was used in this hand
    hint_work: int  # the budget for a hint, or 0 where there are none
    has_undo: bool
    lesson: str = ""
    is_watching: bool = False  # among friends, with no seat


class Update(NamedTuple):
    """All that a link's seat may know and do now."""

    state: int  # counts the changes that everyone can see
    game: GameInfo
    view: View
    waiting_for: Seat | None  # the seat that must decide, if it is one of this link's
    choices: tuple[Action, ...]  # the view's, unless a lesson narrows them
    can_undo: bool
    record: str  # with every card, once the hand is over
    has_ended: bool  # there is no further hand, and the players have left the table
    can_play_out: bool = False  # the result is settled, and this seat may have the rest played


class Command(StrEnum):
    """What a seat can ask for that is no action in the hand."""

    UNDO = "undo"
    HINT = "hint"  # says that one is being taken
    PLAY_OUT = "play-out"
    CONTINUE = "continue"  # from a finished hand


class Viewpoint(NamedTuple):
    """Whose view a shared device shows, and whether with that seat's cards."""

    seat: Seat
    private: bool


class Request(NamedTuple):
    state: int  # of the update that it answers
    body: Action | Command | Viewpoint


class Link(Protocol):
    def send(self, request: Request) -> None: ...

    def receive(self) -> list[Update]:
        """What has come since last asked, oldest first."""
