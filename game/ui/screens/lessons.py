"""The list of lessons, and the two that are questions. The others are played at the table."""

from collections.abc import Callable
from functools import partial

from game.coach.lessons import COURSE, Quiz
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Control, Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import Button
from game.ui.parts.cards import Look, card_row, draw_card
from game.ui.parts.naming import spoken_card
from game.ui.screens.how_to_play import order_of_cards
from game.words import Phrase, phrase


class Lessons(Screen):
    name = "lessons"

    def __init__(self, shell: Shell, done: frozenset[str], start: Callable[[int], object]) -> None:
        super().__init__(shell)
        self._done, self._start = done, start

    def lay_out(self, scene: Scene) -> None:
        words = scene.words
        sheet = self.sheet(scene, words("lessons"))
        sheet.text(words("lessons.note"), 14, theme.FADED)
        coming = next((step for step in COURSE if step.name not in self._done), None)
        for index, step in enumerate(COURSE):
            mark = "✓" if step.name in self._done else f"{words.say(index + 1)}."
            label = f"{mark} {words(f'lesson.{step.name}.title')}"
            style = widgets.PRIMARY if step is coming else widgets.PLAIN
            sheet.buttons(Button(f"lesson-{step.name}", label, partial(self._start, index), style))
        sheet.finish()


class QuizScreen(Screen):
    name = "lesson"

    def __init__(self, shell: Shell, quiz: Quiz, onward: Callable[[], object]) -> None:
        super().__init__(shell)
        self._quiz, self._onward = quiz, onward
        self._reply = phrase(f"lesson.{quiz.name}.ask")
        self._is_right = False

    def _answer(self, right: bool, answer: int | str) -> None:
        self._is_right = right
        self._reply = Phrase(
            f"lesson.{self._quiz.name}.{'right' if right else 'wrong'}", {"answer": answer}
        )
        self.shell.sound("reveal" if right else "refuse")
        self.shell.announce(self.shell.words.say(self._reply))

    def _question(self, scene: Scene, area: Area) -> None:
        quiz, words = self._quiz, scene.words
        reply, rest = area.cut_top(44, 4)
        scene.text(
            words.say(self._reply), reply, 16, theme.GREEN if self._is_right else theme.MADDER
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
        for card, place in zip(quiz.trick, card_row(rest, 4, 76), strict=True):
            draw_card(scene, card, place, Look(marked=self._is_right and quiz.name == "points"))
            if quiz.name == "order":
                choose = partial(self._answer, card == quiz.winner, card.pretty)
                scene.controls.append(
                    Control(f"answer-{card.name}", spoken_card(words, card), place, choose)
                )
            else:
                scene.tell(spoken_card(words, card))

    def lay_out(self, scene: Scene) -> None:
        words, quiz = scene.words, self._quiz
        sheet = self.sheet(scene, words(f"lesson.{quiz.name}.title"))
        sheet.text(words(f"lesson.{quiz.name}"))
        sheet.row(80, partial(order_of_cards, scene))
        sheet.row(194 if quiz.name == "points" else 156, partial(self._question, scene))
        label, style = ("continue", widgets.PRIMARY) if self._is_right else ("skip", widgets.PLAIN)
        sheet.finish(Button("continue", words(label), self._onward, style))
