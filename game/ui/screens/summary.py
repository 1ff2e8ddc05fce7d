"""The end of a hand, with its score explained, and the end of a match."""

from typing import TYPE_CHECKING

from game.engine import actions as act
from game.engine.scoring import ANNULLED, MADE, Score, bid_stake
from game.engine.seats import side_of
from game.engine.view import ONLOOKER, View
from game.table.sitting import MATCH, Sitting
from game.table.statistics import hand_id
from game.ui import paint, palette, widgets
from game.ui.area import Area
from game.ui.scene import Scene
from game.ui.screens.naming import Names
from game.ui.screens.review import ReviewScreen
from game.ui.screens.screen import Screen
from game.ui.screens.sharing import Share
from game.ui.sheet import Sheet
from game.ui.widgets import Button
from game.words import Words

if TYPE_CHECKING:
    from game.ui.app import App


def explanation(words: Words, names: Names, view: View) -> list[str]:
    """How a finished hand came to its game points."""
    outcome, rules = view.outcome, view.rules
    assert outcome
    if outcome.result == ANNULLED:
        return [words(f"annulled.{outcome.cause}"), words("annulled")]
    if view.single is not None:
        key = "summary.single_made" if outcome.result == MADE else "summary.single_set"
        return [words(key, name=names.seat(view.single), n=len(view.tricks))]
    assert view.bidder is not None and view.contract is not None
    side = side_of(view.bidder)
    lines = [words("summary.bid", name=names.seat(view.bidder), bid=view.bid)]
    if view.pair is not None:
        lines.append(words("summary.pair", name=names.seat(view.pair), n=view.contract))
    last = rules.last_trick and side_of(view.tricks[-1].winner) == side
    taken = view.points[side]
    key = "summary.taken_last" if last else "summary.taken"
    lines.append(words(key, n=taken, cards=taken - 1, contract=view.contract))
    if bid_stake(rules, view.bid) > 1:
        lines.append(words("summary.big_bid", bid=rules.double_from))
    if doubles := [a for _, a in view.turns if a in act.DOUBLES]:
        lines.append(words(f"summary.{doubles[-1]}", stake=view.stake))
    if outcome.cause:
        lines.append(words(f"summary.{outcome.cause}"))
    return lines


class _Ending(Screen):
    def __init__(self, app: "App", sitting: Sitting) -> None:
        super().__init__(app)
        self.sitting = sitting

    @property
    def score(self) -> Score:
        return self.sitting.hand.score

    @property
    def names(self) -> Names:
        return Names(self.app.words, self.sitting.players)

    def _scores(self, sheet: Sheet) -> None:
        def draw(area: Area) -> None:
            for half in area.columns(2, 6):
                sheet.scene.box(half, palette.SAND)
            cells = [half.inset(8, 6) for half in area.columns(2, 6)]
            widgets.both_scores(sheet.scene, cells, self.names.sides(), self.score, palette.INK)

        sheet.row(50, draw)


class HandSummary(_Ending):
    name = "hand-summary"

    def __init__(self, app: "App", sitting: Sitting) -> None:
        super().__init__(app, sitting)
        self._view = sitting.view(ONLOOKER)
        assert self._view.outcome
        self._outcome = self._view.outcome
        if gain := self._outcome.gain_for(sitting.our_side):
            app.sound("won" if gain > 0 else "lost")
        lines = explanation(app.words, self.names, self._view)
        app.host.announce(" ".join([self._title() + ".", *lines, self._change()]))

    def _title(self) -> str:
        kind = "single" if self._view.single is not None else "result"
        return self.app.words(f"{kind}.{self._outcome.result}")

    def _change(self) -> str:
        outcome, words = self._outcome, self.app.words
        if outcome.result == ANNULLED:
            return ""
        return f"{self.names.side(outcome.side)} {words.signed(outcome.game_points)}"

    def back(self) -> None:
        self.app.home()

    def lay_out(self, scene: Scene) -> None:
        app, sitting, words = self.app, self.sitting, scene.words
        sheet = self.sheet(scene, self._title())
        if change := self._change():
            ink = palette.GREEN if self._outcome.gain_for(sitting.our_side) > 0 else palette.MADDER
            sheet.row(44, lambda area: scene.text(change, area, 36, ink, heavy=True))
        sheet.text(" ".join(explanation(words, self.names, self._view)), align=0.5)
        if sitting.script:
            sheet.text(words(f"lesson.{sitting.script.name}.after"), 14, palette.TEAL, align=0.5)
        if sitting.kind == MATCH or sitting.script:
            self._scores(sheet)
        if sitting.assisted:
            sheet.text(words("assisted"), 13, palette.FADED, align=0.5)
        hand, seat, extras = sitting.hand, sitting.people[0], []
        if hand.turns and not sitting.script:
            extras = [
                Button(
                    "review",
                    words("review"),
                    lambda: app.open(ReviewScreen(app, hand, seat, hand_id(sitting))),
                ),
                Button("share", words("share"), lambda: app.open(Share(app, hand, seat))),
            ]
        onward = Button(
            "continue", words("continue"), lambda: app.ways.move_on(sitting), widgets.PRIMARY
        )
        sheet.finish(*extras, onward)


class MatchOver(_Ending):
    name = "match-over"

    def _verdict(self) -> str:
        sitting, words = self.sitting, self.app.words
        assert sitting.winner is not None
        if len({side_of(seat) for seat in sitting.people}) == 1:
            return words("match.won" if sitting.winner == sitting.our_side else "match.lost")
        pair = [self.names.seat(sitting.winner), self.names.seat(sitting.winner + 2)]
        return words("match.winners", first=pair[0], second=pair[1])

    def shown(self) -> None:
        self.app.host.announce(self._verdict())

    def lay_out(self, scene: Scene) -> None:
        app, sitting, words = self.app, self.sitting, scene.words
        target = sitting.hand.rules.target
        reached = max(self.score) >= target
        won = sitting.winner == sitting.our_side

        def verdict(area: Area) -> None:
            emblem, line = area.cut_top(area.h - 44)
            scene.sprite(emblem.centred(emblem.h, emblem.h), paint.rosette, palette.DARK_GOLD)
            scene.box(
                emblem.centred(emblem.h * 0.42, emblem.h * 0.42),
                palette.GOLD if won else palette.SAND,
                40,
            )
            scene.text("★" if won else "♠", emblem, emblem.h * 0.34, palette.MADDER, read=False)
            scene.text(self._verdict(), line, 28, palette.MADDER, elide=True)

        sheet = self.sheet(scene, words("match.over"), back=False)
        sheet.row(170 if scene.whole.h > 480 else 110, verdict)
        limit = words.signed(target if reached else -target)
        sheet.text(words("match.reached", limit=limit, n=sitting.number + 1), align=0.5)
        self._scores(sheet)
        sheet.finish(
            Button("continue", words("to-menu"), app.home),
            Button(
                "rematch",
                words("rematch"),
                lambda: app.ways.sit_down(sitting.rematch()),
                widgets.PRIMARY,
            ),
        )
