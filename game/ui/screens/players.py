"""Who sits where: any seat can be a person, with a name."""

from functools import partial

from game.engine.seats import SEATS, Seat
from game.letters import letters_in
from game.store.saves import players_from
from game.store.settings import NAME_LETTERS, HasSettings, tidy_name
from game.ui.kit import text, theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Control, Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.parts.naming import seat_name


class PlayersScreen(Screen):
    name = "players"

    def __init__(self, shell: Shell, profile: HasSettings, has_text_fields: bool) -> None:
        """Where the host has text fields of its own, they show what is typed."""
        super().__init__(shell)
        self._profile, self._has_text_fields = profile, has_text_fields

    def _flip(self, seat: Seat) -> None:
        people = list(self._profile.reload().people)
        people[seat] = not people[seat]
        if any(people):
            self._profile.change(people=tuple(people))
        else:
            self.shell.sound("refuse")

    def _rename(self, seat: Seat, name: str) -> str:
        names = list(self._profile.reload().names)
        names[seat] = tidy_name(name)
        self._profile.change(names=tuple(names))
        if len(letters_in(name.lstrip())) > NAME_LETTERS:
            self.shell.toast(self.shell.words("players.too_long", n=NAME_LETTERS))
        return names[seat]

    def _seat(self, scene: Scene, seat: Seat, area: Area) -> None:
        words, settings = scene.words, self._profile.settings
        place, is_person = seat_name(words, seat), settings.people[seat]
        title, rest = area.cut_left(62, 4)
        toggle, field = rest.cut_right(58, 6)
        scene.text(place, title, 16, theme.INK, align=0)
        if is_person:
            name, label = settings.names[seat], words("players.name", seat=place)
            scene.box(field, theme.IVORY, 8, theme.DARK_SAND, 1.5)
            if not self._has_text_fields:
                ink = theme.INK if name else theme.FADED
                scene.text(
                    name or label, field.inset(10, 10), 16, ink, align=0, elide=True, read=False
                )
            edit = partial(self._rename, seat)
            scene.controls.append(
                Control(f"name-{seat}", label, field, lambda: None, edit=edit, value=name)
            )
        else:
            level = words(f"level.{players_from(settings)[seat].level}")
            scene.text(
                words("players.bot", level=level), field.inset(10, 0), 15, theme.FADED, align=0
            )
        label = words("players.person", seat=place)
        widgets.switch(scene, toggle, f"person-{seat}", label, is_person, partial(self._flip, seat))

    def lay_out(self, scene: Scene) -> None:
        words, settings = scene.words, self._profile.settings
        sheet = self.sheet(scene, words("players"))
        for seat in SEATS:
            sheet.row(widgets.TOUCH, partial(self._seat, scene, seat))
        lacking = any(text.MISSING in text.drawable(name) for name in settings.names)
        note, ink = ("players.letters", theme.MADDER) if lacking else ("players.note", theme.FADED)
        sheet.row(54, lambda area: scene.text(words(note), area, 13, ink, align=0))
        sheet.finish()
