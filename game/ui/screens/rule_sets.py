"""Sets of house rules with names of their own, to keep and to send."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from game.engine.rules import OPTIONS, Rules
from game.store.settings import MOST_RULE_SETS, HasSettings, NamedRules, tidy_name
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.sheet import Sheet
from game.ui.kit.widgets import TOUCH, Button, Field
from game.ui.parts.naming import lines_in_force, rules_name, their_rules_name


class HasRuleSets(HasSettings, Protocol):
    def name_rules(self, named: NamedRules) -> bool: ...

    def beside_own_sets(self, named: NamedRules) -> NamedRules: ...

    def drop_rules(self, named: NamedRules) -> None: ...


def _keep(shell: Shell, profile: HasRuleSets, named: NamedRules) -> bool:
    is_kept = profile.name_rules(named)
    shell.toast(
        shell.words("sets.kept" if is_kept else "sets.full", name=named.name, n=MOST_RULE_SETS)
    )
    return is_kept


class RuleSets(Screen):
    name = "rule-sets"

    def __init__(
        self, shell: Shell, profile: HasRuleSets, send: Callable[[NamedRules], object]
    ) -> None:
        super().__init__(shell)
        self._profile, self._send, self._typed = profile, send, ""

    def _type(self, text: str) -> None:
        self._typed = tidy_name(text)

    def _save(self) -> None:
        named = NamedRules(self._typed.strip(), self._profile.reload().rules)
        if not named.name:
            self.shell.toast(self.shell.words("sets.no_name"))
        elif _keep(self.shell, self._profile, named):
            self._typed = ""

    def _drop(self, named: NamedRules) -> None:
        self._profile.drop_rules(named)
        self.shell.toast(self.shell.words("sets.dropped", name=named.name))

    def _naming(self, scene: Scene, area: Area) -> None:
        button, field = area.cut_right(96, 8)
        label = scene.words("sets.name")
        widgets.field(scene, field, Field("set-name", label, self._typed, self._type, self._save))
        widgets.button(
            scene, button, Button("keep-set", scene.words("sets.keep"), self._save, widgets.PRIMARY)
        )

    def _set(self, scene: Scene, index: int, named: NamedRules, area: Area) -> None:
        words, use = scene.words, partial(self._profile.change, rules=named.rules)
        drop, rest = area.cut_right(TOUCH, 6)
        send, name = rest.cut_right(76, 6)
        is_used = named.rules == self._profile.settings.rules
        label = f"✓ {named.name}" if is_used else named.name
        widgets.button(scene, name, Button(f"use-{index}", label, use, widgets.LIGHT), elide=True)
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


def _list_rules(sheet: Sheet, rules: Rules, name: str) -> None:
    scene, title = sheet.scene, their_rules_name(sheet.scene.words, rules, name)
    sheet.row(34, lambda area: scene.text(title, area, 24, theme.MADDER, elide=True))
    for line in lines_in_force(scene.words, rules, OPTIONS):
        sheet.text(line, 14)


class RulesInForce(Screen):
    """The rules of a hand that someone has sent."""

    name = "rules"

    def __init__(self, shell: Shell, rules: Rules, name: str) -> None:
        super().__init__(shell)
        self._rules, self._name = rules, name

    def lay_out(self, scene: Scene) -> None:
        sheet = self.sheet(scene, scene.words("menu.rules"))
        _list_rules(sheet, self._rules, self._name)
        sheet.finish(Button("continue", scene.words("done"), self.back, widgets.PRIMARY))


class SentRules(Screen):
    """A friend's set, from a link. Nothing changes until it is taken."""

    name = "sent-rules"

    def __init__(
        self, shell: Shell, profile: HasRuleSets, named: NamedRules, fragment: str
    ) -> None:
        super().__init__(shell)
        self._profile, self._named, self.fragment = profile, named, fragment

    def _take(self) -> None:
        if _keep(self.shell, self._profile, self._profile.beside_own_sets(self._named)):
            self._profile.change(rules=self._named.rules)
            self.back()

    def lay_out(self, scene: Scene) -> None:
        words = scene.words
        sheet = self.sheet(scene, words("house_rules"))
        _list_rules(sheet, self._named.rules, self._named.name)
        sheet.finish(
            Button("continue", words("not-now"), self.back),
            Button("take-rules", words("sets.take"), self._take, widgets.PRIMARY),
        )
