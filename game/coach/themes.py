"""What a decision was about, as a player would name it."""

from enum import StrEnum


class Theme(StrEnum):
    """The values are stored with a player's grades, so they must stay as they are."""

    OVERBIDDING = "overbidding"
    UNDERBIDDING = "underbidding"
    TRUMP_CHOICE = "trump_choice"
    STAKES = "stakes"  # doubles and single hands
    CALLING = "calling"
    HIDDEN_TRUMP = "hidden_trump"
    DRAWING = "drawing"
    RUFFING = "ruffing"
    VOID = "void"
    LEADING = "leading"
    TAKING = "taking"
    FEEDING = "feeding"
    SAVING = "saving"  # points, from the other side's tricks
    DUCKING = "ducking"
    GUARD = "guard"
    PAIR = "pair"
