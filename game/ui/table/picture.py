"""The table as one seat sees it: scores, contract, plates, cards and the trick."""

from collections.abc import Hashable

from game.engine.actions import NO_PAIR, PAIR, Raise
from game.engine.cards import FIRST_DEAL, Card, Cards, in_hand_order, pair_of
from game.engine.outlook import is_sure_to_win, points_wanted
from game.engine.phases import Phase
from game.engine.seats import SEATS, Seat, Side
from game.engine.view import View
from game.ui.kit import theme
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.parts.card_art import ASPECT, BACK, Face, TrumpSign
from game.ui.parts.cards import draw_card, draw_scores
from game.ui.parts.naming import Names, spoken_card, trump_name
from game.ui.table.beats import BeatKind
from game.ui.table.layout import LIFT, TableLayout

# The plates lie at 0. A trick that is being gathered slides out of sight beneath them.
_GATHERED_DEPTH, _HAND_DEPTH, _TRICK_DEPTH, PROMPT_DEPTH = -1, 1, 2, 3
_PACKET_SECONDS, _CARD_SECONDS = 0.17, 0.04


class TablePicture:
    def __init__(self, scene: Scene, view: View, beat: BeatKind | None, names: Names) -> None:
        self.scene, self.view = scene, view
        self.layout = TableLayout(scene)
        self._beat, self._names, self._words = beat, names, scene.words
        self._ground = scene.depth

    def _edge(self, seat: Seat) -> int:
        return (seat - self.view.seat) % len(SEATS)

    def draw(self) -> None:
        """All but the viewer's cards."""
        scene, layout, view = self.scene, self.layout, self.view
        for panel in layout.scores:
            scene.box(panel, theme.PANEL)
        draw_scores(scene, layout.score_cells, self._names.sides(), view.score, theme.PAPER)
        self._contract()
        for seat in SEATS:
            self._plate(seat)
        with scene.raised(_GATHERED_DEPTH if self._beat is BeatKind.GATHER else _TRICK_DEPTH):
            self._trick()
            if self._beat is BeatKind.NEWS and view.turns[-1].action is PAIR:
                self._pair(view.turns[-1].seat)

    def hand(self, dim: Cards = frozenset(), lifted: Card | None = None) -> dict[Card, Area]:
        """Draw the viewer's cards, and return the exposed part of each."""
        view, scene, cards = self.view, self.scene, in_hand_order(self.view.hand)
        places = self.layout.hand_cards(len(cards) if view.is_private else view.counts[view.seat])
        exposed = {}
        with scene.raised(self._ground + _HAND_DEPTH - scene.depth):
            for index, place in enumerate(places):
                if not view.is_private:
                    self._dealt(BACK, place, (view.seat, index), view.seat, index)
                    continue
                card = cards[index]
                shown = place.moved(0, -LIFT * (card == lifted))
                self._dealt(card, shown, card, view.seat, index, card in dim)
                right = places[index + 1].x if index + 1 < len(places) else place.right
                exposed[card] = shown._replace(w=right - place.x)
        return exposed

    def _dealt(
        self, shown: Face, place: Area, key: Hashable, seat: Seat, index: int, dim: bool = False
    ) -> None:
        """During a deal, new cards come from the pack in fours, from the opener round."""
        origin, delay, rules = None, 0.0, self.view.rules
        if self._beat is BeatKind.DEAL:
            packet = rules.round_from(rules.after(self.view.dealer)).index(seat)
            origin = self.layout.pack
            delay = packet * _PACKET_SECONDS + index % FIRST_DEAL * _CARD_SECONDS
        draw_card(self.scene, shown, place, key, dim, shown is not BACK, origin, delay)

    def _trick(self) -> None:
        play, layout, scene = self.view.play, self.layout, self.scene
        finished = play.tricks[-1] if self._beat in (BeatKind.TAKEN, BeatKind.GATHER) else None
        if finished and self._beat is BeatKind.TAKEN:
            halo = layout.played(self._edge(finished.winner)).inset(-4)
            scene.box(halo, theme.CLEAR, layout.trick_card * 0.085 + 4, theme.GOLD, 4)
        for seat, card in finished.plays if finished else play.trick:
            place = layout.played(self._edge(seat))
            if finished and self._beat is BeatKind.GATHER:
                place = layout.at_plate(self._edge(finished.winner))
            origin = layout.at_plate(self._edge(seat))
            draw_card(scene, card, place, card, marked=True, origin=origin)
            scene.tell(f"{self._names.seat(seat)}: {spoken_card(self._words, card)}")

    def _pair(self, seat: Seat) -> None:
        """The King and Queen are shown to the table for a moment."""
        origin, slot = self.layout.at_plate(self._edge(seat)), self.layout.played(0)
        middle = slot._replace(y=self.layout.trick.cy - slot.h / 2)
        for way, card in zip((1, -1), sorted(pair_of(self.view.trump.in_force)), strict=True):
            place = middle.moved(way * middle.w * 0.54, 0)
            draw_card(self.scene, card, place, ("pair", card), origin=origin, fades=True)

    def _status(self, seat: Seat) -> str:
        view, words, calls = self.view, self._words, self.view.auction.calls
        if view.single is not None:
            statuses = {
                view.single: words("status.alone"),
                view.single.partner: words("status.out"),
            }
            return statuses.get(seat, "")
        own = [(index, bid) for index, (who, bid) in enumerate(calls) if who is seat]
        parts = []
        if own:
            index, bid = own[-1]
            held = bid and any(earlier.bid == bid for earlier in calls[:index])
            best = max(bid for _, bid in own)
            if not bid:
                parts.append(
                    words("status.passed_after", bid=best) if best else words("action.pass")
                )
            elif view.phase is not Phase.AUCTION and seat is view.bidder:
                parts.append(f"★ {words.say(bid)}")
            else:
                parts.append(words("status.holds" if held else "status.bid", bid=bid))
        extras = [a for who, a in view.turns if who is seat and (a is PAIR or isinstance(a, Raise))]
        if extras:
            parts = [*parts[: seat is view.bidder], words(f"status.{extras[-1]}")]
        return " · ".join(parts)

    def _plate(self, seat: Seat) -> None:
        view, scene, edge = self.view, self.scene, self._edge(seat)
        plate = self.layout.plates[edge]
        if seat is not view.seat and seat.partner is not view.single:
            for index, place in enumerate(self.layout.backs(edge, view.counts[seat])):
                self._dealt(BACK, place, (seat, index), seat, index)
        to_answer = view.seat if NO_PAIR in view.legal and not self._beat else view.to_act
        active = seat is to_answer and self._beat not in (BeatKind.DEAL, BeatKind.TAKEN)
        scene.box(plate, theme.NIGHT, 14, *((theme.GOLD, 2.5) if active else (theme.TEAL, 1)))
        if plate.h > plate.w:
            badge, lines = plate.inset(4).cut_top(34)
        else:
            badge, lines = plate.inset(5, 4).cut_left(34, 5)
        badge = badge.centred(32, 32)
        ours = seat.side is view.seat.side
        scene.box(badge, theme.GOLD if active else theme.TEAL if ours else theme.MADDER, 16)
        sign, ink = ("▸", theme.INK) if active else ("☺", theme.PAPER)
        scene.text(sign, badge, 22, ink, read=False)
        status, align = self._status(seat), 0.5 if plate.h > plate.w else 0
        name, below = lines.rows(2) if status else (lines, lines)
        scene.text(self._names.seat(seat), name, 15, align=align, elide=True)
        ink = theme.GOLD if seat in (view.bidder, view.single) else theme.MIST
        scene.text(status, below, 14, ink, align)
        if seat is view.dealer:
            chip = Area.around(plate.x + 5, plate.y + 3, 20, 20)
            scene.box(chip, theme.IVORY, 10, theme.MADDER, 2)
            scene.text(self._words("dealer.chip"), chip, 12, theme.MADDER, heavy=True, read=False)
            scene.tell(self._words("dealer"))

    def _contract(self) -> None:
        view, scene, words, names = self.view, self.scene, self._words, self._names
        scene.box(self.layout.contract, theme.PANEL)
        inside = self.layout.contract.inset(8, 4)
        if view.trump.is_chosen:
            width = inside.h / ASPECT if scene.upright else 38
            slot, inside = inside.cut_right(width, 6)
            self._trump(slot.centred(width, width * ASPECT))
        if view.single is not None:
            headline = words("contract.single", name=names.seat(view.single))
            won = sum(trick.winner is view.single for trick in view.play.tricks)
            lines = [words("contract.tricks", n=won)]
        elif view.contract:
            headline = words("contract", n=view.contract.points, stake=view.contract.stake)
            lines = [self._points(side, name) for side, name in names.sides()]
        elif view.bidder is not None:
            headline = words("contract.auction")
            lines = [words("contract.highest", name=names.seat(view.bidder), bid=view.auction.bid)]
        else:
            headline, lines = words("contract.auction"), [words("contract.no_bid")]
        top, rest = inside.cut_top(inside.h * (0.5 if scene.upright else 0.36))
        scene.text(headline, top, 16, theme.GOLD, align=0, elide=view.single is not None)
        cells = rest.columns(len(lines), 8) if scene.upright else rest.rows(len(lines))
        for line, cell in zip(lines, cells, strict=True):
            scene.text(line, cell, 14, align=0, elide=view.contract is None)

    def _points(self, side: Side, name: str) -> str:
        taken = self.view.play.points[side]
        needed = (points_wanted(self.view, side) or 0) - taken
        if needed > 0:
            return self._words("points.needed", side=name, n=taken, more=needed)
        sure = is_sure_to_win(self.view, side)
        return self._words("points.enough" if sure else "points.taken", side=name, n=taken)

    def _trump(self, place: Area) -> None:
        view, trump, words, layout = self.view, self.view.trump, self._words, self.layout
        shown: Face = BACK
        told = words("trump.hidden")
        if trump.suit is not None:
            key = "trump.is" if trump.revealed else "trump.secret"
            told = words(key, trump=trump_name(words, trump.suit))
            shown = TrumpSign(trump.suit, trump.revealed) if trump.card is None else trump.card
        if self._beat is BeatKind.REVEAL and view.to_act is not None:
            place = layout.played(self._edge(view.to_act))  # the caller's empty place in the trick
        origin = None
        if self._beat and view.bidder is not None:
            origin = layout.at_plate(self._edge(view.bidder))
        dim = trump.card is not None and not trump.revealed
        draw_card(self.scene, shown, place, "trump", dim=dim, origin=origin)
        self.scene.tell(told)
        if trump.by_seventh and not trump.revealed:
            tag = Area.around(place.cx, place.bottom - 1, place.w + 4, 15)
            self.scene.box(tag, theme.GOLD, 7)
            self.scene.text(words("trump.seventh_tag"), tag, 11, theme.INK, read=False)
            self.scene.tell(words("action.trump:7th"))
