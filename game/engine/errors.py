"""What can be wrong with rules, actions and records."""

from game.engine.seats import Seat


class RulesError(ValueError):
    """An unknown preset, option or value."""

    def __init__(self, message: str, given: str = "", option: str = "") -> None:
        super().__init__(message)
        self.given = given  # the part that is wrong
        self.option = option  # the one that it was a value for, if it was


class IllegalActionError(ValueError):
    """An action that the rules forbid now. The message names the rule."""


class FoulError(ValueError):
    """A broken rule that came to light when the cards were opened."""

    def __init__(self, seat: Seat, rule: str) -> None:
        super().__init__(f"{seat.title}: {rule}")
        self.seat, self.rule = seat, rule


class RecordError(ValueError):
    """A hand record that cannot be read or replayed. The message says where, and the cause."""
