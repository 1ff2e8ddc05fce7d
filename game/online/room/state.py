"""How a room stands: who is in it, its rules, the match, and the last hand's result."""

from functools import lru_cache
from typing import Final, NamedTuple

from game.bots.cast import Level
from game.engine.dealing import Setup
from game.engine.hand import Hand
from game.engine.record import read_record
from game.engine.rules import Rules
from game.engine.scoring import Outcome, Result, Score, match_winner, score_after
from game.engine.seats import SEATS, Seat, Side
from game.online.deal.entries import Plan
from game.online.identity import ID_BYTES, KEY_BYTES
from game.online.session import IDLE_CHOICES, MOST_PEOPLE, Cheat, TallyRow
from game.store.players import Players, players_from
from game.store.settings import PORTRAITS, Settings, tidy_name

GIVEN_NAMES: Final = ("Koel", "Myna", "Bulbul", "Doel", "Shama", "Tia", "Munia", "Papiya")  # birds
MOST_REMOVED: Final = 8
MOST_TALLIED: Final = 16  # names
MOST_MARKS: Final = 12  # matches
_HIGHEST_SCORE: Final = 100
_LONGEST_RECORD: Final = 2000


class Member(NamedTuple):
    key: bytes  # empty for a seat from release 1.1 that its person has yet to take up
    seat: Seat | None  # None for one who watches
    name: str
    face: str


class MatchState(NamedTuple):
    """As it stands before the hand in play, or the next."""

    id: bytes
    number: int  # of that hand, from 0
    dealer: Seat
    score: Score


class MatchMark(NamedTuple):
    """What tells a finished match from any other, so that it is tallied once."""

    at: int  # in seconds since 1970, which also tells one night from the next
    pack: bytes  # the id of its last


class HandEnding(NamedTuple):
    """How a hand ended: with its record, or thrown in, or forfeited for cheating."""

    plan: Plan
    number: int
    record: str = ""
    blamed: tuple[Seat, ...] = ()  # those who left, or the one who cheated
    cheat: Cheat | None = None
    penalty: int = 0  # the game points that cheating cost
    reporter: Seat | None = None  # whose device threw it in, or found the cheat

    @property
    def outcome(self) -> Outcome:
        if self.record:
            outcome = hand_in(self.record).outcome
            assert outcome
            return outcome
        if self.cheat:
            return Outcome(Result.SET, self.blamed[0].side, -self.penalty)
        return Outcome(Result.ANNULLED)

    @property
    def blamed_devices(self) -> list[bytes]:
        return [self.plan.devices[self.plan.holders[seat]] for seat in self.blamed]

    def agrees_with(self, other: "HandEnding") -> bool:
        return (self.outcome, self.blamed) == (other.outcome, other.blamed)


class Room(NamedTuple):
    members: tuple[Member, ...]  # in the order that they take over as host
    rules_text: str
    partner: Level
    opponents: Level
    idle_seconds: int  # before a device plays for its person; 0 is never
    match: MatchState
    is_playing: bool = False  # or it is in the lobby
    next_pack: Plan | None = None  # being shuffled meanwhile
    pack: Plan | None = None  # of the hand in play
    ending: HandEnding | None = None  # of the last hand, until the next is dealt
    name: str = ""
    is_open: bool = False  # to strangers, who have given names and type nothing
    tally: tuple[TallyRow, ...] = ()
    tallied: tuple[MatchMark, ...] = ()  # the tally's latest matches, the last first
    losers: tuple[Seat, ...] = ()  # of the last match, until anyone has moved
    removed: tuple[bytes, ...] = ()  # keys that the host has shown out
    has_count: bool = True  # or nobody's table shows the points taken so far

    @property
    def rules(self) -> Rules:
        return _rules_in(self.rules_text)

    @property
    def setup(self) -> Setup:
        return Setup(self.rules, self.match.number, self.match.dealer, self.match.score)

    @property
    def winner(self) -> Side | None:
        return match_winner(self.rules, self.match.score)

    @property
    def players(self) -> Players:
        return _players(self.members, self.partner, self.opponents)

    def member(self, key: bytes) -> Member | None:
        return next((member for member in self.members if member.key == key), None)

    def member_at(self, seat: Seat) -> Member | None:
        return next((member for member in self.members if member.seat is seat), None)

    def ended(self, ending: HandEnding) -> "Room":
        """After the hand in play."""
        match, outcome = self.match, ending.outcome
        is_redealt = outcome.result is Result.ANNULLED
        dealer = match.dealer if is_redealt else self.rules.after(match.dealer)
        match = MatchState(match.id, match.number + 1, dealer, score_after(match.score, outcome))
        return self._replace(match=match, pack=None, ending=ending)


