"""Sharing with a friend: by the share sheet or the clipboard, or as a file."""

from typing import Final

from pygame import Surface

from game.host.base import ShareResult
from game.ui.navigation.services import Services
from game.ui.screens.notices import Notice

_REPORTS: Final = {ShareResult.COPIED: "share.copied", ShareResult.SHARED: "share.sent"}
_THIS_MACHINE: Final = ("://127.0.0.1", "://localhost", "://[::1]")


def is_local(site: str) -> bool:
    return any(address in site for address in _THIS_MACHINE)


def send(services: Services, text: str, picture: Surface | None = None) -> None:
    stage = services.stage

    def report(how: ShareResult) -> None:
        if how is not ShareResult.CANCELLED:
            stage.toast(stage.words(_REPORTS.get(how, f"share.{how}")))

    services.host.share(text, report, picture)


def save_file(services: Services, name: str, text: str) -> None:
    stage = services.stage
    try:
        path = services.host.save_file(name, text)
    except OSError as error:
        stage.open(Notice(stage, "export.failed", cause=error.strerror or str(error)))
    else:
        stage.open(Notice(stage, "export.written" if path else "export.offered", name=path or name))
