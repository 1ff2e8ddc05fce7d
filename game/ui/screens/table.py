"""The table: it shows each beat, lets the bots think meanwhile, and asks people for their turns."""

from collections import deque
from typing import TYPE_CHECKING

from game.bots.thinking import Budget
from game.coach import hints
from game.coach.hints import NO_PAIR, Hint
from game.coach.reasons import suit_phrase
from game.engine import actions as act
from game.engine.cards import NAMES, cards_in, in_hand_order
from game.engine.hand import PLAY
from game.engine.outlook import is_settled
from game.engine.record import write_record
from game.engine.scoring import Score
from game.engine.view import ONLOOKER, View
from game.table import pacing
from game.table.pacing import Beat
from game.table.shelf import ChangedElsewhereError
from game.table.sitting import DAILY, Question, Sitting
from game.ui import palette, widgets
from game.ui.job import Job
from game.ui.scene import Scene
from game.ui.screens import table_news, table_prompts
from game.ui.screens.interludes import LastTrick, PassDevice, Pause
from game.ui.screens.naming import Names
from game.ui.screens.screen import Screen
from game.ui.screens.table_picture import TablePicture
from game.ui.screens.table_prompts import Offer
from game.ui.widgets import Button
from game.words import Phrase, phrase

if TYPE_CHECKING:
    from game.ui.app import App

_SOUNDS = {
    pacing.DEAL: "deal",
    pacing.TAKEN: "card",
    pacing.GATHER: "gather",
    pacing.REVEAL: "reveal",
    pacing.NEWS: "reveal",
    pacing.BID: "bid",
    pacing.CARD: "card",
}
_BEFORE_A_PERSON = 0.3  # seconds: no need to linger on a card when the next move is theirs


