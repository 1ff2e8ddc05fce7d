"""Taking an export, or a kept item, into the profile. Doing it twice changes nothing."""

from contextlib import suppress
from functools import partial
from typing import Final

from game.codec import decode
from game.store.backup import Backup
from game.store.days import read_dailies
from game.store.items import (
    DAILIES,
    GAMES,
    ORIGINAL,
    RULES,
    SETTINGS,
    STATISTICS,
    STUDY,
    RuleSet,
)
from game.store.merging import may_overlap, merged_statistics
from game.store.profile import Profile
from game.store.saves import GameKind, SavedGame, read_saved_game
from game.store.settings import NamedRules, Settings, read_settings
from game.store.statistics import read_totals
from game.store.store import UNREADABLE, Kept, parsed
from game.store.study import read_schedule

HISTORIES: Final = (STATISTICS, DAILIES, STUDY)
_NOT_COPIED: Final = ("rule_sets", "warned_of_loss", "carried_in")


def is_ambiguous(profile: Profile, backup: Backup) -> bool:
    """Whether only the player can say if its old totals are already counted here."""
    text = backup.items.get(STATISTICS)
    return text is not None and may_overlap(profile.totals(), parsed(STATISTICS, text, read_totals))


def import_backup(profile: Profile, backup: Backup, overlap: bool = False) -> bool:
    """Merge an export in, and say whether it all fitted. `overlap` answers `is_ambiguous`."""
    items, store = backup.items, profile.store
    if SETTINGS in items:
        _merge_settings(profile, parsed(SETTINGS, items[SETTINGS], read_settings))
    if DAILIES in items:
        days = parsed(DAILIES, items[DAILIES], read_dailies)
        profile.change_days(lambda ours: ours.with_results(days.by_date).with_friends(days.friends))
    if STUDY in items:
        study = parsed(STUDY, items[STUDY], read_schedule)
        profile.change_study(lambda ours: ours.merged(study))
    for kind in GAMES:  # before the statistics, which tell how far a match has gone here
        if kind in items:
            _merge_game(profile, kind, items[kind])
    if STATISTICS in items:
        theirs = parsed(STATISTICS, items[STATISTICS], read_totals)
        profile.change_statistics(lambda ours: merged_statistics(ours, theirs, overlap))
    if ORIGINAL in items and store.text(ORIGINAL) is None:
        store.put(ORIGINAL, items[ORIGINAL])
    has_room = store.take_in(Kept(*entry) for entry in backup.kept)
    return has_room and all(map(store.is_saved, items))


def _merge_settings(profile: Profile, theirs: Settings) -> None:
    """Take the file's settings wherever the player has made no choice here."""
    ours, usual = profile.stored_settings(), Settings()
    changes = {
        name: value
        for name, value in theirs._asdict().items()
        if name not in _NOT_COPIED and getattr(ours, name) == getattr(usual, name) != value
    }
    if changes:
        profile.change(**changes)
    if theirs.own_rules and ours.own_rules not in (None, theirs.own_rules):
        profile.keep_rules(RuleSet(theirs.own_rules))
    for named in theirs.rule_sets:
        if not profile.name_rules(profile.beside_own_sets(named)):
            profile.keep_rules(RuleSet(named.rules, named.name))


def _merge_game(profile: Profile, kind: GameKind, text: str) -> None:
    """Make the file's game the one to resume, unless it has been played further here."""
    theirs, ours = parsed(kind, text, partial(read_saved_game, kind)), profile.saved_game(kind)
    profile.file_if_finished(theirs)
    if (ours and ours.follows_from(theirs)) or _was_played_here(profile, theirs):
        return
    if ours and not theirs.follows_from(ours):
        if not profile.is_worth_keeping(theirs):
            return
        profile.put_away(kind)
    profile.store.put(kind, text)


def _was_played_here(profile: Profile, game: SavedGame) -> bool:
    """Whether it has since been put away, or played beyond where the file has it."""
    for hand_id in profile.totals().last_hands:
        match, _, number = hand_id.partition("/")
        if match == game.id and number.isdecimal() and int(number) >= game.number:
            return True
    for kept in profile.store.kept():
        if kept.name == game.kind and game.id in kept.text:
            with suppress(*UNREADABLE):
                if parsed(kept.name, kept.text, partial(decode, SavedGame)).follows_from(game):
                    return True
    return False


def restore(profile: Profile, kept: Kept, overlap: bool = False) -> bool:
    """Bring a kept item back. Returns False if it is a named set, and there is no room for it.

    A history is merged with the one here. Anything else changes places with what is there now.
    """
    store, home = profile.store, kept.name
    if kept.name in HISTORIES:
        import_backup(profile, Backup({kept.name: kept.text}), overlap)
    elif kept.name == RULES:
        rules, name = parsed(RULES, kept.text, partial(decode, RuleSet))
        home = SETTINGS
        if not name:
            profile.adopt_rules(rules)
        elif not profile.name_rules(profile.beside_own_sets(NamedRules(name, rules))):
            return False
    elif store.text(kept.name) != kept.text:
        if kept.name in GAMES:
            profile.put_away(GameKind(kept.name))
        else:
            store.set_aside(kept.name)
        store.put(kept.name, kept.text)
    if store.is_saved(home):
        store.forget(kept)
    profile.reload()
    return True
