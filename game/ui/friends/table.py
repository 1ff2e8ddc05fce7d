"""The table among friends: it waits for nobody, and shows who is away and what is said."""

from collections.abc import Callable
from functools import partial
from typing import Final

from game.engine.actions import NO_PAIR, PAIR, Action
from game.engine.scoring import match_winner
from game.engine.seats import SEATS
from game.online.session import DealCheck, Presence, Problem, Session
from game.store.players import people_among
from game.store.settings import HasSettings
from game.store.statistics import Statistics
from game.table.link import Command, Update
from game.table.scheduler import Scheduler
from game.ui.friends.talk import Mute, Talk
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Shell, earliest
from game.ui.kit.widgets import Button
from game.ui.table.asking import prompts
from game.ui.table.drawing.picture import TablePicture
from game.ui.table.results.match_over import MatchOver, MatchRoutes
from game.ui.table.results.summary import HandSummary
from game.ui.table.screen import TableRoutes, TableScreen, Tool
from game.words import phrase

# Everyone who might hold the pair takes just this long to say that they do not declare it.
PAIR_SECONDS: Final = 4.0
_MOST_STEPS_BEHIND: Final = 30  # more than a round of moves, so a bot has been standing in
_CHECK_INKS: Final = {DealCheck.FAIR: theme.GREEN, DealCheck.FAILED: theme.MADDER}


