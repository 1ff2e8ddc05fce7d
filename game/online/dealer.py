"""The host's run of hands: shuffle with the people's shares, deal, referee, open the secret."""

import asyncio
from collections.abc import Callable, Mapping
from functools import partial
from time import perf_counter
from typing import Final, NamedTuple

from game.engine.actions import Action
from game.engine.hand import Hand
from game.engine.record import read_record, write_record
from game.engine.seats import SEATS, Seat
from game.online import fair_deal
from game.online.clock import Clock
from game.online.device import Device
from game.online.messages import Opening, Shuffle, Table, Wish
from game.table.games.online import OnlineHand
from game.table.link import Update
from game.table.referee import Client, Referee

READY_WAIT: Final = 20.0  # seconds for the others, once one person is ready
SHARE_WAIT: Final = 12.0  # for a pledge or a share, from a device that is still heard
_STATES_PER_HAND: Final = 1000
_SLICE: Final = 0.004  # seconds of thinking, between chances for a frame or a message


class Deal(NamedTuple):
    """The host's secrets about the table's present shuffle."""

    secret: str
    is_due: bool  # to be dealt as soon as it is shuffled
    shares: tuple[str, ...] = ()
    record: str = ""  # once it is dealt
    no_pair: tuple[Seat, ...] = ()
    stood_in: frozenset[Seat] = frozenset()


class Company(NamedTuple):
    wishes: Mapping[Seat, Wish]  # the latest from each person
    playing: frozenset[Seat]  # people for whom no bot stands in
    here: frozenset[Seat]


def next_shuffle(table: Table, is_due: bool) -> tuple[Table, Deal]:
    """Each secret is new, so an opened one says nothing of the next."""
    secret, serial = fair_deal.new_secret(), table.shuffle.serial + 1 if table.shuffle else 0
    shuffle = fair_deal.shuffle_after(table.last, serial, secret)
    return table._replace(shuffle=shuffle), Deal(secret, is_due)


