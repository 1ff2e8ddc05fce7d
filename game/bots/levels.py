"""The bots of the three levels."""

from abc import ABC, abstractmethod
from random import Random
from typing import Final

from game.bots.abi.layout import QuestionKind
from game.bots.bidding import by_network, heuristic
from game.bots.bot import Bot
from game.bots.cast import Level, Temper
from game.bots.play.alone import (
    MIN_SWEEP_CHANCE,
    appraise_offer,
    appraise_single_hand,
    sweep_chance,
)
from game.bots.play.equivalent import weakest_equivalents
from game.bots.play.search import appraise_cards, appraise_pair, pair_moves_contract
from game.bots.play.sound_play import sound_moves
from game.bots.questions import choose_among
from game.bots.thinking import Appraisal, Thinking, at_once, best_of
from game.engine.actions import NO_PAIR, PAIR, PASS, Action
from game.engine.phases import Phase
from game.engine.view import View

BUDGET: Final = 30_000  # for a decision, in evaluations of the policy, on any device
_OFFER_SHARE: Final = 10  # a tenth of it values the contract, against going alone
_NORMAL_BY_HEURISTIC: Final = 0.17  # the share of its cards, which sets it midway in strength
# What a bold temper adds to a bid or a double, and a careful one takes off.
_BOLDNESS_IN_CARD_POINTS: Final = 0.5
_BOLDNESS_IN_GAME_POINTS: Final = 0.06


class _LevelBot(ABC):
    """What the levels share. All play a single hand by the same search."""

    min_sweep_chance = MIN_SWEEP_CHANCE  # from which it considers going alone

    def __init__(self, budget: int, temper: Temper, evenly: bool) -> None:
        self.budget, self.temper, self.evenly = budget, temper, evenly
        self.search = QuestionKind.SEARCH_IN_FULL if evenly else QuestionKind.SEARCH

    def decide(self, view: View, seed: int) -> Thinking[Action]:
        if NO_PAIR in view.legal:
            return at_once(answer_about_pair(view))
        hides_cards = view.phase in (Phase.SINGLE, Phase.PLAY) and len(view.hand) > 1
        if len(view.legal) == 1 and not (self.evenly and hides_cards):
            return at_once(view.legal[0])
        if view.phase is Phase.SINGLE:
            return self.consider_going_alone(view, seed)
        if view.phase is not Phase.PLAY:
            return self.bid(view)
        if view.single is not None:
            return _best(appraise_single_hand(view, seed, self.budget))
        return self.play(view, seed)

    def bid(self, view: View) -> Thinking[Action]:
        """A bid, a trump or a double."""
        return _best(by_network.appraise(view, self.temper.boldness * _BOLDNESS_IN_GAME_POINTS))

    def consider_going_alone(self, view: View, seed: int) -> Thinking[Action]:
        is_worth_a_look = (yield from sweep_chance(view, seed)) >= self.min_sweep_chance
        if not (is_worth_a_look or self.evenly):
            return PASS
        budget = self.budget // _OFFER_SHARE + 1
        best = yield from _best(appraise_offer(view, seed, budget, self.search))
        return best if is_worth_a_look else PASS

    @abstractmethod
    def play(self, view: View, seed: int) -> Thinking[Action]:
        """A card, or the call."""


class Easy(_LevelBot):
    """Bids and plays by heuristics."""

    min_sweep_chance = 0.85

    def bid(self, view: View) -> Thinking[Action]:
        return at_once(heuristic.decide(view, self.temper.boldness * _BOLDNESS_IN_CARD_POINTS))

    def play(self, view: View, seed: int) -> Thinking[Action]:
        return _play_without_search(view, QuestionKind.BY_HEURISTIC)


class Normal(_LevelBot):
    """Bids by the network, and plays most of its cards by the policy."""

    def play(self, view: View, seed: int) -> Thinking[Action]:
        if Random(seed).random() < _NORMAL_BY_HEURISTIC:
            return _play_without_search(view, QuestionKind.BY_HEURISTIC)
        return _play_without_search(view, QuestionKind.BY_POLICY)


class Expert(_LevelBot):
    """Bids by the network, and plays by search."""

    def play(self, view: View, seed: int) -> Thinking[Action]:
        return _best(appraise_cards(view, seed, self.budget, self.search))


_BOTS: Final[dict[Level, type[_LevelBot]]] = {
    Level.EASY: Easy,
    Level.NORMAL: Normal,
    Level.EXPERT: Expert,
}


def bot_at(
    level: Level, budget: int | None = None, temper: Temper = Temper.STEADY, evenly: bool = False
) -> Bot:
    """A bot that thinks `evenly` makes the same moves, and works as long whatever it holds."""
    return _BOTS[level](budget or BUDGET, temper, evenly)


def decide(
    view: View, level: Level, seed: int, budget: int | None = None, temper: Temper = Temper.STEADY
) -> Thinking[Action]:
    """What a bot of this level does."""
    return bot_at(level, budget, temper).decide(view, seed)


def decide_at_table(view: View, level: Level, seed: int, temper: Temper) -> Thinking[Action]:
    """The same, where people can see how long it takes."""
    return bot_at(level, BUDGET, temper, evenly=True).decide(view, seed)


def answer_about_pair(view: View) -> Action:
    """By rule and at once, since a pause would show that the bot holds it."""
    return PAIR if PAIR in view.legal and pair_moves_contract(view) else NO_PAIR


def appraise(view: View, seed: int, budget: int) -> Thinking[list[Appraisal]]:
    """The expert's opinion of each of the seat's choices."""
    if NO_PAIR in view.legal:
        return appraise_pair(view, seed, budget)
    if view.single is not None:
        return appraise_single_hand(view, seed, budget)
    if view.phase is Phase.SINGLE:
        return appraise_offer(view, seed, budget)
    if view.phase is Phase.PLAY:
        return appraise_cards(view, seed, budget)
    return by_network.appraise(view)


def _best(appraising: Thinking[list[Appraisal]]) -> Thinking[Action]:
    return best_of((yield from appraising)).action


def _play_without_search(view: View, kind: QuestionKind) -> Thinking[Action]:
    weakest = weakest_equivalents(view)
    return choose_among(view, kind, (weakest[move] for move in sound_moves(view)))
