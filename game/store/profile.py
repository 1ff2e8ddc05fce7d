"""All that one player keeps: settings, games in progress and statistics."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any

from game.engine.record import read_record
from game.engine.rules import Rules
from game.letters import letters_in
from game.storage import Storage
from game.store.address import read_query
from game.store.days import Dailies, DailyResult, Day, read_dailies
from game.store.items import (
    DAILIES,
    ORIGINAL,
    RULES,
    SETTINGS,
    STATISTICS,
    STUDY,
    RuleSet,
    read_game,
    read_original,
)
from game.store.saves import GameKind, SavedGame
from game.store.settings import MOST_RULE_SETS, NAME_LETTERS, NamedRules, Settings, read_settings
from game.store.statistics import FinishedHand, Statistics, read_statistics, read_totals
from game.store.store import UNREADABLE, Store, parsed, text_of
from game.store.study import Study, read_schedule, read_study


class Profile:
    """A player's stored items. A change reads its item first, so two tabs' changes add up."""

    def __init__(self, storage: Storage, query: str = "") -> None:
        self.store = Store(storage)
        self.overrides = read_query(query, self.stored_settings().rules)
        self._for_visit = dict(self.overrides.changes)
        self._being_edited: Rules | None = None
        self.on_day_filed: Callable[[], object] = lambda: None
        self.on_hand_counted: Callable[[], object] = lambda: None
        self.reload()

    # Settings.

    def reload(self) -> Settings:
        self.settings = self.stored_settings()._replace(**self._for_visit)
        return self.settings

    def change(self, **changes: Any) -> None:
        self._write(SETTINGS, self.stored_settings()._replace(**changes))
        for name in changes:
            self._for_visit.pop(name, None)
        self.reload()

    def change_option(self, option: str, word: str) -> None:
        """Change one option. Any but the target makes these the player's own rules."""
        before, own = self.reload().rules, self.settings.own_rules
        rules = before.having(option, word)
        if option == "target" and "rules" in self._for_visit:
            self._for_visit["rules"] = rules
            self.reload()
        elif option == "target":
            self.change(rules=rules)
        else:
            is_own = own is not None and own.having("target", before.word("target")) == before
            self.adopt_rules(rules, keep_old=not is_own and before != self._being_edited)
            self._being_edited = rules

    def adopt_rules(self, rules: Rules, keep_old: bool = True) -> None:
        """Play by these, and make them the player's own unless they are a preset."""
        own = self.reload().own_rules
        if own and keep_old and rules.is_custom and own != rules:
            self.keep_rules(RuleSet(own))
        self.change(rules=rules, own_rules=rules if rules.is_custom else own)

    def name_rules(self, named: NamedRules) -> bool:
        """Store a named set, and say if there was room. One that had the name is kept."""
        sets = {each.name: each for each in self.reload().rule_sets}
        if named.name not in sets and len(sets) >= MOST_RULE_SETS:
            return False
        if (old := sets.get(named.name, named)) != named:
            self.keep_rules(RuleSet(old.rules, old.name))
        self.change(rule_sets=tuple({**sets, named.name: named}.values()))
        return True

    def beside_own_sets(self, named: NamedRules) -> NamedRules:
        """A set from elsewhere, with a number after its name if other rules here have that name."""
        taken = dict(self.reload().rule_sets)
        stem = "".join(letters_in(named.name)[: NAME_LETTERS - len(" 12")]).rstrip()
        numbers, name = count(2), named.name
        while taken.get(name, named.rules) != named.rules:
            name = f"{stem} {next(numbers)}"
        return named._replace(name=name)

    def drop_rules(self, named: NamedRules) -> None:
        self.keep_rules(RuleSet(named.rules, named.name))
        self.change(rule_sets=tuple(each for each in self.reload().rule_sets if each != named))

    def keep_rules(self, rule_set: RuleSet) -> None:
        self.store.keep(RULES, text_of(RULES, rule_set))

    def stored_settings(self) -> Settings:
        """The settings without what the address has set for this visit."""
        return self.store.load(SETTINGS, read_settings) or Settings()

    def _write(self, name: str, item: tuple[object, ...]) -> None:
        self.store.put(name, text_of(name, item))

    # Games.

    def saved_game(self, kind: GameKind) -> SavedGame | None:
        return self.store.load(kind, partial(read_game, kind))

    def other_tabs_game(self, kind: GameKind) -> SavedGame | None:
        """What has displaced ours, which stays displaced."""
        with suppress(*UNREADABLE):
            return parsed(kind, self.store.text(kind) or "", partial(read_game, kind))
        return None

    def is_worth_keeping(self, game: SavedGame) -> bool:
        """Whether anyone has played in it, unless it is a daily deal whose result is on file."""
        return game.is_begun and not (
            game.daily_results and str(Day.parse(game.seed)) in self.dailies()
        )

    def make_way_for(self, game: SavedGame) -> None:
        """Keep the saved game that this one is about to replace."""
        old = self.saved_game(game.kind)
        if old and old.id != game.id:
            self.put_away(game.kind)

    def put_away(self, kind: GameKind) -> None:
        """Move the saved game among the kept items, if it is worth keeping."""
        if (old := self.saved_game(kind)) and self.is_worth_keeping(old):
            self.store.set_aside(kind)

    def save_game(self, game: SavedGame) -> None:
        """Save a game. Raises ChangedElsewhereError rather than replace another tab's."""
        self.store.save(game.kind, game)
        self.file_if_finished(game)

    def keep_game(self, game: SavedGame) -> None:
        """Keep a game that another tab displaced, unless that tab simply played it on."""
        theirs = self.other_tabs_game(game.kind)
        if game.is_begun and not (theirs and theirs.follows_from(game)):
            self.store.keep(game.kind, text_of(game.kind, game))

    def discard_game(self, kind: GameKind) -> None:
        self.store.put(kind, None)

    def old_original(self, record: str) -> str:
        """The play of these cards that release 1.1 stored to compare with, if it did."""
        original = self.store.load(ORIGINAL, read_original)
        is_same_deal = original and read_record(original.record).deal == read_record(record).deal
        return original.record if original and is_same_deal else ""

    # The daily deal.

    def days(self) -> Dailies:
        return self.store.load(DAILIES, read_dailies) or Dailies({})

    def dailies(self) -> dict[str, DailyResult]:
        """Each finished daily deal, by its `Day` as text."""
        return self.days().by_date

    def file_if_finished(self, game: SavedGame) -> None:
        if results := game.daily_results:
            result = DailyResult(results, game.expert_results, game.id)
            self.file_days({str(Day.parse(game.seed)): result})

    def file_days(self, results: dict[str, DailyResult]) -> None:
        self.change_days(lambda days: days.with_results(results))

    def change_days(self, change: Callable[[Dailies], Dailies]) -> None:
        before = self.days()
        if (after := change(before)) != before:
            self._write(DAILIES, after)
            self.on_day_filed()

    # Puzzles and lessons.

    def study(self) -> Study:
        return self.store.load(STUDY, read_study) or Study()

    def schedule(self) -> Study:
        """The study with its records unchecked, which is quicker."""
        return self.store.load(STUDY, read_schedule) or Study()

    def change_study(self, change: Callable[[Study], Study]) -> None:
        before = self.schedule()
        if (after := change(before)) != before:
            self._write(STUDY, after)

    # Statistics.

    def statistics(self) -> Statistics:
        return self.store.load(STATISTICS, read_statistics) or Statistics()

    def totals(self) -> Statistics:
        """The statistics with their records unchecked, which is quicker."""
        return self.store.load(STATISTICS, read_totals) or Statistics()

    def count_hand(self, finished: FinishedHand) -> None:
        self.change_statistics(lambda totals: totals.with_hand(finished))
        self.on_hand_counted()

    def change_statistics(self, change: Callable[[Statistics], Statistics]) -> None:
        before = self.totals()
        if (after := change(before)) != before:
            self._write(STATISTICS, after)
