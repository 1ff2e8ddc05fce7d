"""The puzzles that are shipped, how they are found, and Show me."""

from collections import Counter
from random import Random

import pytest

from game.bots import levels
from game.bots.thinking import best_of, finish
from game.coach.lessons import COURSE, Drill
from game.coach.making import dailies
from game.coach.puzzles import DIFFICULTIES, shipped
from game.coach.show_me import Luck, luck_of, played_on
from game.engine.actions import Action
from game.engine.rules import PRESETS
from game.engine.seats import Seat
from game.engine.view import view_of
from tests.hands import hand


def test_every_puzzle_offers_its_answer_and_a_wrong_move():
    for puzzle in shipped():
        choices = puzzle.choices(puzzle.position.choices(puzzle.seat))
        assert {*puzzle.sound, puzzle.tempting} <= set(choices), puzzle.id
        assert puzzle.tempting not in puzzle.sound and puzzle.preset in PRESETS
    assert len({puzzle.id for puzzle in shipped()}) == len(shipped()) >= 250
    assert Counter(puzzle.difficulty for puzzle in shipped()).keys() == set(DIFFICULTIES)


@pytest.mark.parametrize("drill", [step for step in COURSE if isinstance(step, Drill)], ids=str)
def test_each_lesson_has_its_three_puzzles(drill):
    fitting = [each for each in shipped() if each.theme in drill.themes]
    assert sum(each.is_defence or not drill.is_defence for each in fitting) >= 3


def test_the_networks_of_today_still_find_the_answers():
    """If they do not, the puzzles are to be made again: see docs/code/coach.md."""
    agreed = 0
    for puzzle in Random(1).sample(shipped(), 30):
        view = view_of(puzzle.position, puzzle.seat)
        found = finish(levels.appraise(view, 1, levels.BUDGET // 3))
        offered = [each for each in found if each.action in puzzle.choices(view.legal)]
        agreed += best_of(offered).action in puzzle.sound
    assert agreed >= 27


def test_the_script_plays_a_jack_or_else_its_lowest_card():
    def scripted(actions):
        current = hand(actions)
        return str(dailies.by_script(view_of(current, current.to_act)))

    start = "16 pass pass pass trump:S"
    assert [scripted(each) for each in ("16", start, f"{start} JS")] == ["pass", "JS", "10S"]


def test_show_me_says_which_move_the_real_cards_favoured(quick_bots):
    modest, wild = hand("16 pass pass pass trump:S"), hand("28 trump:S")
    made, broken = (
        finish(played_on(each, Seat.SOUTH, Action.parse("JS"))) for each in (modest, wild)
    )
    assert made.actions[5] == "JS" and len(modest.turns) == 5
    assert broken.outcome.game_points == -2 < made.outcome.game_points
    luck = [luck_of(*pair, Seat.SOUTH) for pair in ((made, broken), (broken, made), (made, made))]
    assert luck == [Luck.BETTER, Luck.WORSE, Luck.LEVEL]
