"""Whatever is exported can be imported, and two devices' histories become one."""

import json
from datetime import date, timedelta
from random import Random

import pytest

from game.codec import encode
from game.engine import Rules
from game.store import backup
from game.store.backup import MAX_BYTES, BackupError, everything_in, read_backup
from game.store.days import DailyResult
from game.store.importing import import_backup, is_ambiguous, restore
from game.store.ladder import players_at
from game.store.links import progress_link
from game.store.links.fragment import LinkError
from game.store.players import players_from
from game.store.profile import Profile
from game.store.saves import GameKind
from game.store.settings import NamedRules, Settings
from game.store.store import Kept
from game.table.games.match import Match
from tests.hands import finished
from tests.memory import Memory
from tests.store.test_storage import SAMPLES, begin, new_match, released

EVERYTHING = ("settings", "match", "daily", "practice", "statistics", "dailies", "original")
HANDS = [finished(seed) for seed in range(8)]
DAY = DailyResult(((1, False),) * 4, (1, -1, 1, 1))


def exported(profile):
    return read_backup(everything_in(profile.store)[0].text.encode())


def play(profile, hands):
    for number in range(hands):
        match = Match(HANDS[number % len(HANDS)], players_from(Settings()), "seed")
        profile.count_hand(match.finished_hand())


def as_release_1_1(profile):
    """Its statistics as that release would have stored them."""
    totals = profile.totals()
    item = {"version": 2, **encode(totals.counts), "recent": encode(totals.recent)}
    return Memory(statistics=json.dumps(item))


def test_everything_travels_in_one_file_however_it_was_saved():
    there = Profile(Memory(released(*EVERYTHING) | {"match-kept-3": "{damaged \ud800"}))
    here = Profile(storage := Memory())
    begin(here, ours := Match(finished(3), players_from(Settings()), "ours"))
    file = json.dumps(json.loads(everything_in(there.store)[0].text), indent=1)
    assert import_backup(here, read_backup(file.replace("\n", "\r\n").encode("utf-16")))
    for kind in (GameKind.MATCH, GameKind.DAILY, GameKind.PRACTICE):
        assert here.saved_game(kind) == there.saved_game(kind)
    assert (here.reload(), here.dailies()) == (there.settings, there.dailies())
    assert here.statistics() == there.statistics() and "original" in storage
    kept = [kept.text for kept in here.store.kept()]
    assert ours.id in kept[0] and kept[1:] == ["{damaged ?"]


def test_histories_merge_and_importing_again_changes_nothing():
    phone, laptop = Profile(Memory()), Profile(storage := Memory())
    play(phone, 25)
    play(laptop, 3)
    won = Match(finished(3, Rules(target=2)), players_at(0, Settings()), "seed")
    phone.count_hand(won.finished_hand())
    phone.file_days({"2027-01-01": DAY, "2027-01-03": DAY})
    laptop.file_days({"2027-01-02": DAY, "2027-01-03": DAY._replace(experts=(1,))})
    phone.name_rules(NamedRules("Ours", Rules.parse("royals")))
    laptop.name_rules(NamedRules("Ours", Rules.parse("contest")))
    phone.change(cloth="green", speed="slow")
    laptop.change(speed="fast")
    wanted, file = phone.totals().counts.plus(laptop.totals().counts), exported(phone)
    import_backup(laptop, file)
    assert (laptop.totals().counts, laptop.totals().climbed) == (wanted, 1)
    assert laptop.dailies() == {f"2027-01-0{day}": DAY for day in (1, 2, 3)}
    sets = [(name, rules.preset) for name, rules in laptop.reload().rule_sets]
    assert sets == [("Ours", "contest"), ("Ours 2", "royals")]
    assert (laptop.settings.cloth, laptop.settings.speed) == ("green", "fast")
    before = dict(storage)
    import_backup(laptop, file)
    import_backup(laptop, exported(laptop))
    assert storage == before and laptop.store.kept() == []


def test_any_order_of_play_and_imports_counts_each_hand_once():
    rng, devices, files, hands = Random(1), [Profile(Memory()) for _ in range(3)], [], 0
    for _ in range(60):
        device, played = rng.choice(devices), rng.randrange(3)
        play(device, played)
        hands += played
        files.append(exported(device))
        import_backup(rng.choice(devices), rng.choice(files))
    for file in [exported(device) for device in devices]:
        for device in devices:
            import_backup(device, file)
    assert [device.totals().hands for device in devices] == [hands] * 3


def test_going_to_and_fro_does_not_make_the_file_grow():
    one, other, sizes = Profile(released(*EVERYTHING)), Profile(Memory()), set()
    for _ in range(32):
        sizes.add(len(exported(one).text))
        import_backup(other, exported(one))
        one, other = other, one
    assert len(sizes) == 2 and one.store.kept() == []


