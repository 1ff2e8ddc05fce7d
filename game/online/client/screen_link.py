"""The link that the table's screen holds: one seat's view of the room's hands, as updates."""

from collections.abc import Callable

from game.engine.actions import Action
from game.engine.hand import Hand
from game.engine.phases import Phase
from game.engine.scoring import Outcome, Result
from game.engine.seats import Seat
from game.engine.view import View, view_of
from game.online.client.table import Table
from game.online.deal.moves import CLAIM, Claim, can_claim
from game.online.deal.seat_hand import SeatHand
from game.online.room.state import Room, hand_in
from game.store.players import Players
from game.store.saves import GameKind
from game.table.link import Command, GameInfo, Request, Update

_MOST_SHOWN = 8  # of the moves that come at once, as after a reload


class ScreenLink:
    def __init__(
        self, choose: Callable[[Action | Claim, int], object], move_on: Callable[[], object]
    ):
        """`choose` is also given the number of turns that the person had seen."""
        self._choose, self._move_on = choose, move_on
        self._updates: list[Update] = []
        self.latest: Update | None = None
        self._held: SeatHand | None = None
        self._position: object = None

    def send(self, request: Request) -> None:
        """Each request gets an update in reply."""
        if not self.latest:
            return
        before = self.latest
        if isinstance(request.body, Action):
            self._choose(request.body, request.state)
        elif request.body is Command.PLAY_OUT:
            self._choose(CLAIM, request.state)
        elif request.body is Command.CONTINUE and self.latest.view.outcome:
            self._move_on()
        if self.latest is before:
            self._updates.append(before)

    def receive(self) -> list[Update]:
        updates, self._updates = self._updates, []
        return updates

    def clear(self) -> None:
        self._updates, self.latest, self._held = [], None, None

    def follow(self, table: Table, own_seat: Seat | None) -> None:
        """The hand in play. Its result is held back until the cards have been opened."""
        held, public, participant = self._held, table.public, table.participant
        seat = table.own_seat if participant else own_seat
        seat = Seat.SOUTH if seat is None else seat
        if held is None or held.public is not public or held.seat is not seat:
            held = self._held = SeatHand(public, seat, participant.seed if participant else None)
        position = held, len(public.moves), public.is_dealt, table.is_asking, own_seat
        if position == self._position:
            return
        self._position = position
        info = _info(table.room.players, public.pack.id, table.setup.number, own_seat)
        try:
            while True:
                is_recent = len(public.moves) - held.moves_taken <= _MOST_SHOWN
                if is_recent and held.is_dealt and not held.hand.awaits_trump:
                    self._show_play(held, info, table)
                if not held.advance():
                    return
        except ValueError:
            return  # somebody has cheated, and the hand is about to be stopped

    def _show_play(self, held: SeatHand, info: GameInfo, table: Table) -> None:
        view = view_of(held.hand, held.seat, private=table.participant is not None)
        view = view._replace(outcome=None, score=held.hand.score_before)
        is_asked = table.is_asking and held.moves_taken == len(held.public.moves)
        self._deliver(info, view, view.legal if is_asked else ())

    def show_ending(self, room: Room, own_seat: Seat | None, is_leaving_match: bool) -> None:
        """The room's last hand, which is over."""
        ending, shown = room.ending, self.latest
        assert ending
        if shown and self._position == (ending, is_leaving_match):
            return
        self._position = ending, is_leaving_match
        info = _info(room.players, ending.plan.id, ending.number, own_seat)
        seat = Seat.SOUTH if own_seat is None else own_seat
        is_same_hand = shown is not None and shown.game.hand_id == info.hand_id
        if shown and is_same_hand:
            info = shown.game  # with those who played it, whoever has come or gone since
        if ending.record:
            view = view_of(hand_in(ending.record), seat)
        else:
            blank = view_of(Hand(room.rules, room.match.dealer, None), seat, private=False)
            view = (shown.view if shown and is_same_hand else blank)._replace(
                phase=Phase.OVER,
                to_act=None,
                legal=(),
                score=room.match.score,
                outcome=Outcome(Result.ANNULLED),
            )
        self._deliver(info, view, (), ending.record, is_leaving_match)

    def _deliver(
        self,
        info: GameInfo,
        view: View,
        choices: tuple[Action, ...],
        record: str = "",
        has_ended: bool = False,
    ) -> None:
        waiting_for = view.seat if choices else None
        update = Update(len(view.turns), info, view, waiting_for, choices, False, record, has_ended)
        update = update._replace(can_play_out=bool(choices) and can_claim(view))
        if update != self.latest:
            self.latest = update
            self._updates.append(update)


def _info(players: Players, pack_id: bytes, number: int, seat: Seat | None) -> GameInfo:
    info = GameInfo(GameKind.ONLINE, players, pack_id.hex(), number, False, 0, False)
    return info._replace(is_watching=seat is None)