class Dealer:
    def __init__(
        self,
        device: Device,
        clock: Clock,
        table: Table,
        deal: Deal,
        dice: str,
        show: Callable[[Seat, Update], object],
    ) -> None:
        self.table, self._deal = table, deal
        self._device, self._clock, self._dice, self._show = device, clock, dice, show
        self._referee: Referee | None = None
        self._next_slice: asyncio.Handle | None = None
        self._clients: dict[Seat, Client] = {}
        self._first_ready: float | None = None
        self._asked_at = clock.now
        if deal.record:
            self._take_up(read_record(deal.record), self._shuffle)
        elif table.last and not deal.is_due:
            self._take_up(read_record(table.last.record), table.last.shuffle)

    @property
    def deal(self) -> Deal:
        if not (self._referee and self._deal.record):
            return self._deal
        hand = self._referee.game.hand
        stood_in = self._deal.stood_in | {hand.turns[number - 1].seat for number in hand.stood_in}
        return self._deal._replace(
            record=write_record(hand), no_pair=hand.pair.declined, stood_in=stood_in
        )

    @property
    def _shuffle(self) -> Shuffle:
        assert self.table.shuffle
        return self.table.shuffle

    def ready(self, wishes: Mapping[Seat, Wish]) -> frozenset[Seat]:
        """Who has finished with the last hand, until the next is dealt."""
        done = [
            seat for seat, wish in wishes.items() if self._is_about_last(wish) and wish.is_ready
        ]
        return frozenset(() if self._deal.record else done)

    def hear(self, seat: Seat, wish: Wish) -> None:
        """The seat is the one whose key sealed the wish."""
        is_move = wish.request is not None and isinstance(wish.request.body, Action)
        if self._referee and wish.request and is_move and wish.hand_id == self._referee.game.id:
            self._referee.handle(self._clients[seat], wish.request)

    def advance(self, company: Company) -> None:
        if self._referee and self._deal.record and self._referee.game.hand.outcome:
            self._open()
        if not self._deal.record:
            self._see_if_due(company)
            self._gather(company)
        if self._referee:
            absent = set(self._referee.game.people) - company.playing
            self._referee.let_stand_in(dict.fromkeys(absent, self.table.partner))
            if self._deal.record and self._referee.game.hand.outcome:  # annulled as it was dealt
                self._open()
        self._think_soon()

    def close(self) -> None:
        if self._referee:
            self._referee.close()

    def _is_about_last(self, wish: Wish) -> bool:
        return wish.hand_id == self._shuffle.after

    def _see_if_due(self, company: Company) -> None:
        if self._deal.is_due:
            return
        if self._shuffle.number == 0:
            wishes = company.wishes.values()
            is_due = any(self._is_about_last(wish) and wish.wants_rematch for wish in wishes)
        elif ready := self.ready(company.wishes):
            if self._first_ready is None:
                self._first_ready = self._clock.now
            is_due = company.here <= ready or self._clock.since(self._first_ready) >= READY_WAIT
        else:
            return
        self._deal, self._asked_at = self._deal._replace(is_due=is_due), self._clock.now

    def _gather(self, company: Company) -> None:
        """Pledges, and then shares. Nobody is passed over until the deal is due."""
        shuffle = self._shuffle
        wishes = {s: w for s, w in company.wishes.items() if w.shuffle_id == shuffle.hand_id}
        if not shuffle.pledges:
            pledges = {seat: wish.pledge for seat, wish in wishes.items() if wish.pledge}
            people = frozenset(each.seat for each in self.table.members if not each.has_left)
            if pledges and self._may_go_on(people - pledges.keys(), company):
                closed = shuffle._replace(pledges=_by_seat(pledges))
                self.table, self._asked_at = self.table._replace(shuffle=closed), self._clock.now
            return
        shares = {
            seat: wish.share
            for seat, wish in wishes.items()
            if fair_deal.pledge_to(wish.share, seat, shuffle) == shuffle.pledges[seat]
        }
        owing = frozenset(seat for seat in SEATS if shuffle.pledges[seat] and seat not in shares)
        if self._deal.is_due and self._may_go_on(owing, company):
            seed = fair_deal.seed_of(self._deal.secret, _by_seat(shares))
            hand = fair_deal.deal_after(self.table.last, self.table.rules, seed)
            self._deal = self._deal._replace(shares=_by_seat(shares), record=write_record(hand))
            self._take_up(hand, shuffle)

    def _may_go_on(self, missing: frozenset[Seat], company: Company) -> bool:
        is_futile = not missing & company.here or self._clock.since(self._asked_at) >= SHARE_WAIT
        return not missing or (self._deal.is_due and is_futile)

    def _take_up(self, hand: Hand, shuffle: Shuffle) -> None:
        self.close()
        game = OnlineHand(hand, self.table.players, f"{self._dice}/{shuffle.serial}")
        game.id, game.number = shuffle.hand_id, shuffle.number
        game.decline_pair(self._deal.no_pair)
        # The same after a restart, so that a move on its way is still good.
        state = shuffle.serial * _STATES_PER_HAND + len(hand.turns)
        # Each hand waits for its own shuffle, and the host saves the table as a whole.
        self._referee = Referee(game, None, None, self._device.scheduler, first_state=state)
        for seat in game.people:
            self._clients[seat] = self._referee.connect([seat], partial(self._deliver, seat))

    def _deliver(self, seat: Seat, update: Update) -> None:
        """While others are asked about the pair, the leader's view offers no cards yet."""
        self._show(seat, update._replace(view=update.view._replace(legal=update.choices)))
        self._think_soon()

    def _think_soon(self) -> None:
        """A hidden tab has no frames to run the scheduler. A job that is held up wakes the app."""
        if not self._next_slice:
            self._next_slice = asyncio.get_event_loop().call_soon(self._think)

    def _think(self) -> None:
        self._next_slice = None
        scheduler = self._device.scheduler
        if self._referee and self._referee.is_thinking and scheduler.is_ready:
            scheduler.work(perf_counter() + _SLICE)
            self._think_soon()

    def _open(self) -> None:
        deal = self.deal
        last = Opening(self._shuffle, deal.secret, deal.shares, deal.record, deal.stood_in)
        self.table, self._deal = next_shuffle(self.table._replace(last=last), is_due=False)
        self._first_ready = None


def _by_seat(given: Mapping[Seat, str]) -> tuple[str, ...]:
    return tuple(given.get(seat, "") for seat in SEATS)
