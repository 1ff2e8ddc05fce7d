"""The end of a match: a celebration or a commiseration, and the scoresheet."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Final, NamedTuple

from game.bots.cast import CAST
from game.engine.position import by_side
from game.engine.scoring import match_winner
from game.engine.seats import Seat
from game.store.ladder import RUNGS, rung_of
from game.store.players import PERSON
from game.store.saves import GameKind
from game.store.scoresheet import ScoreLine, Scoresheet
from game.store.statistics import Statistics
from game.table.link import Update
from game.ui.kit import paint, theme, widgets
from game.ui.kit import sheet as sheets
from game.ui.kit.area import Area
from game.ui.kit.nodes import Node, Offstage, Transform, sprite
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.sheet import Sheet
from game.ui.kit.theme import Colour
from game.ui.kit.widgets import Button
from game.ui.parts.naming import Names
from game.ui.parts.portraits import Mood, draw_portrait
from game.ui.table.pacing.cues import cue

_PETALS, _PETAL = 26, "later/petal"
_COLUMNS: Final = (0.08, 0.48, 0.18, 0.13, 0.13)


class MatchRoutes(NamedTuple):
    rematch: Callable[[], object]
    totals: Callable[[], Statistics]
    climb: Callable[[int], object] | None = None  # to that rung of the ladder


class MatchOver(Screen):
    name = "match-over"

    def __init__(self, shell: Shell, update: Update, routes: MatchRoutes) -> None:
        super().__init__(shell)
        self._update, self._game, self._view = update, update.game, update.view
        winner = match_winner(self._view.rules, self._view.score)
        assert winner is not None
        self._winner, self._routes, self._totals = winner, routes, routes.totals()
        self._is_won = winner is self._names.our_side or not self._names.is_us_and_them
        cue(shell, "tihai" if self._is_won else "match-lost")

    @property
    def _names(self) -> Names:
        return Names.at(self.shell.words, self._update)

    @property
    def _next_rung(self) -> int | None:
        """If this match has just climbed one."""
        rung = rung_of(self._game.players)
        has_climbed = self._is_won and self._routes.climb and rung == self._totals.climbed - 1
        return self._totals.climbed if has_climbed else None

    def facts(self) -> dict[str, object]:
        return {"score": by_side(self._view.score)}

    def shown(self) -> None:
        self.shell.announce(self._verdict())

    def _verdict(self) -> str:
        names, words = self._names, self.shell.words
        if names.is_us_and_them:
            return words("match.won" if self._is_won else "match.lost")
        return words("match.winners", side=names.side(self._winner))

    def _how_it_ended(self) -> str:
        """By the winners' score reaching the target, or the losers' sinking to minus it."""
        names, words, score = self._names, self.shell.words, self._view.score
        side = self._winner
        if score[side] < self._view.rules.target:
            side = side.other
        return words(
            f"match.reached.{names.whose(side)}",
            side=names.side(side),
            limit=words.signed(score[side]),
            n=self._game.hand_number + 1,
        )

    def lay_out(self, scene: Scene) -> None:
        words, rung = scene.words, self._next_rung
        sheet = self.sheet(
            scene, self._verdict(), False, sheets.GLAD if self._is_won else sheets.SORRY
        )
        sheet.row(126 if scene.whole.h > 480 else 84, partial(self._pair, scene))
        for seat in self._seats:
            if (player := self._game.players[seat]).level is not PERSON and player.face in CAST:
                said = words(f"cast.{player.face}.{'won' if self._is_won else 'comfort'}")
                sheet.text(f"“{said}”", 16, theme.MADDER, align=0.5)
        sheet.text(self._how_it_ended(), 14, align=0.5)
        if rung is not None:
            key = "ladder.climbed" if rung < len(RUNGS) else "ladder.top"
            sheet.text(words(key, n=rung, count=len(RUNGS)), 15, theme.GREEN, align=0.5)
        self._scoresheet(sheet)
        sheet.finish(*self._ways_on())
        if self._is_won and paint.has_art(_PETAL):
            _shower(scene)

    def _ways_on(self) -> list[Button]:
        words, routes, rung = self.shell.words, self._routes, self._next_rung
        onward = [Button("rematch", words("rematch"), routes.rematch)]
        if routes.climb and rung is not None and rung < len(RUNGS):
            onward.append(Button("climb", words("ladder.next"), partial(routes.climb, rung)))
        onward[-1] = onward[-1]._replace(style=widgets.PRIMARY)
        return [Button("continue", words("to-menu"), self.back), *onward]

    @property
    def _seats(self) -> tuple[Seat, ...]:
        return (self._winner if self._is_won else self._names.our_side).seats

    def _pair(self, scene: Scene, area: Area) -> None:
        names, portraits = area.cut_bottom(22)
        size = portraits.h * (0.72 if self._is_won else 0.86)
        mood, ring = (Mood.GLAD, theme.GOLD) if self._is_won else (Mood.SAD, theme.SLATE)
        for way, seat in zip((-1, 1), self._seats, strict=True):
            x = area.cx + way * 64
            if self._is_won:
                garland = Area.around(x, portraits.cy, portraits.h + 8, portraits.h + 8)
                scene.picture(garland, paint.rosette, theme.DARK_GOLD)
            place = Area.around(x, portraits.cy, size, size)
            draw_portrait(scene, place, self._game.players[seat], mood, ring)
            name = Area.around(x, names.cy + 2, 124, names.h)
            scene.text(self._names.seat(seat), name, 16, theme.INK, elide=True)

    def _find_scoresheet(self) -> Scoresheet | None:
        return self._totals.scoresheet_ending(self._game.hand_id)

    def _scoresheet(self, sheet: Sheet) -> None:
        words, scene, totals = sheet.scene.words, sheet.scene, self._totals
        if not (found := self._find_scoresheet()):
            return
        change = round(totals.rating) - round(totals.rating - found.rating_change)
        if change and self._game.kind is GameKind.MATCH:
            said = words("rating.moved", n=round(totals.rating), change=words.signed(change))
            sheet.text(said, 14, theme.FADED, align=0.5)
        sides = [name for _, name in self._names.sides()]
        heads = ("", words("sheet.bid"), words("sheet.took"), *sides)
        sheet.row(18, partial(_row, scene, heads, theme.MADDER, False))
        for line in found.lines:
            sheet.row(15, partial(_row, scene, *self._cells(line), line.number % 2 == 0))

    def _cells(self, line: ScoreLine) -> tuple[tuple[str, ...], Colour]:
        words, names = self.shell.words, self._names
        scores = [words.signed(line.score[side]) for side, _ in names.sides()]
        if line.blamed:
            who = ", ".join(map(names.seat, line.blamed))
            said = words("sheet.cheated" if line.change else "sheet.left", name=who)
            return (words.say(line.number + 1), said, "", *scores), theme.MADDER
        if line.bidder is None:
            return (words.say(line.number + 1), words("result.annulled"), "", *scores), theme.FADED
        bid, took = words("sheet.alone"), "✓" if line.change > 0 else "✕"
        if line.bid:
            bid, took = words.say(line.bid), f"{words.say(line.taken)} {took}"
        if line.needed != line.bid:
            bid = words("sheet.with_pair", bid=line.bid, n=line.needed)
        is_good = (line.bidder.side is names.our_side) == (line.change > 0)
        cells = words.say(line.number + 1), f"{bid} · {names.seat(line.bidder)}", took, *scores
        return cells, theme.GREEN if is_good and names.is_us_and_them else theme.INK


def _row(scene: Scene, cells: tuple[str, ...], ink: Colour, is_shaded: bool, area: Area) -> None:
    rest = area.inset(0, -3)
    if is_shaded:
        scene.box(rest.inset(-4, 0), theme.SAND, 5)
    for index, (text, share) in enumerate(zip(cells, _COLUMNS, strict=True)):
        cell, rest = rest.cut_left(area.w * share)
        scene.text(text, cell, 14, ink, align=0.5 if index > 1 else 0, elide=True, read=False)
    scene.tell(", ".join(filter(None, cells)))


def _shower(scene: Scene) -> None:
    """Marigolds fall through the screen once, and rest out of sight below it."""
    rng, (w, h) = Random(29), scene.size
    for index in range(_PETALS):
        size, x = scene.px(rng.choice((18, 24, 30))), rng.uniform(0, w)
        start = Offstage(Transform(x + rng.uniform(-0.15, 0.15) * w, -size))
        petal = Node(sprite(paint.picture, _PETAL, size, size), Transform(x, h * 1.25), scene.depth)
        slowness, delay = rng.uniform(14, 22), rng.uniform(0, 1.2)
        scene.nodes.append(
            petal._replace(key=("petal", index), enters=start, delay=delay, slowness=slowness)
        )
