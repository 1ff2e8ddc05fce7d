"""Nothing that a player made is lost, and all of it can travel."""

import json

import pytest

from game.engine import Rules
from game.store.backup import MAX_BYTES, BackupError, read_backup, restore_backup, write_backup
from game.store.items import READERS
from game.store.profile import Profile
from game.store.saves import GameKind
from game.store.settings import tidy_name
from game.store.store import parsed, text_of
from tests.memory import Memory
from tests.store.test_storage import SAMPLES, begin, new_match, released

EVERYTHING = ("settings", "match", "daily", "practice", "statistics", "dailies", "original")


@pytest.mark.parametrize(
    "sample", [*(f"{name}-2" for name in EVERYTHING[:5]), "dailies-1", "original-1", "rules-1"]
)
def test_each_later_format_opens_whole(sample):
    name, text = sample.split("-")[0], (SAMPLES / f"{sample}.json").read_text().strip()
    assert text_of(name, parsed(name, text, READERS[name])) == text


def test_a_replaced_match_is_kept_and_changes_places_when_brought_back():
    storage = released("match")
    owner = Profile(storage)
    begin(owner, new_match("untouched"))
    begin(owner, played := new_match("second"))
    assert [json.loads(kept.text)["seed"] for kept in owner.store.kept()] == ["sample"]
    played.number = 1
    owner.save_game(played.to_saved())
    owner.bring_back(owner.store.kept()[0])
    assert owner.saved_game(GameKind.MATCH).seed == "sample"
    assert [json.loads(kept.text)["seed"] for kept in owner.store.kept()] == ["second"]


def test_with_no_room_to_keep_a_match_it_stays_where_it_is():
    storage = released("match")
    before, owner, storage.full = dict(storage), Profile(storage), True
    begin(owner, new_match("new"))
    storage.full = False
    owner.save_game(owner.saved_game(GameKind.MATCH))
    assert storage == before and not owner.store.is_saved("match")


def test_two_tabs_changes_to_rules_and_names_add_up():
    storage = Memory()
    first, second = Profile(storage), Profile(storage)
    first.change_option("seventh_card", "on")
    second.change_option("target", "4")
    second.change_option("no_trump", "on")
    rules = Rules.parse("seventh_card=on no_trump=on target=4")
    assert first.reload()[:2] == (rules, rules) and first.store.kept() == []


def test_a_new_set_of_house_rules_keeps_the_old_one_and_editing_it_keeps_no_more():
    owner = Profile(released("settings"))
    old = owner.settings.own_rules
    owner.change(rules=Rules())
    for option, word in (("no_trump", "on"), ("no_trump", "off"), ("all_tricks", "on")):
        owner.change_option(option, word)
    (kept,) = owner.store.kept()
    owner.bring_back(kept)
    assert owner.settings[:2] == (old, old)
    assert [json.loads(kept.text)["rules"] for kept in owner.store.kept()] == [
        "last-trick all_tricks=on"
    ]


def test_the_target_of_an_addresss_rules_lasts_only_for_the_visit():
    storage = released("settings")
    before, owner = dict(storage), Profile(storage, "rules=contest+doubling=set")
    owner.change_option("target", "3")
    assert (str(owner.settings.rules), storage) == ("contest target=3 doubling=set", before)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("শ্রীময়ী চক্রবর্তী", "শ্রীময়ী চক্রবর্তী"),
        ("क्षि" * 20, "क्षि" * 16),
        ("a" * 15 + "e\u0301x", "a" * 15 + "e\u0301"),
        ("🇧🇩" * 17, "🇧🇩" * 16),
        ("a" + "\u0301" * 5000, "a" + "\u0301" * 11),
    ],
    ids=range(5),
)
def test_a_name_is_limited_by_whole_letters(typed, kept):
    assert tidy_name(typed) == kept


def test_everything_travels_in_one_file_and_what_it_replaces_is_kept():
    there = released(*EVERYTHING) | {"match-kept-3": "{damaged"}
    here = Memory()
    begin(owner := Profile(here), new_match("ours"))
    ours, file = here["match"], write_backup(Profile(Memory(there)).store)
    for _ in range(2):
        assert restore_backup(owner.store, read_backup(file.replace("\n", "\r\n").encode("utf-16")))
    assert {name: here[name] for name in EVERYTHING} == {name: there[name] for name in EVERYTHING}
    assert [kept.text for kept in owner.store.kept()] == [ours, "{damaged"]


def test_the_sample_backup_opens():
    backup = read_backup((SAMPLES / "backup-1.json").read_bytes())
    assert (set(backup.items), len(backup.kept)) == ({"settings", "match"}, 1)


GOOD = write_backup(Profile(released("settings", "match")).store)


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (b"", "not_ours"),
        (b"\x89PNG\0\xff", "not_ours"),
        (b"[" * 100_000, "not_ours"),
        (b'{"format": "other", "version": 1}', "not_ours"),
        ((SAMPLES / "match-1.json").read_bytes(), "not_ours"),
        (GOOD[:-40].encode(), "damaged"),
        (GOOD.replace("Dealer", "Dealt").encode(), "damaged"),
        (GOOD.replace('"version": 1', '"version": 2').encode(), "newer"),
        (GOOD.replace('"match":', '"../match":').encode(), "newer"),
        (GOOD.encode() + b" " * MAX_BYTES, "too_large"),
    ],
    ids=range(10),
)
def test_a_wrong_file_is_refused_with_its_cause(data, problem):
    with pytest.raises(BackupError, match=problem):
        read_backup(data)
