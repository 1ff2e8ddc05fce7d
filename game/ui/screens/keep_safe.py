"""The offer of somewhere safer, in a browser or a frame that may clear the saves."""

from collections.abc import Callable

from game.ui.kit import widgets
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import Button


class KeepSafe(Screen):
    name = "notice"

    def __init__(
        self,
        shell: Shell,
        is_framed: bool,
        export: Callable[[], object],
        open_site: Callable[[], object] | None,  # from a frame, if the site's address is known
    ) -> None:
        super().__init__(shell)
        self._is_framed, self._export, self._open_site = is_framed, export, open_site

    def lay_out(self, scene: Scene) -> None:
        words = scene.words
        sheet = self.sheet(scene, words("safe"), back=False)
        sheet.text(words("safe.framed" if self._is_framed else "safe.browser"), 16)
        if self._open_site:
            sheet.text(words("safe.site"))
            sheet.buttons(Button("open-site", words("safe.open"), self._open_site, widgets.PRIMARY))
        elif not self._is_framed:
            sheet.text(words("safe.home_screen"))
        sheet.text(words("safe.export"))
        sheet.finish(
            Button("export", words("export"), self._export),
            Button("continue", words("done"), self.back),
        )
