"""A message with a way on, and perhaps other choices."""

from collections.abc import Callable
from typing import Final

from game.bots.runner import KernelError
from game.store.store import Trouble
from game.ui.kit import widgets
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import Button
from game.words import Phrase, phrase

_LONGEST_DETAIL: Final = 80

Choice = tuple[str, Callable[[], object]]  # its id, which is also its words' key, and its effect


class Notice(Screen):
    name = "notice"
    is_overlay = True

    def __init__(
        self,
        shell: Shell,
        key: str,
        onward: Choice | None = None,
        *others: Choice,
        back: Callable[[], object] | None = None,
        **values: int | str | Phrase,
    ) -> None:
        """Esc and Back only close it, or do as `back` says. They never take the way on."""
        super().__init__(shell)
        self._key, self._values, self._others = key, values, others
        self._onward = onward or ("continue", shell.close)
        self._back = back or shell.close

    def shown(self) -> None:
        words = self.shell.words
        self.shell.announce(f"{words(f'{self._key}.title')}. {words(self._key, **self._values)}")

    def back(self) -> None:
        self._back()

    def lay_out(self, scene: Scene) -> None:
        words = scene.words
        sheet = self.sheet(scene, words(f"{self._key}.title"), back=False)
        sheet.text(words(self._key, **self._values), 16)
        others = [Button(name, words(name), do) for name, do in self._others]
        sheet.finish(
            *others, Button("continue", words(self._onward[0]), self._onward[1], widgets.PRIMARY)
        )


def storage_notice(shell: Shell, trouble: Trouble, item: str) -> Notice:
    kind = "online" if "_" in item else item  # a room's items end with its code
    return Notice(shell, f"notice.{trouble}", what=phrase(f"stored.{kind}"))


def kernel_notice(
    shell: Shell, error: KernelError, retry: Callable[[], object], home: Callable[[], object]
) -> Notice:
    """The notice that the bots cannot think. Closing it leaves the game, which would only wait."""

    def try_again() -> None:
        shell.close()
        retry()

    detail = error.detail
    if len(detail) > _LONGEST_DETAIL:
        detail = detail[:_LONGEST_DETAIL] + "…"
    return Notice(
        shell,
        "notice.bots",
        ("try-again", try_again),
        ("to-menu", home),
        back=home,
        cause=phrase(f"bots.{error.cause}"),
        detail=detail,
    )
