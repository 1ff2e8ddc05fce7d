"""Sets of house rules with names of their own, to keep and to send."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from game.store.settings import MOST_RULE_SETS, HasSettings, NamedRules, tidy_name
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import TOUCH, Button, Field
from game.ui.parts.naming import rule_line, rules_name


class Keeper(HasSettings, Protocol):
    def name_rules(self, named: NamedRules) -> bool: ...

    def drop_rules(self, named: NamedRules) -> None: ...


def _keep(shell: Shell, profile: Keeper, named: NamedRules) -> bool:
    is_kept = profile.name_rules(named)
    shell.toast(
        shell.words("sets.kept" if is_kept else "sets.full", name=named.name, n=MOST_RULE_SETS)
    )
    return is_kept


class RuleSets(Screen):
    name = "rule-sets"

    def __init__(self, shell: Shell, profile: Keeper, send: Callable[[NamedRules], object]) -> None:
        super().__init__(shell)
        self._profile, self._send, self._typed = profile, send, ""

    def _type(self, text: str) -> str:
        self._typed = tidy_name(text)
        return self._typed

    def _save(self) -> None:
        named = NamedRules(self._typed.strip(), self._profile.reload().rules)
        if not named.name:
            self.shell.toast(self.shell.words("sets.no_name"))
        elif _keep(self.shell, self._profile, named):
            self._typed = ""

    def _drop(self, named: NamedRules) -> None:
        self._profile.drop_rules(named)
        self.shell.guard()  # the next set slides under the finger
        self.shell.toast(self.shell.words("sets.dropped", name=named.name))

    def _naming(self, scene: Scene, area: Area) -> None:
        button, field = area.cut_right(96, 8)
        widgets.field(
            scene, field, Field("set-name", scene.words("sets.name"), self._typed, self._type)
        )
        widgets.button(
            scene, button, Button("keep-set", scene.words("sets.keep"), self._save, widgets.PRIMARY)
        )

    def _set(self, scene: Scene, index: int, named: NamedRules, area: Area) -> None:
        words, use = scene.words, partial(self._profile.change, rules=named.rules)
        drop, rest = area.cut_right(TOUCH, 6)
        send, name = rest.cut_right(76, 6)
        is_used = named.rules == self._profile.settings.rules
        label, style = "✓ " * is_used + named.name, widgets.LIGHT
        widgets.button(scene, name, Button(f"use-{index}", label, use, style), elide=True)
        widgets.button(
            scene, send, Button(f"send-{index}", words("send"), partial(self._send, named)), 15
        )
        label = words("kept.delete.label", what=named.name)
        widgets.button(
            scene, drop, Button(f"drop-{index}", label, partial(self._drop, named), sign="✕")
        )

    def lay_out(self, scene: Scene) -> None:
        words, settings = scene.words, self._profile.settings
        sheet = self.sheet(scene, words("sets"))
        sheet.text(
            words("sets.note", rules=rules_name(words, settings.rules, settings.rule_sets)),
            14,
            theme.FADED,
        )
        sheet.row(TOUCH + 2, partial(self._naming, scene))
        for index, named in enumerate(settings.rule_sets):
            sheet.row(TOUCH + 2, partial(self._set, scene, index, named))
        sheet.finish()


class SentRules(Screen):
    """A friend's set, from a link. Nothing changes until it is taken."""

    name = "sent-rules"

    def __init__(self, shell: Shell, profile: Keeper, named: NamedRules, fragment: str) -> None:
        super().__init__(shell)
        self._profile, self._named, self.fragment = profile, named, fragment

    def _take(self) -> None:
        if _keep(self.shell, self._profile, self._named):
            self._profile.change(rules=self._named.rules)
            self.back()

    def lay_out(self, scene: Scene) -> None:
        words, (name, rules) = scene.words, self._named
        sheet = self.sheet(scene, words("house_rules"))
        sheet.row(34, lambda area: scene.text(name, area, 24, theme.MADDER, elide=True))
        sheet.text(f"{words(f'preset.{rules.preset}')}: {words(f'preset.{rules.preset}.line')}", 14)
        for option in rules.changes_from(rules.preset):
            sheet.text(rule_line(words, rules, option), 14)
        sheet.finish(
            Button("continue", words("not-now"), self.back),
            Button("take-rules", words("sets.take"), self._take, widgets.PRIMARY),
        )
