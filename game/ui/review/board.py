"""The table away from a game: with every hand face up, or with only the viewer's."""

from collections.abc import Callable, Mapping
from typing import Final

from game.engine.cards import HAND_SIZE, Card, in_hand_order
from game.engine.hand import Hand
from game.engine.play import Plays
from game.engine.seats import SEATS, Seat
from game.engine.view import View
from game.store.players import PERSON, Player
from game.ui.kit import theme
from game.ui.kit.area import Area
from game.ui.kit.scene import Control, Scene
from game.ui.kit.theme import Colour
from game.ui.parts.card_art import ASPECT, SEALED, Face, TrumpSign
from game.ui.parts.cards import Look, Move, card_row, draw_card, draw_halo
from game.ui.parts.naming import Names, spoken_card, trump_name
from game.ui.parts.portraits import draw_portrait
from game.ui.parts.race import side_ink
from game.ui.review.auction import calls_of, draw_auction

_NEAR, _LEFT, _ACROSS, _RIGHT = range(4)
_TOWARD: Final = ((0, 1), (-1, 0), (0, -1), (1, 0))
_BADGE: Final = 52  # the width of a portrait and its name


class Board:
    def __init__(
        self, scene: Scene, area: Area, view: View, names: Names, rings: Mapping[Card, Colour]
    ) -> None:
        """A card in `rings` is ringed in that colour."""
        self._scene, self._area, self._view, self._names = scene, area, view, names
        self._rings = rings

    def draw_open(self, hand: Hand) -> None:
        """Draw all four hands and the trick, with one size of card."""
        area = self._area
        w = min((area.w - _BADGE - 2) / HAND_SIZE - 2, (area.h - 22) / 6 / ASPECT)
        area = area.centred(min(area.w, 12 * w), 6 * w * ASPECT + 22)
        top, rest = area.cut_top(w * ASPECT, 8)
        bottom, rest = rest.cut_bottom(w * ASPECT, 8)
        left, rest = rest.cut_left(2 * w + 2, 2)
        right, middle = rest.cut_right(2 * w + 2, 2)
        self._scene.box(middle.inset(2, 0), theme.SHADOW, 16)
        for edge, row in ((_ACROSS, top), (_NEAR, bottom)):
            row = row.centred(_BADGE + HAND_SIZE * (w + 2), row.h)
            badge, cards = row.cut_left(_BADGE, 2)
            self._badge(edge, badge)
            self._open_hand(hand, edge, cards.columns(HAND_SIZE, 2))
        low = middle.inset(3).cut_bottom(46)[0]
        for edge, column, cut in ((_LEFT, left, low.cut_left), (_RIGHT, right, low.cut_right)):
            self._badge(edge, cut(_BADGE)[0])
            self._open_hand(hand, edge, [p for row in column.rows(4, 2) for p in row.columns(2, 2)])
        if trump := hand.trump:
            shown = TrumpSign(trump.suit, hand.is_revealed)
            corner = middle.inset(8, 6).cut_top(w * 0.8 * ASPECT)[0].cut_right(w * 0.8)[0]
            self._trump(corner, shown, trump_name(self._scene.words, trump.suit, trump.reverse))
        self._middle(middle, w, middle.inset(12, 0).cut_bottom(50)[1].cut_top(w * 1.2 + 6)[1])

    def draw_closed(self, taps: Mapping[Card, Callable[[], object]]) -> None:
        """Draw only what the viewer could see. A card in `taps` can be pressed."""
        scene, view, area = self._scene, self._view, self._area
        w = min(area.w / max(4, len(view.hand)) - 2, area.h / 5.4, 70)
        row, middle = area.cut_bottom(w * ASPECT, 8)
        middle = middle.centred(min(middle.w, 440), middle.h)
        scene.box(middle, theme.SHADOW, 16)
        inside = middle.inset(6)
        top, rest = inside.cut_top(min(60, inside.h * 0.3))
        self._badge(_ACROSS, top.centred(120, top.h), has_calls=True)
        for edge, cut in ((_LEFT, inside.cut_left), (_RIGHT, inside.cut_right)):
            self._badge(edge, cut(76)[0].centred(76, top.h + 6).moved(0, 16), has_calls=True)
        if view.trump.is_chosen:
            corner, trump = inside.cut_top(32 * ASPECT)[0].cut_right(36)[0], view.trump
            if trump.suit is None:
                self._trump(corner.inset(2, 0), SEALED, "")
            else:
                name = trump_name(scene.words, trump.suit, trump.reverse)
                self._trump(corner.inset(2, 0), TrumpSign(trump.suit, trump.revealed), name)
        if view.play.trick or not view.play.tricks:  # a trick that is over has been gathered
            size = min(w * 1.2, rest.h / 2.3, (rest.w - 170) / 3.3)
            lowered = rest.moved(0, min(0.37 * size, rest.h / 2 - 0.75 * size))  # with no near card
            self._middle(lowered, size, rest.inset(82, 0))
        gap = max(2.0, 42 - w)
        places = card_row(row.inset(-1, 0), len(view.hand), w, gap)
        for card, place in zip(view.sorted_hand, places, strict=True):
            self._card(card, place, Look(dim=bool(taps) and card not in taps))
            if card in taps:
                label = spoken_card(scene.words, card)
                scene.controls.append(
                    Control(card.name, label, place.inset(-gap / 2, 0), taps[card])
                )
        scene.tell(", ".join(spoken_card(scene.words, card) for card in view.sorted_hand))

    def _seat(self, edge: int) -> Seat:
        return self._view.seat.clockwise(edge)

    def _badge(self, edge: int, area: Area, has_calls: bool = False) -> None:
        scene, names, seat = self._scene, self._names, self._seat(edge)
        title, above = area.cut_bottom(15)
        draw_face(scene, above.centred(side := min(above.h, 46), side), names, seat)
        is_bidder = seat is self._view.bidder
        name = names.seat(seat)
        if has_calls and (calls := calls_of(scene.words, self._view, seat)) and self._plays:
            name += f" · {max(calls, key=lambda call: (call.isdigit(), call))}"
        scene.text(
            name, title.inset(0, -1), 12, theme.GOLD if is_bidder else theme.PAPER, elide=True
        )

    def _open_hand(self, hand: Hand, edge: int, places: list[Area]) -> None:
        seat, play = self._seat(edge), self._view.play
        dealt = hand.deal[seat] if hand.fully_dealt else hand.first_four(seat)
        face_down = hand.trump.card if hand.trump and not hand.is_revealed else None
        held, played = [], play.played
        # A card keeps its place, so that what has gone can be seen.
        for card, place in zip(in_hand_order(dealt, play.order.strength), places, strict=False):
            if card in played:
                self._scene.box(place, theme.SHADOW, 4)
            else:
                self._card(card, place, Look(dim=card == face_down))
                held.append(spoken_card(self._scene.words, card))
        self._scene.tell(f"{self._names.seat(seat)}: {', '.join(held)}")

    def _card(self, card: Card, place: Area, look: Look) -> None:
        with self._scene.raised(1 if card in self._rings else 0):
            if card in self._rings:
                self._scene.box(place.inset(-3.5), self._rings[card], 7)
            draw_card(self._scene, card, place, look, Move(card))

    def _trump(self, place: Area, shown: Face, name: str) -> None:
        scene, words = self._scene, self._scene.words
        draw_card(scene, shown, place, move=Move("trump"))
        hidden = "" if self._view.trump.revealed else f" ({words('review.hidden')})"
        scene.tell(words("trump.is", trump=name) + hidden if name else words("trump.hidden"))
        if self._view.trump.reverse:
            tag = Area(place.right - 44, place.bottom - 8, 46, 14)
            scene.box(tag, theme.GOLD, 7)
            scene.text(words("trump.reverse_tag"), tag, 10, theme.INK, read=False)

    @property
    def _plays(self) -> Plays:
        play = self._view.play
        return play.trick or (play.tricks[-1].plays if play.tricks else ())

    def _middle(self, area: Area, w: float, for_auction: Area) -> None:
        scene, view, play = self._scene, self._view, self._view.play
        if not self._plays:
            place = for_auction.centred(min(for_auction.w, 190), min(for_auction.h, 100))
            draw_auction(scene, place, view, self._names, theme.PAPER, theme.GOLD)
            return
        winner = play.winning.seat if play.winning else play.tricks[-1].winner
        with scene.raised(2):
            for seat, card in self._plays:
                dx, dy = _TOWARD[(seat - view.seat) % len(SEATS)]
                x, y = area.cx + dx * w * 1.12, area.cy + dy * w * 0.74
                place = Area.around(x, y, w, w * ASPECT)
                if len(self._plays) > 1 and seat is winner and card not in self._rings:
                    draw_halo(scene, place, 0, ("halo", card))
                self._card(card, place, Look())
                scene.tell(f"{self._names.seat(seat)}: {spoken_card(scene.words, card)}")


def draw_face(scene: Scene, area: Area, names: Names, seat: Seat) -> None:
    player = names.players[seat] if names.players else Player(PERSON)
    draw_portrait(scene, area, player, ring=side_ink(seat.side, names))
