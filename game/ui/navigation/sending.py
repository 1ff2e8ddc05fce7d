"""Handing a line and a link to a friend: by the share sheet, or failing that the clipboard."""

from pygame import Surface

from game.host.base import Handed
from game.ui.navigation.services import Services

_REPORTS = {Handed.COPIED: "share.copied", Handed.SHARED: "share.sent"}


def send(services: Services, text: str, picture: Surface | None = None) -> None:
    stage = services.stage

    def report(how: Handed) -> None:
        if how is not Handed.CANCELLED:
            stage.toast(stage.words(_REPORTS.get(how, f"share.{how}")))

    services.host.share(text, report, picture)
