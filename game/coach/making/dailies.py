"""Finds deals on which the choices matter: a mindless script does worse than the expert."""

from typing import Final

from game.bots import levels
from game.bots.cast import Level, temper_of
from game.bots.thinking import finish
from game.coach import daily
from game.engine.actions import PASS, Action, LayTrump, NameTrump, Play
from game.engine.cards import suit_cards
from game.engine.hand import Hand
from game.engine.outlook import is_settled
from game.engine.phases import Phase
from game.engine.seats import Seat
from game.engine.view import View, view_of

# Who sits West, North and East, after the person.
FACES: Final = ("", "tiger", "elephant", "owl")
# The search's budget at each trial. The script must do worse in them all.
_TRIALS: Final = (150, 800, 2000)


def by_script(view: View) -> Action:
    """Pass if it may, make the longest suit trump, and play a Jack or else the lowest card."""
    if cards := [action for action in view.legal if isinstance(action, Play)]:
        return min(cards, key=lambda play: (play.card.rank != "J", play.card % 8))
    if view.phase is Phase.TRUMP:
        suits = [action for action in view.legal if isinstance(action, NameTrump | LayTrump)]
        return max(suits, key=lambda action: len(view.hand & suit_cards(action.trump)))
    return PASS if PASS in view.legal else view.legal[0]


def played(start: Hand, seed: str, number: int, budget: int, scripted: Seat | None) -> Hand:
    """The hand as experts play it, with the script in one seat or none."""
    hand = start.rewound()
    while pending := hand.pending:
        view = view_of(hand, pending.seat)
        if not view.play.trick and is_settled(view):
            hand.play_out()
        elif view.seat is scripted:
            hand.apply(view.seat, by_script(view))
        else:
            rng, temper = daily.bot_seed(seed, number, hand), temper_of(FACES[view.seat])
            hand.apply(view.seat, finish(levels.decide(view, Level.EXPERT, rng, budget, temper)))
    return hand


def gain_in(hand: Hand, seat: Seat = daily.SEAT) -> int:
    assert hand.outcome
    return hand.outcome.gain_for(seat.side)


def place_for(preset: str, shuffle: int, wanted: list[int]) -> int | None:
    """Which of the `wanted` hands of a day the shuffle can be, if one seat's choices matter.

    The first trial serves for every seat, which rules most shuffles out cheaply.
    """
    start, (first, *others) = daily.candidate(preset, 0, shuffle), _TRIALS
    experts = played(start, "trial", 0, first, None)
    for number in wanted:
        seat = start.rules.after(daily.SEAT, -number)  # which has the person's cards
        gain = gain_in(experts, seat)
        if gain > 0 and gain_in(played(start, "trial", 0, first, seat), seat) < gain:
            turned = daily.candidate(preset, number, shuffle)
            if all(_is_script_behind(turned, number, budget) for budget in others):
                return number
    return None


def _is_script_behind(start: Hand, number: int, budget: int) -> bool:
    gain = gain_in(played(start, f"trial/{budget}", number, budget, None))
    return gain > 0 and gain_in(played(start, f"trial/{budget}", number, budget, daily.SEAT)) < gain
