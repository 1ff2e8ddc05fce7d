"""The House Rules screen: start from a preset, and change any option."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.engine.rules import OPTIONS, PRESETS, Rules, spell
from game.ui.scene import Scene
from game.ui.screens.options import stepped
from game.ui.screens.screen import Screen
from game.words import Words

if TYPE_CHECKING:
    from game.ui.app import App


def _is_own(rules: Rules) -> bool:
    return bool(set(rules.changes_from(rules.preset)) - {"target"})


def rules_name(words: Words, rules: Rules) -> str:
    return words("preset.own" if _is_own(rules) else f"preset.{rules.preset}")


def rule_line(words: Words, rules: Rules, option: str) -> str:
    """What an option's value means, in a line."""
    value = getattr(rules, option)
    if type(value) is int and value:
        return words(f"rule.{option}.number", n=value)
    return words(f"rule.{option}.{rules.word(option)}")


def step_rules(app: "App", by: int) -> None:
    """Through the presets and the player's own set, keeping the target."""
    settings = app.settings
    own = settings.rules if _is_own(settings.rules) else settings.own_rules
    sets = (*PRESETS.values(), own) if own else tuple(PRESETS.values())
    choices = tuple(replace(rules, target=settings.rules.target) for rules in sets)
    app.belongings.change(rules=stepped(choices, settings.rules, by))


def step_option(app: "App", option: str, by: int) -> None:
    rules = app.settings.rules
    rules = rules.having(option, spell(stepped(OPTIONS[option], getattr(rules, option), by)))
    app.belongings.change(rules=rules, **({"own_rules": rules} if _is_own(rules) else {}))


class HouseRules(Screen):
    name = "house-rules"

    def lay_out(self, scene: Scene) -> None:
        app, words, rules = self.app, scene.words, self.app.settings.rules
        sheet = self.sheet(scene, words("house_rules"))
        start = partial(step_rules, app)
        sheet.stepper(
            "rules",
            words("house_rules.start"),
            rules_name(words, rules),
            start,
            words("house_rules.note"),
        )
        for option, values in OPTIONS.items():
            label, value = words(f"option.{option}"), getattr(rules, option)
            step, name = partial(step_option, app, option), f"option-{option}"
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
        sheet.finish()
