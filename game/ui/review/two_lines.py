"""Show me: both moves played out on the table, from the position to the two results."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from game.bots.thinking import Thinking
from game.coach.show_me import Luck, luck_of, played_on, result_of
from game.engine.actions import Action, Play
from game.engine.hand import Hand
from game.engine.seats import Seat
from game.engine.view import view_of
from game.store.players import Players
from game.table.scheduler import Scheduler
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import Button
from game.ui.parts.naming import Names, action_name
from game.ui.parts.race import Race
from game.ui.parts.verdict import headline, seen_from
from game.ui.review.board import Board
from game.ui.review.frame import Frame
from game.ui.review.screen import rings_for
from game.ui.review.story import Tricks
from game.words import Phrase

_CARD_SECONDS, _TRICK_SECONDS, _END_SECONDS = 0.45, 1.0, 1.6
_WORSE, _BETTER = range(2)  # in the order shown
_IDS: Final = ("line-worse", "line-better")
_SIGNS: Final = ("✕", "★")


class Fork(NamedTuple):
    position: Hand
    seat: Seat
    worse: Action
    better: Action
    why: Phrase
    players: Players


class ShowMe(Screen):
    name = "show-me"

    def __init__(
        self, shell: Shell, scheduler: Scheduler, fork: Fork, play_on: Callable[[], object]
    ) -> None:
        super().__init__(shell)
        self._fork, self._play_on, self._moves = fork, play_on, (fork.worse, fork.better)
        self._lines: list[Hand] = []
        self._line, self._start = _WORSE, len(fork.position.turns)
        self._step, self._due = self._start, 0.0
        self._is_playing = True
        self._seen: set[int] = set()  # the lines that have been shown to their end
        self._job = scheduler.start(self._play_both(), self._begin)

    def _play_both(self) -> Thinking[list[Hand]]:
        lines = []
        for move in self._moves:
            lines.append((yield from played_on(self._fork.position, self._fork.seat, move)))
        return lines

    def _begin(self, lines: list[Hand]) -> None:
        self._lines = lines
        self._show(_WORSE)

    def closed(self) -> None:
        self._job.cancel()

    def _show(self, line: int) -> None:
        self._line, self._step, self._is_playing = line, self._start, True
        self._due = self.shell.now + _TRICK_SECONDS
        self.shell.refresh()

    def update(self) -> float | None:
        if not (self._lines and self._is_playing):
            return None
        if self.shell.now >= self._due:
            self._move_on()
        return self._due if self._is_playing else None

    def _move_on(self) -> None:
        hand = self._lines[self._line]
        if self._step == len(hand.turns):
            self._is_playing = False
            if len(self._seen) < len(self._lines):
                self._show(1 - self._line)
            self.shell.announce(". ".join(self._note()))
            self.shell.refresh()
            return
        self._go_to(self._step + 1)
        action = hand.turns[self._step - 1].action
        ends = [trick.plays[-1].card for trick in hand.play.tricks] if hand.play else []
        pause = _CARD_SECONDS
        if isinstance(action, Play):
            self.shell.sound("card-1")
            pause = _TRICK_SECONDS if action.card in ends else _CARD_SECONDS
        if self._step == len(hand.turns):
            pause = _END_SECONDS
        self._due = self.shell.now + pause

    def _go_to(self, step: int) -> None:
        last = len(self._lines[self._line].turns)
        self._step = max(self._start, min(last, step))
        if self._step == last:
            self._seen.add(self._line)
            self.shell.announce(". ".join(self._note()))
        self.shell.refresh()

    def scroll(self, by: int) -> None:
        if self._lines:
            self._is_playing = False
            self._go_to(self._step + by)

    def _to_the_end(self) -> None:
        self._line, self._is_playing, self._seen = _BETTER, False, {_WORSE, _BETTER}
        self._go_to(len(self._lines[_BETTER].turns))

    @property
    def _is_over(self) -> bool:
        """Whether both lines have been seen, and the table has come to rest at an end."""
        has_ended = bool(self._lines) and self._step == len(self._lines[self._line].turns)
        return has_ended and len(self._seen) == len(self._lines) and not self._is_playing

    def _result(self, line: int) -> str:
        words, (gain, points) = self.shell.words, result_of(self._lines[line], self._fork.seat)
        move = action_name(words, self._moves[line])
        return words("show_me.result", move=move, n=points, gain=words.signed(gain))

    def _note(self) -> tuple[str, str]:
        words, seat = self.shell.words, self._fork.seat
        after = words("show_me.after", move=action_name(words, self._moves[self._line]))
        if not self._lines:
            return after, words("hint.thinking")
        if self._step < len(self._lines[self._line].turns):
            return after, words("show_me.note")
        if not self._is_over:
            return after, seen_from(words, self._lines[self._line], seat)
        luck = luck_of(self._lines[_BETTER], self._lines[_WORSE], seat)
        better, worse = (action_name(words, self._moves[line]) for line in (_BETTER, _WORSE))
        said = words(f"show_me.{luck}", move=worse if luck is Luck.WORSE else better)
        is_unlucky = luck in (Luck.LEVEL, Luck.WORSE)
        return said, words("show_me.still", move=better) if is_unlucky else words.say(
            self._fork.why
        )

    def lay_out(self, scene: Scene) -> None:
        words, (position, seat, worse, better, _, players) = scene.words, self._fork
        hand = self._lines[self._line].rewound(self._step) if self._lines else position
        frame, view = Frame(scene, self._is_over, has_strip=not self._is_over), view_of(hand, seat)
        names = Names(words, players, [seat])
        again = Button("try-again", words("review.try"), self._play_on, widgets.QUIET)
        frame.head(self.back_button(), words("show_me"), tool=again)
        if self._is_over:
            self._both_results(scene, frame.table, names)
        else:
            Board(scene, frame.table, view, names, rings_for(better, worse)).draw_open(hand)
            Tricks(scene, frame.strip, view, names).draw()
            if race := frame.spare(46):
                Race(scene, race, view, names).draw(view.play.points)
        frame.say(*self._note(), theme.TEAL)
        if self._lines:
            frame.offer([*map(self._line_button, (_WORSE, _BETTER)), self._last_button()])

    def _both_results(self, scene: Scene, area: Area, names: Names) -> None:
        rows = area.centred(area.w, min(area.h, 480)).rows(len(self._lines), 8)
        for line, row in zip((_WORSE, _BETTER), rows, strict=True):
            view = view_of(self._lines[line], self._fork.seat)
            scene.box(row, theme.PANEL, 12)
            title, rest = row.inset(4, 6).centred(row.w - 8, 152).cut_top(26)
            strip, race = rest.cut_top(80, 4)
            ink = theme.GOLD if line == _BETTER else theme.CORAL
            scene.text(f"{_SIGNS[line]} {self._result(line)}", title, 17, ink, elide=True)
            Tricks(scene, strip, view, names).draw()
            scene.text(headline(scene.words, names, view), race, 17)

    def _line_button(self, line: int) -> Button:
        label = f"{_SIGNS[line]} {action_name(self.shell.words, self._moves[line])}"
        style = widgets.LIGHT if line == self._line or self._is_over else widgets.QUIET
        return Button(_IDS[line], label, partial(self._show, line), style)

    def _last_button(self) -> Button:
        words = self.shell.words
        if not self._is_over:
            return Button("to-the-end", words("show_me.skip"), self._to_the_end, widgets.PRIMARY)
        return Button("continue", words("done"), self.back, widgets.PRIMARY)
