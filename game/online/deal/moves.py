"""The hand as everyone may see it: a pack's moves in their order, refereed with no cards known."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from game.engine.actions import (
    NO_PAIR,
    PAIR,
    SECRET_CARD,
    SECRET_TRUMP,
    Action,
    LayTrump,
    NameTrump,
    Play,
    TrumpAction,
)
from game.engine.cards import HAND_SIZE, PACK, TRUMPS
from game.engine.dealing import Setup
from game.engine.errors import IllegalActionError
from game.engine.events import Redeal, Shown
from game.engine.hand import Hand
from game.engine.outlook import is_settled
from game.engine.scoring import Cause
from game.engine.seats import SEATS, Seat
from game.engine.view import View, view_of
from game.online.deal.entries import Entry, Kind
from game.online.deal.pack import Pack
from game.online.deal.shuffle import Seed
from game.online.identity import KEY_BYTES

_ENDED: Final = 1000  # longer than any hand
_TRUMP_CHOICES: Final[list[TrumpAction]] = [
    *(NameTrump(trump, reverse) for trump in TRUMPS for reverse in (False, True)),
    *(LayTrump(card, reverse) for card in PACK for reverse in (False, True)),
]


class Claim:
    """That the result is settled, so the cards may be opened and the rest played out."""


CLAIM: Final = Claim()
Deed = Action | Shown | Redeal | Claim


class PublicMove(NamedTuple):
    seat: Seat
    deed: Deed
    entry: Entry


def text_of(deed: Deed) -> str:
    match deed:
        case Shown(trump):
            return f"show {trump}"
        case Redeal(_, cause):
            return f"redeal {cause}"
        case Claim():
            return "claim"
    return str(deed.seen_by_others)


def _deed_in(entry: Entry) -> Deed:
    """Raises ValueError."""
    word, _, rest = entry.text.partition(" ")
    if entry.text == "claim":
        return CLAIM
    if word == "redeal":
        return Redeal(SEATS[entry.subject], Cause(rest))
    action = Action.parse(rest if word == "show" else entry.text)
    if word == "show" and isinstance(action, TrumpAction):
        return Shown(action)
    if word == "show" or action.seen_by_others != action:
        raise ValueError("this is no move that the table may see")
    return action


def can_claim(view: View) -> bool:
    return is_settled(view) and bool(view.legal) and NO_PAIR not in view.legal


def is_secret(move: PublicMove) -> bool:
    return move.deed in (SECRET_TRUMP, SECRET_CARD)


def secret_choice(move: PublicMove, seed: Seed) -> TrumpAction | None:
    """The trump that a move committed to, given its holder's seed."""
    for choice in _TRUMP_CHOICES:
        if seed.commit_to(str(choice), move.entry.after) == move.entry.data:
            return choice
    return None


def take(hand: Hand, seat: Seat, deed: Deed, by_stand_in: bool = False) -> None:
    """Raises IllegalActionError."""
    if isinstance(deed, Shown | Redeal):
        hand.observe(deed)
    elif isinstance(deed, Action):
        hand.apply(seat, deed, by_stand_in)
    elif not is_settled(view_of(hand, seat, private=False)):
        raise IllegalActionError("the result is not settled")


