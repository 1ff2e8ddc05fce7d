"""What can be wrong with rules, actions and records."""


class RulesError(ValueError):
    """An unknown preset, option or value."""

    def __init__(self, message: str, given: str = "", option: str = "") -> None:
        super().__init__(message)
        self.given = given  # the part that is wrong
        self.option = option  # the one that it was a value for, if it was


class IllegalActionError(ValueError):
    """An action that the rules forbid now. The message names the rule."""


class RecordError(ValueError):
    """A hand record that cannot be read or replayed. The message names the line and the cause."""
