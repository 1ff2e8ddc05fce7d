import json
import zlib
from base64 import urlsafe_b64encode
from pathlib import Path

import pytest

from game.codec import encode
from game.engine import Rules, position, write_record
from game.engine.dealing import shuffled
from game.engine.seats import Seat
from game.store.address import read_query
from game.store.days import Day
from game.store.links.fragment import LinkError
from game.store.links.hand_link import link_to, read_challenge
from game.store.players import players_from
from game.store.profile import Profile
from game.store.saves import GameKind
from game.store.settings import Settings
from game.store.store import ChangedElsewhereError
from game.table.games.daily import DailyDeal
from game.table.games.match import Match
from game.table.games.practice import Practice
from tests.hands import finished
from tests.memory import Memory

SAMPLES = Path(__file__).parent.parent / "samples"


def new_match(seed):
    return Match.begin(Rules(), players_from(Settings()), seed)


def begin(owner, match):
    owner.make_way_for(match.to_saved())
    owner.save_game(match.to_saved())


def released(*names):
    return Memory({name: (SAMPLES / f"{name}-1.json").read_text("utf-8") for name in names})


# The rating and the average loss gave way to accuracy.
DROPPED = {"version", "rating", "first_rating", "decisions", "loss", "reviewed"}


def holds(now, then):
    """Whether all that was stored then is still there, among whatever has been added."""
    if isinstance(then, dict):
        return all(holds(now[key], then[key]) for key in then.keys() - DROPPED)
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_version_1_of_each_stored_format_opens_whole():
    storage = released("settings", "match", "daily", "practice", "statistics")
    owner = Profile(storage)
    games = [game.from_saved(owner.saved_game(game.kind)) for game in (Match, DailyDeal, Practice)]
    found = {game.kind: encode(game.to_saved()) for game in games}
    found["settings"] = encode(owner.settings)
    found["statistics"] = encode(owner.statistics()) | encode(owner.statistics().counts)
    for name, now in found.items():
        assert holds(now, json.loads(storage[name])), name
    assert (owner.settings.names[2], games[0].hand.rules.preset) == ("রোকেয়া", "bangladesh")
    assert [player.face for player in games[0].players] == ["", "peacock", "", "tortoise"]
    hand, seat, *_ = read_challenge((SAMPLES / "link-1.txt").read_text())
    assert (hand.auction.bid, hand.score, seat) == (18, (1, 0), 2)


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ('"version": 1', '"version": 3', "newer"),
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
    owner = Profile(storage)
    begin(owner, new_match("new"))
    assert owner.store.troubles == [(problem, "match")]
    assert (storage["match-kept-1"], storage["match-kept-2"]) == ("an earlier one", bad)
    assert owner.saved_game(GameKind.MATCH).seed == "new"


def test_a_damaged_save_stays_where_it_is_until_there_is_room_to_keep_it():
    storage = Memory(match="{broken")
    storage.full = True
    owner = Profile(storage)
    begin(owner, new_match("new"))
    assert storage == {"match": "{broken"}
    storage.full = False
    owner.reload()
    assert storage["match-kept-1"] == "{broken"
    assert Profile(storage).saved_game(GameKind.MATCH).seed == "new"


def test_what_blocked_storage_hid_is_not_written_over_when_it_opens(monkeypatch):
    def blocked(*_):
        raise OSError("blocked")

    storage = released("statistics")
    before = storage["statistics"]
    with monkeypatch.context() as patch:
        for method in ("read", "write", "names", "remove"):
            patch.setattr(Memory, method, blocked)
        owner, match = Profile(storage), Match(finished(3), players_from(Settings()), "seed")
        owner.count_hand(match.finished_hand())
    owner.reload()
    assert storage["statistics"] == before and match.id in storage["statistics-kept-1"]


@pytest.mark.parametrize("seed", ["daily/2027-01-14", "daily%2F2027-01-14", "+daily/2027-01-14+"])
def test_a_seed_in_the_address_never_deals_a_daily_hand(seed):
    given = read_query(f"seed={seed}", Rules()).seed
    assert shuffled(given, 0) != shuffled(Day("2027-01-14").seed, 0)


def test_a_resumed_match_never_counts_its_last_hand_again():
    owner, players = Profile(Memory()), players_from(Settings())
    left = Match(finished(3), players, "seed").finished_hand()
    owner.count_hand(left)
    for _ in range(30):
        owner.count_hand(Match(finished(4), players, "seed").finished_hand())
    owner.count_hand(left)
    assert owner.totals().hands == 31


def test_full_storage_is_said_once_and_the_game_is_remembered_meanwhile():
    storage = Memory()
    storage.full = True
    owner, match = Profile(storage), new_match("seed")
    owner.save_game(match.to_saved())
    owner.change(sound=False)
    assert len(owner.store.troubles) == 1 and owner.saved_game(GameKind.MATCH).seed == "seed"
    storage.full = False
    owner.save_game(match.to_saved())
    assert "match" in storage


def test_two_tabs_do_not_overwrite_each_others_match_and_their_settings_add_up():
    storage = released("match")
    first, second = Profile(storage), Profile(storage)
    ours, theirs = first.saved_game(GameKind.MATCH), second.saved_game(GameKind.MATCH)
    second.save_game(theirs._replace(assisted=False))
    with pytest.raises(ChangedElsewhereError):
        first.save_game(ours)
    first.change(sound=False)
    second.change(confirm=True)
    assert Profile(storage).settings == Settings(sound=False, confirm=True)


def test_presets_last_for_the_visit_and_are_not_stored():
    storage = Memory()
    owner = Profile(
        storage,
        "rules=royals+doubling%3Dset&target=2&seventh_card=on&level=easy&seed=7&speed=instant",
    )
    rules = Rules.parse("royals doubling=set target=2 seventh_card=on")
    assert owner.settings == Settings(rules, partner="easy", opponents="easy", speed="instant")
    assert (owner.overrides.seed, storage) == ("7", {})
    owner.change(sound=False)
    assert Profile(storage).settings == Settings(sound=False)
    errors = read_query("rules=kerala&target=99&level=god&fbclid=1", Rules()).errors
    assert [error.values["given"] for error in errors] == ["kerala", "99", "god"]


def test_a_finished_hand_is_counted_once():
    owner, match = Profile(Memory()), new_match("seed")
    match.hand = finished(3)
    for _ in range(2):
        owner.count_hand(match.finished_hand())
    match.number, match.assisted = 1, True
    owner.count_hand(match.finished_hand())
    totals = owner.statistics().counts
    assert (totals.hands, totals.assisted, sum(totals.dealt)) == (2, 1, 56)


def test_a_link_carries_the_hand_and_every_rule():
    played = finished(2, Rules.parse("bangladesh doubling=set under_half=on target=9"))
    link = link_to("https://example.test/29/", played, Seat(3))
    hand, seat, *_ = read_challenge(link)
    assert (position(hand), write_record(hand), seat) == (position(played), write_record(played), 3)
    for cut in range(1, 40):
        with pytest.raises(LinkError, match="damaged"):
            read_challenge(link[:-cut])


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "damaged"),
        ("1.S.<b>é", "damaged"),
        ("3.S.abc", "newer"),
        ("1.S." + "A" * 5000, "long"),
        ("1.S." + urlsafe_b64encode(zlib.compress(b" " * 2_000_000)).decode(), "damaged"),
    ],
    ids=range(5),
)
def test_a_bad_link_says_why(text, why):
    with pytest.raises(LinkError, match=why):
        read_challenge("#hand=" + text)
