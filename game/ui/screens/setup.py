"""The set-up of the next match: its rules, its target, and how well the bots play."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.bots.cast import Level
from game.engine.seats import SEATS, Seat
from game.store.players import Player, players_from
from game.store.settings import HasSettings
from game.ui.kit import widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.sheet import Sheet
from game.ui.kit.widgets import Button, Option
from game.ui.parts.naming import TABLE_PRESETS, rules_name
from game.ui.parts.portraits import draw_portrait
from game.ui.screens.house_rules import step_option, step_rules


class Setup(Screen):
    name = "setup"

    def __init__(
        self,
        shell: Shell,
        profile: HasSettings,
        house_rules: Callable[[], object],
        players: Callable[[], object],
    ) -> None:
        super().__init__(shell)
        self._profile, self._house_rules, self._players = profile, house_rules, players

    def lay_out(self, scene: Scene) -> None:
        words, people = scene.words, self._profile.settings.people
        sheet = self.sheet(scene, words("setup"))
        add_rules(sheet, self._profile)
        sheet.buttons(
            Button("house-rules", words("house_rules"), self._house_rules),
            Button("players", words("players"), self._players),
        )
        for role, is_with_a_person in (("partner", True), ("opponents", False)):
            bots = [s for s in SEATS if not people[s] and people[s.partner] is is_with_a_person]
            if bots:
                self._levels(sheet, role, bots)
        sheet.finish(Button("continue", words("done"), self.back, widgets.PRIMARY))

    def _levels(self, sheet: Sheet, role: str, seats: list[Seat]) -> None:
        """Each level, as the faces that it would seat."""
        scene, settings, specs = sheet.scene, self._profile.settings, []
        for level in Level:
            change: dict[str, Any] = {role: level}
            players = players_from(settings._replace(**change))
            faces = partial(_faces, scene, [players[seat] for seat in seats])
            choose = partial(self._profile.change, **change)
            is_on = getattr(settings, role) is level
            specs.append(
                Option(f"{role}:{level}", scene.words(f"level.{level}"), is_on, choose, faces)
            )
        sheet.options(scene.words(f"menu.{role}"), specs)


def add_rules(sheet: Sheet, profile: HasSettings) -> None:
    """The rows that choose a set of rules and a target."""
    words, settings = sheet.scene.words, profile.settings
    rules = settings.rules
    line = words(f"preset.{rules.preset}.line")
    if rules.is_custom:
        line = words("preset.changed", preset=words(f"preset.{rules.preset}"))
    sheet.make_room_for([words(f"preset.{preset}.line") for preset in TABLE_PRESETS])
    name = rules_name(words, rules, settings.rule_sets)
    sheet.stepper("rules", words("menu.rules"), name, partial(step_rules, profile), line)
    step = partial(step_option, profile, "target")
    sheet.stepper("target", words("menu.target"), words.say(rules.target), step)


def _faces(scene: Scene, players: list[Player], area: Area) -> None:
    side = min(area.h, area.w / len(players))
    places = area.centred(side * len(players), side).columns(len(players))
    for player, place in zip(players, places, strict=True):
        draw_portrait(scene, place, player)
