"""Who sits where: any seat can be a person, with a name."""

from functools import partial

from game.bots.cast import temper_of
from game.engine.seats import Seat, Side
from game.store.players import players_from
from game.store.settings import HasSettings
from game.ui.kit import text, theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import Field
from game.ui.parts.naming import nickname_of, seat_name
from game.ui.parts.portraits import draw_portrait
from game.ui.parts.renaming import portrait_button, rename


class PlayersScreen(Screen):
    name = "players"

    def __init__(self, shell: Shell, profile: HasSettings) -> None:
        super().__init__(shell)
        self._profile = profile

    def _flip(self, seat: Seat) -> None:
        people = list(self._profile.reload().people)
        people[seat] = not people[seat]
        if any(people):
            self._profile.change(people=tuple(people))
        else:
            self.shell.sound("refuse")
            self.shell.toast(self.shell.words("players.one_needed"))

    def _seat(self, scene: Scene, seat: Seat, area: Area) -> None:
        words, settings = scene.words, self._profile.settings
        player, is_person = players_from(settings)[seat], settings.people[seat]
        portrait, rest = area.cut_left(area.h, 8)
        toggle, field = rest.cut_right(58, 6)
        if is_person:
            portrait_button(scene, portrait, self.shell, self._profile, seat)
            label = words("players.name", name=nickname_of(words, player.face))
            edit = partial(rename, self.shell, self._profile, seat)
            widgets.field(scene, field, Field(f"name-{seat}", label, settings.names[seat], edit))
        else:
            draw_portrait(scene, portrait, player)
            level = words("players.bot", level=words(f"level.{player.level}"))
            temper = words(f"temper.{temper_of(player.face)}")
            name, below = field.inset(4, 2).rows(2)
            scene.text(words(f"cast.{player.face}"), name, 16, theme.INK, align=0)
            scene.text(f"{level} · {temper}", below, 13, theme.FADED, align=0)
        label = words("players.person", seat=seat_name(words, seat))
        widgets.switch(scene, toggle, f"person-{seat}", label, is_person, partial(self._flip, seat))

    def lay_out(self, scene: Scene) -> None:
        words, settings = scene.words, self._profile.settings
        sheet = self.sheet(scene, words("players"))
        for side in Side:
            if side is not Side.NS:
                sheet.text(words("players.against"), 15, theme.MADDER, align=0.5)
            for seat in side.seats:
                sheet.row(widgets.TOUCH + 4, partial(self._seat, scene, seat))
        lacking = any(text.MISSING in text.drawable(name) for name in settings.names)
        note, ink = ("players.letters", theme.MADDER) if lacking else ("players.note", theme.FADED)
        sheet.row(44, lambda area: scene.text(words(note), area, 13, ink, align=0))
        sheet.finish()
