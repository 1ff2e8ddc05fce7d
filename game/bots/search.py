"""The expert's card play: try each move in the likely deals, and play each one out."""

from math import log, sqrt
from random import Random
from typing import Final

from game.bots.inference import Likely, likely_worlds
from game.bots.manners import polite
from game.bots.masks import DECK, PAIRS, POINTS, mask_of, points_in
from game.bots.playout import CALL, Playout, action_of, as_seen, move_of, moves_in, place_of
from game.bots.policy import Policy
from game.bots.prospects import prospects
from game.bots.solver import Solver
from game.bots.thinking import Appraisal, Budget, Thinking
from game.engine import actions as act
from game.engine.actions import Action
from game.engine.view import View

_SOLVED_TRICKS: Final = 3
_JUDGED_UNTIL: Final = 4  # tricks; up to here the learned prospects beat playing on
_JUDGING_COST: Final = 2.5
_NODE_COST: Final = 0.05
_WIN: Final = 1000
_POINT: Final = 3  # breaks ties, so that a decided hand is still played with care
_RUDENESS: Final = 60  # what a breach of manners must be seen to gain
# With so many tricks gone or fewer, play-outs are dear, and only the likelier moves are tried.
_EARLY: Final = 2
_LONG_SHOT: Final = 0.0005
# For each factor of e by which the policy dislikes a move: the standard errors by which it must
# lead to be chosen, and what is taken off it where the figures are only estimates.
_TRUST: Final = 0.25
_DISTRUST: Final = 3
_WORTH_FINDING: Final = 6  # a move with less to hope for than this is dropped


class _Trial:
    """One action's results, world by world."""

    def __init__(self, liking: float, rude: bool = False) -> None:
        self.liking = liking
        self.penalty = _RUDENESS * rude
        self.wins: list[int] = []  # out of _WIN; an annulled hand is half
        self.values: list[int] = []


