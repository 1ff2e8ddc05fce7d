"""The pair: when it can be declared, and who is asked about it before the next lead."""

from game.engine.actions import NO_PAIR, PAIR, Action
from game.engine.cards import HAND_SIZE, NO_TRUMP, pair_of
from game.engine.play import CardPlay
from game.engine.rules import PairRule, Rules
from game.engine.seats import SEATS, Seat


class PairOffer:
    def __init__(self, rules: Rules) -> None:
        self._rule = rules.pair
        self.play: CardPlay | None = None  # once it has begun
        self.declared_by: Seat | None = None
        self.declined: list[Seat] = []  # since the last card
        # Seats whose being asked can be seen, as when a device is passed round. They are asked
        # whenever they might hold the pair, so that the asking tells nothing.
        self.always_asked: frozenset[Seat] = frozenset()

    def bar(self, seat: Seat) -> str | None:
        """The rule that stops `seat` declaring now, whatever cards it holds."""
        play = self.play
        if self._rule is PairRule.OFF:
            return "these rules have no pair"
        if self.declared_by is not None:
            return "a pair is declared only once a hand"
        if not play or not play.revealed or play.to_act is None:
            return "a pair can be declared only after the trump is revealed"
        if play.trump is NO_TRUMP:
            return "there is no pair without a trump"
        if play.trick:
            return "a pair is declared between tricks"
        if self._rule is PairRule.AFTER_WIN and play.to_act.side is not seat.side:
            return "a pair can be declared only straight after a trick won by the holder's side"
        return None

    def objection(self, to_act: Seat) -> str:
        """Why nobody can declare now."""
        holder = self._holder()
        bar = self.bar(to_act if holder is None else holder)
        return bar or "a pair needs the King and Queen of trumps still in one hand"

    def declarer(self) -> Seat | None:
        """Who could declare now."""
        holder = self._holder()
        return holder if holder is not None and self.bar(holder) is None else None

    def may_come(self) -> bool:
        """Whether someone might yet declare, for all that an onlooker knows."""
        play = self.play
        if self._rule is PairRule.OFF or self.declared_by is not None:
            return False
        if play is None:
            return True
        both = pair_of(play.trump)
        unplayed = bool(both) and both <= frozenset().union(*play.hands)
        return len(play.tricks) < HAND_SIZE - 1 and (unplayed or not play.revealed)

    def to_ask(self) -> list[Seat]:
        """Those who have yet to answer, in order. The next leader is last, so as to lead on."""
        play, declarer = self.play, self.declarer()
        if play is None:
            return []
        asked = [] if declarer is None or declarer in self.always_asked else [declarer]
        if self.always_asked and self.may_come():
            able = [seat for seat in self.always_asked if self._might_declare(play, seat)]
            asked += sorted(able, key=lambda seat: (seat is play.to_act, seat))
        return [seat for seat in asked if seat not in self.declined]

    def answers(self, seat: Seat) -> tuple[Action, ...]:
        return (PAIR, NO_PAIR) if seat is self.declarer() else (NO_PAIR,)

    def _might_declare(self, play: CardPlay, seat: Seat) -> bool:
        # A card that lay face down may have been one of the two.
        might_hold = play.by_card or not play.lacks[seat] & pair_of(play.trump)
        return might_hold and self.bar(seat) is None

    def _holder(self) -> Seat | None:
        play = self.play
        if self._rule is PairRule.OFF or not play or not play.revealed or play.trump is NO_TRUMP:
            return None
        both = pair_of(play.trump)
        return next((seat for seat in SEATS if both <= play.hands[seat]), None)
