"""Mistakes that come back, grades, friends' scores, and how two devices' copies of them merge."""

import json
from datetime import date, timedelta

import pytest

from game.engine import write_record
from game.engine.actions import Action
from game.engine.seats import Seat
from game.store import days, grades, study
from game.store.backup import BackupError, everything_in, read_backup
from game.store.days import Dailies, Day, FriendScore
from game.store.grades import HandGrade, by_theme
from game.store.importing import import_backup
from game.store.links import day_link
from game.store.links.fragment import LinkError, packed
from game.store.profile import Profile
from game.store.statistics import Statistics
from game.store.study import Mistake, Study
from tests.hands import hand
from tests.memory import Memory
from tests.store.test_storage import SAMPLES

MADE = date(2027, 1, 1)
SLIP = Mistake(
    "a",
    write_record(hand("16 pass pass pass trump:S")),
    Seat.SOUTH,
    (Action.parse("JS"),),
    Action.parse("AH"),
    "leading",
    str(MADE),
)
SCORE = FriendScore("1f", "রোকেয়া", -3, 87, False)


def days_due(answers):
    """The days, from the mistake, on which it is offered when it gets these answers in turn."""
    now, answers, offered = Study((SLIP,)), iter(answers), []
    for day in range(40):
        if now.due(today := MADE + timedelta(day)):
            offered.append(day)
            now = now.with_answer("a", next(answers), today)
    return offered


def test_a_mistake_comes_back_after_1_3_and_7_days_and_a_wrong_answer_starts_it_again():
    assert days_due([True] * 3) == [1, 4, 11]
    assert days_due([True, False, True, True, True]) == [1, 4, 5, 8, 15]


def test_trying_a_mistake_before_it_is_due_does_not_move_it():
    assert Study((SLIP,)).with_answer("a", True, MADE) == Study((SLIP,))


def test_what_is_kept_is_bounded_and_the_oldest_goes():
    many = tuple(SLIP._replace(id=str(n), since=str(MADE + timedelta(n))) for n in range(70))
    kept = Study().merged(Study(many, tuple(f"p{n}" for n in range(2100))))
    assert kept.mistakes == many[-study.MOST_MISTAKES :] and len(kept.done) == study.MOST_DONE
    totals = Statistics(grades={str(n): HandGrade(n, False, 0, ()).line for n in range(500)})
    totals = totals.with_grade("new", HandGrade(999, False, 0, ()))
    assert len(totals.grades) == grades.HANDS_GRADED and "0" not in totals.grades
    scores = tuple(SCORE._replace(id=str(n)) for n in range(25))
    friends = (
        Dailies({}).with_friends({str(MADE + timedelta(n)): scores for n in range(35)}).friends
    )
    assert len(friends) == days.DAYS_OF_FRIENDS and str(MADE) not in friends
    assert {len(each) for each in friends.values()} == {days.FRIENDS_A_DAY}


def test_an_export_merges_it_all_and_importing_again_changes_nothing():
    phone, laptop = Profile(Memory()), Profile(storage := Memory())
    learnt, further = SLIP._replace(id="b"), SLIP._replace(since="2027-01-02", passes=1)
    phone.change_study(lambda _: Study((further,), ("b",), frozenset({"order"})))
    laptop.change_study(lambda _: Study((SLIP, learnt), ("p",), frozenset({"pair"})))
    for name, device in (("x", phone), ("y", laptop)):
        grade, score = HandGrade(5, False, 1, (("void", 40),)), SCORE._replace(id=name)
        device.change_statistics(lambda totals, n=name, g=grade: totals.with_grade(n, g))
        device.change_days(lambda known, s=score: known.with_friends({"royals/2027-01-01": (s,)}))
    backup = read_backup(everything_in(phone.store)[0].text.encode())
    import_backup(laptop, backup)
    assert laptop.study() == Study((further,), ("p", "b"), frozenset({"order", "pair"}))
    assert laptop.totals().grades.keys() == {"x", "y"}
    assert [each.id for each in laptop.days().friends["royals/2027-01-01"]] == ["y", "x"]
    before = dict(storage)
    import_backup(laptop, backup)
    assert storage == before


@pytest.mark.parametrize(
    ("old", "new"), [('"passes": 1', '"passes": 3'), ("2027-01-02", "soon"), ('["JS"]', '["JD"]')]
)
def test_a_damaged_mistake_is_kept_aside_and_refused_in_a_file(old, new):
    text = (SAMPLES / "study-1.json").read_text().replace(old, new)
    profile = Profile(Memory(study=text))
    assert profile.study() == Study() and [kept.text for kept in profile.store.kept()] == [text]
    file = {"format": "twentynine backup", "version": 2, "items": {"study": text}}
    with pytest.raises(BackupError, match="damaged"):
        read_backup(json.dumps(file).encode())


def test_the_weakest_theme_is_of_those_that_have_come_up_enough():
    marks = (("void", 0), *[("calling", 60)] * 5, *[("feeding", 90)] * 6)
    assert by_theme([HandGrade(0, False, 0, marks)]) == [("calling", 60, 5), ("feeding", 90, 6)]


def test_a_score_travels_as_a_link_and_a_short_one_never_opens():
    link = (SAMPLES / "day-link-1.txt").read_text().strip()
    assert day_link.read_link(link) == (Day("2027-01-01", "bangladesh"), SCORE)
    for end in range(link.index("=") + 1, len(link)):
        with pytest.raises(LinkError, match="damaged"):
            day_link.read_link(link[:end])


@pytest.mark.parametrize(
    "fields",
    [
        ["kerala/2027-01-01", list(SCORE)],
        ["royals/2027-13-01", list(SCORE)],
        ["royals/2027-01-01", list(SCORE._replace(total=999))],
        ["royals/2027-01-01", list(SCORE._replace(accuracy=101))],
        ["royals/2027-01-01"],
        "text",
    ],
)
def test_a_link_with_no_possible_score_is_refused(fields):
    with pytest.raises(LinkError, match="damaged"):
        day_link.read_link(f"#day=1.{packed(json.dumps(fields))}")
