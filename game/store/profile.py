"""All that one player keeps: settings, games in progress and statistics."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from game.codec import decode
from game.engine.rules import Rules
from game.engine.seats import Seat
from game.storage import Storage
from game.store.address import read_query
from game.store.items import (
    DAILIES,
    ORIGINAL,
    RULES,
    SETTINGS,
    STATISTICS,
    Dailies,
    DailyResult,
    Original,
    RuleSet,
    read_original,
)
from game.store.saves import GameKind, SavedGame, read_saved_game
from game.store.settings import MOST_RULE_SETS, NamedRules, Settings, read_settings
from game.store.statistics import (
    NO_STATISTICS,
    FinishedHand,
    Statistics,
    read_statistics,
    read_totals,
)
from game.store.store import UNREADABLE, ChangedElsewhereError, Kept, Store, parsed, text_of


class Profile:
    """Whatever is changed is read again first, so that two tabs' changes add up."""

    def __init__(self, storage: Storage, query: str = "") -> None:
        self.store = Store(storage)
        self.overrides = read_query(query, self._stored_settings().rules)
        self._for_visit = dict(self.overrides.changes)
        self._being_edited: Rules | None = None
        self.reload()

    # Settings.

    def reload(self) -> Settings:
        self.settings = self._stored_settings()._replace(**self._for_visit)
        return self.settings

    def change(self, **changes: Any) -> None:
        self._write(SETTINGS, self._stored_settings()._replace(**changes))
        for name in changes:
            self._for_visit.pop(name, None)
        self.reload()

    def change_option(self, option: str, word: str) -> None:
        """Any but the target makes these the player's own rules, and keeps the set they had."""
        before, own = self.reload().rules, self.settings.own_rules
        rules = before.having(option, word)
        if option == "target" and "rules" in self._for_visit:
            self._for_visit["rules"] = rules
            self.reload()
        elif option == "target":
            self.change(rules=rules)
        else:
            is_own = own is not None and own.having("target", before.word("target")) == before
            self._adopt(rules, keep_old=not is_own and before != self._being_edited)
            self._being_edited = rules

    def _adopt(self, rules: Rules, keep_old: bool) -> None:
        own = self.settings.own_rules
        if own and keep_old and rules.is_custom and own != rules:
            self.store.keep(RULES, text_of(RULES, RuleSet(own)))
        self.change(rules=rules, own_rules=rules if rules.is_custom else own)

    def name_rules(self, named: NamedRules) -> bool:
        """Returns False if there is no room. A set that had the name is kept."""
        sets = {each.name: each for each in self.reload().rule_sets}
        if named.name not in sets and len(sets) >= MOST_RULE_SETS:
            return False
        if (old := sets.get(named.name, named)) != named:
            self.store.keep(RULES, text_of(RULES, RuleSet(old.rules)))
        self.change(rule_sets=tuple({**sets, named.name: named}.values()))
        return True

    def drop_rules(self, named: NamedRules) -> None:
        self.store.keep(RULES, text_of(RULES, RuleSet(named.rules)))
        self.change(rule_sets=tuple(each for each in self.reload().rule_sets if each != named))

    def _stored_settings(self) -> Settings:
        return self.store.load(SETTINGS, read_settings) or Settings()

    def _write(self, name: str, item: tuple[object, ...] | None) -> None:
        with suppress(ChangedElsewhereError):  # only in the instant between reading and writing
            self.store.save(name, item)

    # Games.

    def saved_game(self, kind: GameKind) -> SavedGame | None:
        return self.store.load(kind, partial(read_saved_game, kind))

    def other_tabs_game(self, kind: GameKind) -> SavedGame | None:
        """What has displaced ours, which stays displaced."""
        with suppress(*UNREADABLE):
            return parsed(kind, self.store.text(kind) or "", partial(read_saved_game, kind))
        return None

    def make_way_for(self, game: SavedGame) -> None:
        """Keep the saved game that this one is about to replace, if anyone has played in it."""
        old = self.saved_game(game.kind)
        if old and old.id != game.id and old.is_begun and not self._is_on_file(old):
            self.store.set_aside(game.kind)

    def save_game(self, game: SavedGame) -> None:
        """Raises ChangedElsewhereError rather than write over another tab's game."""
        self.store.save(game.kind, game)

    def keep_game(self, game: SavedGame) -> None:
        """For one that another tab displaced, unless that tab simply played it on."""
        theirs = self.other_tabs_game(game.kind)
        if game.is_begun and not (theirs and theirs.follows_from(game)):
            self.store.keep(game.kind, text_of(game.kind, game))

    def discard_game(self, kind: GameKind) -> None:
        self._write(kind, None)

    def original(self) -> Original | None:
        return self.store.load(ORIGINAL, read_original)

    def remember_original(self, original: Original) -> None:
        self.original()
        self._write(ORIGINAL, original)

    def dailies(self) -> dict[str, DailyResult]:
        """Each finished daily deal, by its date."""
        stored = self.store.load(DAILIES, partial(decode, Dailies))
        return stored.by_date if stored else {}

    def file_daily(self, date: str, result: DailyResult) -> None:
        if (filed := self.dailies()).get(date) != result:
            self._write(DAILIES, Dailies({**filed, date: result}))

    def _is_on_file(self, game: SavedGame) -> bool:
        return game.kind is GameKind.DAILY and game.date in self.dailies()

    def bring_back(self, kept: Kept) -> None:
        """It changes places with what is there now."""
        if kept.name == RULES:
            self.reload()
            self._adopt(parsed(RULES, kept.text, partial(decode, RuleSet)).rules, keep_old=True)
        else:
            self.store.replace(kept.name, kept.text)
        if self.store.is_saved(SETTINGS if kept.name == RULES else kept.name):
            self.store.forget(kept)
        self.reload()

    # Statistics.

    def statistics(self) -> Statistics:
        return self.store.load(STATISTICS, read_statistics) or NO_STATISTICS

    def totals(self) -> Statistics:
        """The same, more quickly, for a reader who will open none of its records."""
        return self.store.load(STATISTICS, read_totals) or NO_STATISTICS

    def count_hand(self, finished: FinishedHand) -> None:
        self._count(lambda totals: totals.with_hand(finished))

    def count_review(self, hand_id: str, seat: Seat, losses: list[float]) -> None:
        self._count(lambda totals: totals.with_review(hand_id, seat, losses))

    def _count(self, update: Callable[[Statistics], Statistics]) -> None:
        self._write(STATISTICS, update(self.totals()))
