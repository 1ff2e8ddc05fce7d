"""The referee, which runs a game: it takes moves, deals, saves, and has the bots think.

It has no screen and no clock. A request from a seat or a bot's answer wakes it. It then saves,
tells each client what that seat may know, and sets the next bot thinking.
"""

from collections.abc import Callable, Iterable
from functools import partial

from game.engine.actions import Action
from game.engine.dealing import CardSource
from game.engine.record import write_record
from game.engine.seats import Seat
from game.engine.view import view_of
from game.store.store import ChangedElsewhereError
from game.table.games.game import Game
from game.table.link import Command, Request, Update, Viewpoint
from game.table.scheduler import Job, Scheduler
from game.table.stores import GameStore


class Client:
    """The referee's end of a link: one screen, and the seats of the people who share it."""

    def __init__(self, seats: Iterable[Seat], deliver: Callable[[Update], object]) -> None:
        self.seats, self.deliver = sorted(seats), deliver
        self.told: Update | None = None
        self.reset_viewpoint()

    def reset_viewpoint(self) -> None:
        """On a shared device, no cards show until someone asks for their own."""
        self.viewpoint = Viewpoint(self.seats[0], private=len(self.seats) == 1)


class Referee:
    def __init__(
        self,
        game: Game,
        cards: CardSource | None,
        store: GameStore | None,
        scheduler: Scheduler,
        log: Callable[[str], object] | None = None,
    ) -> None:
        """With no `cards` the game ends with the hand in play, and with no `store` it is not saved.

        `log` is given the hand's record after each change, for the report of a crash.
        """
        self.game, self._cards, self._store, self._scheduler = game, cards, store, scheduler
        self._log = log
        self._clients: list[Client] = []
        self._state = 0
        self._thinking: Job[Action] | None = None
        self._has_ended = False
        self.is_displaced = False  # another tab has saved over this game, so it waits
        self._changed()

    def close(self) -> None:
        """Stop the bots. The game is already saved."""
        if self._thinking:
            self._thinking.cancel()

    # For screens.

    def connect(self, seats: Iterable[Seat], deliver: Callable[[Update], object]) -> Client:
        client = Client(seats, deliver)
        if not set(client.seats) <= set(self.game.people):
            raise ValueError("a link is for people's seats alone")
        self._clients.append(client)
        self._tell(client)
        return client

    def handle(self, client: Client, request: Request) -> None:
        """A request that is stale or not allowed changes nothing. Each gets an update in reply."""
        client.told = None
        if isinstance(request.body, Viewpoint):
            if request.body.seat in client.seats:
                client.viewpoint = request.body
        elif request.state == self._state and not (self.is_displaced or self._has_ended):
            if isinstance(request.body, Command):
                self._obey(client, request.body)
            elif request.body in self._choices(client):
                self._apply(client.viewpoint.seat, request.body)
        self._tell(client)

    # For two tabs with one profile.

    def notice_other_tabs(self) -> None:
        if self._store and not self._has_ended and self._store.is_changed_elsewhere():
            self._displace()

    def keep_this_game(self) -> None:
        """Set the other tab's game aside, and play on."""
        if self._store:
            self._store.set_aside()
        self.is_displaced = False
        self._changed()

    def _displace(self) -> None:
        self.is_displaced = True
        self.close()

    # Obeying.

    def _apply(self, seat: Seat, action: Action) -> None:
        self.game.hand.apply(seat, action)
        self._changed(is_public=action.seen_by_others is not None)
        if self.game.skip_ahead():
            self._changed(is_public=True)

    def _obey(self, client: Client, command: Command) -> None:
        """What a client may ask for is what its update says."""
        game, update = self.game, self._update_for(client)
        match command:
            case Command.HINT if update.choices and game.hint_work:
                game.assisted = True
            case Command.UNDO if update.can_undo:
                game.undo()
            case Command.PLAY_OUT if update.can_play_out:
                game.hand.play_out()
            case Command.CONTINUE if update.record:
                self._deal_or_end()
            case _:
                return
        self._changed(is_public=command is not Command.HINT)

    def _deal_or_end(self) -> None:
        setup = self.game.next_setup()
        if setup and self._cards:
            self.game.start_next(self._cards.deal(setup))
        else:
            self._has_ended = True
        for client in self._clients:
            client.reset_viewpoint()

    # After each change.

    def _changed(self, is_public: bool = False) -> None:
        """Only a change that everyone can see makes earlier requests stale."""
        if is_public:
            self._state += 1
        self.close()
        self._save()
        if self._log:
            self._log(write_record(self.game.hand))
        for client in self._clients:
            self._tell(client)
        if not self.is_displaced:
            self._start_thinking()

    def _save(self) -> None:
        try:
            if self._store and self._has_ended:
                self._store.finish(self.game)
            elif self._store:
                self._store.save(self.game)
        except ChangedElsewhereError:
            self._displace()

    def _start_thinking(self) -> None:
        game = self.game
        for seat in game.hand.pending_seats:
            if seat not in game.people:
                thinking = game.think(view_of(game.hand, seat))
                self._thinking = self._scheduler.start(thinking, partial(self._apply, seat))
                return

    def _tell(self, client: Client) -> None:
        """Only of what has changed for it, since a message with no news would hint at a secret."""
        update = self._update_for(client)
        if update != client.told:
            client.told = update
            client.deliver(update)

    def _update_for(self, client: Client) -> Update:
        game, hand = self.game, self.game.hand
        view, choices = view_of(hand, *client.viewpoint), self._choices(client)
        return Update(
            state=self._state,
            game=game.info(),
            view=view,
            waiting_for=self._waiting_for(client),
            choices=choices,
            can_undo=bool(choices) and game.undo_point() is not None,
            record=write_record(hand) if hand.outcome else "",
            has_ended=self._has_ended,
            can_play_out=bool(choices) and game.can_play_out(view),
        )

    def _waiting_for(self, client: Client) -> Seat | None:
        """People who share a screen answer one at a time, though several may be pending."""
        return next((seat for seat in self.game.hand.pending_seats if seat in client.seats), None)

    def _choices(self, client: Client) -> tuple[Action, ...]:
        seat, private = client.viewpoint
        return self.game.choices(seat) if private and seat is self._waiting_for(client) else ()