class OnlineTable(TableScreen):
    def __init__(
        self,
        shell: Shell,
        session: Session,
        profile: HasSettings,
        scheduler: Scheduler,
        routes: TableRoutes,
        give_up: Callable[[], object],
        totals: Callable[[], Statistics],
    ) -> None:
        self._totals = totals
        summary = routes.summary._replace(note=self._deal_check)
        super().__init__(shell, session.link, profile, scheduler, routes._replace(summary=summary))
        self._session, self._give_up, self._mute = session, give_up, Mute()
        self._summed_up = self._told_of = ""  # hands' ids
        self._pair_answer: tuple[Action, float] | None = None  # with when it is sent

    @property
    def is_match_over(self) -> bool:
        """As the host last told, which the table may not have shown yet."""
        self._receive()
        view = (self._playback.latest or self._step.update).view
        return match_winner(view.rules, view.score) is not None

    @property
    def _holds_beats(self) -> bool:
        """The others play on, whatever lies over this table. Only a result waits to be read."""
        return not self.is_on_top and self.beat is None and self.view.outcome is not None

    def update(self) -> float | None:
        self._receive()
        self._playback.catch_up(_MOST_STEPS_BEHIND)
        self._notice_next_hand()
        self._hear()
        return earliest(super().update(), self._answer_pair_when_due())

    def _notice_next_hand(self) -> None:
        latest, shown = self._playback.latest, self._step.update
        if not self._holds_beats or not latest or latest.game.hand_id == shown.game.hand_id:
            return
        if isinstance(self.shell.screen, MatchOver):
            self.shell.close()
        elif self._told_of != latest.game.hand_id:
            self._told_of = latest.game.hand_id
            self.shell.toast(self.shell.words("online.next_hand"))

    def _come_to_rest(self, update: Update) -> None:
        shell = self.shell
        if update.view.outcome is None:
            super()._come_to_rest(update)
        elif self.is_on_top and update.has_ended:
            shell.open(OnlineMatchOver(shell, update, self._session, self._give_up, self._totals))
        elif self.is_on_top and self._summed_up != update.game.hand_id:
            self._summed_up = update.game.hand_id
            shell.open(HandSummary(shell, update, self._move_on, self._routes.summary))

    def _deal_check(self, update: Update) -> tuple[str, theme.Colour]:
        check = self._session.deal_check(update.game.hand_id)
        return self.shell.words(f"check.{check}"), _CHECK_INKS.get(check, theme.FADED)

    # The pair.

    def _ask(self, update: Update) -> None:
        super()._ask(update)
        if self._question and NO_PAIR in update.choices:
            holds_it = PAIR in update.choices
            self._pair_answer = update.choices[0], self.shell.now + PAIR_SECONDS
            self._question.say(
                phrase("online.pair", effect=prompts.pair_question(update.view))
                if holds_it
                else phrase("online.no_pair")
            )

    def _answer(self, body: Action | Command) -> None:
        if body is NO_PAIR and self._pair_answer:
            self._pair_answer = NO_PAIR, self._pair_answer[1]
            self._awaits_reply = True  # so that it is not asked again meanwhile
            self._drop_question()
        else:
            self._pair_answer = None
            super()._answer(body)

    def _answer_pair_when_due(self) -> float | None:
        if self._pair_answer and NO_PAIR not in self._step.update.choices:
            self._pair_answer = None
        if self._pair_answer is None:
            return None
        answer, due = self._pair_answer
        if self.shell.now < due:
            return due
        self._pair_answer = None
        self._drop_question()
        self._send(answer)
        self.shell.refresh()
        return self.shell.now

    # The other players.

    def _hear(self) -> None:
        for seat, remark in self._session.heard():
            if seat is self.view.seat or not self._mute.is_on:
                said = self.shell.words(f"remark.{remark}")
                self._remarks.add(seat, self._names.seat(seat), said)

    def _tool_list(self) -> list[Tool]:
        talk = partial(self.shell.open, Talk(self.shell, self._session.say, self._mute))
        return [Tool("talk", talk, "❝", "t"), *super()._tool_list()]

    def _lay_out_waiting(self, picture: TablePicture) -> None:
        scene, layout = picture.scene, picture.layout
        said, remedy = self._holdup()
        if not said or (self.beat and not remedy):
            super()._lay_out_waiting(picture)
            return
        picture.hand()
        picture.standing_bid()
        prompts.note(scene, layout.note_beside_action if remedy else layout.note, said)
        if remedy:
            widgets.button(scene, layout.action, remedy, 15)

    def _holdup(self) -> tuple[str, Button | None]:
        """Why nothing is happening, and what can be done about it."""
        words, session, status = self.shell.words, self._session, self._session.status
        if not status.is_connected:
            return words("online.offline"), None
        if status.host is not None and status.presence[status.host] is not Presence.HERE:
            said = words("online.host_away", name=self._names.seat(status.host))
            carry_on = Button("carry-on", words("online.carry_on"), session.carry_on, widgets.LIGHT)
            return said, carry_on if status.presence[status.host] is Presence.LONG_AWAY else None
        for presence in (Presence.LONG_AWAY, Presence.AWAY):
            if presence in status.presence:
                seat = SEATS[status.presence.index(presence)]
                stand_in = partial(session.stand_in, seat)
                button = Button("stand-in", words("online.stand_in"), stand_in, widgets.LIGHT)
                said = words("online.away", name=self._names.seat(seat))
                return said, button if presence is Presence.LONG_AWAY else None
        if self._pair_answer:
            return words("online.pair_wait"), None
        return words("online.not_ready") if self._is_between_hands else "", None

    @property
    def _is_between_hands(self) -> bool:
        return self.is_on_top and self._summed_up == self._step.update.game.hand_id

    def _lay_out_over(self, picture: TablePicture) -> None:
        scene, status = picture.scene, self._session.status
        for seat in people_among(status.players):
            plate = picture.moment.face(seat)
            if status.is_connected and (presence := status.presence[seat]) is not Presence.HERE:
                key = "presence.stood_in" if presence is Presence.STOOD_IN else "presence.away"
                _tag(scene, scene.words(key), plate.cx, plate.cy, 12, theme.CORAL)
        if self._question and not status.is_connected:
            top = picture.layout.race
            _tag(scene, scene.words("online.offline"), top.cx, top.bottom + 10, 13, theme.CORAL)


def _tag(scene: Scene, words: str, x: float, y: float, size: float, fill: theme.Colour) -> None:
    """A line on a slip of its own, kept on the screen."""
    width = scene.width_of(words, size) + size + 4
    x = max(width / 2 + 4, min(scene.whole.w - width / 2 - 4, x))
    slip = Area.around(x, y, width, size * 1.7)
    scene.box(slip, fill, size)
    scene.text(words, slip, size, theme.INK)


class OnlineMatchOver(MatchOver):
    """It lies over the table, which goes on as soon as anyone asks for a rematch."""

    is_overlay = True

    def __init__(
        self,
        shell: Shell,
        update: Update,
        session: Session,
        give_up: Callable[[], object],
        totals: Callable[[], Statistics],
    ) -> None:
        super().__init__(shell, update, MatchRoutes(self._ask_for_rematch, totals))
        self._session, self._give_up = session, give_up

    def back(self) -> None:
        self._give_up()

    def _ask_for_rematch(self) -> None:
        status = self._session.status
        if status.problem is Problem.FINISHED:
            self.shell.toast(self.shell.words("problem.finished"))
            return
        if status.host is not None and status.presence[status.host] is Presence.LONG_AWAY:
            self._session.carry_on()
        self._session.rematch()
        self.shell.toast(self.shell.words("online.rematch"))