class PublicHand:
    """Every device comes to the same one from the same entries, whatever their order."""

    def __init__(self, pack: Pack, setup: Setup) -> None:
        self.pack, self.setup = pack, setup
        self.hand = Hand(setup.rules, setup.dealer, None, setup.score)
        self.moves: list[PublicMove] = []  # with each "no pair"
        self.refused: Entry | None = None  # a move that the rules, or its card's keys, do not allow
        self.is_dealt = False  # whether every device can see the cards that it should by now
        self._chain: list[Entry] = []
        self._entries_seen = 0

    @property
    def head(self) -> bytes:
        """What the next move must say that it comes after."""
        return self.pack.id_of(self._chain[-1]) if self._chain else b""

    @property
    def is_over(self) -> bool:
        return self.hand.outcome is not None or (self.moves != [] and self.moves[-1].deed is CLAIM)

    @property
    def keys_due(self) -> Kind:
        return Kind.LAST_KEYS if self.hand.fully_dealt else Kind.FIRST_KEYS

    def _has_keys(self) -> bool:
        pack, kinds = self.pack, {Kind.FIRST_KEYS, self.keys_due}
        return pack.stage_due is None and not any(map(pack.lacking, kinds))

    @property
    def awaited_seats(self) -> list[Seat]:
        hand = self.hand
        if hand.awaits_trump and hand.contract:
            return [hand.contract.bidder]
        return hand.pending_seats

    def caught_up(self) -> "PublicHand":
        """Itself, moved on; or a new one, if a move that it took has lost to another."""
        if self._entries_seen == len(self.pack.entries):
            return self
        chain = list(_best_chain(self.pack))
        if chain[: len(self._chain)] == self._chain:
            was_refused = self.refused
            self._follow(chain)
            if self.refused in (None, was_refused):
                return self
        # A refusal is tried afresh too, since a pair may have come after a stand-in's "no pair".
        afresh = PublicHand(self.pack, self.setup)
        afresh._follow(chain)
        return afresh

    def _follow(self, chain: list[Entry]) -> None:
        self.refused, self.is_dealt = None, self._has_keys()
        self._entries_seen = len(self.pack.entries)
        while self.is_dealt and not self.is_over:
            entry = chain[len(self._chain)] if len(chain) > len(self._chain) else None
            self._take_declines(entry.subject if entry and entry.text == str(PAIR) else None)
            if entry is None:
                return
            try:
                if not self._take(entry):
                    return
            except ValueError:
                self.refused = entry
                return
            self._chain.append(entry)
            self.is_dealt = self._has_keys()

    def _take_declines(self, declarer: int | None) -> None:
        pack, head = self.pack, self.head
        for entry in pack.all(Kind.NO_PAIR):
            seat = SEATS[entry.subject]
            is_theirs = entry.after == head and pack.speaks_for(entry, pack.plan.holders[seat])
            if is_theirs and seat in self.hand.pair.to_ask() and seat != declarer:
                self.hand.apply(seat, NO_PAIR)
                self.moves.append(PublicMove(seat, NO_PAIR, entry))

    def _take(self, entry: Entry) -> bool:
        """Returns False if it must wait for other entries. Raises ValueError if it is wrong."""
        seat, deed = SEATS[entry.subject], _deed_in(entry)
        if self.hand.pair.to_ask() and deed is not PAIR and not isinstance(deed, Redeal):
            return False
        if seat not in self.awaited_seats and not self.hand.pair.to_ask():
            raise ValueError("it is not that seat's turn")
        if isinstance(deed, Play) and not self._is_proved(entry, deed):
            raise ValueError("the key does not turn up that card")
        take(self.hand, seat, deed)
        self.moves.append(PublicMove(seat, deed, entry))
        return True

    def _is_proved(self, entry: Entry, play: Play) -> bool:
        if len(entry.data) != 1 + KEY_BYTES or not self.hand.play:
            return False
        slot, key = entry.data[0], entry.data[1:]
        return slot // HAND_SIZE == entry.subject and self.pack.open(slot, key) == play.card


def _best_chain(pack: Pack) -> Iterator[Entry]:
    """Each move names the one before it, and where two name the same one, the longer line wins.

    That happens when a stand-in moves for someone whose own move is still on its way. A line at
    whose end a seed was shown wins outright, since that device's cards are no longer secret.
    """
    following: dict[bytes, list[bytes]] = {}
    for entry in pack.all(Kind.MOVE):
        if pack.speaks_for(entry, pack.plan.holders[entry.subject]):
            following.setdefault(entry.after, []).append(pack.id_of(entry))
    seeds = ((device, pack.of(device, Kind.SEED)) for device in pack.devices)
    ends = [seed.after for device, seed in seeds if seed and seed.author == device]
    reached = [b""]
    for name in reached:  # it grows, so each move comes after the one that it follows
        reached += following.get(name, [])
    weights: dict[bytes, int] = {}
    for name in reversed(reached):
        longest = max((weights[each] for each in following.get(name, [])), default=0)
        weights[name] = 1 + longest + _ENDED * ends.count(name)
    head = b""
    while head in following:
        head = max(following[head], key=lambda name: (weights[name], name))
        yield pack.entries[head]
