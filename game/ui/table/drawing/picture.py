"""The table as one seat sees it: the score, the race, the players, the cards and the trump."""

from collections.abc import Hashable
from math import inf
from typing import Final

from game.engine.cards import FIRST_DEAL, Card, Cards
from game.engine.scoring import Score
from game.engine.seats import SEATS, Seat
from game.table.link import Update
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.parts.card_art import BACK
from game.ui.parts.cards import Look, Move, draw_card
from game.ui.parts.naming import Names
from game.ui.parts.race import Race
from game.ui.table.drawing import middle, players, scoreboard, trump_card
from game.ui.table.drawing.layout import LIFT, TableLayout
from game.ui.table.drawing.moment import Moment
from game.ui.table.pacing.beats import Beat, BeatKind

# The cloth's own things lie at 0, and the players at 1.
_HAND_DEPTH, _TRICK_DEPTH, PROMPT_DEPTH, _SPEECH_DEPTH = 2, 3, 6, 7
_PACKET_SECONDS, _CARD_SECONDS = 0.13, 0.035
_SINK: Final = 0.3  # how far a card that cannot be played drops, of its height


class TablePicture:
    def __init__(self, scene: Scene, update: Update, beat: Beat | None) -> None:
        view, names = beat.view if beat else update.view, Names.at(scene.words, update)
        self.scene, self.view, self.layout = scene, view, TableLayout(scene)
        self.moment = Moment(scene, self.layout, view, beat, names, update.game)
        self._kind, self._names, self._ground = self.moment.kind, names, scene.depth
        self.is_over = beat is None and view.outcome is not None

    def draw(self, remarks: dict[Seat, str], has_count: bool) -> None:
        """Draw all but the viewer's cards and the standing bid, which depend on the question."""
        scene, layout, view, moment = self.scene, self.layout, self.view, self.moment
        scoreboard.draw(moment)
        thrown_from = layout.trick if self._kind is BeatKind.GATHER else None
        points = self._points() if has_count or self.is_over else None
        Race(scene, layout.race, view, self._names).draw(points, thrown_from)
        for seat in filter(self._is_in_sight, SEATS):
            self._backs(seat)
            with scene.raised(1):
                players.draw_player(moment, seat)
        with scene.raised(_TRICK_DEPTH):
            if self._kind is BeatKind.SHUFFLE:
                middle.draw_shuffle(moment)
            middle.draw_trick(moment)
            middle.draw_pair(moment)
        trump_card.draw(moment)
        with scene.raised(_SPEECH_DEPTH):
            players.draw_speech(moment, {} if self.is_over and layout.is_cramped else remarks)

    def _is_in_sight(self, seat: Seat) -> bool:
        """Whether a seat is drawn. On a phone, the result takes the viewer's own place."""
        return not (self.is_over and self.scene.upright and seat is self.view.seat)

    def standing_bid(self, floor: float = inf) -> None:
        """Draw the highest bid, in one place throughout unless that leaves it too small."""
        layout = self.layout
        has_room = layout.bidding_top - layout.trick.y > middle.LARGEST_MEDAL * 0.7
        middle.draw_standing_bid(
            self.moment, min(floor, layout.bidding_top if has_room else layout.trick.bottom)
        )

    def hand(self, barred: Cards = frozenset(), lifted: Cards = frozenset()) -> dict[Card, Area]:
        """Draw the viewer's cards, and return the exposed part of each."""
        view, scene, cards = self.view, self.scene, self.view.sorted_hand
        lies = self.layout.hand_cards(len(cards) if view.is_private else view.counts[view.seat])
        exposed, held_up = {}, middle.shown_pair(self.moment) | trump_card.held_up(self.moment)
        with scene.raised(self._ground + _HAND_DEPTH - scene.depth):
            for index, (place, tilt) in enumerate(lies):
                if not view.is_private:
                    move = self._dealt((view.seat, index), view.seat, index)
                    draw_card(scene, BACK, place, Look(tilt), move)
                elif (card := cards[index]) not in held_up:
                    drop = -LIFT if card in lifted else _SINK * place.h if card in barred else 0
                    shown = place.moved(0, drop)
                    look = self._look(card, tilt)
                    draw_card(scene, card, shown, look, self._dealt(card, view.seat, index))
                    right = lies[index + 1].area.x if index + 1 < len(lies) else place.right
                    tall = min(shown.h, scene.whole.h - shown.y)
                    exposed[card] = shown._replace(w=right - place.x, h=tall)
                    # Raised or sunk, it is the same card to a finger.
                    reach = place.h * (1 + _SINK) + LIFT
                    scene.places[card] = Area(place.x, place.y - LIFT, right - place.x, reach)
        return exposed

    def closed_up_hands(self) -> None:
        """Draw each card at both the tilts that it may have when another has been played."""
        cards = self.view.sorted_hand
        lies = self.layout.hand_cards(len(cards) - 1)
        for left in (cards[:-1], cards[1:]):
            for card, (place, tilt) in zip(left, lies, strict=True):
                draw_card(self.scene, card, place, self._look(card, tilt))

    def _look(self, card: Card, tilt: float) -> Look:
        return Look(tilt, False, True, self.view.play.order.is_trump(card))

    def _dealt(self, key: Hashable, seat: Seat, index: int) -> Move:
        """A card's move. A deal comes from the dealer in fours, from the opener round."""
        move, view = Move(key, slowness=0.7 + 0.1 * index), self.view
        if self._kind is not BeatKind.DEAL:
            return move
        packet = view.rules.round_from(view.rules.after(view.dealer)).index(seat)
        delay = packet * _PACKET_SECONDS + index % FIRST_DEAL * _CARD_SECONDS
        return move._replace(origin=self.layout.pack(self.moment.edge(view.dealer)), delay=delay)

    def _backs(self, seat: Seat) -> None:
        view = self.view
        if seat is not view.seat and seat.partner is not view.single:
            lies = enumerate(self.layout.backs(self.moment.edge(seat), view.counts[seat]))
            for index, (place, tilt) in sorted(lies, key=lambda each: each[1].tilt):
                move = self._dealt((seat, index), seat, index)
                draw_card(self.scene, BACK, place, Look(tilt), move)

    def _points(self) -> Score:
        """Each side's points, without a trick that has yet to be gathered."""
        play, points = self.view.play, list(self.view.play.points)
        if self._kind is BeatKind.TAKEN:
            points[play.tricks[-1].winner.side] -= play.tricks[-1].points
        return points[0], points[1]
