"""The House Rules screen: start from a preset, and change any option."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.rules import OPTIONS, PRESETS, spell
from game.store.settings import HasSettings
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import Button
from game.ui.parts.naming import rule_line, rules_name
from game.ui.screens.settings import stepped


def step_rules(profile: HasSettings, by: int) -> None:
    """Through the presets, the named sets and the player's own, keeping the target."""
    settings = profile.reload()
    named = (each.rules for each in settings.rule_sets)
    sets = (*PRESETS.values(), *named, settings.own_rules or settings.rules, settings.rules)
    choices = tuple(dict.fromkeys(replace(rules, target=settings.rules.target) for rules in sets))
    profile.change(rules=stepped(choices, settings.rules, by))


def step_option(profile: HasSettings, option: str, by: int) -> None:
    value = stepped(OPTIONS[option], getattr(profile.reload().rules, option), by)
    profile.change_option(option, spell(value))


class HouseRules(Screen):
    name = "house-rules"

    def __init__(self, shell: Shell, profile: HasSettings, open_sets: Callable[[], object]) -> None:
        super().__init__(shell)
        self._profile, self._open_sets = profile, open_sets

    def lay_out(self, scene: Scene) -> None:
        profile, words, rules = self._profile, scene.words, self._profile.settings.rules
        sheet = self.sheet(scene, words("house_rules"))
        start = partial(step_rules, profile)
        sheet.stepper(
            "rules",
            words("house_rules.start"),
            rules_name(words, rules, profile.settings.rule_sets),
            start,
            words("house_rules.note"),
        )
        for option, values in OPTIONS.items():
            label, value = words(f"option.{option}"), getattr(rules, option)
            step, name = partial(step_option, profile, option), f"option-{option}"
            # The tallest of an option's lines sets its row, so that nothing moves under a finger.
            lines = [rule_line(words, rules.having(option, spell(each)), option) for each in values]
            sheet.make_room_for(lines)
            line = rule_line(words, rules, option)
            if type(value) is bool:
                sheet.switch(name, label, value, partial(step, 1), line)
            else:
                shown = (
                    words.say(value)
                    if value and type(value) is int
                    else words(f"value.{rules.word(option)}")
                )
                sheet.stepper(name, label, shown, step, line)
        sheet.finish(Button("rule-sets", words("sets"), self._open_sets))
