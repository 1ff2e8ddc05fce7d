"""The ways into a review, Show me, and each set of puzzles."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import Final

from game.coach.lessons import Drill
from game.coach.puzzles import Puzzle, set_of, shipped, to_try
from game.coach.review import Review, Verdict, position_before
from game.coach.themes import Theme
from game.engine.actions import NO_PAIR, PAIR
from game.store.study import Mistake
from game.table.grader import mistakes_in
from game.ui.navigation.hands import Hands, KnownHand
from game.ui.navigation.services import Services
from game.ui.practice.puzzle import PuzzleRoutes, PuzzleScreen
from game.ui.practice.themes import Themes
from game.ui.review.screen import ReviewRoutes, ReviewScreen
from game.ui.review.two_lines import Fork, ShowMe
from game.words import Phrase, phrase

_SET: Final = 8  # puzzles at a sitting
_IN_A_LESSON: Final = 3


class Studying:
    def __init__(self, services: Services, hands: Hands) -> None:
        self._stage, self._profile, self._hands = services.stage, services.profile, hands
        self._scheduler = services.scheduler

    def review(self, known: KnownHand) -> None:
        def show_me(review: Review, slip: Verdict) -> None:
            position = position_before(known.hand, slip.number, slip.best in (PAIR, NO_PAIR))
            self._show_me(
                Fork(position, review.seat, slip.action, slip.best, slip.reason, known.players),
                known,
            )

        hands, play_on = self._hands, partial(self._hands.practise, known)
        routes = ReviewRoutes(hands.review_of, hands.grader.set_awaited, show_me, play_on)
        self._stage.open(ReviewScreen(self._stage, known.hand, known.seat, known.players, routes))

    def _show_me(self, fork: Fork, known: KnownHand | None = None) -> None:
        known = known or KnownHand(fork.position, fork.seat)
        play_on = partial(self._hands.practise, known, fork.seat, len(fork.position.turns))
        self._stage.open(ShowMe(self._stage, self._scheduler, fork, play_on))

    def try_again(self, review: Review) -> None:
        self._own(mistakes_in(review))

    def try_hands_again(self, hand_ids: list[str]) -> None:
        self._own([each for each in self._profile.study().mistakes if each.hand in hand_ids])

    def due(self) -> None:
        self._own(self._profile.study().due(date.today()))

    def themes(self) -> None:
        self._stage.open(Themes(self._stage, lambda: self._profile.schedule().done, self._some_of))

    def has_puzzles(self, theme: str) -> bool:
        own = {each.theme for each in self._profile.schedule().mistakes}
        return theme in own or any(each.theme == theme for each in shipped())

    def theme(self, theme: str) -> None:
        """A few of the player's own mistakes on a theme, and then puzzles on it."""
        own = [_as_puzzle(each) for each in self._profile.study().mistakes if each.theme == theme]
        others = self._in_order([each for each in shipped() if set_of(each.theme) == set_of(theme)])
        self._open(f"theme.{set_of(theme)}", [*own[-_SET // 2 :], *others][:_SET])

    def drill(self, drill: Drill, finished: Callable[[], object]) -> None:
        fitting = [each for each in shipped() if each.theme in drill.themes]
        fitting = [each for each in fitting if each.is_defence or not drill.is_defence]
        easiest = sorted(self._in_order(fitting), key=lambda each: each.difficulty)
        self._open(f"lesson.{drill.name}.title", easiest[:_IN_A_LESSON], finished)

    def _some_of(self, title: str, puzzles: list[Puzzle]) -> None:
        self._open(title, self._in_order(puzzles)[:_SET])

    def _in_order(self, puzzles: list[Puzzle]) -> list[Puzzle]:
        done = set(self._profile.schedule().done)
        return to_try(puzzles, done, self._profile.settings.rules.preset)

    def _own(self, mistakes: Sequence[Mistake]) -> None:
        self._open("mistakes", [_as_puzzle(each) for each in mistakes])

    def _open(
        self, title: str, puzzles: Sequence[Puzzle], finished: Callable[[], object] | None = None
    ) -> None:
        if not puzzles:
            self._stage.toast(self._stage.words("mistakes.none"))
            return
        routes = PuzzleRoutes(self._answered, self._show_me, finished or self._stage.close)
        self._stage.open(PuzzleScreen(self._stage, self._scheduler, title, puzzles, routes))

    def _answered(self, puzzle: Puzzle, is_right: bool) -> Phrase | None:
        today, profile = date.today(), self._profile
        if puzzle.difficulty or any(each.id == puzzle.id for each in profile.schedule().mistakes):
            profile.change_study(lambda study: study.with_answer(puzzle.id, is_right, today))
        study = profile.schedule()
        if own := next((each for each in study.mistakes if each.id == puzzle.id), None):
            return phrase("puzzle.back", n=(own.due - today).days)
        return (
            phrase("puzzle.learnt") if not puzzle.difficulty and puzzle.id in study.done else None
        )


def _as_puzzle(own: Mistake) -> Puzzle:
    theme = own.theme if own.theme in set(Theme) else Theme.TAKING  # stored text may be anything
    return Puzzle(own.id, own.record, own.seat, own.sound, own.played, theme)
