"""The table in a review: all four hands face up round the trick."""

from typing import Final

from game.engine.cards import HAND_SIZE, in_hand_order
from game.engine.hand import Hand
from game.engine.play import Plays
from game.engine.seats import SEATS, Seat
from game.engine.view import view_of
from game.store.players import PERSON, Player
from game.ui.kit import theme
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.parts.card_art import ASPECT, TrumpSign
from game.ui.parts.cards import Look, Move, draw_card, draw_halo
from game.ui.parts.naming import Names, spoken_card, trump_name
from game.ui.parts.portraits import draw_portrait
from game.ui.parts.race import side_ink
from game.ui.table.drawing.layout import ACROSS, LAYING_ORDER, LEFT, NEAR, TOWARD, card_at
from game.ui.table.drawing.middle import tilt_of

_NAME: Final = 16


class OpenTable:
    def __init__(self, scene: Scene, area: Area, hand: Hand, seat: Seat, names: Names) -> None:
        self._scene, self._area, self._hand, self._names = scene, area, hand, names
        self._view = view_of(hand, seat)
        self._small = min(36, (area.w - 120) / HAND_SIZE, area.h / 8.4)
        self._middle = area.inset(2 * self._small + 10, self._small * ASPECT + 4)

    def draw(self) -> None:
        for seat in SEATS:
            self._player(seat)
        with self._scene.raised(1):
            self._trick()

    def _edge(self, seat: Seat) -> int:
        return (seat - self._view.seat) % len(SEATS)

    def _places(self, edge: int) -> tuple[Area, list[Area]]:
        """The places for a seat's portrait and name, and for its eight cards."""
        area, w = self._area, self._small
        h = w * ASPECT
        if edge in (NEAR, ACROSS):
            row = (area.cut_bottom if edge == NEAR else area.cut_top)(h)[0]
            cards = row.centred(HAND_SIZE * (w + 1) - 1, h)
            return Area(cards.x - 58, row.y, 56, h), cards.columns(HAND_SIZE, 1)
        column = (area.cut_left if edge == LEFT else area.cut_right)(2 * w + 1)[0].inset(0, h + 4)
        step = min(h + 1, (column.h - h - 2 - h) / 3)
        badge, cards = column.centred(column.w, 2 * h + 2 + 3 * step).cut_top(h, 2)
        return badge, [
            Area(cards.x + index % 2 * (w + 1), cards.y + index // 2 * step, w, h)
            for index in range(HAND_SIZE)
        ]

    def _player(self, seat: Seat) -> None:
        scene, hand, names = self._scene, self._hand, self._names
        badge, places = self._places(self._edge(seat))
        title, above = badge.cut_bottom(_NAME - 3)
        ink = side_ink(seat.side, names)
        player = names.players[seat] if names.players else Player(PERSON)
        draw_portrait(scene, above.centred(above.h, above.h), player, ring=ink)
        name = f"★{names.seat(seat)}" if seat is hand.bidder else names.seat(seat)
        scene.text(name, title.inset(0, -2), 12, elide=True)
        cards = hand.deal[seat] if hand.fully_dealt else hand.first_four(seat)
        dealt = in_hand_order(cards, self._view.play.order.strength)
        face_down = hand.trump.card if hand.trump and not hand.is_revealed else None
        on_table = {card for _, card in self._plays()}
        held = [card for card in dealt if card not in self._view.play.played | on_table]
        for card, place in zip(held, places, strict=False):
            draw_card(scene, card, place, Look(dim=card == face_down), Move(card))
        scene.tell(", ".join(spoken_card(scene.words, card) for card in held))

    def _plays(self) -> Plays:
        play = self._view.play
        return play.trick or (play.tricks[-1].plays if play.tricks else ())

    def _winner(self) -> Seat:
        """The seat that is winning the cards on the table, so far."""
        play = self._view.play
        return play.winning.seat if play.winning else play.tricks[-1].winner

    def _trick(self) -> None:
        scene, middle, plays = self._scene, self._middle, self._plays()
        w = min(middle.w / 2.7, middle.h / 2.85, 76)
        if trump := self._hand.trump:
            corner = self._area.cut_top(self._small * ASPECT)[0].cut_right(self._small + 4)[0]
            sign = TrumpSign(trump.suit, self._hand.is_revealed)
            draw_card(scene, sign, corner.centred(self._small, corner.h), move=Move("trump"))
            hidden = "" if self._hand.is_revealed else f" ({scene.words('review.hidden')})"
            name = trump_name(scene.words, trump.suit, trump.reverse)
            scene.tell(scene.words("trump.is", trump=name) + hidden)
            if trump.reverse:
                tag = Area(corner.right - 44, corner.bottom - 8, 44, 14)
                scene.box(tag, theme.GOLD, 7)
                scene.text(scene.words("trump.reverse_tag"), tag, 10, theme.INK, read=False)
        if not plays and (bid := self._view.auction.bid):
            disc = middle.centred(w, w)
            scene.box(disc, theme.NIGHT, w, theme.GOLD, 2)
            scene.text(scene.words.say(bid), disc, w * 0.55, theme.GOLD, heavy=True)
        for seat, card in sorted(plays, key=lambda play: LAYING_ORDER.index(self._edge(play.seat))):
            dx, dy = TOWARD[self._edge(seat)]
            place = card_at(middle.cx + dx * w * 0.8, middle.cy + dy * w * 0.66, w)
            if len(plays) > 1 and seat is self._winner():
                draw_halo(scene, place, tilt_of(card), ("halo", card))
            draw_card(scene, card, place, Look(tilt_of(card)), Move(card))
            scene.tell(f"{self._names.seat(seat)}: {spoken_card(scene.words, card)}")
