"""One dealt hand at this device: it plays the seats that it holds, and reaches a verdict."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.bots.cast import Level
from game.bots.levels import answer_about_pair
from game.engine.actions import NO_PAIR, Action
from game.engine.dealing import Setup
from game.engine.hand import Hand
from game.engine.record import write_record
from game.engine.seats import Seat
from game.engine.view import view_of
from game.online.client.attendance import Attendance
from game.online.deal.bots import BotTurn
from game.online.deal.moves import CLAIM, Claim, PublicHand, can_claim
from game.online.deal.pack import Pack
from game.online.deal.participant import Participant
from game.online.deal.seat_hand import SeatHand
from game.online.deal.verdict import Culprit, Verdict, can_judge, judge
from game.online.identity import Identity
from game.online.net.presence import Peers
from game.online.room.state import HandEnding, Room
from game.online.session import Cheat
from game.store.players import PERSON
from game.table.scheduler import Job, Scheduler


class Surroundings(NamedTuple):
    identity: Identity
    peers: Peers
    scheduler: Scheduler
    changed: Callable[[], object]


class Table:
    def __init__(
        self, room: Room, pack: Pack, participant: Participant | None, around: Surroundings
    ) -> None:
        """`participant` is None for a device that was not dealt in, and watches."""
        self.room, self.pack, self.participant, self._around = room, pack, participant, around
        self.public = PublicHand(pack, room.setup)
        self.attendance = Attendance(pack, participant, around.peers, room.idle_seconds)
        self.dealt_at = around.peers.now
        self.ending: HandEnding | None = None  # as this device has found it
        self.is_automatic = False
        self._asked_at: float | None = None  # when our person's turn began
        self._bot: BotTurn | None = None
        self._judging: Job[Verdict] | None = None

    @property
    def setup(self) -> Setup:
        return self.public.setup

    @property
    def own_seat(self) -> Seat | None:
        return self.pack.plan.seats[self.participant.device] if self.participant else None

    def close(self) -> None:
        for work in (self._bot, self._judging):
            if work:
                work.cancel()

    def step(self, may_play: bool) -> None:
        """Follow the entries, and add what is due. Call it again if that adds any."""
        pack, self.public = self.pack, self.public.caught_up()
        self.attendance.follow(self.public)
        if self._judging is None and can_judge(self.public):
            verdict = judge(pack.only(pack.entries), self.setup)
            self._judging = self._around.scheduler.start(verdict, self._judged)
        if self.participant and not self.ending:
            self.participant.do_what_is_owed(self.public, self.attendance.stood_in_here)
            self.attendance.join_votes()
            self._play(self.participant, may_play)

    # Playing.

    def _play(self, participant: Participant, may_play: bool) -> None:
        turn, is_ours = None, False
        for seat in participant.seats_of([participant.device, *self.attendance.stood_in_here]):
            held = participant.hand_of(seat, self.public)
            if not (held and may_play and seat in self.public.awaited_seats):
                continue
            is_person = seat is self.own_seat
            if due := held.hand.due:
                participant.move(held, due)
            elif is_person and not self._is_idle():
                is_ours = True
            elif NO_PAIR in held.hand.choices(seat):
                participant.move(held, answer_about_pair(view_of(held.hand, seat)), is_person)
            else:
                turn = held
        if not is_ours:
            self._asked_at = None
        elif self._asked_at is None:
            self._asked_at = self._around.peers.now
        self._think_for(turn)

    def _is_idle(self) -> bool:
        self.is_automatic |= self.seconds_left == 0
        return self.is_automatic

    @property
    def seconds_left(self) -> float | None:
        """Until this device plays for its person."""
        if self._asked_at is None or not self.room.idle_seconds:
            return None
        return max(0.0, self._asked_at + self.room.idle_seconds - self._around.peers.now)

    def touch(self) -> None:
        """It does not lengthen a turn, since the others are timing that too."""
        self.is_automatic = False

    def _think_for(self, held: SeatHand | None) -> None:
        position = held and (held.public, held.public.head, held.seat)
        if self._bot and self._bot.position != position:
            self._bot.cancel()
            self._bot = None
        if held and not self._bot:
            level, _, face = self.room.players[held.seat]
            secret = self._around.identity.derive("bot", self.pack.id, held.public.head)
            level = Level.NORMAL if level is PERSON else level
            send = partial(self._bot_moves, held)
            self._bot = BotTurn(self._around.scheduler, held, level, face, secret, send)

    def _bot_moves(self, held: SeatHand, action: Action) -> None:
        assert self.participant
        self.participant.move(held, action, held.seat is self.own_seat)
        self._around.changed()

    def choose(self, action: Action | Claim, moves_seen: int) -> None:
        """Our person's move, if it is still one of their choices."""
        seat = self.own_seat
        if self.participant and seat is not None and self._asked_at is not None:
            held = self.participant.hand_of(seat, self.public)
            if not held or len(held.hand.turns) != moves_seen:
                return
            view = view_of(held.hand, seat)
            if action in view.legal or (action is CLAIM and can_claim(view)):
                self._asked_at = None
                self.participant.move(held, action)

    @property
    def is_asking(self) -> bool:
        return self._asked_at is not None

    # The end.

    def _judged(self, verdict: Verdict) -> None:
        if isinstance(verdict, Hand):
            self.ending = HandEnding(self.pack.plan, self.setup.number, write_record(verdict))
        else:
            self.ending = self._forfeit(verdict)
        self._around.changed()

    def _forfeit(self, culprit: Culprit) -> HandEnding:
        """It costs what losing the hand would have, so that cheating never voids one for free."""
        plan, penalty = self.pack.plan, self.public.hand.loss
        blamed = (plan.seats[culprit.device],)
        return HandEnding(
            plan, self.setup.number, "", blamed, culprit.cheat, penalty, self.own_seat
        )

    def withheld(self, has_our_entries: Callable[[bytes], bool]) -> HandEnding | None:
        """If a device keeps its seed back, though it has all the entries that we have."""
        for device in self.attendance.long_owing_seed():
            if has_our_entries(self.pack.plan.devices[device]):
                return self._forfeit(Culprit(device, Cheat.WITHHELD))
        return None

    def thrown_in(self) -> HandEnding:
        plan = self.pack.plan
        left = tuple(plan.seats[device] for device in self.attendance.missing)
        return HandEnding(plan, self.setup.number, blamed=left, reporter=self.own_seat)
