"""The House Rules screen: start from a preset, and change any option."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Final

from game.engine.rules import GROUPS, OPTIONS, PRESETS, UNGROUPED, spell
from game.store.settings import HasSettings
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.sheet import Sheet
from game.ui.kit.widgets import TOUCH, Button
from game.ui.parts.naming import TABLE_PRESETS, rule_line, rules_name
from game.ui.screens.settings import stepped

_GAP: Final = 6


def step_rules(profile: HasSettings, by: int, presets: Iterable[str] = TABLE_PRESETS) -> None:
    """Step through the presets, the named sets and the player's own, keeping the target."""
    settings = profile.reload()
    named = (each.rules for each in settings.rule_sets)
    usual = (PRESETS[preset] for preset in presets)
    sets = (*usual, *named, settings.own_rules or settings.rules, settings.rules)
    choices = tuple(dict.fromkeys(replace(rules, target=settings.rules.target) for rules in sets))
    profile.change(rules=stepped(choices, settings.rules, by))


def step_option(profile: HasSettings, option: str, by: int) -> None:
    value = stepped(OPTIONS[option], getattr(profile.reload().rules, option), by)
    profile.change_option(option, spell(value))


class HouseRules(Screen):
    name = "house-rules"

    def __init__(
        self, shell: Shell, profile: HasSettings, open_sets: Callable[[], object] | None = None
    ) -> None:
        super().__init__(shell)
        self._profile, self._open_sets = profile, open_sets

    def lay_out(self, scene: Scene) -> None:
        profile, words, rules = self._profile, scene.words, self._profile.settings.rules
        sheet = self.sheet(scene, words("house_rules"))
        start = partial(step_rules, profile, presets=PRESETS)
        sheet.stepper(
            "rules",
            words("house_rules.start"),
            rules_name(words, rules, profile.settings.rule_sets),
            start,
            words("house_rules.note"),
        )
        for option in UNGROUPED:
            self._option(sheet, option)
        sheet.row(2 * TOUCH + _GAP, partial(_index, sheet))
        for group, options in GROUPS.items():
            sheet.section(words(f"group.{group}"))
            for option in options:
                self._option(sheet, option)
        if self._open_sets:
            sheet.finish(Button("rule-sets", words("sets"), self._open_sets))
        else:
            sheet.finish()

    def _option(self, sheet: Sheet, option: str) -> None:
        words, rules = sheet.scene.words, self._profile.settings.rules
        label, value = words(f"option.{option}"), getattr(rules, option)
        step, name = partial(step_option, self._profile, option), f"option-{option}"
        # The tallest of an option's lines sets its row, so that nothing moves under a finger.
        lines = [rule_line(words, rules.having(option, spell(v)), option) for v in OPTIONS[option]]
        sheet.make_room_for(lines)
        line = rule_line(words, rules, option)
        if rules.is_idle(option):
            sheet.setting(label, words(f"idle.{option}"), 110, partial(_set_aside, sheet.scene))
        elif type(value) is bool:
            sheet.switch(name, label, value, partial(step, 1), line)
        else:
            is_number = value and type(value) is int
            shown = words.say(value) if is_number else words(f"value.{rules.word(option)}")
            sheet.stepper(name, label, shown, step, line)


def _index(sheet: Sheet, area: Area) -> None:
    """A button for each group, which turns to its page."""
    cells = [cell for row in area.rows(2, _GAP) for cell in row.columns(len(GROUPS) // 2, _GAP)]
    for group, cell in zip(GROUPS, cells, strict=True):
        title = sheet.scene.words(f"group.{group}")
        spec = Button(f"group-{group}", title, partial(sheet.turn_to, title), widgets.LIGHT)
        widgets.button(sheet.scene, cell, spec, 15)


def _set_aside(scene: Scene, area: Area) -> None:
    """Draw the mark that replaces the control of an option with nothing to do."""
    scene.box(area.inset(0, 8), theme.CLEAR, 14, theme.DARK_SAND, 1)
    scene.text(scene.words("idle"), area.inset(6, 8), 13, theme.FADED)
