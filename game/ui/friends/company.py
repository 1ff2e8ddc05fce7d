"""The people in a room, as its screens tell of them: who they are, want, and are waiting for."""

from functools import partial

from game.engine.seats import Seat
from game.online.session import Guest, Remedy, Session, Status
from game.store.players import PERSON, Player
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.widgets import TOUCH, Button
from game.ui.parts.naming import nickname_of, player_name
from game.words import Words


def guest_name(words: Words, guest: Guest) -> str:
    if guest.name.strip():
        return guest.name
    return nickname_of(words, guest.face) or words("people.guest")


def as_player(guest: Guest) -> Player:
    return Player(PERSON, guest.name, guest.face)


def waiting_for(words: Words, status: Status, seats: tuple[Seat, ...]) -> str:
    names = ", ".join(player_name(words, status.players, seat) for seat in seats)
    return words("online.waiting", name=names) if names else words("online.alone")


def remedy_button(words: Words, session: Session, remedy: Remedy) -> Button:
    return Button(remedy, words(f"online.{remedy}"), partial(session.apply, remedy), widgets.LIGHT)


def tag(scene: Scene, words: str, x: float, y: float, size: float, fill: theme.Colour) -> None:
    """A line on a slip of its own, kept on the screen."""
    width = scene.width_of(words, size) + size + 4
    x = max(width / 2 + 4, min(scene.whole.w - width / 2 - 4, x))
    slip = Area.around(x, y, width, size * 1.7)
    scene.slip(slip, fill, size)
    scene.text(words, slip, size, theme.INK)


class Claims:
    """People on a new device, who ask for the seat that they had on another."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._put_off: set[tuple[bytes, Seat | None]] = set()
        self._has_asked = False

    def ask_by_name(self) -> None:
        """Someone who comes under an absent person's name is very likely them."""
        status = self._session.status
        if self._has_asked or not (you := status.you) or not you.name:
            return
        for guest in status.absent:
            if guest.seat is not None and guest.name.casefold() == you.name.casefold():
                self._has_asked = True
                self._session.seating.claim(guest.seat)

    def own_line(self, words: Words) -> str:
        status = self._session.status
        if not status.you or status.you.claims is None:
            return ""
        return words("claim.asked", name=player_name(words, status.players, status.you.claims))

    def lay_out(self, scene: Scene, area: Area) -> bool:
        """Draw the first claim that awaits our answer, and return whether there is one."""
        words, status = scene.words, self._session.status
        asking = (each for each in status.guests if (each.key, each.claims) not in self._put_off)
        guest = next((each for each in asking if each.claims is not None and not each.is_you), None)
        if guest is None or guest.claims is None:
            return False
        scene.slip(area, theme.PAPER, 10, theme.GOLD)
        no, rest = area.cut_right(TOUCH)
        yes, rest = rest.cut_right(74)
        owner = player_name(words, status.players, guest.claims)
        said = words("claim.question", name=guest_name(words, guest), owner=owner)
        scene.text(said, rest.inset(7, 2), 13, theme.INK, elide=True)
        admit = partial(self._session.seating.admit, guest)
        widgets.button(
            scene, yes.centred(yes.w, TOUCH), Button("admit", words("claim.admit"), admit), 14
        )
        put_off = partial(self._put_off.add, (guest.key, guest.claims))
        bare = widgets.BARE._replace(ink=theme.FADED)
        refuse = Button("refuse", words("claim.refuse"), put_off, bare, "✕")
        widgets.button(scene, no.centred(TOUCH, TOUCH), refuse)
        return True
