"""The table: it shows what comes down the link, beat by beat, and sends back what a person does."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.actions import Action
from game.engine.cards import in_hand_order
from game.engine.position import by_side
from game.engine.seats import Seat
from game.engine.view import View
from game.store.settings import PACES, HasSettings
from game.table.link import Command, Link, Look, Request, Update
from game.table.scheduler import Scheduler
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import Button
from game.ui.parts.naming import Names, our_seats
from game.ui.table import news, prompts
from game.ui.table.beats import Beat, BeatKind, Playback, seconds_for
from game.ui.table.overlays import LastTrick, PassDevice, Pause, PauseRoutes
from game.ui.table.picture import PROMPT_DEPTH, TablePicture
from game.ui.table.question import Question
from game.ui.table.summary import HandSummary, SummaryRoutes

_SOUNDS = {
    BeatKind.DEAL: "deal",
    BeatKind.BID: "bid",
    BeatKind.CARD: "card",
    BeatKind.TAKEN: "card",
    BeatKind.GATHER: "gather",
    BeatKind.REVEAL: "reveal",
    BeatKind.NEWS: "reveal",
}


class TableRoutes(NamedTuple):
    pause: PauseRoutes
    summary: SummaryRoutes
    ended: Callable[[Update], object]  # the game has no more hands
    closed: Callable[[], object]


class TableScreen(Screen):
    name = "table"

    def __init__(
        self,
        shell: Shell,
        link: Link,
        profile: HasSettings,
        scheduler: Scheduler,
        routes: TableRoutes,
    ) -> None:
        super().__init__(shell)
        self._link, self._profile, self._scheduler = link, profile, scheduler
        self._routes = routes
        self._playback = Playback()
        self._awaits_reply = False
        self._receive()
        self._step = self._playback.steps[0]
        self._step_ends = 0.0
        self._was_put_down = False  # a shared device, with someone's cards behind Pause
        self._question: Question | None = None

    @property
    def beat(self) -> Beat | None:
        return self._step.beat

    @property
    def view(self) -> View:
        return self.beat.view if self.beat else self._step.update.view

    @property
    def is_live(self) -> bool:
        """On a shared device, anyone may be looking at an overlay, so the cards are put away."""
        return not self._is_shared or bool(self.view.outcome)

    @property
    def is_asking(self) -> bool:
        return self._question is not None

    @property
    def _is_shared(self) -> bool:
        return len(our_seats(self._step.update)) > 1

    @property
    def _names(self) -> Names:
        return Names.at(self.shell.words, self._step.update)

    def facts(self) -> dict[str, object]:
        cards = [card.name for card in in_hand_order(self.view.hand)]
        return {"hand": cards, "score": by_side(self.view.score)}

    def closed(self) -> None:
        self._drop_question()
        self._routes.closed()

    def shown(self) -> None:
        if self._was_put_down:
            self._was_put_down, shell = False, self.shell
            whom = self._names.seat(self.view.seat)
            shell.open(PassDevice(shell, whom, shell.close, self._pause, self.leave))

    def back(self) -> None:
        self._was_put_down = self._is_shared and self.view.is_private
        self._pause()

    def leave(self) -> None:
        self._routes.pause.leave()

    def skip(self) -> None:
        self._step_ends = self.shell.now

    def _pause(self) -> None:
        update = self._step.update
        self.shell.open(Pause(self.shell, update.game, update.view.rules, self._routes.pause))

    # Following the link.

    def update(self) -> float | None:
        """Beneath an overlay the referee plays on, but the beats wait, so that none is missed."""
        self._receive()
        if not self.is_on_top:
            return None
        while self._playback.steps and self.shell.now >= self._step_ends:
            self._next_step()
        if self.beat:
            return self._step_ends
        if not self._awaits_reply:
            self._come_to_rest(self._step.update)
        return None

    def _receive(self) -> None:
        for update in self._link.receive():
            self._playback.add(update)
            self._awaits_reply = False

    def _send(self, body: Action | Command | Look) -> None:
        self._awaits_reply = True
        self._link.send(Request(self._step.update.state, body))

    def _next_step(self) -> None:
        shell, self._step = self.shell, self._playback.steps.popleft()
        if self._question and not self._question.is_about(self._step.update):
            self._drop_question()
        shell.refresh(glide=not self._step.is_jump)
        if beat := self.beat:
            if said := news.spoken(shell.words, self._names, beat):
                shell.announce(said)
            pace = PACES[self._profile.settings.speed]
            if pace and (shell.glide_pace or beat.kind is not BeatKind.GATHER):
                self._step_ends = shell.now + seconds_for(beat) * pace
                shell.sound(_SOUNDS[beat.kind])

    def _come_to_rest(self, update: Update) -> None:
        shell = self.shell
        if update.has_ended:
            self._routes.ended(update)
        elif update.view.outcome:
            shell.open(HandSummary(shell, update, self._move_on, self._routes.summary))
        elif update.choices:
            if self._question is None:
                self._question = Question(shell, update, self._profile, self._answer)
                shell.forget_focus()
                shell.announce(shell.words("your_turn"))
                shell.refresh()
        elif (seat := update.waiting_for) is not None:
            show = partial(self._hand_to, seat)
            shell.open(PassDevice(shell, self._names.seat(seat), show, self._pause, self.leave))

    def _hand_to(self, seat: Seat) -> None:
        self._send(Look(seat, private=True))
        self.shell.close()

    def _move_on(self) -> None:
        self._send(Command.CONTINUE)
        self.shell.close()

    # What a person can do.

    def _answer(self, body: Action | Command) -> None:
        self.shell.guard()
        self._drop_question()
        self._send(body)

    def _drop_question(self) -> None:
        if self._question:
            self._question.close()
        self._question = None

    def _ask_for_hint(self, question: Question) -> None:
        self._send(Command.HINT)
        question.think_of_hint(self._scheduler)

    def lay_out(self, scene: Scene) -> None:
        words, beat = scene.words, self.beat
        picture = TablePicture(scene, self.view, beat and beat.kind, self._names)
        layout = picture.layout
        picture.draw()
        with scene.raised(PROMPT_DEPTH):
            if self._question:
                self._question.lay_out(picture)
            else:
                picture.hand()
                prompts.note(scene, layout.note, news.headline(words, self._names, beat))
            self._tools(scene, layout.tools)
            pause = Button("pause", words("pause"), self.back, widgets.QUIET, "☰")
            widgets.button(scene, layout.menu, pause)

    def _tools(self, scene: Scene, area: Area) -> None:
        """A tool that cannot be used just now stays in its place, faded."""
        shell, update, question = self.shell, self._step.update, self._question
        undo = hint = look_back = None
        if question and update.can_undo:
            undo = partial(self._answer, Command.UNDO)
        if question and question.can_hint:
            hint = partial(self._ask_for_hint, question)
        if question and update.view.play.tricks:
            look_back = partial(shell.open, LastTrick(shell, update))
        coach = self._profile.settings.coach
        tools = [
            *[("undo", undo, "↶", "u")] * (coach and update.game.has_undo),
            *[("hint", hint, "☀", "h")] * (coach and update.game.hint_work > 0),
            ("last-trick", look_back, "❐", "l"),
        ]
        cells = area.columns(3, (area.w - 3 * widgets.TOUCH) / 2)[-len(tools) :]
        for cell, (name, do, sign, key) in zip(cells, tools, strict=True):
            if do:
                label = scene.words(f"tool.{name}")
                widgets.button(scene, cell, Button(name, label, do, widgets.QUIET, sign, key))
            else:
                scene.text(sign, cell, 24, theme.TEAL, read=False)
