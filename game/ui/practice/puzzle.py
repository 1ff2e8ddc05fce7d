"""Puzzles, one after another: the seat's own cards, the play so far, and a move to find."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.coach.puzzles import Puzzle
from game.coach.reasons import Reason, explain
from game.engine.actions import Action, Play
from game.engine.phases import Phase
from game.engine.view import view_of
from game.store.players import alone_among_experts
from game.table.scheduler import Job, Scheduler
from game.ui.kit import theme, widgets
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.theme import Colour
from game.ui.kit.widgets import Button
from game.ui.parts.naming import Names, action_name, their_rules_name
from game.ui.parts.race import Race
from game.ui.review.auction import draw_auction_panel
from game.ui.review.board import Board
from game.ui.review.frame import Frame
from game.ui.review.story import Tricks
from game.ui.review.two_lines import Fork
from game.ui.screens.rule_sets import RulesInForce
from game.words import Phrase, phrase


class PuzzleRoutes(NamedTuple):
    answered: Callable[[Puzzle, bool], Phrase | None]  # at the first try; says when it comes back
    show_me: Callable[[Fork], object]
    finished: Callable[[], object]


class PuzzleScreen(Screen):
    name = "puzzle"

    def __init__(
        self,
        shell: Shell,
        scheduler: Scheduler,
        title: str,
        puzzles: Sequence[Puzzle],
        routes: PuzzleRoutes,
    ) -> None:
        """`title` is a key of the words."""
        super().__init__(shell)
        self._scheduler, self._title = scheduler, title
        self._puzzles, self._routes = puzzles, routes
        self._job: Job[Reason] | None = None
        self._set(0)

    def _set(self, number: int) -> None:
        self.closed()
        self._number, self._puzzle = number, self._puzzles[number]
        self._position = self._puzzle.position
        self.view = view_of(self._position, self._puzzle.seat)
        self._wrong: list[Action] = []
        self._found: Action | None = None  # the right answer, once it is given or shown
        self._was_shown = False
        self._why = phrase("hint.thinking")
        self._comes_back: Phrase | None = None
        self.shell.refresh(glide=False)

    def closed(self) -> None:
        if self._job:
            self._job.cancel()

    @property
    def _worse(self) -> Action:
        return self._wrong[0] if self._wrong else self._puzzle.tempting

    def _answer(self, action: Action) -> None:
        is_right = action in self._puzzle.sound
        if not self._wrong:
            self._comes_back = self._routes.answered(self._puzzle, is_right)
        self.shell.sound("reveal" if is_right else "refuse")
        if is_right:
            self._solve(action)
        else:
            self._wrong.append(action)
            self._announce()

    def _give_up(self) -> None:
        self._was_shown = True
        self._solve(self._puzzle.sound[0])

    def _solve(self, action: Action) -> None:
        self._found = action
        thinking = explain(self.view, self._puzzle.sound[0], self._worse)
        self._job = self._scheduler.start(thinking, self._explained)

    def _explained(self, reason: Reason) -> None:
        self._why = reason.why
        self._announce()
        self.shell.refresh()

    def _next(self) -> None:
        self._set(self._number + 1)
        self._announce()

    def _announce(self) -> None:
        self.shell.announce(". ".join(self._note()[:2]))

    def _note(self) -> tuple[str, str, Colour]:
        words, puzzle, view = self.shell.words, self._puzzle, self.view
        if self._found is not None:
            key = "best" if self._found == puzzle.sound[0] else "also"
            move = action_name(words, self._found)
            headline = words(f"puzzle.{'answer' if self._was_shown else key}", move=move)
            said = [self._why, self._comes_back] if self._comes_back else [self._why]
            return headline, " ".join(map(words.say, said)), theme.GREEN
        if self._wrong:
            headline = words("puzzle.wrong", move=action_name(words, self._wrong[-1]))
            return (
                headline,
                words("puzzle.clue", theme=phrase(f"theme.{puzzle.theme}")),
                theme.MADDER,
            )
        task = "lead" if view.phase is Phase.PLAY and not view.play.trick else "move"
        lines = [words("puzzle.find" if puzzle.difficulty else "puzzle.own")]
        if any(view.score):
            ours, theirs = (
                words.signed(view.score[s]) for s in (view.seat.side, view.seat.side.other)
            )
            lines.append(words("puzzle.score", ours=ours, theirs=theirs, n=view.rules.target))
        if view.trump.card is not None and not view.trump.revealed:
            lines.append(words("puzzle.face_down", card=view.trump.card.pretty))
        return words(f"puzzle.{task}"), " ".join(lines), theme.TEAL

    def lay_out(self, scene: Scene) -> None:
        words, view, puzzle = scene.words, self.view, self._puzzle
        is_in_play = view.phase is Phase.PLAY
        frame = Frame(scene, is_table_pressed=True, has_strip=is_in_play)
        names = Names(words, alone_among_experts(view.seat), [view.seat])
        facts = [words("page.of", n=self._number + 1, count=len(self._puzzles))]
        facts.append(their_rules_name(words, view.rules))
        if puzzle.difficulty:
            facts.append(words(f"difficulty.{puzzle.difficulty}"))
        rules = partial(self.shell.open, RulesInForce(self.shell, view.rules, ""))
        tool = Button("rules", words("puzzle.rules"), rules, widgets.QUIET, "?")
        frame.head(self.back_button(), words(self._title), " · ".join(facts), tool)
        race, table = frame.table.cut_top(46, 6)
        Race(scene, race, view, names).draw(view.play.points)
        choices = [each for each in puzzle.choices(view.legal) if each not in self._wrong]
        if self._found is not None:
            choices = []
        inks = dict.fromkeys(self._wrong, theme.FLAME) | {self._found: theme.FOCUS}
        rings = {each.card: ink for each, ink in inks.items() if isinstance(each, Play)}
        taps = {c.card: partial(self._answer, c) for c in choices if isinstance(c, Play)}
        Board(scene, table, view, names, rings).draw_closed(taps)
        if is_in_play:
            Tricks(scene, frame.strip, view, names).draw()
            if calls := frame.spare(92):
                draw_auction_panel(scene, calls, view, names)
        frame.say(*self._note())
        frame.offer(self._buttons([each for each in choices if not isinstance(each, Play)]))

    def _buttons(self, choices: list[Action]) -> list[Button]:
        words, puzzle = self.shell.words, self._puzzle
        if self._found is None:
            specs = [
                Button(str(each), action_name(words, each, True), partial(self._answer, each))
                for each in choices
            ]
            give_up = Button("answer", words("puzzle.show"), self._give_up, widgets.QUIET)
            return [*specs, give_up] if self._wrong else specs
        players = alone_among_experts(puzzle.seat)
        fork = Fork(self._position, puzzle.seat, self._worse, puzzle.sound[0], self._why, players)
        show = Button("show-me", words("show_me"), partial(self._routes.show_me, fork))
        if self._number + 1 < len(self._puzzles):
            return [show, Button("continue", words("puzzle.next"), self._next, widgets.PRIMARY)]
        return [show, Button("continue", words("done"), self._routes.finished, widgets.PRIMARY)]
