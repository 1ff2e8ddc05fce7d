"""A person's name, as it is typed, and their portrait."""

import os
from functools import partial

from game.engine.seats import Seat
from game.letters import letters_in
from game.store.players import PERSON, Player, players_from
from game.store.settings import NAME_LETTERS, PORTRAITS, HasSettings, own_seat, tidy_name
from game.ui.kit import text, theme
from game.ui.kit.area import Area
from game.ui.kit.scene import Control, Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.parts.portraits import draw_portrait
from game.words import LANGUAGES


def rename(shell: Shell, profile: HasSettings, seat: Seat, typed: str) -> None:
    names = list(profile.reload().names)
    names[seat] = tidy_name(typed)
    profile.change(names=tuple(names))
    if len(letters_in(typed.lstrip())) > NAME_LETTERS:
        shell.toast(shell.words("players.too_long", n=NAME_LETTERS))
    elif language := text.language_needed(names[seat]):
        shell.toast(shell.words("language.needed", name=LANGUAGES[language]))


def draw_lots_for_portrait(profile: HasSettings) -> None:
    """Give this device's person a portrait if they have none, so that friends do not look alike."""
    settings = profile.reload()
    if not settings.faces[own_seat(settings)]:
        _set_portrait(profile, own_seat(settings), PORTRAITS[os.urandom(1)[0] % len(PORTRAITS)])


def _set_portrait(profile: HasSettings, seat: Seat, face: str) -> None:
    faces = list(profile.reload().faces)
    faces[seat] = face
    profile.change(faces=tuple(faces))


def portrait_button(
    scene: Scene, area: Area, shell: Shell, profile: HasSettings, seat: Seat
) -> None:
    draw_portrait(scene, area.centred(area.h, area.h), players_from(profile.settings)[seat])
    choose = partial(shell.open, Portraits(shell, profile, seat))
    scene.controls.append(Control(f"portrait-{seat}", scene.words("portrait"), area, choose))


class Portraits(Screen):
    name = "portraits"

    def __init__(self, shell: Shell, profile: HasSettings, seat: Seat) -> None:
        super().__init__(shell)
        self._profile, self._seat = profile, seat

    def _choose(self, face: str) -> None:
        _set_portrait(self._profile, self._seat, face)
        self.back()

    def _grid(self, scene: Scene, area: Area) -> None:
        cells = (cell for row in area.centred(area.h, area.h).rows(3) for cell in row.columns(3))
        for face, cell in zip(PORTRAITS, cells, strict=True):
            is_on = face == players_from(self._profile.settings)[self._seat].face
            if is_on:
                scene.box(cell, theme.MADDER, cell.w)
            draw_portrait(scene, cell.inset(5), Player(PERSON, face=face))
            label, choose = scene.words(f"portrait.{face}"), partial(self._choose, face)
            scene.controls.append(Control(face, label, cell, choose, on=is_on))

    def lay_out(self, scene: Scene) -> None:
        sheet = self.sheet(scene, scene.words("portrait"))
        sheet.row(min(310, scene.whole.h - 110), partial(self._grid, scene))
        sheet.finish()
