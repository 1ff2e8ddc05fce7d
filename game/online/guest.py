"""One person's place at the table: what the host has told them, and what they want of it."""

from collections.abc import Callable
from typing import Final, NamedTuple

from game.engine.actions import Action
from game.engine.seats import SEATS, Seat
from game.online import fair_deal, succession
from game.online.audit import NO_AUDIT, Audit
from game.online.clock import BEAT, NEVER, RETRY, Clock
from game.online.distant_link import DistantLink
from game.online.messages import Member, Pulse, Saying, Sight, Table, Wish
from game.online.post import Post
from game.online.session import Presence, Remark, Said
from game.online.sights import update_from
from game.store.profile import Profile
from game.store.statistics import FinishedHand
from game.table.link import Update

_REPEATING: Final = BEAT + 2 * RETRY  # how long a remark or a change of seat is asked for
_NO_PULSE: Final = Pulse((Presence.HERE,) * len(SEATS))


class Place(NamedTuple):
    """All that a guest saves."""

    table: Table | None = None
    update: Update | None = None
    audit: Audit = NO_AUDIT


class Guest:
    def __init__(
        self, profile: Profile, post: Post, clock: Clock, saved: Place, wake: Callable[[], object]
    ) -> None:
        self._profile, self._post, self._clock = profile, post, clock
        self.table, self.audit = saved.table, saved.audit.resumed()
        self.link = DistantLink(saved.update, wake)
        self.pulse = _NO_PULSE
        self.said: list[Said] = []
        self.remarks = 0  # how many have been heard
        self.heard_at = clock.now
        self._pulse_at = self._sent_at = self._asked_at = self._said_at = NEVER
        self._has_table = self._has_sight = 0
        self._sent = Wish()
        self._seat: Seat | None = None
        self._stand_in: frozenset[Seat] = frozenset()
        self._saying: Saying | None = None
        self._sayings: dict[Seat, int] = {}
        self._claim: tuple[int, Table] | None = None

    @property
    def saved(self) -> Place:
        return Place(self.table, self.link.latest, self.audit)

    @property
    def me(self) -> Member | None:
        return self.table.member(self._post.key) if self.table else None

    @property
    def presence(self) -> tuple[Presence, ...]:
        presence = list(self.pulse.presence)
        if self.table and (host := self.table.host) != self.me:
            heard = self._clock.presence(self.heard_at)
            presence[host.seat] = Presence.LONG_AWAY if host.has_left else heard
        return tuple(presence)

    @property
    def host_presence(self) -> Presence:
        return self.presence[self.table.host.seat] if self.table else Presence.AWAY

    # From the host.

    def read_table(self, sender: str, number: int, table: Table) -> None:
        """A device with no table yet opens only the founder's letters."""
        known = self.table
        if table.host.key != sender or table.member(self._post.key) is None:
            return
        if known is None or (known.host.key == sender and known.shuffle is None):
            self.follow(table, number)
        elif known.host.key == sender:
            if succession.is_same_table(known, table) and len(table.hosts) >= len(known.hosts):
                self.follow(table, number)
        elif succession.outranks(table, known) and not (
            self._claim and succession.outranks(self._claim[1], table)
        ):
            self._claim = number, table
            self._weigh_claim()

    def follow(self, table: Table, number: int = 0) -> None:
        before, self.table = self.table, table
        self._has_table, self.heard_at = number, self._clock.now
        if before and before.host.key != table.host.key:
            self._has_sight, self.pulse = 0, _NO_PULSE
            self._pulse_at = self._sent_at = NEVER
        assert self.me
        self.audit = self.audit.with_table(before, table, self.me.seat)
        if (last := table.last) and last != (before and before.last):
            hand, winner = fair_deal.hand_in(last), fair_deal.winner_after(last)
            name, seat, number = last.shuffle.hand_id, self.me.seat, last.shuffle.number
            finished = FinishedHand(name, hand, seat, False, winner, table.players)
            # A device has a key of its own for each table.
            self._profile.count_hand(finished._replace(match=self.me.key[-12:], number=number))

    def read_sight(self, number: int, sight: Sight) -> None:
        table, me = self.table, self.me
        if not (table and table.shuffle and me and sight.update.view.seat is me.seat):
            return
        self._has_sight, self.heard_at = number, self._clock.now
        update = update_from(sight, table)
        if update != self.link.latest:
            self.audit = self.audit.with_view(update, table.last)
            self.link.take(update)

    def read_pulse(self, pulse: Pulse) -> None:
        self.pulse = pulse
        self.heard_at = self._pulse_at = self._clock.now
        for saying in pulse.said:
            self._hear(saying)

    # From the person.

    def ask_for_seat(self, seat: Seat) -> None:
        self._seat, self._asked_at = seat, self._clock.now

    def ask_for_stand_in(self, seat: Seat) -> None:
        self._stand_in |= {seat}

    def say(self, remark: Remark) -> None:
        if self.me:
            self._saying = Saying(self.me.seat, self._post.next_number(), remark)
            self._said_at = self._clock.now
            self._hear(self._saying)

    def reconnected(self) -> None:
        self._sent_at = NEVER

    def advance(self) -> None:
        """Tell the host of any change, and every so often all the same."""
        self._weigh_claim()
        if not (self.table and self.me):
            return
        self._drop_spent_wishes(self.me)
        update, wish = self.link.latest, self._wish(self.me.seat)
        move = wish.request
        if update and move and isinstance(move.body, Action):
            self.audit = self.audit.with_move(update, move.body)
        is_awaited = move is not None or (self.table.shuffle is not None and update is None)
        gap = RETRY if is_awaited and self.host_presence is Presence.HERE else BEAT
        # A move that has been taken needs no message to withdraw it.
        is_news = wish != self._sent and not (self._sent.request and wish == Wish())
        self._sent = wish
        if is_news or self._clock.since(self._sent_at) >= gap:
            self._sent_at = self._clock.now
            wish = wish._replace(has_table=self._has_table, has_sight=self._has_sight)
            self._post.send(self.table.host.key, wish)

    def _weigh_claim(self) -> None:
        """No guest can take the table from a host who is still heard."""
        if self._claim is None or self.table is None:
            return
        number, claim = self._claim
        if not succession.outranks(claim, self.table):
            self._claim = None
        elif self.table.host.has_left or not self._clock.is_in_touch(self._pulse_at):
            self._claim = None
            self.follow(claim, number)

    def _hear(self, saying: Saying) -> None:
        if saying.number > self._sayings.get(saying.seat, 0):
            self._sayings[saying.seat] = saying.number
            self.said.append(Said(saying.seat, saying.remark))
            self.remarks += 1

    def _drop_spent_wishes(self, me: Member) -> None:
        if self._seat is me.seat or self._clock.since(self._asked_at) > _REPEATING:
            self._seat = None
        if self._clock.since(self._said_at) > _REPEATING:
            self._saying = None
        presence = self.presence
        self._stand_in = frozenset(s for s in self._stand_in if presence[s] is Presence.LONG_AWAY)

    def _wish(self, seat: Seat) -> Wish:
        link, stake = self.link, self.audit.stake
        hand_id = link.latest.game.hand_id if link.latest else ""
        is_in_play = stake is not None and stake.shuffle.hand_id == hand_id
        if link.move and is_in_play:  # it goes alone, so that its padding is sure to hide it
            return Wish(hand_id=hand_id, request=link.move)
        wish = Wish(
            hand_id=hand_id if link.is_ready or link.wants_rematch else "",
            is_ready=link.is_ready,
            wants_rematch=link.wants_rematch,
            seat=self._seat,
            stand_in=self._stand_in,
            saying=self._saying,
        )
        if stake is None or is_in_play:
            return wish
        wish = wish._replace(shuffle_id=stake.shuffle.hand_id)
        if stake.is_shown:
            return wish._replace(share=stake.share)
        return wish._replace(pledge=fair_deal.pledge_to(stake.share, seat, stake.shuffle))
