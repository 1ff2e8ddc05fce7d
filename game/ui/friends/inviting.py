"""Inviting friends to a table: its code, its link and its QR picture."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.host.base import ShareResult
from game.ui.kit import paint, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import Button


class Invite(NamedTuple):
    send: Callable[[Callable[[ShareResult], object]], object]
    has_share_sheet: bool
    has_link: bool  # if no site is known, there is only the code
    is_local: bool  # the link leads to this machine, so a friend needs the code
    qr_code: Callable[[], Sequence[Sequence[bool]]]


def invite_buttons(shell: Shell, invite: Invite, code: str) -> list[Button]:
    words = shell.words

    def sent(how: ShareResult) -> None:
        if how is not ShareResult.CANCELLED:
            is_link = how is ShareResult.COPIED and invite.has_link
            shell.toast(words("share.link_copied" if is_link else f"share.{how}"))

    send = Button("share", words("lobby.copy_code"), partial(invite.send, sent), widgets.LIGHT)
    if not invite.has_link:
        return [send]
    show_qr = Button("qr", words("lobby.qr"), lambda: shell.open(QrCode(shell, code, invite)))
    label = words("lobby.send" if invite.has_share_sheet else "share.link")
    return [send._replace(label=label), show_qr._replace(style=widgets.LIGHT)]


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
