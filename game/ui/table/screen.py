"""The table: it shows what comes down the link, beat by beat, and sends back what a person does."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.actions import Action, Play
from game.engine.cards import Cards
from game.engine.position import by_side
from game.engine.seats import Seat
from game.engine.view import View
from game.store.players import with_own_portrait
from game.store.settings import PACES, HasSettings
from game.table.link import Command, Link, Request, Update, Viewpoint
from game.table.scheduler import Scheduler
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Control, Scene
from game.ui.kit.screen import Screen, Shell, earliest
from game.ui.kit.widgets import Button
from game.ui.parts.naming import Names, our_seats
from game.ui.table.asking import prompts
from game.ui.table.asking.question import Question
from game.ui.table.drawing import moods
from game.ui.table.drawing.layout import TableLayout
from game.ui.table.drawing.picture import PROMPT_DEPTH, TablePicture
from game.ui.table.looking_back import Auction, LastTrick
from game.ui.table.overlays import PassDevice, Pause, PauseRoutes
from game.ui.table.pacing import news
from game.ui.table.pacing.beats import Beat, BeatKind, Playback, seconds_for
from game.ui.table.pacing.cues import cue, sound_of
from game.ui.table.pacing.remarks import Remarks
from game.ui.table.results.summary import HandSummary, SummaryRoutes

_TURNING_SECONDS = 0.35  # the trump is not named until it can be seen
_ONLY_MOTION = (BeatKind.SHUFFLE, BeatKind.GATHER)


class TableRoutes(NamedTuple):
    pause: PauseRoutes
    summary: SummaryRoutes
    ended: Callable[[Update], object] | None = None  # the game has no more hands
    closed: Callable[[], object] | None = None


class Tool(NamedTuple):
    id: str
    do: Callable[[], object] | None  # None while it cannot be used
    sign: str
    shortcut: str


class TableScreen(Screen):
    name = "table"
    has_table = True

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
        self._card_sent: Cards = frozenset()  # it stays raised until the referee has it
        self._receive()
        self._step = self._playback.steps[0]
        self._step_ends = 0.0
        self._foreseen: Update | None = None
        self._was_put_down = False  # a shared device, with someone's cards behind Pause
        self._question: Question | None = None
        self._remarks = Remarks(shell)
        self._has_waited = False  # on someone else, since this seat was last asked

    @property
    def beat(self) -> Beat | None:
        return self._step.beat

    @property
    def view(self) -> View:
        return self.beat.view if self.beat else self._step.update.view

    @property
    def is_live(self) -> bool:
        """Whether it shows under an overlay. On a shared device, anyone may be looking."""
        return not self._is_shared or bool(self.view.outcome)

    @property
    def is_asking(self) -> bool:
        return self._question is not None

    @property
    def _is_shared(self) -> bool:
        return len(our_seats(self._step.update)) > 1

    @property
    def _has_count(self) -> bool:
        return self._profile.settings.running_count

    @property
    def _names(self) -> Names:
        return Names.at(self.shell.words, self._step.update)

    def facts(self) -> dict[str, object]:
        cards = [card.name for card in self.view.sorted_hand]
        seat = None if self._step.update.game.is_watching else self.view.seat.title
        return {"hand": cards, "score": by_side(self.view.score), "seat": seat}

    def closed(self) -> None:
        self._drop_question()
        if self._routes.closed:
            self._routes.closed()

    def shown(self) -> None:
        if self._question:
            self._question.wait_afresh()
        if self._was_put_down:
            self._was_put_down = False
            self._pass_device(self.view.seat, self.shell.close)

    def _pass_device(self, seat: Seat, show: Callable[[], object]) -> None:
        whom = self._names.seat(seat), self._names.players[seat]
        self.shell.open(PassDevice(self.shell, *whom, show, self._pause, self.leave))

    def back(self) -> None:
        self._was_put_down = self._is_shared and self.view.is_private
        self._pause()

    def leave(self) -> None:
        self._routes.pause.leave()

    def catch_up(self) -> None:
        self._receive()
        self._playback.catch_up(0)
        self._step_ends = self.shell.now

    def skip(self) -> None:
        self._step_ends = self.shell.now

    def _pause(self) -> None:
        self.shell.open(Pause(self.shell, self._step.update, self._routes.pause))

    # Following the link.

    @property
    def _holds_beats(self) -> bool:
        """Whether the beats wait, as they do beneath an overlay, so that none is missed."""
        return not self.is_on_top

    def update(self) -> float | None:
        return earliest(self._follow(), self._remarks.update())

    def _follow(self) -> float | None:
        self._receive()
        if self._holds_beats:
            return None
        while self._playback.steps and self.shell.now >= self._step_ends and not self._holds_beats:
            self._next_step()
        if self.beat:
            return self._step_ends
        if not self._awaits_reply:
            self._come_to_rest(self._step.update)
        return self._question.update() if self._question else None

    def _receive(self) -> None:
        for update in self._link.receive():
            players = with_own_portrait(update.game.players, self._profile.settings)
            self._playback.add(update._replace(game=update.game._replace(players=players)))
            self._awaits_reply = False

    def _send(self, body: Action | Command | Viewpoint) -> None:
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
            if pace and (shell.glide_pace or beat.kind not in _ONLY_MOTION):
                game = self._step.update.game
                self._step_ends = shell.now + seconds_for(beat, game.players) * pace
                cue(shell, sound_of(beat))
                for seat, line in moods.line_at(beat, game).items():
                    self._remarks.add(seat, self._names.seat(seat), shell.words.say(line))
                self._has_waited = True

    def _come_to_rest(self, update: Update) -> None:
        shell = self.shell
        if update.has_ended and self._routes.ended:
            self._routes.ended(update)
        elif update.view.outcome:
            shell.open(HandSummary(shell, update, self._move_on, self._routes.summary))
        elif update.choices:
            if self._question is None:
                self._ask(update)
        elif (seat := update.waiting_for) is not None:
            self._pass_device(seat, partial(self._hand_to, seat))

    def _ask(self, update: Update) -> None:
        shell = self.shell
        if not self._has_count:  # that the result is settled would give the count away
            update = update._replace(can_play_out=False)
        self._question = Question(shell, update, self._profile, self._answer)
        if self.is_on_top:
            shell.forget_focus()
        shell.announce(shell.words("your_turn"))
        if self._has_waited and not self._question.answers_itself:
            cue(shell, "turn")
        self._has_waited = False
        shell.refresh()

    def _hand_to(self, seat: Seat) -> None:
        self._send(Viewpoint(seat, private=True))
        self.shell.close()

    def _move_on(self) -> None:
        self._send(Command.CONTINUE)
        self.shell.close()

    # What a person can do.

    def _answer(self, body: Action | Command) -> None:
        self._drop_question()
        self._card_sent = frozenset([body.card] if isinstance(body, Play) else [])
        self._send(body)
        self.shell.refresh()

    def _drop_question(self) -> None:
        if self._question:
            self._question.close()
        self._question = None

    def _ask_for_hint(self, question: Question) -> None:
        self._send(Command.HINT)
        question.think_of_hint(self._scheduler)

    def lay_out(self, scene: Scene) -> None:
        picture = TablePicture(scene, self._step.update, self.beat)
        last_word = {} if self.beat else moods.last_word(self.view, self._step.update.game)
        said = {seat: scene.words.say(line) for seat, line in last_word.items()}
        picture.draw(said | self._remarks.showing, self._has_count)
        with scene.raised(PROMPT_DEPTH):
            if self._question:
                self._question.lay_out(picture)
            else:
                self._lay_out_waiting(picture)
            if self.is_on_top or not picture.is_over:  # a summary leaves the table undimmed
                self._tools(scene, picture.layout.tools)
                self._pause_button(scene, picture.layout)
            if self._question and self.view.turns:
                self._auction_button(scene, picture.layout.race)
            self._lay_out_over(picture)

    def _pause_button(self, scene: Scene, layout: TableLayout) -> None:
        """It takes in the score, since Pause has the scoresheet."""
        scene.text("☰", widgets.button_face(scene, layout.menu, widgets.QUIET), 24, read=False)
        area = layout.menu._replace(w=layout.score.right - layout.menu.x)
        scene.controls.append(Control("pause", scene.words("pause"), area, self.back))

    def _auction_button(self, scene: Scene, area: Area) -> None:
        scene.text("▶", Area(area.right - 13, area.y, 12, 14), 11, theme.GOLD, read=False)
        show = partial(self.shell.open, Auction(self.shell, self._step.update))
        label = scene.words("race.auction")
        scene.controls.append(Control("auction", label, area, show, shortcut="b"))

    def foresee(self, scene: Scene) -> bool:
        while step := self._playback.foresee():
            update, beat, _ = step
            if beat or update.choices:
                picture = TablePicture(scene, update, beat)
                picture.draw({}, self._has_count)
                if beat:
                    picture.hand()
                else:
                    Question(self.shell, update, self._profile, self._answer).lay_out(picture)
                return True
        update = self._step.update
        if self._foreseen is update or not any(isinstance(each, Play) for each in update.choices):
            return False
        self._foreseen = update  # while the person thinks
        TablePicture(scene, update, None).closed_up_hands()
        return True

    def _lay_out_waiting(self, picture: TablePicture) -> None:
        picture.hand(lifted=self._card_sent if self._awaits_reply else frozenset())
        picture.standing_bid()
        words = picture.scene.words
        headline = news.headline(words, self._names, self.beat) or news.warning(words, self.view)
        delay = _TURNING_SECONDS if self.beat and self.beat.kind is BeatKind.REVEAL else 0
        with picture.scene.arriving(("news", headline), 0, 0, delay):
            prompts.note(picture.scene, picture.layout.note, headline)

    def _lay_out_over(self, picture: TablePicture) -> None:
        """Whatever a kind of table adds."""

    def _tool_list(self) -> list[Tool]:
        shell, update, question = self.shell, self._step.update, self._question
        undo = hint = look_back = None
        if question and update.can_undo:
            undo = partial(self._answer, Command.UNDO)
        if question and question.can_hint:
            hint = partial(self._ask_for_hint, question)
        if question and update.view.play.tricks:
            look_back = partial(shell.open, LastTrick(shell, update))
        tools, has_coach = [], self._profile.settings.coach
        if has_coach and update.game.has_undo:
            tools.append(Tool("undo", undo, "↶", "u"))
        if has_coach and update.game.hint_work:
            tools.append(Tool("hint", hint, "☀", "h"))
        return [*tools, Tool("last-trick", look_back, "❐", "l")]

    def _tools(self, scene: Scene, area: Area) -> None:
        """Draw the tools. One that cannot be used just now stays in its place, faded."""
        tools = self._tool_list()
        cells = area.columns(3, (area.w - 3 * widgets.TOUCH) / 2)[-len(tools) :]
        for cell, (name, do, sign, key) in zip(cells, tools, strict=True):
            if do:
                label = scene.words(f"tool.{name}")
                widgets.button(scene, cell, Button(name, label, do, widgets.QUIET, sign, key))
            else:
                scene.box(cell, theme.SHADOW, 8)
                scene.text(sign, cell, 24, theme.DISABLED, read=False)