def check_room(room: Room) -> None:
    """Raises ValueError for one that no honest device would write, so that none is ever drawn."""
    members, match, ending = room.members, room.match, room.ending
    keys = [member.key for member in members if member.key]
    seats = [member.seat for member in members if member.seat is not None]
    names = {each.name for each in members} | {row.name for row in room.tally}
    plans = filter(None, (room.next_pack, room.pack, ending and ending.plan))
    is_sound = (
        len(seats) == len(set(seats))
        and len(members) <= MOST_PEOPLE
        and len(room.removed) <= MOST_REMOVED
        and len(room.tally) <= MOST_TALLIED
        and len(room.tallied) <= MOST_MARKS
        and all(0 <= at < 2**40 and len(pack) == ID_BYTES for at, pack in room.tallied)
        and all(
            is_tidy(row.name, row.face) and _is_count(*row.night, *row.ever) for row in room.tally
        )
        and room.name == tidy_name(room.name)
        and not (room.is_open and (room.name or not names <= {*GIVEN_NAMES}))
        and 0 < len(keys) == len(set(keys))
        and all(len(key) == KEY_BYTES for key in keys)
        and all(is_tidy(member.name, member.face) for member in members)
        and all(plan.is_sound for plan in plans)
        and room.idle_seconds in IDLE_CHOICES
        and len(match.id) == ID_BYTES
        and 0 <= match.number < 10_000
        and max(map(abs, match.score)) < _HIGHEST_SCORE
        and (room.winner is None or (room.pack is None and ending is not None))
        and not (room.pack and (ending or not room.is_playing))
    )
    if not is_sound or (ending and not _is_sound_ending(ending)):
        raise ValueError("this is no room")


def is_tidy(name: str, face: str) -> bool:
    return name == tidy_name(name) and (not face or face in PORTRAITS)


def _is_count(*numbers: int) -> bool:
    return all(0 <= number < 100_000 for number in numbers)


def _is_sound_ending(ending: HandEnding) -> bool:
    if not 0 <= ending.number < 10_000 or len(set(ending.blamed)) != len(ending.blamed):
        return False
    if ending.record:
        is_plain = len(ending.record) < _LONGEST_RECORD and not (ending.blamed or ending.cheat)
        return is_plain and hand_in(ending.record).outcome is not None
    if ending.cheat and not (len(ending.blamed) == 1 and 0 < ending.penalty < _HIGHEST_SCORE // 2):
        return False
    return bool(ending.blamed) and ending.reporter is not None


def follows(before: Room, after: Room) -> bool:
    """Whether a hand in play is left only by ending it, and nothing else moves the score."""
    if after.is_open != before.is_open:
        return False
    if after.match.id != before.match.id:
        is_fresh = (after.match.number, after.match.score) == (0, (0, 0)) and after.pack is None
        return is_fresh and not (before.pack and after.is_playing)
    if before.pack and after.ending and after.ending.plan == before.pack:
        is_same_hand = not after.ending.record or _setup_of(after.ending) == before.setup
        return is_same_hand and after.match == before.ended(after.ending).match
    is_same_game = after.rules_text == before.rules_text or not before.is_playing
    is_same_pack = after.pack in (before.pack, before.pack or before.next_pack)
    is_same_ending = after.ending in (before.ending, None)
    return after.match == before.match and is_same_game and is_same_pack and is_same_ending


def _setup_of(ending: HandEnding) -> Setup:
    hand = hand_in(ending.record)
    return Setup(hand.rules, ending.number, hand.dealer, hand.score_before)


@lru_cache(maxsize=8)
def hand_in(record: str) -> Hand:
    """It is shared, and must not be played on."""
    return read_record(record)


@lru_cache(maxsize=4)
def _rules_in(text: str) -> Rules:
    return Rules.parse(text)


@lru_cache(maxsize=8)
def _players(members: tuple[Member, ...], partner: Level, opponents: Level) -> Players:
    seated = {member.seat: member for member in members if member.seat is not None}
    return players_from(
        Settings(
            partner=partner,
            opponents=opponents,
            people=tuple(seat in seated for seat in SEATS),
            names=tuple(seated[seat].name if seat in seated else "" for seat in SEATS),
            faces=tuple(seated[seat].face if seat in seated else "" for seat in SEATS),
        )
    )