def _gap(ours: list[int], theirs: list[int], worlds: list[Likely]) -> tuple[float, float]:
    """The weighted mean of the paired differences, and its standard error."""
    gaps = [(a - b, w.weight, w.draws) for a, b, w in zip(ours, theirs, worlds, strict=False)]
    total = sum(weight for _, weight, _ in gaps)
    first = sum(gap * weight for gap, weight, _ in gaps)
    spread = sum((w * (gap * total - first)) ** 2 // min(w, draws) for gap, w, draws in gaps)
    return first / total, sqrt(spread) / total**2


class Search:
    def __init__(self, view: View, rng: Random, budget: Budget) -> None:
        self._view, self._rng, self._budget = view, rng, budget
        self._seen = as_seen(view)
        self._policy = Policy(budget)
        self._solver = Solver(self._seen.terms.last_point)
        self._tried: list[Likely] = []

    def choose(self) -> Thinking[Action]:
        """Spend the budget on the moves that are still in the running."""
        twins = self._twins()
        trials = self._trials(twins)
        allowed = {move: trial for move, trial in trials.items() if not trial.penalty}
        favourite = max(allowed, key=lambda move: allowed[move].liking)
        least = _LONG_SHOT if self._seen.tricks <= _EARLY else 0
        keen = {m: t for m, t in trials.items() if t.liking > least or m == favourite}
        if len(keen) > 1:
            yield from self._run(keen, prune=True)
            favourite = max(keen, key=self._merits(keen).__getitem__)
        return action_of(favourite)

    def appraise(self) -> Thinking[list[Appraisal]]:
        """Try every legal move in the same deals."""
        twins = self._twins()
        trials = self._trials(twins)
        yield from self._run(trials, prune=False)
        merits = self._merits(trials)
        best = trials[max(merits, key=merits.__getitem__)]
        found = []
        for action in self._view.legal:
            move = move_of(action)
            merit = merits[twins[move]] - 1e-6 * (move != twins[move])
            found.append(self._appraisal(action, trials[twins[move]], best, merit))
        return found

    def appraise_pair(self) -> Thinking[list[Appraisal]]:
        """Declaring now, then keeping quiet until the next chance."""
        now, later = _Trial(1.0), _Trial(1.0)
        for likely in (yield from self._worlds(2)):
            yield
            declared = likely.world.entered(self._seen)
            declared.declare(place_of(self._view.rules, self._view.seat))
            self._play_out(declared, now)
            self._play_out(likely.world.entered(self._seen), later)
            self._tried.append(likely)
            if self._budget.used >= 1:
                break
        gain, doubt = _gap(later.values, now.values, self._tried)
        quiet = self._appraisal(act.NO_PAIR, later, now, gain - 2 * doubt - _RUDENESS)
        return [self._appraisal(act.PAIR, now, now, 0.0), quiet]

    def chance(self) -> Thinking[float]:
        """This side's chance of winning the hand, whoever is to play."""
        trial = _Trial(1.0)
        for likely in (yield from self._worlds(1)):
            yield
            self._play_out(likely.world.entered(self._seen), trial)
            self._tried.append(likely)
            if self._budget.used >= 1:
                break
        return self._appraisal(act.PASS, trial, trial, 0.0).chance

    def _appraisal(self, action: Action, trial: _Trial, best: _Trial, merit: float) -> Appraisal:
        chance = _gap(trial.wins, [0] * len(trial.wins), self._tried)[0] / _WIN
        return Appraisal(action, chance, merit, _gap(trial.wins, best.wins, self._tried)[1] / _WIN)

    def _worlds(self, moves: float) -> Thinking[list[Likely]]:
        tricks = self._seen.tricks + 2
        cards = 4 * tricks + 5 if tricks <= _JUDGED_UNTIL else 27
        cost = moves * max(1.5, 0.6 * (cards - self._seen.gone.bit_count()))
        return likely_worlds(self._view, self._seen, self._policy, self._rng, self._budget, cost)

    def _twins(self) -> dict[int, int]:
        """Each move, with the lowest move that is sure to come to the same."""
        seen, hand = self._seen, mask_of(self._view.hand)
        spent = seen.gone & ~mask_of(seen.trick)
        royals = sum(both for both in PAIRS if hand & both == both and seen.terms.has_pair)
        twins: dict[int, int] = {}
        last = -1
        for move in moves_in(seen.options()):
            same = (
                move != CALL
                and last >> 3 == move >> 3
                and POINTS[last] == POINTS[move]
                and not ~spent & (1 << move) - (2 << last)
                and not royals & (1 << move | 1 << last)
            )
            twins[move] = twins[last] if same else move
            last = move
        return twins

    def _trials(self, twins: dict[int, int]) -> dict[int, _Trial]:
        allowed = polite(self._view, self._seen)
        trials: dict[int, _Trial] = {}
        for move, liking in self._policy.chances(self._seen, self._seen.options()).items():
            trial = trials.setdefault(twins[move], _Trial(0.0, rude=True))
            trial.liking += liking
            if allowed >> move & 1:
                trial.penalty = 0
        return trials

    def _run(self, trials: dict[int, _Trial], prune: bool) -> Thinking[None]:
        for likely in (yield from self._worlds(min(2.2, len(trials)) if prune else len(trials))):
            for move, trial in trials.items():
                yield
                state = likely.world.entered(self._seen)
                state.play(move)
                self._play_out(state, trial)
            self._tried.append(likely)
            if prune and len(self._tried) % 8 == 0 and len(self._tried) >= 16:
                self._drop_losers(trials)
            if self._budget.used >= 1 or (prune and len(trials) == 1):
                return

    def _drop_losers(self, trials: dict[int, _Trial]) -> None:
        merits = self._merits(trials)
        leader = trials[max(merits, key=merits.__getitem__)]
        for move, trial in list(trials.items()):
            gain, doubt = _gap(trial.values, leader.values, self._tried)
            # A rare swing may not have shown up yet, so allow for one more.
            hope = gain + 1.5 * doubt + _WIN / len(self._tried) - _WORTH_FINDING
            hope -= (
                trial.penalty
                - leader.penalty
                + _DISTRUST * max(0, log(leader.liking / trial.liking))
            )
            if trial is not leader and hope < 0:
                del trials[move]

    def _merits(self, trials: dict[int, _Trial]) -> dict[int, float]:
        """Gain over the policy's own choice, discounted by how much of it may be luck."""
        usual = max(trials.values(), key=lambda trial: (not trial.penalty, trial.liking))
        merits = {}
        for move, trial in trials.items():
            gain, doubt = _gap(trial.values, usual.values, self._tried)
            surprise = max(0.0, log(usual.liking / trial.liking))
            caution = 2.0 if trial.penalty else min(2.2, _TRUST * surprise)
            bias = _DISTRUST if self._seen.tricks < _JUDGED_UNTIL else 1e-3
            merits[move] = gain - doubt * caution - trial.penalty - bias * min(surprise, 9)
        return merits

    def _play_out(self, state: Playout, trial: _Trial) -> None:
        """The mean of the first two looks: the prospects, the solver, or the end of the hand.

        The solver plays better than anyone could, and the play table worse than this search.
        """
        favourite, looks, solved = self._policy.favourite, [], False
        while state.tricks < 8:
            if not state.trick:
                if self._seen.tricks < state.tricks <= _JUDGED_UNTIL:
                    looks.append(self._judged(state))
                elif (
                    not solved and 8 - _SOLVED_TRICKS <= state.tricks < 7 and self._solvable(state)
                ):
                    looks.append(self._scored(self._solved(state.copy())))
                    solved = True
                if len(looks) == 2:
                    break
            state.play(favourite(state, state.options()))
        if len(looks) < 2:
            looks.append(self._scored(state))
        trial.wins.append(sum(wins for wins, _ in looks) // len(looks))
        trial.values.append(sum(value for _, value in looks) // len(looks))

    def _scored(self, state: Playout) -> tuple[int, int]:
        self._budget.spent += 1
        side = self._view.seat.side
        gain = state.outcome().gain_for(side)
        wins = _WIN * (1 + (gain > 0) - (gain < 0)) // 2
        return wins, _WIN * gain // (2 * state.terms.stake) + _POINT * state.points[side]

    def _judged(self, state: Playout) -> tuple[int, int]:
        won, lost, to_come = prospects(state)
        self._budget.spent += _JUDGING_COST
        side = self._view.seat & 1
        if state.turn & 1 != side:
            left = points_in(DECK & ~state.gone) + state.terms.last_point
            won, lost, to_come = lost, won, left - to_come
        return (_WIN + won - lost) // 2, (won - lost) // 2 + _POINT * (state.points[side] + to_come)

    @staticmethod
    def _solvable(state: Playout) -> bool:
        """The solver knows points only: no hidden trump, no pair to come, no bonus for a sweep."""
        sweep_counts = state.swept and state.terms.rules.all_tricks
        return state.revealed and state.pair_holder() < 0 and not sweep_counts

    def _solved(self, state: Playout) -> Playout:
        self._solver.nodes = 0
        taken = self._solver.points(state.hands, state.turn, state.trump)
        self._budget.spent += self._solver.nodes * _NODE_COST
        state.points[0] += taken
        state.points[1] += points_in(sum(state.hands)) + state.terms.last_point - taken
        return state
