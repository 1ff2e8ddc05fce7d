"""The ways to a table: host one, type a code, or answer an invitation."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.online.invitation import CODE_LENGTH, Invitation, InvitationError, read_invitation
from game.online.seat_save import Listing
from game.online.session import Status
from game.store.settings import HasSettings, own_seat
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.sheet import Sheet
from game.ui.kit.widgets import TOUCH, Button, Field
from game.ui.parts.naming import table_name
from game.ui.parts.renaming import draw_lots_for_portrait, portrait_button, rename
from game.words import Words

_LONGEST_LINK = 1200


def invitation_problem(words: Words, error: InvitationError) -> str:
    return words(f"code.{error.flaw}", n=CODE_LENGTH, detail=error.detail)


class _Entry(Screen):
    def __init__(self, shell: Shell, profile: HasSettings) -> None:
        super().__init__(shell)
        self._profile = profile
        draw_lots_for_portrait(profile)

    def _field(self, sheet: Sheet, field: Field) -> None:
        sheet.row(TOUCH + 2, lambda area: widgets.field(sheet.scene, area, field))

    def _name_field(self, sheet: Sheet) -> None:
        settings = self._profile.settings
        edit = partial(rename, self.shell, self._profile, own_seat(settings))
        label = sheet.scene.words("online.name")
        field = Field("name", label, settings.names[own_seat(settings)], edit)

        def draw(area: Area) -> None:
            portrait, rest = area.cut_left(area.h, 8)
            portrait_button(sheet.scene, portrait, self.shell, self._profile, own_seat(settings))
            widgets.field(sheet.scene, rest, field)

        sheet.row(TOUCH + 2, draw)


class FriendsRoutes(NamedTuple):
    host: Callable[[], object]
    join: Callable[[], object]
    find: Callable[[], object]
    tables: Callable[[], Sequence[Listing]]
    return_to: Callable[[Listing], object]


class Friends(_Entry):
    name = "online"

    def __init__(self, shell: Shell, profile: HasSettings, routes: FriendsRoutes) -> None:
        super().__init__(shell, profile)
        self._routes, self._tables = routes, routes.tables()
        shell.languages.fetch_font_for("".join(each.name for each in self._tables), shell.refresh)

    def _table(self, scene: Scene, index: int, area: Area) -> None:
        table = self._tables[index]
        label = table_name(scene.words, table)
        if table.name:  # two can have one name
            label += f" · {table.code}"
        go = partial(self._routes.return_to, table)
        widgets.button(scene, area, Button(f"table-{index}", label, go), 15, elide=True)

    def lay_out(self, scene: Scene) -> None:
        words, routes = scene.words, self._routes
        sheet = self.sheet(scene, words("online"))
        self._name_field(sheet)
        for name, do, sign in (
            ("host", routes.host, "★"),
            ("join", routes.join, "❝"),
            ("find", routes.find, "☺"),
        ):
            style = widgets.PRIMARY if name == "host" else widgets.PLAIN
            spec, line = (
                Button(name, words(f"online.{name}"), do, style),
                words(f"online.{name}.line"),
            )
            picture = partial(widgets.medallion, scene, sign)
            sheet.row(62, partial(widgets.tile, scene, spec=spec, line=line, picture=picture))
        sheet.text(words("online.privacy"), 13, theme.FADED, align=0.5)
        for index in range(len(self._tables)):
            sheet.row(TOUCH + 2, partial(self._table, scene, index))
        sheet.finish()


class Join(_Entry):
    """With the invitation already known, it asks only for a name."""

    name = "join"

    def __init__(
        self,
        shell: Shell,
        profile: HasSettings,
        invitation: Invitation | None,
        join: Callable[[Invitation], object],
    ) -> None:
        super().__init__(shell, profile)
        self._invitation, self._join = invitation, join
        self._typed = self._problem = ""
        shell.languages.fetch_font_for(invitation.sender if invitation else "", shell.refresh)

    def _type(self, text: str) -> None:
        self._typed, self._problem = text[:_LONGEST_LINK], ""

    def _sit_down(self) -> None:
        try:
            invitation = self._invitation or read_invitation(self._typed)
        except InvitationError as error:
            self._problem = invitation_problem(self.shell.words, error)
            self.shell.announce(self._problem)
            self.shell.sound("refuse")
        else:
            self._join(invitation)

    def lay_out(self, scene: Scene) -> None:
        words = scene.words
        sheet = self.sheet(scene, words("online.join"))
        if self._invitation:
            code, _, sender = self._invitation
            said = words("join.asked" if sender else "join.invited", code=code, name=sender)
            sheet.text(said, 17, align=0.5)
        else:
            note, ink = (
                (self._problem, theme.MADDER) if self._problem else (words("join.ask"), theme.INK)
            )
            sheet.row(44, lambda area: scene.text(note, area, 15, ink, align=0))
            field = Field("code", words("join.code"), self._typed, self._type, self._sit_down)
            self._field(sheet, field)
        self._name_field(sheet)
        sheet.text(words("online.privacy"), 13, theme.FADED, align=0.5)
        sheet.finish(Button("continue", words("join.sit"), self._sit_down, widgets.PRIMARY))


class Connecting(Screen):
    name = "connecting"

    def __init__(
        self,
        shell: Shell,
        status: Callable[[], Status | None],
        cancel: Callable[[], object],
        doing: str = "connecting",
    ) -> None:
        super().__init__(shell)
        self._status, self._cancel, self._doing = status, cancel, doing

    def back(self) -> None:
        self._cancel()

    def lay_out(self, scene: Scene) -> None:
        words, status = scene.words, self._status()
        key = f"problem.{status.problem}" if status and status.problem else self._doing
        sheet = self.sheet(scene, words(f"{key}.title"))
        sheet.text(words(key), 16)
        sheet.finish(Button("cancel", words("cancel"), self.back))
