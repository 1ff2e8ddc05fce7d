"""Two cards side by side, and the reasons that hold whether one leads or follows."""

from collections.abc import Iterator
from typing import Final

from game.coach.reasons.facts import Facts, Reason, because
from game.coach.reasons.lines import Lines
from game.coach.themes import Theme
from game.engine.cards import SUITS, Card, Suit, pair_of, suit_cards
from game.engine.seats import Seat
from game.words import Phrase

# Chances. A reason that says "likely" has LIKELY behind it, and one that says "may" has POSSIBLE.
LIKELY: Final = 0.5
POSSIBLE: Final = 0.25
# Differences between the two moves' chances.
CLEAR: Final = 0.2
SOME: Final = 0.1
RICHER: Final = 0.3  # points


class Contrast:
    """The better card and another, with what follows each."""

    def __init__(self, facts: Facts, card: Card, other: Card, lines: Lines) -> None:
        self.facts, self.view, self.card, self.other = facts, facts.view, card, other
        self.after, self.instead, self._trump_chances = lines

    def say(self, theme: Theme, key: str, **values: int | Card | Suit | Phrase) -> Reason:
        return because(theme, key, card=self.card, other=self.other, **values)

    def is_trump(self, card: Card) -> bool:
        """Whether the seat knows that it is one."""
        return card.suit is self.view.trump.suit

    def is_likely_trump(self, card: Card) -> bool:
        return self.view.trump.suit is None and self._trump_chances[card.suit] >= LIKELY

    def saved(self, card: Card) -> float:
        """How much more often a card ends in our tricks, after the better move."""
        return self.after.comes_home[card] - self.instead.comes_home[card]

    def gained_ruffs(self, seat: Seat, suit: Suit) -> float:
        return self.after.ruffs[seat][suit] - self.instead.ruffs[seat][suit]

    def spared_suit(self) -> Suit | None:
        """The seat's own suit that they ruff less after the better move, if one stands out."""

        def fewer_ruffs(suit: Suit) -> float:
            return self.instead.their_ruffs(suit) - self.after.their_ruffs(suit)

        held = [suit for suit in SUITS if self.facts.own & suit_cards(suit)]
        suit = max(held, key=fewer_ruffs)
        return suit if fewer_ruffs(suit) >= SOME / 2 else None

    def drives_out(self) -> tuple[Card, Card] | None:
        """A card that is high once the one above it falls, and wins more often for that."""
        facts = self.facts
        for kept in sorted(facts.own & suit_cards(self.card.suit) - {self.card}, reverse=True):
            higher = facts.out & facts.order.above(kept)
            if len(higher) == 1 and self.after.wins[kept] - self.instead.wins[kept] >= SOME:
                return kept, min(higher)
        return None

    @property
    def is_richer_later(self) -> bool:
        """Whether the other card takes more points if it is kept."""
        gain = self.after.haul[self.other] - self.instead.haul[self.other]
        return gain >= RICHER and self.after.wins[self.other] >= POSSIBLE

    @property
    def is_for_last_trick(self) -> bool:
        gains_it = self.after.takes_last - self.instead.takes_last >= SOME
        return (
            self.view.rules.last_trick and gains_it and self.after.wins_last[self.other] >= LIKELY
        )

    @property
    def is_better_kept(self) -> bool:
        """Whether the other card may win a later trick, and more often than this one would."""
        kept = self.after.wins[self.other]
        is_lower = self.card in self.facts.order.above(self.other)
        return not is_lower and kept >= POSSIBLE and kept - self.instead.wins[self.card] >= SOME


def for_the_pair(both: Contrast) -> Iterator[Reason]:
    pair = pair_of(both.other.suit)
    is_split = both.other in pair and both.card not in pair and pair <= both.facts.own
    if is_split and both.after.our_pair - both.instead.our_pair >= SOME:
        yield both.say(Theme.PAIR, "why.keep_pair")


def for_the_shape(both: Contrast) -> Iterator[Reason]:
    """What the hand is left with: a void to ruff in, or a guard. The weightier comes first."""
    facts, card, other = both.facts, both.card, both.other
    if card.suit is other.suit:
        return
    found: list[tuple[float, Reason]] = []
    held, ruffs = len(facts.own & suit_cards(card.suit)), both.gained_ruffs(facts.seat, card.suit)
    if held <= 2 and ruffs >= SOME and both.after.own_ruffs > both.instead.own_ruffs:
        key = "why.void" if held == 1 else "why.shorten"
        found.append((2 * ruffs, both.say(Theme.VOID, key, suit=card.suit)))
    suit = facts.own & suit_cards(other.suit)
    for kept in sorted(suit & facts.order.above(other)):
        higher = facts.highest_above(kept)
        if higher is not None and kept.points and len(suit) <= 3 and both.saved(kept) >= SOME:
            guard = both.say(Theme.GUARD, "why.guard", kept=kept, higher=higher)
            found.append((kept.points * both.saved(kept), guard))
    yield from (reason for _, reason in sorted(found, key=lambda each: -each[0]))


def as_a_last_resort(both: Contrast) -> Iterator[Reason]:
    """Where no idea stands out: the card whose fate differs most, or just the count."""
    facts, theme = both.facts, Theme.SAVING if both.view.play.trick else Theme.LEADING
    at_stake = sorted(card for card in facts.own | facts.out if card.points)
    most = max(at_stake, key=lambda card: card.points * both.saved(card), default=None)
    if most is not None and both.saved(most) >= SOME:
        if most == both.card:
            yield both.say(theme, "why.now_or_never")
        elif most == both.other:
            yield both.say(theme, "why.home_later")
        elif most in facts.own:
            yield both.say(theme, "why.saves_own", kept=most)
        elif both.other in facts.order.above(most) and both.card not in facts.order.above(most):
            yield both.say(Theme.DUCKING, "why.keep_over", kept=most)
        else:
            yield both.say(theme, "why.catches", kept=most)
    is_safer = both.instead.their_ruffs() - both.after.their_ruffs() >= SOME
    if is_safer and (suit := both.spared_suit()) is not None:
        yield both.say(theme, "why.fewer_ruffs", suit=suit)
    yield both.say(theme, "why.on_balance")
