"""Before the match: finding the table, inviting friends to it, and choosing seats."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.engine.rules import OPTIONS
from game.engine.seats import Seat, Side
from game.host.base import ShareResult
from game.online.session import IDLE_CHOICES, Presence, Session, Status
from game.store.players import PERSON
from game.ui.kit import paint, theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Control, Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.sheet import Sheet
from game.ui.kit.widgets import TOUCH, Button
from game.ui.parts.naming import lines_in_force, player_name, seat_name, their_rules_name
from game.ui.parts.portraits import draw_portrait
from game.ui.screens.settings import stepped
from game.words import Words

# Partners share a column.
_PLACES = ((Seat.SOUTH, Seat.NORTH), (Seat.WEST, Seat.EAST))
_MARKS_THAT_FIT = 2  # under a name on a narrow phone, where the seat's own name gives way


class Invite(NamedTuple):
    send: Callable[[Callable[[ShareResult], object]], object]
    has_share_sheet: bool
    has_link: bool  # if no site is known, there is only the code
    is_local: bool  # the link leads to this machine, so a friend needs the code
    qr_code: Callable[[], Sequence[Sequence[bool]]]


class Connecting(Screen):
    name = "connecting"

    def __init__(self, shell: Shell, status: Callable[[], Status | None]) -> None:
        super().__init__(shell)
        self._status = status

    def lay_out(self, scene: Scene) -> None:
        words, status = scene.words, self._status()
        key = f"problem.{status.problem}" if status and status.problem else "connecting"
        sheet = self.sheet(scene, words(f"{key}.title"))
        sheet.text(words(key), 16)
        sheet.finish(Button("cancel", words("cancel"), self.back))


class Lobby(Screen):
    name = "lobby"

    def __init__(
        self, shell: Shell, session: Session, invite: Invite, give_up: Callable[[], object]
    ) -> None:
        super().__init__(shell)
        self._session, self._invite, self._give_up = session, invite, give_up

    def facts(self) -> dict[str, object]:
        seat = self._session.status.seat
        return {"seat": None if seat is None else seat.title}

    def _sent(self, how: ShareResult) -> None:
        if how is not ShareResult.CANCELLED:
            is_link = how is ShareResult.COPIED and self._invite.has_link
            self.shell.toast(self.shell.words("share.link_copied" if is_link else f"share.{how}"))

    def _note(self, words: Words) -> tuple[str, theme.Colour]:
        status = self._session.status
        if status.problem:
            return words(f"problem.{status.problem}"), theme.MADDER
        if status.has_started:
            return words("lobby.shuffling"), theme.GREEN
        if status.friend_has_other_version:
            return words("lobby.other_version"), theme.MADDER
        if status.host is None or status.host is status.seat:
            if not self._invite.has_link:
                return words("lobby.code_only"), theme.FADED
            return words("lobby.local" if self._invite.is_local else "lobby.host"), theme.FADED
        return words(
            "lobby.guest", name=player_name(words, status.players, status.host)
        ), theme.FADED

    def _seat(self, scene: Scene, seat: Seat, area: Area) -> None:
        words, status = scene.words, self._session.status
        level, place = status.players[seat].level, seat_name(words, seat)
        if level is PERSON:
            who = player_name(words, status.players, seat)
            marks = (
                (seat is status.seat, "you"),
                (seat is status.host, "lobby.is_host"),
                (status.presence[seat] is not Presence.HERE, "presence.away"),
            )
            below = [] if who == place else [place]  # someone with no name goes by their seat
            below += [words(key) for applies, key in marks if applies]
            style = widgets.Style(
                theme.TEAL if seat is status.seat else theme.NIGHT, None, theme.PAPER
            )
        else:
            who, style = words("players.bot", level=words(f"level.{level}")), widgets.PLAIN
            below = [place, words("lobby.sit_here")]
            label, sit = f"{who}, {', '.join(below)}", partial(self._session.take_seat, seat)
            scene.controls.append(Control(f"seat:{seat.title}", label, area, sit))
        portrait, inside = widgets.button_face(scene, area, style).inset(4, 3).cut_left(36, 2)
        draw_portrait(scene, portrait.centred(36, 36), status.players[seat])
        top, rest = inside.cut_top(area.h * 0.45)
        scene.text(who, top, 17, style.ink, elide=level is PERSON, read=level is PERSON)
        scene.text(" · ".join(below[-_MARKS_THAT_FIT:]), rest, 13, style.ink, read=False)
        if level is PERSON and below:
            scene.tell(" · ".join(below))

    def _seats(self, scene: Scene, area: Area) -> None:
        for partners, column in zip(_PLACES, area.columns(2, 10), strict=True):
            for seat, cell in zip(partners, column.rows(2, 4), strict=True):
                self._seat(scene, seat, cell)

    def _sides(self, status: Status) -> tuple[Side, Side]:
        assert status.seat is not None
        return status.seat.side, status.seat.side.other

    def _idle_time(self, sheet: Sheet, status: Status) -> None:
        words, seconds = sheet.scene.words, status.idle_seconds
        value = words("lobby.seconds", n=seconds) if seconds else words("lobby.no_limit")

        def step(by: int) -> None:
            self._session.set_idle_seconds(stepped(IDLE_CHOICES, seconds, by))

        if status.seat is status.host:
            sheet.stepper("idle", words("lobby.idle"), value, step)
        else:
            sheet.row(
                TOUCH,
                lambda area: sheet.scene.text(
                    f"{words('lobby.idle')}: {value}", area, 16, theme.INK, align=0
                ),
            )

    def _show_qr_code(self, code: str) -> None:
        self.shell.open(QrCode(self.shell, code, self._invite))

    def lay_out(self, scene: Scene) -> None:
        words, invite, status = scene.words, self._invite, self._session.status
        sheet = self.sheet(scene, words("lobby"))
        sheet.row(36, lambda area: scene.text(status.code, area, 28, theme.MADDER, heavy=True))
        send = partial(invite.send, self._sent)
        if invite.has_link:
            show_qr = partial(self._show_qr_code, status.code)
            label = words("lobby.send" if invite.has_share_sheet else "share.link")
            sheet.buttons(Button("share", label, send), Button("qr", words("lobby.qr"), show_qr))
        else:
            sheet.buttons(Button("share", words("lobby.copy_code"), send))
        note, ink = self._note(words)
        sheet.row(52, lambda area: scene.text(note, area, 14, ink))
        sheet.row(2 * (TOUCH + 10), partial(self._seats, scene))
        if any(status.score):
            ours, theirs = (words.signed(status.score[side]) for side in self._sides(status))
            sheet.text(words("lobby.score", ours=ours, theirs=theirs), 14, theme.TEAL)
        self._idle_time(sheet, status)
        rules = status.rules
        lines = lines_in_force(words, rules, OPTIONS)
        heading = words("lobby.rules", rules=their_rules_name(words, rules))
        for index, line in enumerate(lines):
            sheet.text(line, 14, heading="" if index else heading)
        start = Button("start", words("lobby.start"), self._session.start, widgets.PRIMARY)
        leave = Button("leave", words("leave"), self._give_up)
        if status.seat is not status.host:
            sheet.finish(leave)
        else:  # Start leaves a gap, so that Leave never lies where it was
            sheet.finish(leave, None if status.has_started else start)


class QrCode(Screen):
    name = "qr"

    def __init__(self, shell: Shell, code: str, invite: Invite) -> None:
        super().__init__(shell)
        self._code = code
        self._squares = tuple(tuple(row) for row in invite.qr_code())

    def lay_out(self, scene: Scene) -> None:
        def picture(area: Area) -> None:
            side = min(area.w, area.h)
            scene.picture(area.centred(side, side), paint.squares, self._squares)
            scene.tell(scene.words("lobby.qr"))

        sheet = self.sheet(scene, self._code)
        sheet.row(min(330, scene.whole.h - 124), picture)
        sheet.finish()
