"""A look back, in the middle of a hand: the last trick, and the auction."""

from functools import partial

from game.engine.actions import PASS, SINGLE, Action, Bid, Raise
from game.engine.seats import Seat
from game.engine.view import View
from game.table.link import Update
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import Button
from game.ui.parts.cards import MARKED, card_row, draw_card, draw_halo
from game.ui.parts.naming import Names, action_name, spoken_card
from game.ui.parts.portraits import draw_portrait
from game.ui.parts.race import side_ink


class LastTrick(Screen):
    name = "last-trick"
    is_overlay = True

    def __init__(self, shell: Shell, update: Update) -> None:
        super().__init__(shell)
        self._update, self._view = update, update.view

    def facts(self) -> dict[str, object]:
        return {"hand": [card.name for card in self._view.sorted_hand]}

    def lay_out(self, scene: Scene) -> None:
        words, trick = scene.words, self._view.play.tricks[-1]
        names = Names.at(words, self._update)

        def cards(area: Area) -> None:
            captions, row = area.cut_bottom(22)
            places = card_row(row, len(trick.plays), 76, 10)
            for (seat, card), place in zip(trick.plays, places, strict=True):
                if seat is trick.winner:
                    draw_halo(scene, place, 0)
                draw_card(scene, card, place, MARKED)
                name = f"★ {names.seat(seat)}" if seat is trick.winner else names.seat(seat)
                scene.text(name, captions._replace(x=place.x, w=place.w), 14, theme.INK, elide=True)
                scene.tell(spoken_card(words, card))

        sheet = self.sheet(scene, words("tool.last-trick"), back=False)
        sheet.row(126, cards)
        sheet.text(words("news.trick", name=names.seat(trick.winner), n=trick.points), align=0.5)
        sheet.finish(Button("continue", words("continue"), self.back, widgets.PRIMARY))


class Auction(Screen):
    """Each call, under the player who made it."""

    name = "auction"
    is_overlay = True

    def __init__(self, shell: Shell, update: Update) -> None:
        super().__init__(shell)
        self._update, self._view = update, (view := update.view)
        self._seats = view.rules.round_from(view.rules.after(view.dealer))

    def facts(self) -> dict[str, object]:
        return {"hand": [card.name for card in self._view.sorted_hand]}

    def lay_out(self, scene: Scene) -> None:
        names = Names.at(scene.words, self._update)
        sheet = self.sheet(scene, scene.words("race.auction"), back=False)
        sheet.heading(66, partial(self._players, scene, names))
        for calls in _rounds(self._view, self._seats):
            sheet.row(22, partial(self._round, scene, names, calls))
        sheet.finish(Button("continue", scene.words("continue"), self.back, widgets.PRIMARY))

    def _players(self, scene: Scene, names: Names, area: Area) -> None:
        for seat, cell in zip(self._seats, area.columns(len(self._seats)), strict=True):
            below, face = cell.cut_bottom(20)
            ring = side_ink(seat.side, names)
            draw_portrait(scene, face.centred(face.h, face.h), names.players[seat], ring=ring)
            scene.text(names.seat(seat), below, 14, theme.INK, elide=True, read=False)

    def _round(self, scene: Scene, names: Names, calls: dict[Seat, Action], area: Area) -> None:
        cells = area.inset(0, -2).columns(len(self._seats), 4)
        for seat, action in calls.items():
            cell, said = cells[self._seats.index(seat)], action_name(scene.words, action)
            is_highest = (seat, action) == (self._view.bidder, Bid(self._view.auction.bid))
            if action is PASS:
                scene.text(said, cell, 14, theme.FADED, read=False)
            else:
                scene.box(cell, theme.GOLD if is_highest else theme.SAND, 8)
                scene.text(said, cell.inset(2, 0), 16, theme.INK, elide=True, read=False)
            scene.tell(f"{names.seat(seat)}: {said}")


def _rounds(view: View, seats: list[Seat]) -> list[dict[Seat, Action]]:
    """The first auction's calls and any later raise, in rows that read from left to right."""
    rounds: list[dict[Seat, Action]] = []
    column = len(seats)
    for index, (seat, action) in enumerate(view.turns):
        if index < len(view.auction.calls) or isinstance(action, Bid | Raise) or action is SINGLE:
            if seats.index(seat) <= column:
                rounds.append({})
            rounds[-1][seat], column = action, seats.index(seat)
    return rounds
