"""The list of lessons, and the two that are questions. The others are played at the table."""

from functools import partial
from typing import TYPE_CHECKING

from game.coach.lessons import COURSE, Quiz
from game.engine.cards import NAMES, pretty
from game.ui import palette, widgets
from game.ui.area import Area
from game.ui.scene import Control, Scene
from game.ui.screens.how_to_play import order_of_cards
from game.ui.screens.naming import spoken_card
from game.ui.screens.screen import Screen
from game.ui.widgets import Button
from game.words import Phrase, phrase

if TYPE_CHECKING:
    from game.ui.app import App


class Lessons(Screen):
    name = "lessons"

    def lay_out(self, scene: Scene) -> None:
        words = scene.words
        sheet = self.sheet(scene, words("lessons"))
        sheet.text(words("lessons.note"), 14, palette.FADED)
        for index, step in enumerate(COURSE):
            label = f"{words.say(index + 1)}. {words(f'lesson.{step.name}.title')}"
            style = widgets.PLAIN if index else widgets.PRIMARY
            sheet.buttons(
                Button(f"lesson-{step.name}", label, partial(self.app.ways.lesson, index), style)
            )
        sheet.finish()


class QuizScreen(Screen):
    name = "lesson"

    def __init__(self, app: "App", quiz: Quiz) -> None:
        super().__init__(app)
        self._quiz = quiz
        self._reply = phrase(f"lesson.{quiz.name}.ask")
        self._is_right = False

    def _answer(self, right: bool, answer: int | str) -> None:
        self._is_right = right
        self._reply = Phrase(
            f"lesson.{self._quiz.name}.{'right' if right else 'wrong'}", {"answer": answer}
        )
        self.app.sound("reveal" if right else "refuse")
        self.app.host.announce(self.app.words.say(self._reply))

    def _question(self, scene: Scene, area: Area) -> None:
        quiz, words = self._quiz, scene.words
        reply, rest = area.cut_top(44, 4)
        scene.text(
            words.say(self._reply), reply, 16, palette.GREEN if self._is_right else palette.MADDER
        )
        if quiz.name == "points":
            answers, rest = rest.cut_bottom(widgets.TOUCH, 8)
            specs = [
                Button(
                    f"answer-{n}",
                    words.say(n),
                    partial(self._answer, n == quiz.points, n),
                    widgets.LIGHT,
                )
                for n in range(quiz.points - 2, quiz.points + 2)
            ]
            widgets.buttons(scene, answers, specs, 20)
        for card, place in zip(quiz.trick, widgets.card_row(rest, 4, 76), strict=True):
            scene.card(card, place, marked=self._is_right and quiz.name == "points")
            if quiz.name == "order":
                choose = partial(self._answer, card == quiz.winner, pretty(card))
                scene.controls.append(
                    Control(f"answer-{NAMES[card]}", spoken_card(words, card), place, choose)
                )
            else:
                scene.tell(spoken_card(words, card))

    def lay_out(self, scene: Scene) -> None:
        words, quiz = scene.words, self._quiz
        sheet = self.sheet(scene, words(f"lesson.{quiz.name}.title"))
        sheet.text(words(f"lesson.{quiz.name}"))
        sheet.row(80, partial(order_of_cards, scene))
        sheet.row(194 if quiz.name == "points" else 156, partial(self._question, scene))
        onward = partial(self.app.ways.lesson, COURSE.index(quiz) + 1)
        label, style = ("continue", widgets.PRIMARY) if self._is_right else ("skip", widgets.PLAIN)
        sheet.finish(Button("continue", words(label), onward, style))
