"""Who sits where: any seat can be a person, with a name."""

from functools import partial

from game.engine.seats import SEATS
from game.table.settings import tidy_name
from game.table.sitting import players_from
from game.ui import palette, text, widgets
from game.ui.area import Area
from game.ui.scene import Control, Scene
from game.ui.screens.screen import Screen


class Players(Screen):
    name = "players"

    def _flip(self, seat: int) -> None:
        people = list(self.app.settings.people)
        people[seat] = not people[seat]
        if any(people):
            self.app.belongings.change(people=tuple(people))
        else:
            self.app.sound("refuse")

    def _rename(self, seat: int, name: str) -> None:
        names = list(self.app.settings.names)
        names[seat] = tidy_name(name)
        self.app.belongings.change(names=tuple(names))

    def _seat(self, scene: Scene, seat: int, area: Area) -> None:
        words, settings = scene.words, self.app.settings
        place, is_person = words(f"seat.{SEATS[seat]}"), settings.people[seat]
        title, rest = area.cut_left(62, 4)
        toggle, field = rest.cut_right(58, 6)
        scene.text(place, title, 16, palette.INK, align=0)
        if is_person:
            name, label = settings.names[seat], words("players.name", seat=place)
            scene.box(field, palette.IVORY, 8, palette.DARK_SAND, 1.5)
            if not self.app.host.has_text_fields:
                ink = palette.INK if name else palette.FADED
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
                words("players.bot", level=level), field.inset(10, 0), 15, palette.FADED, align=0
            )
        label = words("players.person", seat=place)
        widgets.switch(scene, toggle, f"person-{seat}", label, is_person, partial(self._flip, seat))

    def lay_out(self, scene: Scene) -> None:
        words, settings = scene.words, self.app.settings
        sheet = self.sheet(scene, words("players"))
        for seat in range(4):
            sheet.row(widgets.TOUCH, partial(self._seat, scene, seat))
        lacking = any(text.MISSING in text.drawable(name) for name in settings.names)
        note, ink = (
            ("players.letters", palette.MADDER) if lacking else ("players.note", palette.FADED)
        )
        sheet.row(54, lambda area: scene.text(words(note), area, 13, ink, align=0))
        sheet.finish()
