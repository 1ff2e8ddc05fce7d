"""The ways to a table: host one, type a code, or answer an invitation."""

from collections.abc import Callable
from functools import partial

from game.online.invitation import CODE_LENGTH, Invitation, InvitationError, read_invitation
from game.store.settings import HasSettings, own_seat
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.sheet import Sheet
from game.ui.kit.widgets import TOUCH, Button, Field
from game.ui.parts.renaming import portrait_button, rename
from game.words import Words

_LONGEST_LINK = 1200


def invitation_problem(words: Words, error: InvitationError) -> str:
    return words(f"code.{error.flaw}", n=CODE_LENGTH, detail=error.detail)


class _Entry(Screen):
    def __init__(self, shell: Shell, profile: HasSettings) -> None:
        super().__init__(shell)
        self._profile = profile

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


class Friends(_Entry):
    name = "online"

    def __init__(
        self,
        shell: Shell,
        profile: HasSettings,
        host: Callable[[], object],
        join: Callable[[], object],
    ) -> None:
        super().__init__(shell, profile)
        self._host, self._join = host, join

    def lay_out(self, scene: Scene) -> None:
        words = scene.words
        sheet = self.sheet(scene, words("online"))
        sheet.text(words("online.note"))
        self._name_field(sheet)
        sheet.text(words("online.privacy"), 13, theme.FADED)
        sheet.finish(
            Button("join", words("online.join"), self._join),
            Button("host", words("online.host"), self._host, widgets.PRIMARY),
        )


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
            sheet.text(words("join.invited", code=self._invitation.code))
        else:
            note, ink = (
                (self._problem, theme.MADDER) if self._problem else (words("join.ask"), theme.INK)
            )
            sheet.row(44, lambda area: scene.text(note, area, 15, ink, align=0))
            field = Field("code", words("join.code"), self._typed, self._type, self._sit_down)
            self._field(sheet, field)
        self._name_field(sheet)
        sheet.text(words("online.privacy"), 13, theme.FADED)
        sheet.finish(Button("continue", words("join.sit"), self._sit_down, widgets.PRIMARY))
