"""The referee owns a game: its hand, its seed, its bots and its saving.

It has no screen and no clock. A request from a seat or a bot's answer wakes it. It then saves,
tells each connection what that seat may know, and sets the next bot thinking.
"""

from collections.abc import Callable, Iterable
from functools import partial

from game.engine.actions import Action
from game.engine.outlook import is_settled
from game.engine.record import write_record
from game.engine.seats import Seat
from game.engine.view import view_of
from game.store.profile import Profile
from game.store.store import ChangedElsewhereError
from game.table.games.game import Game
from game.table.link import Command, Look, Request, Update
from game.table.scheduler import Job, Scheduler


class Connection:
    """The referee's end of a link."""

    def __init__(self, seats: Iterable[Seat], deliver: Callable[[Update], object]) -> None:
        self.seats, self.deliver = sorted(seats), deliver
        self.told: Update | None = None
        self.look_afresh()

    def look_afresh(self) -> None:
        """On a shared device, no cards show until someone asks for their own."""
        self.look = Look(self.seats[0], private=len(self.seats) == 1)


class Referee:
    def __init__(
        self,
        game: Game,
        profile: Profile,
        scheduler: Scheduler,
        log: Callable[[str], object] | None = None,
    ) -> None:
        """`log` is given the hand's record after each change, for the report of a crash."""
        self.game, self._profile, self._scheduler = game, profile, scheduler
        self._log = log
        self._connections: list[Connection] = []
        self._state = 0
        self._thinking: Job[Action] | None = None
        self._has_ended = False
        self.is_displaced = False  # another tab has saved over this game, so it waits
        self._changed()

    def connect(self, seats: Iterable[Seat], deliver: Callable[[Update], object]) -> Connection:
        connection = Connection(seats, deliver)
        if not set(connection.seats) <= set(self.game.people):
            raise ValueError("a link is for people's seats alone")
        self._connections.append(connection)
        self._tell(connection)
        return connection

    def handle(self, connection: Connection, request: Request) -> None:
        """A request that is stale or not allowed changes nothing. Each gets an update in reply."""
        connection.told = None
        if isinstance(request.body, Look):
            if request.body.seat in connection.seats:
                connection.look = request.body
        elif request.state == self._state and not (self.is_displaced or self._has_ended):
            if isinstance(request.body, Command):
                self._obey(connection, request.body)
            elif request.body in self._choices(connection):
                self._move(connection.look.seat, request.body)
        self._tell(connection)

    def close(self) -> None:
        """Stop the bots. The game is already saved."""
        if self._thinking:
            self._thinking.cancel()

    def notice_other_tabs(self) -> None:
        if not self._has_ended and self._profile.store.changed_elsewhere(self.game.kind):
            self._displace()

    def keep_this_game(self) -> None:
        """Set the other tab's game aside, and play on."""
        self._profile.store.set_aside(self.game.kind)
        self.is_displaced = False
        self._changed()

    def _choices(self, connection: Connection) -> tuple[Action, ...]:
        pending = self.game.hand.pending
        is_theirs = pending is not None and connection.look == Look(pending.seat, private=True)
        return self.game.choices() if is_theirs else ()

    def _obey(self, connection: Connection, command: Command) -> None:
        game, is_their_turn = self.game, bool(self._choices(connection))
        match command:
            case Command.HINT if is_their_turn and game.hint_work:
                game.assisted = True
            case Command.UNDO if is_their_turn and game.undo_point() is not None:
                game.undo()
                self._state += 1
            case Command.PLAY_OUT if is_their_turn and self._may_play_out(connection):
                game.hand.play_out()
                self._state += 1
            case Command.CONTINUE if game.hand.outcome:
                self._has_ended = not game.move_on()
                self._state += 1
                for each in self._connections:
                    each.look_afresh()
            case _:
                return
        self._changed()

    def _may_play_out(self, connection: Connection) -> bool:
        return self.game.has_play_out and is_settled(view_of(self.game.hand, connection.look.seat))

    def _move(self, seat: Seat, action: Action) -> None:
        self._apply(seat, action)
        self._state += action.seen_by_others is not None
        self._changed()
        if self.game.skip_ahead():
            self._state += 1
            self._changed()

    def _apply(self, seat: Seat, action: Action) -> None:
        self.game.hand.apply(seat, action)

    def _is_for_bot(self, seat: Seat) -> bool:
        return seat not in self.game.people

    def _changed(self) -> None:
        self.close()
        self._save()
        if self._log:
            self._log(write_record(self.game.hand))
        for connection in self._connections:
            self._tell(connection)
        game, pending = self.game, self.game.hand.pending
        if pending and self._is_for_bot(pending.seat) and not self.is_displaced:
            self._thinking = self._scheduler.start(
                game.think(view_of(game.hand, pending.seat)), partial(self._move, pending.seat)
            )

    def _save(self) -> None:
        """The one place where a game is stored and a finished hand is counted."""
        game = self.game
        if not game.is_saved:
            return
        try:
            if self._has_ended and game.is_spent:
                self._profile.discard_game(game.kind)
            else:
                self._profile.save_game(game.to_saved())
        except ChangedElsewhereError:
            self._displace()
            return
        if game.is_counted and game.hand.outcome and not self._has_ended:
            self._profile.count_hand(game.finished_hand())

    def _displace(self) -> None:
        self.is_displaced = True
        self.close()

    def _tell(self, connection: Connection) -> None:
        """Only of what has changed for it, since a message with no news would hint at a secret."""
        update = self._update_for(connection)
        if update != connection.told:
            connection.told = update
            connection.deliver(update)

    def _update_for(self, connection: Connection) -> Update:
        game, hand = self.game, self.game.hand
        pending, choices = hand.pending, self._choices(connection)
        return Update(
            state=self._state,
            game=game.info(),
            view=view_of(hand, *connection.look),
            waiting_for=pending.seat if pending and pending.seat in connection.seats else None,
            choices=choices,
            can_undo=bool(choices) and game.undo_point() is not None,
            record=write_record(hand) if hand.outcome else "",
            has_ended=self._has_ended,
            can_play_out=bool(choices) and self._may_play_out(connection),
        )
