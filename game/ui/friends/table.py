"""The table among friends: it waits for nobody, and shows who is away and what is said."""

from collections.abc import Callable
from functools import partial
from typing import Final

from game.engine.actions import NO_PAIR, PAIR, Action
from game.engine.phases import Phase
from game.engine.scoring import match_winner
from game.online.session import Presence, Status
from game.store.players import people_among
from game.store.settings import HasSettings
from game.store.statistics import Statistics
from game.table.link import Command, Update
from game.table.scheduler import Scheduler
from game.ui.friends.company import Claims, guest_name, remedy_button, tag, waiting_for
from game.ui.friends.results import OnlineMatchOver, OnlineSummary
from game.ui.friends.spoilt import SpoiltHand
from game.ui.friends.talk import Talk
from game.ui.kit import theme, widgets
from game.ui.kit.screen import Shell, earliest
from game.ui.kit.widgets import TOUCH, Button
from game.ui.parts.naming import player_name
from game.ui.table.asking import prompts
from game.ui.table.drawing.picture import TablePicture
from game.ui.table.pacing import news
from game.ui.table.pacing.cues import cue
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
        talk: Talk,
        claims: Claims,
        profile: HasSettings,
        scheduler: Scheduler,
        routes: TableRoutes,
        totals: Callable[[], Statistics],
    ) -> None:
        self._session, self._talk, self._claims, self._totals = talk.session, talk, claims, totals
        routes = routes._replace(summary=routes.summary._replace(note=self._deal_check))
        super().__init__(shell, talk.session.link, profile, scheduler, routes)
        self._first_update = self._step.update
        self._summed_up: Update | None = None
        self._told_of = ""  # a hand's id
        self._told = Status("")
        self._pair_answer: tuple[Action, float] | None = None  # with when it is sent

    @property
    def _holds_beats(self) -> bool:
        """The others play on, whatever lies over this table. Only a result waits to be read."""
        return not self.is_on_top and self.beat is None and self.view.outcome is not None

    @property
    def _has_count(self) -> bool:
        return super()._has_count and self._session.status.choices.has_count

    def update(self) -> float | None:
        self._receive()
        self._playback.catch_up(_MOST_STEPS_BEHIND)
        self._notice_next_hand()
        self._tell_news(self._session.status)
        heard = self._talk.hear(None if self.view.outcome else self._remarks.add)
        return earliest(heard, super().update(), self._answer_pair_when_due())

    def _tell_news(self, status: Status) -> None:
        shell, told, self._told = self.shell, self._told, status
        if status.countdown is not None and told.countdown is None:
            shell.announce(self._warning())
            cue(shell, "turn")
        if status.has_started and not told.has_started and told.code and self.view.outcome:
            shell.toast(shell.words("online.next_match"), _NEWS_SECONDS)
        if status.is_open and len(status.guests) == 1 and len(told.guests) != 1:
            shell.toast(shell.words("online.only_bots"), _NEWS_SECONDS)
        if not status.is_open and told.guests:
            for guest in status.guests:
                if all(guest.key != each.key for each in told.guests):
                    shell.toast(shell.words("online.arrived", name=guest_name(shell.words, guest)))
        for seats in set(status.stand_ins) - set(told.stand_ins):
            name, holder = (player_name(shell.words, status.players, seat) for seat in seats)
            shell.toast(shell.words("online.stood_in", name=name, holder=holder), _NEWS_SECONDS)

    def _notice_next_hand(self) -> None:
        latest, shown = self._playback.latest, self._step.update
        if not self._holds_beats or not latest or latest.game.hand_id == shown.game.hand_id:
            return
        if self._told_of != latest.game.hand_id:
            self._told_of = latest.game.hand_id
            self.shell.toast(self.shell.words("online.next_hand"))

    def _come_to_rest(self, update: Update) -> None:
        shell = self.shell
        if update.view.outcome is None:
            super()._come_to_rest(update)
        elif self.is_on_top and self._summed_up != update:
            self._summed_up = update
            if update.has_ended:
                shell.open(OnlineMatchOver(shell, update, self._talk, self._totals))
            elif self._has_come_between_hands(update):
                self._send(Command.CONTINUE)
            elif spoilt := self._session.spoilt(update.game.hand_id):
                shell.open(SpoiltHand(shell, update, spoilt, self._move_on, self.leave, self._talk))
            else:
                routes = self._routes.summary
                shell.open(OnlineSummary(shell, update, self._move_on, routes, self._talk))

    def _has_come_between_hands(self, update: Update) -> bool:
        """A newcomer is offered a seat, and not the result of a hand that they never saw."""
        is_first = update == self._first_update and update.game.is_watching
        return is_first and match_winner(update.view.rules, update.view.score) is None

    def _deal_check(self, update: Update) -> tuple[str, theme.Colour]:
        if self._session.is_checked(update.game.hand_id):
            return self.shell.words("check.fair"), theme.GREEN
        return self.shell.words("check.unchecked"), theme.FADED

    def skip(self) -> None:
        self._session.touch()
        super().skip()

    # The pair.

    def _ask(self, update: Update) -> None:
        # The question comes again with each other answer, and must keep its answer and its time.
        if self._pair_answer and self._pair_answer[0] is NO_PAIR and PAIR in update.choices:
            return
        super()._ask(update)
        if self._question and NO_PAIR in update.choices:
            holds_it = PAIR in update.choices
            first = update.choices[0], self.shell.now + PAIR_SECONDS
            self._pair_answer = self._pair_answer or first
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

    def _tool_list(self) -> list[Tool]:
        return [Tool("talk", self._talk.open_tray, "❝", "t"), *super()._tool_list()]

    def _lay_out_waiting(self, picture: TablePicture) -> None:
        scene, layout = picture.scene, picture.layout
        said, remedy = self._holdup()
        offers = self._offers_to_watcher()
        if self.view.outcome and not self.is_on_top:
            said = ""  # the result lies over it
        if not said or (self.beat and not remedy):
            super()._lay_out_waiting(picture)
        else:
            picture.hand()
            picture.standing_bid()
            prompts.note(scene, layout.note_beside_action if remedy else layout.note, said)
        if said and remedy:
            widgets.button(scene, layout.action, remedy, 15)
        if offers and self.is_on_top:
            row = layout.hand.centred(min(layout.hand.w, 220 * len(offers)), TOUCH + 8)
            for offer, cell in zip(offers, row.columns(len(offers), 4), strict=True):
                widgets.button(scene, cell, offer, 15, elide=True)

    def _offers_to_watcher(self) -> list[Button]:
        words, status, seating = self.shell.words, self._session.status, self._session.seating
        if status.seat is not None or not status.you or status.you.claims is not None:
            return []
        offers = []
        if status.can_sit:
            offers.append(Button("sit", words("online.sit"), seating.sit, widgets.PRIMARY))
        for guest in status.absent:
            assert guest.seat is not None
            label = words("claim.offer", name=guest_name(words, guest))
            claim = partial(seating.claim, guest.seat)
            offers.append(Button(f"seat:{guest.seat.title}", label, claim, widgets.LIGHT))
        return offers

    def _holdup(self) -> tuple[str, Button | None]:
        """Why nothing is happening, and what can be done about it."""
        words, session, status = self.shell.words, self._session, self._session.status
        if not status.is_connected:
            return words("online.offline"), None
        if asked := self._claims.own_line(words):
            return asked, None
        if holdup := status.holdup:
            remedy = remedy_button(words, session, holdup.remedy) if holdup.remedy else None
            return waiting_for(words, status, holdup.seats), remedy
        if status.is_automatic and not self._is_between_hands:
            back = Button("take-over", words("online.take_over"), session.touch, widgets.PRIMARY)
            return words("online.automatic"), back
        return self._usual_wait(), None

    def _usual_wait(self) -> str:
        words, status, view = self.shell.words, self._session.status, self.view
        if not view.is_private and not view.outcome and status.seat is not None:
            return words("online.watching")
        if view.phase is Phase.OVER and not view.outcome:
            return words("check.waiting")
        if self._pair_answer:
            return words("online.pair_wait")
        if self._is_between_hands:
            others = tuple(seat for seat in status.unready if seat is not status.seat)
            return waiting_for(words, status, others) if others else words("lobby.shuffling")
        if view.to_act is None or view.to_act is status.seat or news.warning(words, view):
            return ""
        is_person = view.to_act in people_among(status.players)
        return waiting_for(words, status, (view.to_act,)) if is_person else ""

    @property
    def _is_between_hands(self) -> bool:
        return self.is_on_top and self._summed_up == self._step.update

    def _lay_out_over(self, picture: TablePicture) -> None:
        scene, status = picture.scene, self._session.status
        for seat in people_among(status.players):
            plate = picture.moment.face(seat)
            if status.is_connected and (presence := status.presence[seat]) is not Presence.HERE:
                key = "presence.stood_in" if presence is Presence.STOOD_IN else "presence.away"
                tag(scene, scene.words(key), plate.cx, plate.y, 12, theme.CORAL)
        self._talk.draw_thrown(scene, picture.moment.face)
        with scene.raised(2):
            is_claimed = self._claims.lay_out(scene, picture.layout.notice)
        if self._question and (warning := self._warning()):
            top = picture.layout.notice if is_claimed else picture.layout.race
            tag(scene, warning, top.cx, top.bottom + 10, 13, theme.CORAL)

    def _warning(self) -> str:
        """For a person whose turn it is."""
        words, status = self.shell.words, self._session.status
        if not status.is_connected:
            return words("online.offline")
        return "" if status.countdown is None else words("online.countdown", n=status.countdown)
