"""Nothing that a player made is lost."""

import json
from datetime import date

import pytest

from game.codec import encode
from game.engine import Rules, write_record
from game.store.importing import restore
from game.store.items import READERS
from game.store.players import players_from
from game.store.profile import Profile
from game.store.saves import GameKind
from game.store.settings import MOST_RULE_SETS, NamedRules, Settings, tidy_name
from game.store.store import parsed, text_of
from game.table.games.match import Match
from tests.engine.test_play import PAIR_WINS, play
from tests.hands import finished
from tests.memory import Memory
from tests.store.test_storage import SAMPLES, begin, holds, new_match, released


def opened(sample):
    name, text = sample.split("-")[0], (SAMPLES / f"{sample}.json").read_text().strip()
    return name, text, parsed(name, text, READERS[name])


@pytest.mark.parametrize(
    "sample",
    [
        *("settings-3", "match-2", "daily-3", "practice-3", "statistics-3"),
        *("dailies-2", "study-1", "original-1", "rules-2"),
    ],
)
def test_each_current_format_is_written_as_it_is_read(sample):
    name, text, item = opened(sample)
    assert text_of(name, item) == text


@pytest.mark.parametrize("sample", ["settings-2", "daily-2", "dailies-1", "practice-2", "rules-1"])
def test_each_earlier_format_opens_whole(sample):
    _, text, item = opened(sample)
    assert holds(encode(item), json.loads(text))


def test_version_2_of_the_statistics_opens_whole():
    _, text, statistics = opened("statistics-2")
    then = json.loads(text)
    assert then["scoresheets"] and holds(encode(statistics) | encode(statistics.counts), then)


def test_an_old_scoresheet_gets_back_the_bid_that_a_pair_moved():
    hand = play(PAIR_WINS + " pair", "pair=after-win")
    while hand.to_act is not None:
        hand.act(hand.legal()[0])
    then = json.loads((SAMPLES / "statistics-2.json").read_text())
    sheet = then["scoresheets"][0]
    then["recent"][0] |= {"id": f"{sheet['match']}/0", "record": write_record(hand)}
    then["recent"][1:] = []
    sheet["lines"][0]["needed"] = hand.contract.points
    line = parsed("statistics", json.dumps(then), READERS["statistics"]).scoresheets[0].lines[0]
    assert (line.bid, line.needed) == (16, 12)


def test_kept_items_have_dates_unless_they_are_from_before_there_were_any():
    storage = Memory(kept=(SAMPLES / "kept-1.json").read_text())
    storage |= {"rules-kept-1": "a", "rules-kept-2": "b"}
    (store := Profile(storage).store).keep("rules", "c")
    dates = {kept.text: kept.date for kept in store.kept()}
    assert dates == {"a": "2026-12-29", "b": "", "c": date.today().isoformat()}
    store.forget(*store.kept())
    assert storage == {}


def test_a_replaced_match_is_kept_and_changes_places_when_brought_back():
    storage = released("match")
    owner = Profile(storage)
    begin(owner, new_match("untouched"))
    begin(owner, played := new_match("second"))
    assert [json.loads(kept.text)["seed"] for kept in owner.store.kept()] == ["sample"]
    played.number = 1
    owner.save_game(played.to_saved())
    restore(owner, owner.store.kept()[0])
    assert owner.saved_game(GameKind.MATCH).seed == "sample"
    assert [json.loads(kept.text)["seed"] for kept in owner.store.kept()] == ["second"]


def test_bringing_a_match_back_keeps_no_copy_of_an_untouched_one():
    owner = Profile(released("match"))
    begin(owner, new_match("untouched"))
    restore(owner, owner.store.kept()[0])
    assert owner.saved_game(GameKind.MATCH).seed == "sample" and owner.store.kept() == []


def test_all_that_happened_in_full_storage_is_saved_once_there_is_room():
    storage = released("match", "statistics")
    before, owner, storage.full = dict(storage), Profile(storage), True
    hands = owner.totals().hands
    begin(owner, match := Match(finished(3), players_from(Settings()), "new"))
    owner.count_hand(match.finished_hand())
    assert storage == before and not owner.store.is_saved("match")
    storage.full = False
    owner.save_game(match.to_saved())
    tomorrow = Profile(storage)
    assert (tomorrow.saved_game(GameKind.MATCH).seed, tomorrow.totals().hands) == ("new", hands + 1)
    assert [kept.text for kept in tomorrow.store.kept()] == [before["match"]]
    storage.full = True
    owner.change(sound=False)
    assert len(owner.store.troubles) == 2  # once for each time that it filled


def test_a_removed_set_comes_back_with_its_name_unless_there_is_no_room():
    owner, named = Profile(Memory()), NamedRules("Nani's", Rules.parse("royals target=4"))
    owner.name_rules(named)
    owner.drop_rules(named)
    for number in range(MOST_RULE_SETS):
        owner.name_rules(NamedRules(str(number), Rules()))
    (kept,) = owner.store.kept()
    assert not restore(owner, kept) and owner.store.kept() == [kept]
    owner.drop_rules(NamedRules("0", Rules()))
    assert restore(owner, kept) and owner.settings.rule_sets[-1] == named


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
    restore(owner, kept)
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
