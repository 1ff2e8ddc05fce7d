"""The course: two questions, then real deals from assets/lessons that the engine scores."""

from typing import Final, NamedTuple

from game import ASSETS
from game.coach.reasons import reason
from game.engine import actions as act
from game.engine.cards import CARDS, NO_TRUMP, POINTS
from game.engine.hand import Hand
from game.engine.record import read_record
from game.engine.tricks import winning_play
from game.engine.view import View
from game.words import Phrase, phrase


class Quiz(NamedTuple):
    name: str
    trick: tuple[int, ...]

    @property
    def winner(self) -> int:
        return winning_play(tuple(enumerate(self.trick)), NO_TRUMP)[1]

    @property
    def points(self) -> int:
        return sum(POINTS[card] for card in self.trick)


class Script(NamedTuple):
    """A hand that South plays as written. Its first tricks may be skipped."""

    name: str
    skipped_tricks: int = 0

    @property
    def hand(self) -> Hand:
        return read_record((ASSETS / f"lessons/{self.name}.txt").read_bytes())

    def note(self, view: View, action: str) -> Phrase:
        """What the coach says when it is South's turn to take `action`."""
        if act.is_bid(action):
            return phrase(f"lesson.{self.name}.bid")
        if action in act.TRUMPS:
            return phrase("lesson.trump", why=reason(view, action))
        if action in (act.REVEAL, act.PAIR):
            return phrase(f"lesson.{action}_now")
        if view.just_called and view.rules.caller != "free":
            return phrase("lesson.called")
        if self.skipped_tricks and len(view.tricks) == self.skipped_tricks:
            return phrase("lesson.skipped", n=view.points[0])
        if len(view.tricks) == 7 and view.rules.last_trick:
            return phrase("lesson.last_trick")
        return reason(view, action)


def _cards(names: str) -> tuple[int, ...]:
    return tuple(CARDS[name] for name in names.split())


COURSE: Final[tuple[Quiz | Script, ...]] = (
    Quiz("order", _cards("AH KH 9H 10H")),
    Quiz("points", _cards("JC QC AC 9C")),
    Script("eighteen"),
    Script("pair", 5),
    Script("twenty", 6),
    Script("twentyfour", 6),
    Script("sixteen", 6),
)
