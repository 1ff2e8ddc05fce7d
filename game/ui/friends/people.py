"""Everyone in the room, and what they have won."""

from collections.abc import Callable
from functools import partial

from game.engine.hand import Hand
from game.engine.record import read_record
from game.online.session import Guest, PastHand, Session, TallyRow
from game.store.players import PERSON, Player
from game.ui.friends.company import as_player, guest_name
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import TOUCH, Button
from game.ui.parts.naming import hand_line, nickname_of
from game.ui.parts.portraits import draw_portrait
from game.ui.screens.notices import Notice


class People(Screen):
    name = "people"

    def __init__(self, shell: Shell, session: Session, give_up: Callable[[], object]) -> None:
        super().__init__(shell)
        self._session, self._give_up = session, give_up

    def _confirm_removal(self, guest: Guest) -> None:
        shell = self.shell

        def remove() -> None:
            shell.close()
            self._session.seating.remove(guest)

        choices = ("cancel", shell.close), ("remove", remove)
        shell.open(Notice(shell, "notice.remove", *choices, name=guest_name(shell.words, guest)))

    def _confirm_leaving(self) -> None:
        choices = ("cancel", self.shell.close), ("quit-now", self._give_up)
        self.shell.open(Notice(self.shell, "notice.forget", *choices))

    def _row(self, scene: Scene, index: int, area: Area) -> None:
        words, status = scene.words, self._session.status
        guest = status.guests[index]
        face, rest = area.cut_left(TOUCH, 8)
        draw_portrait(scene, face, as_player(guest))
        may_remove = status.is_host and not (guest.is_you or status.is_open or status.has_started)
        corner, rest = rest.cut_right(92 if may_remove else 0, 4)
        marks = [words("people.watching" if guest.seat is None else "people.playing")]
        if guest.is_you:
            marks.append(words("you"))
        if not guest.is_here:
            marks.append(words("presence.away"))
        above, below = rest.cut_top(25)
        scene.text(name := guest_name(words, guest), above, 17, theme.INK, align=0, elide=True)
        scene.text(" · ".join(marks), below, 13, theme.FADED, align=0)
        if may_remove:
            remove = Button(
                f"remove-{index}", words("remove"), partial(self._confirm_removal, guest)
            )
            widgets.button(scene, corner, remove, 14)
            scene.controls[-1] = scene.controls[-1]._replace(label=f"{remove.label}: {name}")

    def lay_out(self, scene: Scene) -> None:
        sheet = self.sheet(scene, scene.words("lobby.people"))
        for index in range(len(self._session.status.guests)):
            sheet.row(TOUCH, partial(self._row, scene, index))
        sheet.finish(Button("quit", scene.words("people.quit"), self._confirm_leaving))


class Tally(Screen):
    name = "tally"

    def __init__(
        self, shell: Shell, session: Session, review: Callable[[PastHand, Hand], object]
    ) -> None:
        super().__init__(shell)
        self._session, self._review = session, review
        self._hands = [(past, read_record(past.record)) for past in session.past_hands()]

    def _row(self, scene: Scene, row: TallyRow, area: Area) -> None:
        words = scene.words
        face, rest = area.cut_left(area.h, 6)
        draw_portrait(scene, face, Player(PERSON, row.name, row.face))
        name = row.name or nickname_of(words, row.face) or words("people.guest")
        night, ever = (words("tally.won", n=won, count=of) for won, of in (row.night, row.ever))
        _cells(scene, rest, (name, night, ever), theme.INK)
        scene.tell(f"{name}. {words('tally.night')}: {night}. {words('tally.ever')}: {ever}")

    def lay_out(self, scene: Scene) -> None:
        words, tally = scene.words, self._session.status.tally
        sheet = self.sheet(scene, words("lobby.tally"))
        if tally:
            heads = words("tally.matches"), words("tally.night"), words("tally.ever")
            sheet.row(34, lambda area: _cells(scene, area, heads, theme.MADDER))
        else:
            sheet.text(words("tally.empty"))
        for row in sorted(tally, key=lambda row: (row.night[0], row.ever[0]), reverse=True):
            sheet.row(32, partial(self._row, scene, row))
        if self._hands:
            sheet.text(words("tally.hands.note"), 13, theme.FADED, heading=words("tally.hands"))
        for index, (past, hand) in enumerate(self._hands):
            line = hand_line(words, hand, past.players, past.seat)
            button = Button(f"past-{index}", line, partial(self._review, past, hand))
            sheet.row(TOUCH, partial(widgets.button, scene, spec=button, size=15, elide=True))
        sheet.finish()


def _cells(scene: Scene, area: Area, cells: tuple[str, str, str], ink: theme.Colour) -> None:
    figures, name = area.cut_right(168, 4)
    scene.text(cells[0], name, 15, ink, align=0, elide=True, read=False)
    for figure, cell in zip(cells[1:], figures.columns(2, 4), strict=True):
        scene.text(figure, cell, 14, ink, read=False)
