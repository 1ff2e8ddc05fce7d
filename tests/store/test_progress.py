"""The cast's seats, the ladder, the streak, scoresheets, and links to rules."""

from datetime import date
from itertools import product

import pytest

from game.bots.cast import CAST, Level
from game.engine import Rules
from game.engine.rules import PRESETS
from game.engine.seats import Seat, Side
from game.store.days import DailyResult
from game.store.ladder import RUNGS, players_at, rung_of
from game.store.links import hand_link, rules_link
from game.store.links.fragment import LinkError
from game.store.players import PERSON, Player, players_from
from game.store.settings import NamedRules, Settings
from game.store.statistics import FinishedHand, Statistics
from game.store.streak import best_streak, streak
from game.table.games.match import Match
from tests.hands import finished
from tests.store.test_storage import SAMPLES


def test_every_bot_at_any_table_is_a_different_character_of_its_level():
    for *people, partner, opponents in product(*[(True, False)] * 4, Level, Level):
        if any(people):
            settings = Settings(people=tuple(people), partner=partner, opponents=opponents)
            ladders = [players_at(rung, settings) for rung in range(len(RUNGS))]
            assert [rung_of(players) for players in ladders] == list(range(len(RUNGS)))
            for players in (players_from(settings), *ladders):
                bots = [each for each in players if each.level is not PERSON]
                assert len({each.face for each in bots}) == len(bots)
                assert all(CAST[each.face].level is each.level for each in bots)


def test_a_regular_can_begin_at_each_levels_first_rung_and_at_no_other():
    def climbed_by_winning(rung):
        players = players_at(rung, Settings())
        won = FinishedHand("a", finished(3), Seat.SOUTH, False, Side.NS, players, is_solo=True)
        return Statistics().with_hand(won).climbed

    assert [climbed_by_winning(rung) for rung in range(9)] == [1, 0, 0, 4, 0, 0, 7, 0, 0]


@pytest.mark.parametrize("preset", PRESETS)
def test_every_rung_differs_from_a_plain_match_and_its_twist_outlasts_a_save(preset):
    def terms(match):
        return match.hand.rules, match.hand.score, match.aids, match.players[Seat.NORTH].level

    plain = terms(Match.begin(PRESETS[preset], players_from(Settings()), "seed"))
    found = set()
    for rung in range(len(RUNGS)):
        match = Match.on_the_ladder(PRESETS[preset], players_at(rung, Settings()), "seed")
        again = match.rematch(PRESETS[preset])
        assert terms(Match.from_saved(match.to_saved())) == terms(again) == terms(match) != plain
        found.add(terms(match))
    assert len(found) == len(RUNGS)


def test_a_scoresheet_outlasts_other_matches_and_a_rematch_starts_it_afresh():
    totals = Statistics()
    for name, match, number in ("a", "m", 0), ("b", "n", 0), ("c", "m", 1), ("d", "n", 0):
        hand = FinishedHand(name, finished(3), Seat.SOUTH, False, None, (), match, number)
        totals = totals.with_hand(hand)
    assert [len(totals.scoresheet_ending(name).lines) for name in "cd"] == [2, 1]


@pytest.mark.parametrize(("today", "run"), [(1, 3), (2, 3), (3, 0)])
def test_a_streak_crosses_a_year_and_waits_for_the_day_to_end(today, run):
    played = ["2026-12-28", "2026-12-30", "royals/2026-12-31", "contest/2027-01-01"]
    days = dict.fromkeys(played, DailyResult((), ()))
    days["royals/2026-12-29"] = DailyResult((), (), "late-one")
    assert (streak(days, date(2027, 1, today)), best_streak(days)) == (run, 3)


def test_version_1_of_a_link_to_rules_opens_and_a_short_one_never_does():
    link = (SAMPLES / "rules-link-1.txt").read_text()
    assert rules_link.read_link(link) == NamedRules(
        "নানির টেবিল", Rules.parse("royals doubling=set")
    )
    for end in range(link.index("=") + 1, len(link.strip())):
        with pytest.raises(LinkError, match="damaged"):
            rules_link.read_link(link[:end])
    with pytest.raises(LinkError, match="newer"):
        rules_link.read_link(link.replace("=1.", "=3."))


def test_version_2_of_each_link_opens():
    rules = Rules.parse("twenty-eight reverse=suit")
    assert rules_link.read_link((SAMPLES / "rules-link-2.txt").read_text()) == ("Kochi", rules)
    hand, *rest = hand_link.read_challenge((SAMPLES / "link-2.txt").read_text())
    assert (hand.rules, hand.phase, *rest) == (rules, "over", Seat.WEST, (), "")
    sent = hand_link.read_challenge((SAMPLES / "link-2-with-bots.txt").read_text())
    assert [each.face for each in sent.players] == ["", "peacock", "elephant", "tortoise"]
    assert sent.rules_name == "Nani's"


def test_a_link_names_no_person_and_a_name_for_rules_stays_text():
    players = players_from(Settings(names=("Asha", "", "", ""), faces=("person-2", "", "", "")))
    link = hand_link.link_to("", finished(3), Seat.SOUTH, players, "# Played by owl")
    sent = hand_link.read_challenge(link)
    assert sent.players == (Player(PERSON), *players[1:]) and sent.rules_name == "# Played by owl"
