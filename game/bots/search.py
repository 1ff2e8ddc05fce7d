"""The expert's card play: what it asks the kernel's search, and what it makes of the answer."""

from collections.abc import Mapping
from itertools import pairwise
from struct import Struct
from typing import Final

from game.bots.equity import bidding_side, equities
from game.bots.manners import polite
from game.bots.questions import ByEnding, Kind, ask_about
from game.bots.thinking import Appraisal, Restraint, Thinking
from game.engine.actions import NO_PAIR, PAIR, Action, Play
from game.engine.cards import PACK, SUITS, Card, pair_of
from game.engine.view import View

# In the chance of winning the hand: what a move must be seen to gain, to be chosen.
_RUDENESS: Final = 0.015
_SITTING_ON_A_PAIR: Final = 0.04
_NEVER: Final = 2.0
_BY_A_HAIR: Final = 1e-6

_FINDING: Final = Struct("<8f")  # the chance of each ending, the points, the gain and its doubt


def findings(
    kind: Kind, view: View, handicaps: Mapping[Action, float], seed: int, work: int
) -> Thinking[list[Appraisal]]:
    """An appraisal of each of these actions."""
    ours, is_bidding = equities(view), bidding_side(view) is view.seat.side
    # The kernel wants them for the bidder's side, with being set as 0 and making it as 1.
    swing = ours.made - ours.set or (1.0 if is_bidding else -1.0)
    worths = ByEnding(*((each - ours.set) / swing for each in ours))
    answer = yield from ask_about(view, kind, handicaps, seed, work, worths)
    found = []
    for action, (*chances, _, gain, doubt) in zip(
        handicaps, _FINDING.iter_unpack(answer), strict=True
    ):
        ends = ByEnding(*chances)
        made = ends.made + ends.made_all_tricks + ends.annulled / 2
        chance = min(1.0, max(0.0, made if is_bidding else 1 - made))
        match = sum(each * worth for each, worth in zip(ends, ours, strict=True))
        found.append(Appraisal(action, chance, gain - handicaps[action], doubt, match))
    return found


def twins(view: View) -> dict[Action, Action]:
    """Each legal move, with the weakest move that is sure to come to the same, as in twins.c."""
    spent = view.play.played - {card for _, card in view.play.trick}
    trumps = SUITS if view.trump.suit is None else [view.trump.suit]
    pairs = [pair_of(suit) for suit in trumps if view.pair_may_come]
    royals = frozenset().union(*(pair for pair in pairs if pair <= view.hand))

    def are_twins(a: Card, b: Card) -> bool:
        is_alike = a.suit is b.suit and a.points == b.points and not royals & {a, b}
        return is_alike and spent.issuperset(PACK[min(a, b) + 1 : max(a, b)])

    found = {action: action for action in view.legal}
    cards = [action.card for action in view.legal if isinstance(action, Play)]
    cards.sort(key=lambda card: (card.suit, view.play.order.strength(card)))
    for weaker, card in pairwise(cards):
        if are_twins(weaker, card):
            found[Play(card)] = found[Play(weaker)]
    return found


def appraise_cards(view: View, seed: int, work: int) -> Thinking[list[Appraisal]]:
    twin_of = twins(view)
    allowed = {twin_of[action] for action in polite(view)}
    handicaps = {twin: _RUDENESS * (twin not in allowed) for twin in twin_of.values()}
    found = {a.action: a for a in (yield from findings(Kind.SEARCH, view, handicaps, seed, work))}
    return [
        found[twin]._replace(
            action=action,
            merit=found[twin].merit - _BY_A_HAIR * (action != twin),
            restraint=None if twin in allowed else Restraint.MANNERS,
        )
        for action, twin in twin_of.items()
    ]


def pair_moves_contract(view: View) -> bool:
    assert view.contract
    return view.contract.with_pair(view.rules, view.seat).points != view.contract.bid


def appraise_pair(view: View, seed: int, work: int) -> Thinking[list[Appraisal]]:
    """Declaring now, against keeping quiet until the next chance."""
    is_idle = PAIR in view.legal and not pair_moves_contract(view)  # it would only show two cards
    costs: dict[Action, float] = {PAIR: _NEVER * is_idle, NO_PAIR: _SITTING_ON_A_PAIR}
    found = yield from findings(Kind.SEARCH, view, {a: costs[a] for a in view.legal}, seed, work)
    restraints = {PAIR: Restraint.IDLE if is_idle else None, NO_PAIR: Restraint.RASH}
    return [
        each._replace(restraint=restraints[PAIR if each.action is PAIR else NO_PAIR])
        for each in found
    ]