class Table(Screen):
    name = "table"

    def __init__(self, app: "App", sitting: Sitting) -> None:
        super().__init__(app)
        self.sitting = sitting
        people = sitting.people
        self._viewer = people[0] if len(people) == 1 else ONLOOKER
        self._near = people[0]
        self._beats: deque[Beat] = deque()
        self._beat: Beat | None = None
        self._beat_ends = 0.0
        if not sitting.hand.turns:
            self._beats.append(Beat(pacing.DEAL, sitting.view(self._viewer)))
        self._new_question()

    @property
    def _view(self) -> View:
        beat = self._beat or (self._beats[0] if self._beats else None)
        return beat.view if beat else self.sitting.view(self._viewer)

    @property
    def cards(self) -> tuple[int, ...]:
        return in_hand_order(cards_in(self._view.hand))

    @property
    def score(self) -> Score:
        return self._view.score

    @property
    def _names(self) -> Names:
        return Names(self.app.words, self.sitting.players)

    @property
    def is_asking(self) -> bool:
        waiting = self._beat is None and not self._beats
        return waiting and self._question is not None and self._question.seat == self._viewer

    def _new_question(self) -> None:
        sitting = self.sitting
        self._question: Question | None = sitting.question()
        self._answer: str | None = None  # a bot's, held until the table has caught up
        self._hint: Hint | None = None
        self._message: Phrase | None = None
        self._chosen: int | None = None
        self._has_asked = False
        self.job = None
        if self._question and self._question.seat not in sitting.people:
            budget = sitting.budget()
            self.job = Job(sitting.think(self._question, budget), self._hold, self._hurried(budget))
        self.app.host.keep_record(write_record(sitting.hand))
        self.app.refresh()

    def _hurried(self, budget: Budget) -> Budget | None:
        return None if self.sitting.kind == DAILY else budget

    def _hold(self, answer: str) -> None:
        self._answer = answer

    def update(self) -> float | None:
        app = self.app
        if self._beat and app.now >= self._beat_ends:
            self._beat = None
            app.refresh()
        if self._beat is None and not self._beats:
            if self.sitting.skip_scripted_tricks():
                self._new_question()
                app.refresh(glide=False)
            elif self._answer:
                self._act(self._answer)
        while self._beat is None and self._beats and app.screen is self:
            self._begin(self._beats.popleft())
        if self._beat:
            return self._beat_ends
        if app.screen is self:
            self._turn_to_people()
        return app.now if self._answer else None

    def _begin(self, beat: Beat) -> None:
        app, seconds = self.app, pacing.SECONDS[beat.kind]
        if said := table_news.spoken(app.words, self._names, beat):
            app.host.announce(said)
        if beat.kind in (pacing.CARD, pacing.BID) and beat.view.to_act == self._viewer:
            seconds = _BEFORE_A_PERSON
        if app.pace and (app.glide_pace or beat.kind != pacing.GATHER):
            self._beat, self._beat_ends = beat, app.now + seconds * app.pace
            app.sound(_SOUNDS[beat.kind])
        app.refresh()

    def _turn_to_people(self) -> None:
        app, question = self.app, self._question
        if question is None:
            app.ways.sum_up(self.sitting)
        elif question.seat in self.sitting.people and question.seat != self._viewer:
            self._viewer = ONLOOKER
            app.open(PassDevice(app, self.sitting, question.seat, self._hand_to))
        elif self.is_asking and not self._has_asked:
            self._has_asked = True
            app.controls.forget_focus()
            app.host.announce(app.words("your_turn"))

    def _hand_to(self, seat: int) -> None:
        self._viewer = self._near = seat

    def _act(self, action: str) -> None:
        before = self.sitting.view(self._viewer)
        self.sitting.answer(action)
        if action != NO_PAIR:
            self._beats.extend(pacing.beats(before, self.sitting.view(self._viewer)))
        self._changed()

    def _changed(self) -> None:
        self._new_question()
        self._save()

    def _save(self) -> None:
        try:
            self.app.belongings.save(self.sitting)
        except ChangedElsewhereError:
            self.app.ways.two_tabs(self.sitting)

    def storage_changed(self) -> None:
        if self.app.belongings.shelf.changed_elsewhere(self.sitting.kind):
            self.app.ways.two_tabs(self.sitting)

    def back(self) -> None:
        self.app.open(Pause(self.app, self.sitting))

    def skip(self) -> bool:
        if self._beat is None:
            return False
        self._beat_ends = self.app.now
        self.app.controls.guard()
        return True

    # What a person can do.

    def _respond(self, action: str) -> None:
        self.app.controls.guard()
        self._act(action)

    def _tap_card(self, card: int) -> None:
        view, name = self._view, NAMES[card]
        if name not in self._actions(view):
            duty = dict(view.barred).get(card, "lesson")
            led = view.plays[0][1] if view.plays else card
            self._say(phrase(f"duty.{duty}", suit=suit_phrase(led >> 3)))
            self.app.sound("refuse")
        elif self.app.settings.confirm and self._chosen != card:
            self._chosen = card
            self._say(phrase("tap_again"))
        else:
            self._respond(name)

    def _say(self, message: Phrase) -> None:
        self._message = message
        self.app.host.announce(self.app.words.say(message))
        self.app.refresh()

    def _ask_coach(self) -> None:
        assert self._question
        budget, view = Budget(self.sitting.budget().work), self._view
        think = hints.pair_hint if self._question.about_pair else hints.hint
        self.job = Job(think(view, budget), self._show_hint, self._hurried(budget))
        self._message = phrase("hint.thinking")
        self.sitting.assisted = True
        self._save()

    def _show_hint(self, hint: Hint) -> None:
        self._hint = hint
        self._say(hint.reason)

    def _undo(self) -> None:
        self.app.controls.guard()
        self.sitting.undo()
        self._changed()

    def _play_out(self) -> None:
        self.sitting.play_out()
        self._changed()

    def _actions(self, view: View) -> tuple[str, ...]:
        if scripted := self.sitting.scripted_action:
            return (scripted,)
        if self._question and self._question.about_pair:
            return (act.PAIR, NO_PAIR) if view.may_declare else (NO_PAIR,)
        return view.legal

    def lay_out(self, scene: Scene) -> None:
        view, words = self._view, scene.words
        beat = self._beat or (self._beats[0] if self._beats else None)
        picture = TablePicture(scene, view, beat.kind if beat else "", self._near, self._names)
        layout = picture.layout
        if self.is_asking and self._question:
            picture.draw()
            self._prompt(picture, self._question)
        else:
            picture.hand(set(), None)
            picture.draw()
            table_prompts.note(
                scene, layout.note, table_news.headline(words, self._names, beat) if beat else ""
            )
        self._tools(scene, picture)
        widgets.button(
            scene, layout.menu, Button("pause", words("pause"), self.back, widgets.QUIET, "☰")
        )

    def _prompt(self, picture: TablePicture, question: Question) -> None:
        scene, view, hint, script = picture.scene, picture.view, self._hint, self.sitting.script
        scripted = self.sitting.scripted_action
        offer = Offer(
            actions=self._actions(view),
            about_pair=question.about_pair,
            advised=hint.action if hint else scripted,
            chances=hint.chances if hint else {},
            chosen=self._chosen,
            answer=self._respond,
            tap_card=self._tap_card,
        )
        message = self._message or (script.note(view, scripted) if script and scripted else None)
        said = scene.words.say(message) if message else ""
        if view.phase != PLAY or question.about_pair:
            picture.hand(set(), None)
            table_prompts.panel(picture, offer, said)
            return
        table_prompts.cards(picture, offer)
        has_button = act.REVEAL in offer.actions
        if not has_button and not script and is_settled(view):
            has_button = True
            finish = Button(
                "play-out", scene.words("play_out"), self._play_out, widgets.LIGHT, guarded=True
            )
            widgets.button(scene, picture.layout.action, finish, 15)
        if not said and offer.actions == (act.REVEAL,):
            said = scene.words("duty.call")
        place = picture.layout.note_beside_action if has_button else picture.layout.note
        table_prompts.note(scene, place, said)

    def _tools(self, scene: Scene, picture: TablePicture) -> None:
        """A tool that cannot be used just now stays in its place, faded."""
        app, sitting, view, words = self.app, self.sitting, picture.view, scene.words
        asking, tools = self.is_asking, []

        def look_back() -> None:
            app.open(LastTrick(app, view, sitting.players))

        if app.settings.coach and sitting.script is None:
            if len(sitting.people) == 1:
                can_undo = asking and sitting.undo_point() is not None
                tools.append((can_undo, "undo", self._undo, "↶", "u"))
            can_hint = asking and len(self._actions(view)) > 1 and self.job is None
            tools.append((can_hint, "hint", self._ask_coach, "☀", "h"))
        tools.append((asking and bool(view.tricks), "last-trick", look_back, "❐", "l"))
        area = picture.layout.tools
        cells = area.columns(3, (area.w - 3 * widgets.TOUCH) / 2)[-len(tools) :]
        for cell, (offered, name, do, sign, key) in zip(cells, tools, strict=True):
            if offered:
                label = words(f"tool.{name}")
                widgets.button(
                    scene, cell, Button(name, label, do, widgets.QUIET, sign, False, key)
                )
            else:
                scene.text(sign, cell, 24, palette.TEAL, read=False)
