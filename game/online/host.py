"""The host: it seats people, watches who is there, and keeps every device told.

The person at the host's device is a guest like the others, whose letters need no relay.
"""

from collections.abc import Callable
from typing import Final, NamedTuple

from game.engine.seats import SEATS, Seat
from game.online import lobby, succession
from game.online.clock import LONG_AWAY, NEVER, RETRY, Clock
from game.online.dealer import Company, Deal, Dealer, next_shuffle
from game.online.device import Device
from game.online.mailing import Mailing
from game.online.messages import (
    Knock,
    Member,
    Notice,
    Progress,
    Pulse,
    Refusal,
    Saying,
    Table,
    Wish,
)
from game.online.post import Post
from game.online.sealing import EVERYONE
from game.online.session import Presence, Problem
from game.online.sights import sight_of
from game.store.settings import tidy_name
from game.table.link import Update

_KNOCKS_KEPT: Final = 16


class Hosting(NamedTuple):
    """All that the host saves."""

    table: Table
    deal: Deal | None
    dice: str
    stood_in: frozenset[Seat]
    knocks: dict[str, int]  # the last from each key, so that an old one seats nobody


class Host:
    def __init__(
        self, device: Device, post: Post, clock: Clock, saved: Hosting, wake: Callable[[], object]
    ) -> None:
        """`wake` asks for `advance` to be called soon."""
        self._device, self._post, self._clock, self._wake = device, post, clock, wake
        self._lobby, self._dice = saved.table, saved.dice
        self._stood_in, self._knocks = saved.stood_in, saved.knocks
        self._mailings: dict[str, Mailing] = {}
        self._wishes: dict[str, Wish] = {}
        self._followed_at = self._noticed_at = NEVER
        self._notice: Notice | None = None
        self._has_met_other_version = False
        self._dealer: Dealer | None = None
        for member in saved.table.members:
            self._mailing(member).table.say(saved.table)
        if saved.deal:
            self._dealer = Dealer(device, clock, saved.table, saved.deal, saved.dice, self._show)

    @property
    def table(self) -> Table:
        return self._dealer.table if self._dealer else self._lobby

    @table.setter
    def table(self, table: Table) -> None:
        self._lobby = table
        if self._dealer:
            self._dealer.table = table

    @property
    def saved(self) -> Hosting:
        deal = self._dealer.deal if self._dealer else None
        return Hosting(self.table, deal, self._dice, self._stood_in, self._knocks)

    def start(self) -> None:
        if not self._dealer:
            self._lobby, deal = next_shuffle(self._lobby, is_due=True)
            self._dealer = Dealer(
                self._device, self._clock, self._lobby, deal, self._dice, self._show
            )

    def close(self) -> None:
        if self._dealer:
            self._dealer.close()

    def hear_knock(self, knock: Knock) -> None:
        self._repeat_notice()
        if not knock.key:
            return
        is_new = knock.number > self._knocks.get(knock.key, 0)
        if is_new and not self._dealer:
            self._ignore_knocks(knock.key, knock.number)
        if member := self.table.member(knock.key):  # anyone could have sent it, so it does no more
            self._mailing(member).table.repeat(if_older=RETRY)
        elif self._dealer or (seat := lobby.free_seat(self.table)) is None:
            problem = Problem.STARTED if self._dealer else Problem.FULL
            self._post.send(knock.key, Refusal(knock.number, problem))
        elif is_new:
            member = Member(knock.key, tidy_name(knock.name), seat, face=knock.face)
            self.table = lobby.seated(self.table, member)

    def hear_other_version(self) -> None:
        self._has_met_other_version = True
        self._repeat_notice()

    def hear_wish(self, sender: str, number: int, wish: Wish) -> None:
        member = self.table.member(sender)
        if member is None or member.has_left:
            return
        mailing = self._mailing(member)
        if wish.is_leaving:
            self._ignore_knocks(sender, number)
            self.dismiss(member)
        elif wish.asks_who_hosts:
            mailing.table.repeat(if_older=RETRY)
        else:
            self._grant(member, wish)

    def _grant(self, member: Member, wish: Wish) -> None:
        sender, mailing = member.key, self._mailing(member)
        self._wishes[sender], mailing.heard_at = wish, self._clock.now
        self._stood_in -= {member.seat}
        if sender != self._post.key:
            self._followed_at = self._clock.now
        if self._dealer:
            self._dealer.hear(member.seat, wish)
        elif wish.seat is not None:
            self.table = lobby.moved(self.table, member, wish.seat)
        for other in self.table.members:
            if other.seat in wish.stand_in and self._presence(other) is Presence.LONG_AWAY:
                self._stand_in(other)
        mailing.table.make_good(wish.has_table)
        mailing.sight.make_good(wish.has_sight)

    def overrule(self, claim: Table) -> bool:
        """Stay the host against a guest's claim, if this device was plainly never gone."""
        clock = self._clock
        was_here = clock.since(clock.listening_since) >= LONG_AWAY
        is_followed = was_here and clock.is_in_touch(self._followed_at)
        if not (is_followed and succession.may_overrule(self.table, claim)):
            return False
        self.table = succession.overruling(self.table, claim)
        return True

    def dismiss(self, member: Member) -> None:
        self._wishes.pop(member.key, None)
        if self._dealer:
            self.table = lobby.with_member(self.table, member._replace(has_left=True))
        else:
            self.table = lobby.without(self.table, member)
            self._mailings.pop(member.key, None)
        self._post.clear(self._post.key, member.key)
        self._post.clear(member.key, self._post.key)

    def reconnected(self) -> None:
        for mailing in self._mailings.values():
            mailing.pulse.repeat()

    def advance(self) -> None:
        members = self.table.members
        presence = {member.seat: self._presence(member) for member in members}
        wishes = {each.seat: self._wishes[each.key] for each in members if each.key in self._wishes}
        if self._dealer:
            playing = frozenset(s for s in presence if presence[s] is not Presence.STOOD_IN)
            here = frozenset(seat for seat in presence if presence[seat] is Presence.HERE)
            self._dealer.advance(Company(wishes, playing, here))
        pulse = Pulse(
            presence=tuple(presence.get(seat, Presence.HERE) for seat in SEATS),
            ready=self._dealer.ready(wishes) if self._dealer else frozenset(),
            said=tuple(
                Saying(seat, wish.saying.number, wish.saying.remark)
                for seat, wish in wishes.items()
                if wish.saying and presence[seat] is Presence.HERE
            ),
            friend_has_other_version=self._has_met_other_version,
        )
        for member in members:
            if not member.has_left:
                self._mailing(member).tell(self.table, pulse)
        self._put_up_notice()

    def _presence(self, member: Member) -> Presence:
        if member.has_left or member.seat in self._stood_in:
            return Presence.STOOD_IN
        if member.key == self._post.key:
            return Presence.HERE
        return self._clock.presence(self._mailing(member).heard_at)

    def _stand_in(self, member: Member) -> None:
        """In the lobby this frees the seat, and its owner knocks again on returning."""
        if self._dealer:
            self._stood_in |= {member.seat}
        else:
            self.dismiss(member)

    def _mailing(self, member: Member) -> Mailing:
        if member.key not in self._mailings:
            self._mailings[member.key] = Mailing(self._post, self._clock, member.key)
        return self._mailings[member.key]

    def _ignore_knocks(self, key: str, up_to: int) -> None:
        knocks = [*(item for item in self._knocks.items() if item[0] != key), (key, up_to)]
        self._knocks = dict(knocks[-_KNOCKS_KEPT:])

    def _show(self, seat: Seat, update: Update) -> None:
        member = next(member for member in self.table.members if member.seat is seat)
        if not member.has_left:
            self._mailing(member).sight.say(sight_of(update))
        self._wake()

    def _put_up_notice(self) -> None:
        table = self.table
        founder = next(member.key for member in table.members if member.seat is table.hosts[0])
        if self._dealer:
            notice = Notice(Progress.STARTED, None, founder)
        else:
            notice = Notice(Progress.LOBBY, table, founder)
        if notice != self._notice:
            self._notice, self._noticed_at = notice, NEVER
            self._repeat_notice()

    def _repeat_notice(self) -> None:
        if self._notice and self._clock.since(self._noticed_at) >= RETRY:
            self._post.send(EVERYONE, self._notice)
            self._noticed_at = self._clock.now
