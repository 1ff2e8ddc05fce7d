"""The table as one seat sees it: scores, contract, plates, cards and the trick."""

from game.engine import actions as act
from game.engine.cards import PAIRS, cards_in, in_hand_order
from game.engine.hand import AUCTION
from game.engine.outlook import is_sure_to_win, points_wanted
from game.engine.seats import partner_of, side_of
from game.engine.view import ONLOOKER, View
from game.table import pacing
from game.ui import card_art, palette, widgets
from game.ui.area import Area
from game.ui.scene import Scene
from game.ui.screens.naming import Names, spoken_card, trump_name
from game.ui.screens.table_layout import LIFT, TableLayout


class TablePicture:
    def __init__(self, scene: Scene, view: View, beat: str, near: int, names: Names) -> None:
        self.scene, self.view, self.names = scene, view, names
        self.layout = TableLayout(scene.whole, scene.upright)
        self._beat, self._near, self._words = beat, near, scene.words

    def _side(self, seat: int) -> int:
        return (seat - self._near) & 3

    def _deal_delay(self, seat: int, index: int) -> float:
        """Packets of four, from the opener round."""
        order = [self.view.rules.after(self.view.dealer, step) for step in range(1, 5)]
        return order.index(seat) * 0.17 + index % 4 * 0.04

    def draw(self) -> None:
        scene, layout = self.scene, self.layout
        for panel in layout.scores:
            scene.box(panel, palette.PANEL)
        widgets.both_scores(
            scene, layout.score_cells, self.names.sides(), self.view.score, palette.PAPER
        )
        self._contract()
        if self._beat == pacing.GATHER:
            self._trick()  # under the plates, so that it slides out of sight
        for seat in range(4):
            self._plate(seat)
        if self._beat != pacing.GATHER:
            self._trick()
        if self._beat == pacing.NEWS and self.view.turns[-1][1] == act.PAIR:
            self._pair(self.view.turns[-1][0])

    def hand(self, dim: set[int], lifted: int | None) -> list[tuple[int, Area]]:
        """Draw the viewer's cards, and return each with its exposed part."""
        view, layout = self.view, self.layout
        if view.seat == ONLOOKER:
            for index, place in enumerate(layout.hand_cards(view.counts[self._near])):
                self._dealt(card_art.BACK, place, ("near", index), self._near, index)
            return []
        cards = in_hand_order(cards_in(view.hand))
        places = layout.hand_cards(len(cards))
        exposed = []
        for index, (card, place) in enumerate(zip(cards, places, strict=True)):
            shown = place.moved(0, -LIFT * (card == lifted))
            self._dealt(card, shown, card, view.seat, index, card in dim)
            right = places[index + 1].x if index + 1 < len(places) else place.right
            exposed.append((card, shown._replace(w=right - place.x)))
        return exposed

    def _dealt(
        self, shown: int, place: Area, key: object, seat: int, index: int, dim: bool = False
    ) -> None:
        dealing = self._beat == pacing.DEAL
        origin = self.layout.pack if dealing else None
        self.scene.card(shown, place, key, dim, shown >= 0, origin, self._deal_delay(seat, index))

    def _trick(self) -> None:
        view, layout, scene = self.view, self.layout, self.scene
        finished = view.tricks[-1] if self._beat in (pacing.TAKEN, pacing.GATHER) else None
        if finished and self._beat == pacing.TAKEN:
            halo = layout.played(self._side(finished.winner)).inset(-4)
            scene.box(halo, palette.CLEAR, layout.trick_card * 0.085 + 4, palette.GOLD, 4)
        for seat, card in finished.plays if finished else view.plays:
            place = layout.played(self._side(seat))
            if finished and self._beat == pacing.GATHER:
                place = layout.at_plate(self._side(finished.winner))
            origin = layout.at_plate(self._side(seat))
            scene.card(card, place, card, marked=True, origin=origin)
            scene.tell(f"{self.names.seat(seat)}: {spoken_card(self._words, card)}")

    def _pair(self, seat: int) -> None:
        """The King and Queen are shown to the table for a moment."""
        origin = self.layout.at_plate(self._side(seat))
        middle = self.layout.played(0)._replace(
            y=self.layout.trick.cy - self.layout.played(0).h / 2
        )
        for way, card in zip((1, -1), cards_in(PAIRS[self.view.trump_in_force]), strict=True):
            self.scene.card(
                card, middle.moved(way * middle.w * 0.54, 0), ("pair", card), origin=origin
            )

    def _status(self, seat: int) -> str:
        view, words = self.view, self._words
        if view.single is not None:
            return {
                view.single: words("status.alone"),
                partner_of(view.single): words("status.out"),
            }.get(seat, "")
        calls = [(index, bid) for index, (who, bid) in enumerate(view.calls) if who == seat]
        parts = []
        if calls:
            index, bid = calls[-1]
            held = bid and any(earlier.bid == bid for earlier in view.calls[:index])
            best = max(bid for _, bid in calls)
            if not bid:
                parts.append(
                    words("status.passed_after", bid=best) if best else words("action.pass")
                )
            elif view.phase != AUCTION and seat == view.bidder:
                parts.append(f"★ {words.say(bid)}")
            else:
                parts.append(words("status.holds" if held else "status.bid", bid=bid))
        extras = [a for who, a in view.turns if who == seat and a in (*act.DOUBLES, act.PAIR)]
        if extras:
            parts = [*parts[: seat == view.bidder], words(f"status.{extras[-1]}")]
        return " · ".join(parts)

    def _plate(self, seat: int) -> None:
        view, scene, side = self.view, self.scene, self._side(seat)
        plate = self.layout.plates[side]
        if side and not (view.single is not None and seat == partner_of(view.single)):
            for index, place in enumerate(self.layout.backs(side, view.counts[seat])):
                self._dealt(card_art.BACK, place, (seat, index), seat, index)
        active = seat == view.to_act and self._beat not in (pacing.DEAL, pacing.TAKEN)
        scene.box(
            plate, palette.NIGHT, 14, palette.GOLD if active else palette.TEAL, 2.5 if active else 1
        )
        if plate.h > plate.w:
            badge, lines = plate.inset(4).cut_top(34)
        else:
            badge, lines = plate.inset(5, 4).cut_left(34, 5)
        badge = badge.centred(32, 32)
        ours = side_of(seat) == side_of(self._near)
        scene.box(badge, palette.GOLD if active else palette.TEAL if ours else palette.MADDER, 16)
        scene.text(
            "▸" if active else "☺", badge, 22, palette.INK if active else palette.PAPER, read=False
        )
        status, align = self._status(seat), 0.5 if plate.h > plate.w else 0
        name, below = lines.rows(2) if status else (lines, lines)
        scene.text(self.names.seat(seat), name, 15, align=align, elide=True)
        scene.text(
            status,
            below,
            14,
            palette.GOLD if seat in (view.bidder, view.single) else palette.MIST,
            align,
        )
        if seat == view.dealer:
            chip = Area.around(plate.x + 5, plate.y + 3, 20, 20)
            scene.box(chip, palette.IVORY, 10, palette.MADDER, 2)
            scene.text(self._words("dealer.chip"), chip, 12, palette.MADDER, heavy=True, read=False)
            scene.tell(self._words("dealer"))

    def _contract(self) -> None:
        view, scene, words = self.view, self.scene, self._words
        scene.box(self.layout.contract, palette.PANEL)
        inside = self.layout.contract.inset(8, 4)
        if view.trump_chosen:
            width = inside.h / card_art.ASPECT if scene.upright else 38
            slot, inside = inside.cut_right(width, 6)
            self._trump(slot.centred(width, width * card_art.ASPECT))
        if view.single is not None:
            headline = words("contract.single", name=self.names.seat(view.single))
            lines = [words("contract.tricks", n=sum(t.winner == view.single for t in view.tricks))]
        elif view.bidder is None or view.contract is None:
            headline = words("contract.auction")
            bidder = view.bidder is not None and self.names.seat(view.bidder)
            lines = [
                words("contract.highest", name=bidder, bid=view.bid)
                if bidder
                else words("contract.no_bid")
            ]
        else:
            headline = words("contract", n=view.contract, stake=view.stake)
            lines = [self._points(side, name) for side, name in self.names.sides()]
        top, rest = inside.cut_top(inside.h * (0.5 if scene.upright else 0.36))
        scene.text(headline, top, 16, palette.GOLD, align=0, elide=view.single is not None)
        cells = rest.columns(len(lines), 8) if scene.upright else rest.rows(len(lines))
        for line, cell in zip(lines, cells, strict=True):
            scene.text(line, cell, 14, align=0, elide=view.contract is None)

    def _points(self, side: int, name: str) -> str:
        taken = self.view.points[side]
        needed = (points_wanted(self.view, side) or 0) - taken
        if needed > 0:
            return self._words("points.needed", side=name, n=taken, more=needed)
        sure = is_sure_to_win(self.view, side)
        return self._words("points.enough" if sure else "points.taken", side=name, n=taken)

    def _trump(self, place: Area) -> None:
        view, words = self.view, self._words
        if view.trump is None:
            shown, told = card_art.BACK, words("trump.hidden")
        else:
            told = words(
                "trump.is" if view.revealed else "trump.secret", trump=trump_name(words, view.trump)
            )
            shown = (card_art.TRUMP_CARD if view.revealed else card_art.PEEKED) + view.trump
            if view.seventh is not None:
                shown = view.seventh
        if self._beat == pacing.REVEAL:
            place = self._held_up()
        origin = self.layout.at_plate(self._side(view.bidder or 0)) if self._beat else None
        dim = view.seventh is not None and not view.revealed
        self.scene.card(shown, place, "trump", dim=dim, origin=origin)
        self.scene.tell(told)
        if view.by_seventh and not view.revealed:
            tag = Area.around(place.cx, place.bottom - 1, place.w + 4, 15)
            self.scene.box(tag, palette.GOLD, 7)
            self.scene.text(words("trump.seventh_tag"), tag, 11, palette.INK, read=False)
            self.scene.tell(words("action.trump:7th"))

    def _held_up(self) -> Area:
        """The trump is turned over in the caller's empty place in the trick."""
        return self.layout.played(self._side(self.view.to_act or 0))
