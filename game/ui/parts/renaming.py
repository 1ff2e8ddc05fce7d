"""A person's name, as it is typed."""

from game.engine.seats import SEATS, Seat
from game.letters import letters_in
from game.store.settings import NAME_LETTERS, HasSettings, Settings, tidy_name
from game.ui.kit.screen import Shell


def own_seat(settings: Settings) -> Seat:
    """The first person's, whose device this is taken to be."""
    return SEATS[settings.people.index(True)]


def rename(shell: Shell, profile: HasSettings, seat: Seat, typed: str) -> str:
    """Returns as much as was taken."""
    names = list(profile.reload().names)
    names[seat] = tidy_name(typed)
    profile.change(names=tuple(names))
    if len(letters_in(typed.lstrip())) > NAME_LETTERS:
        shell.toast(shell.words("players.too_long", n=NAME_LETTERS))
    return names[seat]
