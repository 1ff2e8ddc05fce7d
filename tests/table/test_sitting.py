from game.table import pacing
from game.table.settings import Settings
from game.table.sitting import MATCH, PERSON, Player, Question, Sitting, players_from
from tests.engine.test_play import EXAMPLE, HEARTS
from tests.hands import hand

PEOPLE = [Player(PERSON)] * 4
TRICK = HEARTS + "JC 8S reveal 7H 9C"


def questions(deal, players):
    sitting, asked = Sitting(MATCH, hand(TRICK, "pair=after-reveal", deal), players, ""), []
    while (question := sitting.question()).about_pair:
        asked.append(question.seat)
        sitting.answer("no-pair")
        sitting = Sitting.from_data(sitting.to_data())
    return asked, question


def test_whom_the_device_goes_to_does_not_depend_on_who_holds_a_pair():
    split = EXAMPLE.replace("9H AH", "KH AH").replace("10H KH", "10H 9H")
    assert (
        questions(EXAMPLE, PEOPLE) == questions(split, PEOPLE) == ([0, 1, 2, 3], Question(3, False))
    )


def test_a_lone_person_is_asked_only_when_they_hold_it():
    bots = [Player("easy")] * 3
    assert questions(EXAMPLE, [*bots, Player(PERSON)])[0] == [3]
    assert 0 not in questions(EXAMPLE, [Player(PERSON), *bots])[0]


def test_undo_goes_back_to_the_last_real_choice_and_marks_the_hand():
    alone = players_from(Settings())
    start = "18 pass pass pass trump:S JS 10S QS 7S"
    sitting = Sitting(MATCH, hand(start + " 7C JC 10C QC AS KS 8S 9S"), alone, "")
    sitting.undo()  # 9S was forced, so 7C is the choice taken back
    assert (sitting.hand.actions, sitting.assisted) == (start.split(), True)
    assert Sitting(MATCH, hand(), alone, "").undo_point() is None
    assert Sitting(MATCH, hand(start), PEOPLE, "").undo_point() is None


def test_a_bot_across_from_a_person_is_a_partner():
    settings = Settings(partner="expert", opponents="easy", people=(False, True, False, False))
    assert [player.level for player in players_from(settings)] == ["easy", PERSON, "easy", "expert"]


def test_each_action_has_its_beats():
    sitting, kinds = Sitting(MATCH, hand("16 pass pass", "pair=after-win", EXAMPLE), PEOPLE, ""), []
    for action in ("pass", "trump:H", "JC", "8S", "reveal", "7H", "9C", "pair"):
        before = sitting.view(0)
        sitting.answer(action)
        kinds.append("+".join(beat.kind for beat in pacing.beats(before, sitting.view(0))))
    assert kinds == ["bid", "bid+deal", "card", "card", "reveal", "card", "taken+gather", "news"]
