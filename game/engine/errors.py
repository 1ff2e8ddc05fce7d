"""What can be wrong with rules, actions and records."""


class RulesError(ValueError):
    """An unknown preset, option or value."""


class IllegalActionError(ValueError):
    """An action that the rules forbid now. The message names the rule."""


class RecordError(ValueError):
    """A hand record that cannot be read or replayed. The message names the line and the cause."""
