"""The phases of a hand, and what each must be able to do."""

from enum import StrEnum
from typing import ClassVar

from game.engine.actions import Action
from game.engine.seats import Seat


class Phase(StrEnum):
    AUCTION = "auction"
    TRUMP = "trump"
    DOUBLING = "doubling"
    SINGLE = "single"
    PLAY = "play"
    OVER = "over"


class PhaseRules:
    """The rules and the state of one phase."""

    phase: ClassVar[Phase]
    to_act: Seat | None  # None once the phase is finished

    def legal(self) -> list[Action]:
        """The choices of the seat to act."""
        raise NotImplementedError

    def allows(self, action: Action) -> bool:
        return action in self.legal()

    def apply(self, seat: Seat, action: Action) -> None:
        """Take an action that it allows."""
        raise NotImplementedError

    def objection(self, action: Action) -> str:
        """The rule that is broken by an action which it does not allow."""
        answers = " or ".join(map(str, self.legal()))
        return f"the {self.phase} offer must be answered with {answers}"
