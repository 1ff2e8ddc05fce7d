"""The play of the cards: following suit, the call for the trump, and who takes each trick."""

from typing import Final, NamedTuple

from game.engine.actions import REVEAL
from game.engine.cards import (
    ABOVE,
    CARDS,
    NAMES,
    NO_TRUMP,
    POINTS,
    SUIT_MASKS,
    SUIT_NAMES,
    beats,
    cards_in,
    suit_of,
)
from game.engine.rules import Rules
from game.engine.seats import partner_of, side_of

Plays = tuple[tuple[int, int], ...]  # (seat, card), in the order played

# Why a card cannot be played. The table shows the same duties in the player's language.
DUTIES: Final = {
    "follow": "a player who can must follow suit ({suit})",
    "call": "the first player who cannot follow suit must call for the reveal",
    "trump": "the caller must play a trump if they hold one",
    "overtrump": "the caller must beat an opponent's trump if they can",
}


class Trick(NamedTuple):
    plays: Plays
    winner: int
    points: int  # with the last trick's own point


def winning_play(plays: Plays, trump: int) -> tuple[int, int]:
    best = plays[0]
    for play in plays[1:]:
        if beats(play[1], best[1], trump):
            best = play
    return best


def stops(lone: int, defender: int) -> bool:
    """Whether a defender who throws the right cards must win one of the lone player's leads."""
    for suit in SUIT_MASKS[:4]:
        ours, theirs = lone & suit, defender & suit
        if ours and theirs:
            winners = (ours & ABOVE[theirs.bit_length() - 1]).bit_count()
            if winners < min(ours.bit_count(), theirs.bit_count()):
                return True
    return False


def cannot_lose(hand: int) -> bool:
    """Whether these cards, led from the top with no trump, take every trick on any deal."""
    return not stops(hand, ~hand)


class CardPlay:
    def __init__(
        self,
        rules: Rules,
        hands: list[int],
        leader: int,
        trump: int,
        seventh: int | None = None,
        alone: bool = False,
    ) -> None:
        self.rules = rules
        self.hands = hands
        self.to_act = leader
        self.trump = trump
        self.face_down = 0 if seventh is None else 1 << seventh  # in a hand, but not playable
        self.sitting_out = partner_of(leader) if alone else None
        self.revealed = False
        self.just_called = False
        self.plays: Plays = ()
        self.tricks: list[Trick] = []
        self.points = [0, 0]

    @property
    def trump_in_force(self) -> int:
        return self.trump if self.revealed else NO_TRUMP

    def held(self, seat: int) -> int:
        return self.hands[seat] & ~self.face_down

    def may_call(self) -> bool:
        if self.revealed or self.sitting_out is not None or not self.plays:
            return False
        return not self.held(self.to_act) & SUIT_MASKS[suit_of(self.plays[0][1])]

    def duties(self) -> list[tuple[str, int]]:
        """Each duty on the seat to act with the cards that meet it, the narrowest last."""
        if not self.plays:
            return []
        hand = self.held(self.to_act)
        if following := hand & SUIT_MASKS[suit_of(self.plays[0][1])]:
            return [("follow", following)]
        if self.rules.reveal == "forced" and self.may_call():
            return [("call", 0)]
        trumps = hand & SUIT_MASKS[self.trump]
        if not (self.just_called and trumps) or self.rules.caller == "free":
            return []
        seat, best = winning_play(self.plays, self.trump)
        higher = trumps & ABOVE[best]
        if self.rules.caller == "overtrump" and higher and side_of(seat) != side_of(self.to_act):
            return [("trump", trumps), ("overtrump", higher)]
        return [("trump", trumps)]

    def broken_duty(self, card: int) -> str | None:
        return next((duty for duty, allowed in self.duties() if not allowed >> card & 1), None)

    def legal(self) -> list[str]:
        duties = self.duties()
        cards = [NAMES[c] for c in cards_in(duties[-1][1] if duties else self.held(self.to_act))]
        return [REVEAL, *cards] if self.may_call() else cards

    def objection(self, action: str) -> str:
        """The rule that an action outside `legal` breaks."""
        if action == REVEAL:
            if self.sitting_out is not None:
                return "a single hand has no trump to reveal"
            if self.revealed:
                return "the trump is already revealed"
            if not self.plays:
                return "the leader can never call for the reveal"
            return "only a player who cannot follow suit can call for the reveal"
        if action not in CARDS:
            return "the cards are being played, so a card must come next"
        card = CARDS[action]
        if not self.hands[self.to_act] >> card & 1:
            return "a player can only play a card that they hold"
        duty = self.broken_duty(card)
        if duty is None or self.face_down >> card & 1:
            return "the seventh card cannot be played until the reveal"
        return DUTIES[duty].format(suit=SUIT_NAMES[suit_of(self.plays[0][1])])

    def act(self, action: str) -> None:
        self.just_called = action == REVEAL
        if action == REVEAL:
            self._reveal()
            return
        card = CARDS[action]
        self.hands[self.to_act] &= ~(1 << card)
        self.plays += ((self.to_act, card),)
        if len(self.plays) == (4 if self.sitting_out is None else 3):
            self._gather()
        else:
            self.to_act = self.rules.after(self.to_act)
            if self.to_act == self.sitting_out:
                self.to_act = self.rules.after(self.to_act)
        if self.face_down and self.hands[self.to_act] == self.face_down:
            self._reveal()

    def _reveal(self) -> None:
        self.revealed = True
        self.face_down = 0

    def _gather(self) -> None:
        winner = winning_play(self.plays, self.trump_in_force)[0]
        points = sum(POINTS[card] for _, card in self.plays)
        if self.rules.last_trick and len(self.tricks) == 7:
            points += 1
        self.tricks.append(Trick(self.plays, winner, points))
        self.points[side_of(winner)] += points
        self.plays = ()
        self.to_act = winner
