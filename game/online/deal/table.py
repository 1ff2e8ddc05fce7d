"""One dealt hand at this device: it plays the seats that it holds, waits, and reaches a verdict."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from game.bots.cast import Level
from game.engine.actions import NO_PAIR, Action
from game.engine.dealing import Setup
from game.engine.hand import Hand
from game.engine.record import write_record
from game.engine.seats import Seat
from game.online.deal.bots import BotTurn, answer_about_pair
from game.online.deal.entries import Kind
from game.online.deal.moves import PublicHand
from game.online.deal.pack import Pack
from game.online.deal.participant import Participant
from game.online.deal.seat_hand import SeatHand
from game.online.deal.verdict import Culprit, Verdict, can_judge, judge
from game.online.identity import Identity
from game.online.net.presence import AWAY, LONG_AWAY, Peers
from game.online.room.state import Ending, Room
from game.online.session import Cheat
from game.store.players import PERSON
from game.table.scheduler import Job, Scheduler

_SURE_AFTER: Final = 15.0  # seconds for which a device has had all that it needs to show its seed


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
        self.dealt_at = self._moved_at = around.peers.now
        self.ending: Ending | None = None  # as this device has found it
        self.is_automatic = False
        self._progress: object = None
        self._awaited: dict[int, float | None] = {}
        self._asked_at: float | None = None  # when our person's turn began
        self._voted_at: float | None = None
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
        pack = self.pack
        self.public = self.public.caught_up()
        given_up = [device for device in pack.devices if pack.is_given_up(device)]
        progress = len(pack.entries) - len(pack.all(Kind.PART)), len(given_up)
        if progress != self._progress:
            self._progress, self._moved_at = progress, self._around.peers.now
            self._awaited = self._find_awaited()
        if self._judging is None and can_judge(self.public):
            verdict = judge(pack.only(pack.entries), self.setup)
            self._judging = self._around.scheduler.start(verdict, self._judged)
        if self.participant and not self.ending:
            self.participant.do_what_is_owed(self.public, self._stood_in_here)
            self._join_votes(self.participant)
            self._play(self.participant, may_play)

    # Who is missing.

    def _silence(self, device: int) -> float:
        is_own = self.participant is not None and device == self.participant.device
        return 0.0 if is_own else self._around.peers.silence(self.pack.plan.devices[device])

    @property
    def _quiet(self) -> float:
        """For how long nothing has happened in the hand, that this device could have heard."""
        peers = self._around.peers
        return peers.now - max(self._moved_at, peers.listening_since)

    def _find_awaited(self) -> dict[int, float | None]:
        """The devices that owe something, each with how long its person may think first."""
        pack, public = self.pack, self.public
        if public.hand.outcome or pack.all(Kind.OBJECTION):
            lacking = [device for device in pack.devices if not pack.of(device, Kind.SEED)]
            return dict.fromkeys(lacking or [e.author for e in pack.all(Kind.OBJECTION)], 0.0)
        if due := pack.stage_due:
            return {due[0]: 0.0}
        if not public.is_dealt:
            return dict.fromkeys(pack.lacking_keys(public.keys_due), 0.0)
        awaited: dict[int, float | None] = {}
        for seat in public.awaited_seats:
            holder = pack.plan.holders[seat]
            is_choosing = pack.plan.seats[holder] is seat and not public.hand.awaits_trump
            if is_choosing or holder not in awaited:
                awaited[holder] = (self.room.idle_seconds or None) if is_choosing else 0.0
        return awaited

    def _is_stalling(self, device: int) -> bool:
        """It may well be heard, but has long owed something that its program should have sent."""
        allowed = self._awaited.get(device)
        return allowed is not None and self._quiet >= allowed + LONG_AWAY

    def is_stood_in(self, device: int) -> bool:
        if not self.pack.is_given_up(device):
            return False
        is_back = self.pack.by(device, Kind.BACK, device) is not None
        return not is_back or self._silence(device) >= AWAY or self._is_stalling(device)

    @property
    def stand_ins(self) -> tuple[tuple[Seat, Seat], ...]:
        pack, seats = self.pack, self.pack.plan.seats
        given_up = filter(pack.is_given_up, pack.devices)
        return tuple((seats[each], seats[pack.plan.stand_in_for(each)]) for each in given_up)

    @property
    def _stood_in_here(self) -> list[int]:
        assert self.participant
        own, stand_in_for = self.participant.device, self.pack.plan.stand_in_for
        others = (device for device in self.pack.devices if device != own)
        return [each for each in others if stand_in_for(each) == own and self.is_stood_in(each)]

    @property
    def away(self) -> list[int]:
        """The devices that are silent, with no stand-in at work for them."""
        silent = (device for device in self.pack.devices if self._silence(device) >= AWAY)
        return [device for device in silent if not self._is_covered(device)]

    @property
    def missing(self) -> list[int]:
        """Those that have been silent, or have held the hand up, for long enough to act on."""
        own = self.participant.device if self.participant else None
        return [
            device
            for device in self.pack.devices
            if device != own
            and (self._silence(device) >= LONG_AWAY or self._is_stalling(device))
            and not self._is_covered(device)
        ]

    def _is_covered(self, device: int) -> bool:
        is_stuck = device in self._awaited and self._quiet >= self._patience(device)
        is_there = self._silence(self.pack.plan.stand_in_for(device)) < AWAY
        return self.pack.is_given_up(device) and is_there and not is_stuck

    def _patience(self, device: int) -> float:
        """A stand-in waits out a returned person's own time before it moves for them."""
        is_back = self.pack.by(device, Kind.BACK, device) is not None
        return LONG_AWAY + (self.room.idle_seconds + LONG_AWAY if is_back else 0)

    @property
    def can_stand_in(self) -> bool:
        """It takes everyone else's part. If theirs do not come, the hand can only be thrown in."""
        missing, now = self.missing, self._around.peers.now
        is_possible = self.pack.is_split and len(missing) == 1 and self.pack.stage_due is None
        is_in_vain = (
            self._voted_at is not None and min(now - self._voted_at, self._quiet) > LONG_AWAY
        )
        return is_possible and not self.pack.is_given_up(missing[0]) and not is_in_vain

    @property
    def has_voted(self) -> bool:
        own = self.participant.device if self.participant else None
        return own is not None and any(self.pack.by(own, Kind.PART, each) for each in self.missing)

    def vote(self) -> None:
        if self.participant and self.can_stand_in:
            self.participant.give_up(self.missing[0])

    def _join_votes(self, participant: Participant) -> None:
        """Once anyone has asked for a stand-in, each agrees when it too has missed that device."""
        asked_for = {entry.subject for entry in self.pack.all(Kind.PART)}
        if self.pack.is_split and asked_for:
            for device in asked_for.intersection(self.missing):
                participant.give_up(device)
        if not self.has_voted:
            self._voted_at = None
        elif self._voted_at is None:
            self._voted_at = self._around.peers.now

    # Playing.

    def _play(self, participant: Participant, may_play: bool) -> None:
        turn, is_ours = None, False
        for seat in participant.seats_of([participant.device, *self._stood_in_here]):
            held = participant.hand_of(seat, self.public)
            if not (held and may_play and seat in self.public.awaited_seats):
                continue
            is_person = seat is self.own_seat
            if due := held.hand.due:
                participant.move(held, due)
            elif is_person and not self._is_idle():
                is_ours = True
            elif NO_PAIR in held.hand.choices(seat):
                participant.move(held, answer_about_pair(held), is_person)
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

    def choose(self, action: Action, moves_seen: int) -> None:
        """Our person's move, if it is still one of their choices."""
        seat = self.own_seat
        if self.participant and seat is not None and self._asked_at is not None:
            held = self.participant.hand_of(seat, self.public)
            if held and len(held.hand.turns) == moves_seen and action in held.hand.choices(seat):
                self._asked_at = None
                self.participant.move(held, action)

    @property
    def is_asking(self) -> bool:
        return self._asked_at is not None

    # The end.

    def _judged(self, verdict: Verdict) -> None:
        if isinstance(verdict, Hand):
            self.ending = Ending(self.pack.plan, self.setup.number, write_record(verdict))
        else:
            self.ending = self._forfeit(verdict)
        self._around.changed()

    def _forfeit(self, culprit: Culprit) -> Ending:
        """It costs what losing the hand would have, so that cheating never voids one for free."""
        plan, penalty = self.pack.plan, self.public.hand.loss
        blamed = (plan.seats[culprit.device],)
        return Ending(plan, self.setup.number, "", blamed, culprit.cheat, penalty, self.own_seat)

    def withheld(self, has_our_entries: Callable[[bytes], bool]) -> Ending | None:
        """If a device keeps its seed back, though its heartbeats show that it knows it is due."""
        pack, peers = self.pack, self._around.peers
        if not (self.participant and (self.public.hand.outcome or pack.all(Kind.OBJECTION))):
            return None
        for device in self._awaited if self._quiet >= LONG_AWAY else ():
            key = pack.plan.devices[device]
            is_sure = (peer := peers.get(key)) and peer.beat_at > self._moved_at + _SURE_AFTER
            if is_sure and has_our_entries(key) and not pack.of(device, Kind.SEED):
                return self._forfeit(Culprit(device, Cheat.WITHHELD))
        return None

    def thrown_in(self) -> Ending:
        plan = self.pack.plan
        left = tuple(plan.seats[device] for device in self.missing)
        return Ending(plan, self.setup.number, blamed=left, reporter=self.own_seat)
