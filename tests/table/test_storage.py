import json
import zlib
from base64 import urlsafe_b64encode
from pathlib import Path

import pytest

from game.engine import Rules, position, write_record
from game.table.belongings import Belongings
from game.table.link import LinkError, link_to, read_link
from game.table.settings import Presets, Settings
from game.table.shelf import ChangedElsewhereError
from game.table.sitting import MATCH, Sitting
from tests.hands import finished

SAMPLES = Path(__file__).parent.parent / "samples"


class Memory(dict):
    full = False

    def read(self, name):
        return self.get(name)

    def write(self, name, text):
        if self.full:
            raise OSError("full")
        self[name] = text

    def remove(self, name):
        self.pop(name, None)


def released(*names):
    return Memory({name: (SAMPLES / f"{name}-1.json").read_text("utf-8") for name in names})


def test_version_1_of_each_stored_format_opens_whole():
    storage = released("settings", "match", "daily", "practice", "statistics")
    owner = Belongings(storage)
    found = {kind: owner.saved(kind) for kind in ("match", "daily", "practice")}
    found |= {"settings": owner.settings, "statistics": owner.statistics()}
    for name, thing in found.items():
        assert json.loads(json.dumps({"version": 1, **thing.to_data()})) == json.loads(
            storage[name]
        )
    assert (owner.settings.names[2], found["match"].hand.rules.preset) == ("রোকেয়া", "bangladesh")
    hand, seat = read_link((SAMPLES / "link-1.txt").read_text())
    assert (hand.auction.bid, hand.score, seat) == (18, (1, 0), 2)


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ('"version": 1', '"version": 2', "newer"),
        ("}", "", "damaged"),
        ("Dealer", "Dealt", "damaged"),
        ('"person"', '"wizard"', "damaged"),
        ('"number": ', '"number": null, "was": ', "damaged"),
    ],
)
def test_an_unreadable_save_is_kept_aside_and_never_overwritten(old, new, problem):
    storage = released("match")
    storage["match"] = bad = storage["match"].replace(old, new)
    storage["match-kept-1"] = "an earlier one"
    owner = Belongings(storage)
    owner.begin(Sitting.match(Settings(), "new"))
    assert owner.shelf.notices == [(problem, "match")]
    assert (storage["match-kept-1"], storage["match-kept-2"]) == ("an earlier one", bad)
    assert owner.saved(MATCH).seed == "new"


def test_with_no_room_to_keep_it_aside_it_is_left_where_it_is():
    storage = Memory(match="{broken")
    storage.full = True
    owner = Belongings(storage)
    assert owner.saved(MATCH) is None
    storage.full = False
    owner.begin(Sitting.match(Settings(), "new"))
    assert storage == {"match": "{broken"}


def test_full_storage_is_said_once_and_the_game_is_remembered_meanwhile():
    storage = Memory()
    storage.full = True
    owner, sitting = Belongings(storage), Sitting.match(Settings(), "seed")
    owner.begin(sitting)
    owner.change(sound=False)
    assert len(owner.shelf.notices) == 1 and owner.saved(MATCH).seed == "seed"
    storage.full = False
    owner.save(sitting)
    assert "match" in storage


def test_two_tabs_do_not_overwrite_each_others_match_and_their_settings_add_up():
    storage = released("match")
    first, second = Belongings(storage), Belongings(storage)
    ours, theirs = first.saved(MATCH), second.saved(MATCH)
    theirs.hand.act(theirs.hand.legal()[0])
    second.save(theirs)
    with pytest.raises(ChangedElsewhereError):
        first.save(ours)
    first.change(sound=False)
    second.change(confirm=True)
    assert Belongings(storage).settings == Settings(sound=False, confirm=True)


def test_presets_last_for_the_visit_and_are_not_stored():
    storage = Memory()
    owner = Belongings(
        storage,
        "rules=royals+doubling%3Dset&target=2&seventh_card=on&level=easy&seed=7&speed=instant",
    )
    rules = Rules.parse("royals doubling=set target=2 seventh_card=on")
    assert owner.settings == Settings(rules, partner="easy", opponents="easy", speed="instant")
    assert (owner.presets.seed, storage) == ("7", {})
    owner.change(sound=False)
    assert Belongings(storage).settings == Settings(sound=False)
    errors = Presets.parse("rules=kerala&target=99&level=god&fbclid=1", Rules()).errors
    assert [error.split()[0] for error in errors] == ["unknown", "target", "level"]


def test_a_finished_hand_is_counted_once_and_only_unassisted_reviews_count():
    owner, sitting = Belongings(Memory()), Sitting.match(Settings(), "seed")
    sitting.hand = finished(3)
    for _ in range(2):
        owner.count(lambda totals: totals.add_hand(sitting))
        owner.count(lambda totals: totals.add_review(f"{sitting.id}/0", 0, [0.1, 0.3]))
    sitting.number, sitting.assisted = 1, True
    owner.count(lambda totals: totals.add_hand(sitting))
    owner.count(lambda totals: totals.add_review(f"{sitting.id}/1", 0, [0.9]))
    totals = owner.statistics()
    assert (totals.hands, totals.assisted, sum(totals.dealt), totals.decisions) == (2, 1, 56, 2)
    assert totals.loss == pytest.approx(0.4)


def test_a_link_carries_the_hand_and_every_rule():
    played = finished(2, Rules.parse("bangladesh doubling=set under_half=on target=9"))
    link = link_to("https://example.test/29/", played, 3)
    hand, seat = read_link(link)
    assert (position(hand), write_record(hand), seat) == (position(played), write_record(played), 3)
    for cut in range(1, 40):
        with pytest.raises(LinkError, match="damaged"):
            read_link(link[:-cut])


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "damaged"),
        ("1.S.<b>é", "damaged"),
        ("2.S.abc", "newer"),
        ("1.S." + "A" * 5000, "long"),
        ("1.S." + urlsafe_b64encode(zlib.compress(b" " * 2_000_000)).decode(), "damaged"),
    ],
    ids=range(5),
)
def test_a_bad_link_says_why(text, why):
    with pytest.raises(LinkError, match=why):
        read_link("#hand=" + text)
