"""The table among friends: it waits for nobody, and shows who is away and what is said."""

from collections.abc import Callable
from functools import partial
from typing import Final

from game.engine.actions import NO_PAIR, PAIR, Action
from game.engine.phases import Phase
from game.online.session import Presence, Remedy, Session, Status
from game.store.players import people_among
from game.store.scoresheet import Scoresheet
from game.store.settings import HasSettings
from game.store.statistics import Statistics
from game.table.link import Command, Update
from game.table.scheduler import Scheduler
from game.ui.friends.spoilt import SpoiltHand
from game.ui.friends.talk import Mute, Talk
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Shell, earliest
from game.ui.kit.widgets import Button
from game.ui.parts.naming import player_name
from game.ui.table.asking import prompts
from game.ui.table.drawing.picture import TablePicture
from game.ui.table.pacing.cues import cue
from game.ui.table.results.match_over import MatchOver, MatchRoutes
from game.ui.table.results.summary import HandSummary
from game.ui.table.screen import TableRoutes, TableScreen, Tool
from game.words import phrase

# Everyone who might hold the pair takes just this long to say that they do not declare it.
PAIR_SECONDS: Final = 4.0
_NEWS_SECONDS: Final = 6.0
_MOST_STEPS_BEHIND: Final = 30  # more than a round of moves, so a bot has been standing in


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
        self._summed_up: Update | None = None
        self._told_of = ""  # a hand's id
        self._told = Status("")
        self._pair_answer: tuple[Action, float] | None = None  # with when it is sent

    @property
    def _holds_beats(self) -> bool:
        """The others play on, whatever lies over this table. Only a result waits to be read."""
        return not self.is_on_top and self.beat is None and self.view.outcome is not None

    def update(self) -> float | None:
        self._receive()
        self._playback.catch_up(_MOST_STEPS_BEHIND)
        self._notice_next_hand()
        self._hear()
        self._tell_news(self._session.status)
        return earliest(super().update(), self._answer_pair_when_due())

    def _tell_news(self, status: Status) -> None:
        shell, told, self._told = self.shell, self._told, status
        if status.countdown is not None and told.countdown is None:
            shell.announce(self._warning())
            cue(shell, "turn")
        for seats in set(status.stand_ins) - set(told.stand_ins):
            name, holder = (player_name(shell.words, status.players, seat) for seat in seats)
            shell.toast(shell.words("online.stood_in", name=name, holder=holder), _NEWS_SECONDS)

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
        elif self.is_on_top and self._summed_up != update:
            self._summed_up = update
            if spoilt := self._session.spoilt(update.game.hand_id):
                shell.open(SpoiltHand(shell, update, spoilt, self._move_on, self.leave))
            else:
                shell.open(HandSummary(shell, update, self._move_on, self._routes.summary))

    def _deal_check(self, update: Update) -> tuple[str, theme.Colour]:
        if self._session.is_checked(update.game.hand_id):
            return self.shell.words("check.fair"), theme.GREEN
        return self.shell.words("check.unchecked"), theme.FADED

    def skip(self) -> None:
        self._session.touch()
        super().skip()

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
        if self.view.outcome and not self.is_on_top:
            said = ""  # the result lies over it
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
        if holdup := status.holdup:
            names = ", ".join(map(self._names.seat, holdup.seats))
            said = words("online.waiting", name=names) if names else words("online.alone")
            return said, self._remedy(holdup.remedy) if holdup.remedy else None
        if status.is_automatic and not self._is_between_hands:
            back = Button("take-over", words("online.take_over"), session.touch, widgets.PRIMARY)
            return words("online.automatic"), back
        if not self.view.is_private and not self.view.outcome:
            return words("online.watching"), None
        if self.view.phase is Phase.OVER and not self.view.outcome:
            return words("check.waiting"), None
        if self._pair_answer:
            return words("online.pair_wait"), None
        return words("online.not_ready") if self._is_between_hands else "", None

    def _remedy(self, remedy: Remedy) -> Button:
        label, apply = self.shell.words(f"online.{remedy}"), partial(self._session.apply, remedy)
        return Button(remedy, label, apply, widgets.LIGHT)

    @property
    def _is_between_hands(self) -> bool:
        return self.is_on_top and self._summed_up == self._step.update

    def _lay_out_over(self, picture: TablePicture) -> None:
        scene, status = picture.scene, self._session.status
        for seat in people_among(status.players):
            plate = picture.moment.face(seat)
            if status.is_connected and (presence := status.presence[seat]) is not Presence.HERE:
                key = "presence.stood_in" if presence is Presence.STOOD_IN else "presence.away"
                _tag(scene, scene.words(key), plate.cx, plate.cy, 12, theme.CORAL)
        if self._question and (warning := self._warning()):
            top = picture.layout.race
            _tag(scene, warning, top.cx, top.bottom + 10, 13, theme.CORAL)

    def _warning(self) -> str:
        """For a person whose turn it is."""
        words, status = self.shell.words, self._session.status
        if not status.is_connected:
            return words("online.offline")
        return "" if status.countdown is None else words("online.countdown", n=status.countdown)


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
        self._lines = tuple(session.scoresheet())

    def back(self) -> None:
        self._give_up()

    def _find_scoresheet(self) -> Scoresheet:
        """From the room's log, which also has the hands that were thrown in."""
        return Scoresheet("", lines=self._lines)

    def _ask_for_rematch(self) -> None:
        self._session.rematch()
        self.shell.toast(self.shell.words("online.rematch"))
