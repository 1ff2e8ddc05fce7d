"""A table's name, rules and bots. The host changes them, and the others can read them."""

from functools import partial
from typing import Any

from game.engine.rules import OPTIONS
from game.online.session import IDLE_CHOICES, Choices, Session
from game.store.settings import NAME_LETTERS, Settings, tidy_name
from game.ui.kit import widgets
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import TOUCH, Button, Field
from game.ui.parts.naming import lines_in_force, their_rules_name
from game.ui.screens.house_rules import HouseRules
from game.ui.screens.settings import step_setting, stepped
from game.ui.screens.setup import add_rules
from game.words import Words


class _Draft:
    """A `HasSettings` for the screens that edit rules, which leaves the player's own alone."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    def reload(self) -> Settings:
        return self.settings

    def change(self, **changes: Any) -> None:
        self.settings = self.settings._replace(**changes)

    def change_option(self, option: str, word: str) -> None:
        rules = self.settings.rules.having(option, word)
        self.change(rules=rules, own_rules=rules)


def _idle_time(words: Words, seconds: int) -> str:
    return words("lobby.seconds", n=seconds) if seconds else words("lobby.no_limit")


class TableChoices(Screen):
    """The room is changed once, as this closes, and not at each press."""

    name = "table-settings"

    def __init__(self, shell: Shell, session: Session, own: Settings) -> None:
        super().__init__(shell)
        self._session, self._before = session, session.status.choices
        self._name, rules, partner, opponents, self._idle_seconds, self._has_count = self._before
        if rules.is_custom:
            own = own._replace(own_rules=rules)
        self._draft = _Draft(own._replace(rules=rules, partner=partner, opponents=opponents))

    def closed(self) -> None:
        draft, name = self._draft.settings, self._name.strip()
        levels = draft.partner, draft.opponents
        choices = Choices(name, draft.rules, *levels, self._idle_seconds, self._has_count)
        if choices != self._before:
            self._session.seating.choose(choices)
            if self._session.status.choices != choices:
                self.shell.toast(self.shell.words("table.unchanged"))

    def _rename(self, typed: str) -> None:
        self._name = tidy_name(typed)
        if typed.lstrip() != self._name and typed.isprintable():
            self.shell.toast(self.shell.words("players.too_long", n=NAME_LETTERS))

    def _step_idle(self, by: int) -> None:
        self._idle_seconds = stepped(IDLE_CHOICES, self._idle_seconds, by)

    def _flip_count(self) -> None:
        self._has_count = not self._has_count

    def lay_out(self, scene: Scene) -> None:
        words, draft, settings = scene.words, self._draft, self._draft.settings
        sheet = self.sheet(scene, words("table.settings"))
        field = Field("table-name", words("table.name"), self._name, self._rename)
        sheet.row(TOUCH + 2, lambda area: widgets.field(scene, area, field))
        add_rules(sheet, draft)
        for role in ("partner", "opponents"):
            level = words(f"level.{getattr(settings, role)}")
            sheet.stepper(role, words(f"table.{role}"), level, partial(step_setting, draft, role))
        sheet.stepper(
            "idle", words("lobby.idle"), _idle_time(words, self._idle_seconds), self._step_idle
        )
        sheet.switch(
            "running-count", words("setting.running_count"), self._has_count, self._flip_count
        )
        edit = partial(self.shell.open, HouseRules(self.shell, draft))
        done = Button("continue", words("table.done"), self.back, widgets.PRIMARY)
        sheet.finish(Button("house-rules", words("house_rules"), edit), done)


class TableRules(Screen):
    name = "table-rules"

    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell)
        self._session = session

    def lay_out(self, scene: Scene) -> None:
        words, choices = scene.words, self._session.status.choices
        sheet = self.sheet(scene, their_rules_name(words, choices.rules))
        sheet.text(f"{words('lobby.idle')}: {_idle_time(words, choices.idle_seconds)}", 14)
        if not choices.has_count:
            sheet.text(words("table.no_count"), 14)
        for line in lines_in_force(words, choices.rules, OPTIONS):
            sheet.text(line, 14)
        sheet.finish()