def test_an_old_file_does_not_bring_back_a_match_that_was_played_on_or_put_away():
    owner = Profile(Memory())
    begin(owner, match := Match(finished(3).rewound(8), players_from(Settings()), "first"))
    file = exported(owner)
    begin(owner, new_match("second"))
    import_backup(owner, file)
    assert owner.saved_game(GameKind.MATCH).seed == "second"
    owner.store.forget(*owner.store.kept())
    match.hand = finished(3)
    owner.count_hand(match.finished_hand())
    import_backup(owner, file)
    assert owner.saved_game(GameKind.MATCH).seed == "second"


def test_copies_made_before_there_were_shares_are_joined_where_they_parted():
    play(first := Profile(storage := Memory()), 30)
    second = Profile(Memory(storage))
    play(first, 5)
    play(second, 7)
    here, there = Profile(as_release_1_1(first)), Profile(as_release_1_1(second))
    for _ in range(2):
        assert not is_ambiguous(here, exported(there))
        import_backup(here, exported(there))
        import_backup(there, exported(here))
        assert here.totals().hands == there.totals().hands == 42


@pytest.mark.parametrize(("overlap", "hands"), [(True, 40), (False, 48)])
def test_old_totals_that_might_be_a_copy_are_for_the_player_to_judge(overlap, hands):
    play(owner := Profile(Memory()), 8)
    file = exported(Profile(as_release_1_1(owner)))
    play(owner, 32)
    owner = Profile(as_release_1_1(owner))
    assert is_ambiguous(owner, file)
    import_backup(owner, file, overlap)
    assert owner.totals().hands == hands and not is_ambiguous(owner, file)


def test_statistics_that_an_old_import_replaced_are_merged_back():
    owner = Profile(Memory({"statistics-kept-1": released("statistics")["statistics"]}))
    theirs = Profile(released("statistics")).totals().hands
    play(owner, 2)
    assert restore(owner, owner.store.kept()[0])
    assert (owner.totals().hands, owner.store.kept()) == (theirs + 2, [])


class Counting(Memory):
    uses = 0

    def read(self, name):
        self.uses += 1
        return super().read(name)

    def names(self):
        self.uses += len(self)
        return super().names()


def test_ten_years_of_play_travel_with_a_few_reads_of_each_item():
    match = released("match")["match"]
    there = Profile(big := Counting({f"match-kept-{n}": match + " " * n for n in range(1, 3001)}))
    there.file_days({str(date(2017, 1, 1) + timedelta(day)): DAY for day in range(3650)})
    here = Profile(storage := Counting())
    file = exported(there)
    for _ in range(2):
        assert import_backup(here, file)
    assert (len(here.store.kept()), len(here.dailies())) == (3000, 3650)
    assert max(big.uses, storage.uses) < 10 * 3000


def test_an_export_leaves_out_the_oldest_kept_items_rather_than_be_refused(monkeypatch):
    monkeypatch.setattr(backup, "MAX_BYTES", 5000)
    owner = Profile(released("settings"))
    owner.store.take_in(Kept("match", str(number) * 1000) for number in range(9))
    everything, left_out = everything_in(owner.store)
    kept = read_backup(everything.text.encode()).kept
    assert ([text[0] for _, text, _ in kept], left_out) == (list("5678"), 5)


def test_an_import_that_does_not_fit_says_so_and_can_be_repeated():
    file, storage = exported(Profile(Memory(released("match") | {"match-kept-1": "a"}))), Memory()
    owner, storage.full = Profile(storage), True
    assert not import_backup(owner, file)
    storage.full = False
    assert import_backup(owner, file) and {"match", "match-kept-1"} <= storage.keys()


@pytest.mark.parametrize(("version", "game"), [(1, "match"), (2, "practice")])
def test_the_sample_backups_open(version, game):
    found = read_backup((SAMPLES / f"backup-{version}.json").read_bytes())
    assert (set(found.items), len(found.kept)) == ({"settings", game}, 1)


def test_the_sample_link_to_progress_opens_and_a_short_one_never_does():
    link = (SAMPLES / "progress-link-1.txt").read_text()
    assert set(progress_link.read_link(link).items) == {"settings", "practice"}
    with pytest.raises(LinkError, match="damaged"):
        progress_link.read_link(link[:-9])


GOOD = exported(Profile(released("settings", "match"))).text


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
        (GOOD.replace('"version": 2', '"version": 3').encode(), "newer"),
        (GOOD.replace('"match":', '"../match":').encode(), "newer"),
        (GOOD.encode() + b" " * MAX_BYTES, "too_large"),
    ],
    ids=range(10),
)
def test_a_wrong_file_is_refused_with_its_cause(data, problem):
    with pytest.raises(BackupError, match=problem):
        read_backup(data)
