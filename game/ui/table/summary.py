"""The end of a hand, with its score explained, and the end of a match."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.actions import Raise
from game.engine.position import by_side
from game.engine.scoring import Result, bid_stake, match_winner
from game.engine.view import View
from game.store.saves import GameKind
from game.table.link import Update
from game.ui.kit import paint, theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.sheet import Sheet
from game.ui.kit.widgets import Button
from game.ui.parts.cards import draw_scores
from game.ui.parts.naming import Names
from game.words import Words


class SummaryRoutes(NamedTuple):
    review: Callable[[Update], object]
    share: Callable[[Update], object]
    leave: Callable[[], object]


def explanation(words: Words, names: Names, view: View) -> list[str]:
    """How a finished hand came to its game points."""
    outcome, rules, contract, play = view.outcome, view.rules, view.contract, view.play
    assert outcome
    if outcome.result is Result.ANNULLED:
        return [words(f"annulled.{outcome.cause}"), words("annulled")]
    if view.single is not None:
        key = "summary.single_made" if outcome.result is Result.MADE else "summary.single_set"
        return [words(key, name=names.seat(view.single), n=len(play.tricks))]
    assert contract
    lines = [words("summary.bid", name=names.seat(contract.bidder), bid=contract.bid)]
    if contract.pair is not None:
        key = "summary.pair_unmoved" if contract.points == contract.bid else "summary.pair"
        lines.append(words(key, name=names.seat(contract.pair), n=contract.points))
    last = rules.last_trick and play.tricks[-1].winner.side is contract.side
    taken = play.points[contract.side]
    key = "summary.taken_last" if last else "summary.taken"
    lines.append(words(key, n=taken, cards=taken - 1, contract=contract.points))
    if bid_stake(rules, contract.bid) > 1:
        lines.append(words("summary.big_bid", bid=rules.double_from))
    if raises := [action for _, action in view.turns if isinstance(action, Raise)]:
        lines.append(words(f"summary.{raises[-1]}", stake=contract.stake))
    if outcome.cause:
        lines.append(words(f"summary.{outcome.cause}"))
    return lines


class _Ending(Screen):
    def __init__(self, shell: Shell, update: Update) -> None:
        super().__init__(shell)
        self._update, self._game, self._view = update, update.game, update.view

    def facts(self) -> dict[str, object]:
        return {"score": by_side(self._view.score)}

    @property
    def _names(self) -> Names:
        return Names.at(self.shell.words, self._update)

    def _scores(self, sheet: Sheet) -> None:
        def draw(area: Area) -> None:
            for half in area.columns(2, 6):
                sheet.scene.box(half, theme.SAND)
            cells = [half.inset(8, 6) for half in area.columns(2, 6)]
            draw_scores(sheet.scene, cells, self._names.sides(), self._view.score, theme.INK)

        sheet.row(50, draw)


class HandSummary(_Ending):
    name = "hand-summary"
    is_overlay = True

    def __init__(
        self, shell: Shell, update: Update, move_on: Callable[[], object], routes: SummaryRoutes
    ) -> None:
        super().__init__(shell, update)
        assert self._view.outcome
        self._outcome, self._move_on, self._routes = self._view.outcome, move_on, routes
        # With people on both sides, it is good news if it is good for the side that it names.
        side = self._names.our_side if self._names.is_us_and_them else self._outcome.side
        self._gain = self._outcome.gain_for(side)
        if self._gain:
            shell.sound("won" if self._gain > 0 else "lost")
        lines = explanation(shell.words, self._names, self._view)
        shell.announce(" ".join([self._title() + ".", *lines, self._change()]))

    def _title(self) -> str:
        kind = "single" if self._view.single is not None else "result"
        return self.shell.words(f"{kind}.{self._outcome.result}")

    def _change(self) -> str:
        outcome = self._outcome
        if outcome.result is Result.ANNULLED:
            return ""
        return f"{self._names.side(outcome.side)} {self.shell.words.signed(outcome.game_points)}"

    def back(self) -> None:
        self._routes.leave()

    def lay_out(self, scene: Scene) -> None:
        game, words, routes = self._game, scene.words, self._routes
        sheet = self.sheet(scene, self._title())
        if change := self._change():
            ink = theme.GREEN if self._gain > 0 else theme.MADDER
            sheet.row(44, lambda area: scene.text(change, area, 36, ink, heavy=True))
        sheet.text(" ".join(explanation(words, self._names, self._view)), align=0.5)
        if game.lesson:
            sheet.text(words(f"lesson.{game.lesson}.after"), 14, theme.TEAL, align=0.5)
        if game.kind in (GameKind.MATCH, GameKind.LESSON):
            self._scores(sheet)
        if game.assisted:
            sheet.text(words("assisted"), 13, theme.FADED, align=0.5)
        extras = []
        if self._view.turns and not game.lesson:
            extras = [
                Button("review", words("review"), partial(routes.review, self._update)),
                Button("share", words("share"), partial(routes.share, self._update)),
            ]
        sheet.finish(*extras, Button("continue", words("continue"), self._move_on, widgets.PRIMARY))


class MatchOver(_Ending):
    name = "match-over"

    def __init__(self, shell: Shell, update: Update, rematch: Callable[[], object]) -> None:
        super().__init__(shell, update)
        winner = match_winner(self._view.rules, self._view.score)
        assert winner is not None
        self._winner, self._rematch = winner, rematch

    def _verdict(self) -> str:
        names, words = self._names, self.shell.words
        if names.is_us_and_them:
            return words("match.won" if self._winner is names.our_side else "match.lost")
        first, second = map(names.seat, self._winner.seats)
        return words("match.winners", first=first, second=second)

    def shown(self) -> None:
        self.shell.announce(self._verdict())

    def lay_out(self, scene: Scene) -> None:
        words, score = scene.words, self._view.score
        won = self._winner is self._names.our_side or not self._names.is_us_and_them

        def verdict(area: Area) -> None:
            emblem, line = area.cut_top(area.h - 44)
            scene.picture(emblem.centred(emblem.h, emblem.h), paint.rosette, theme.DARK_GOLD)
            disc = emblem.centred(emblem.h * 0.42, emblem.h * 0.42)
            scene.box(disc, theme.GOLD if won else theme.SAND, 40)
            scene.text("★" if won else "♠", emblem, emblem.h * 0.34, theme.MADDER, read=False)
            scene.text(self._verdict(), line, 28, theme.MADDER, elide=True)

        sheet = self.sheet(scene, words("match.over"), back=False)
        sheet.row(170 if scene.whole.h > 480 else 110, verdict)
        limit = words.signed(max(score, key=abs))
        sheet.text(words("match.reached", limit=limit, n=self._game.hand_number + 1), align=0.5)
        self._scores(sheet)
        sheet.finish(
            Button("continue", words("to-menu"), self.back),
            Button("rematch", words("rematch"), self._rematch, widgets.PRIMARY),
        )
