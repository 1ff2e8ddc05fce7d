"""The middle of the table: the shuffle, the standing bid, the trick and the pair."""

from typing import Final

from game.engine.actions import PAIR
from game.engine.cards import Card, Cards, pair_of
from game.engine.seats import Seat
from game.ui.kit import paint, theme
from game.ui.kit.area import Area
from game.ui.kit.nodes import Node, Offstage, Transform, sprite
from game.ui.parts.card_art import BACK
from game.ui.parts.cards import Look, Move, draw_card, draw_halo
from game.ui.parts.naming import spoken_card, suit_name
from game.ui.parts.portraits import draw_portrait
from game.ui.parts.race import side_ink
from game.ui.table.drawing.layout import ACROSS, LAYING_ORDER, NEAR, TAG, TOWARD
from game.ui.table.drawing.moment import Moment
from game.ui.table.pacing.beats import BeatKind

_RIFFLED, _RIFFLE_SECONDS = 8, 0.04
_TILTS: Final = (-7, 4, -3, 8, 2, -5, 6)  # by card, so that one lies alike on every screen
_LEADER: Final = 26
_SMALLEST_MEDAL, LARGEST_MEDAL = 36, 124


def tilt_of(card: Card) -> float:
    return _TILTS[card % len(_TILTS)]


def draw_shuffle(moment: Moment) -> None:
    """Draw two halves of the pack falling together, a card from each in turn."""
    pack = moment.layout.pack(moment.edge(moment.view.dealer))
    for way in (-1, 1):
        half = pack.moved(way * pack.w * 0.8, 4)
        draw_card(moment.scene, BACK, pack, move=Move(("half", way), half, slowness=2))
    for index in range(_RIFFLED):
        origin = pack.moved((1 if index % 2 else -1) * pack.w * 0.8, -10)
        move = Move(("riffle", index), origin, index * _RIFFLE_SECONDS, slowness=0.6)
        draw_card(moment.scene, BACK, pack.moved(0, -index * 0.6), move=move)


def draw_standing_bid(moment: Moment, floor: float) -> None:
    """Draw the highest bid, in the room that is left above `floor`."""
    scene, view, layout = moment.scene, moment.view, moment.layout
    auction = view.auction
    is_first = len(view.turns) == len(auction.calls)
    is_second = auction.is_second and any(call.bid for call in auction.second_calls)
    if view.bidder is None or not (is_first or is_second):
        return
    top = layout.faces[ACROSS].bottom + TAG - 3
    size = min(LARGEST_MEDAL, floor - top - 4)
    if size < _SMALLEST_MEDAL:
        return
    medal = Area.around(layout.trick.cx, min(layout.trick.cy, floor - size / 2 - 2), size, size)
    slide = moment.face(view.bidder)
    dx, dy = (slide.cx - medal.cx) / 4, (slide.cy - medal.cy) / 4
    scene.picture(medal, paint.rosette, theme.GOLD)
    with scene.arriving(("bid", view.bidder, view.auction.bid, round(size)), dx, dy):
        disc = medal.inset(size * 0.17)
        scene.box(disc, theme.NIGHT, size, theme.GOLD, 2)
        bid = scene.words.say(view.auction.bid)
        scene.text(bid, disc.inset(0, -4), size * 0.42, theme.GOLD, heavy=True, read=False)


def draw_trick(moment: Moment) -> None:
    scene, view, layout, beat = moment.scene, moment.view, moment.layout, moment.beat
    plays = beat.plays if beat else view.play.trick
    if not plays:
        return
    order = view.play.order
    best = order.winning(plays)
    for seat, card in plays:
        scene.tell(f"{moment.names.seat(seat)}: {spoken_card(scene.words, card)}")
    for seat, card in sorted(plays, key=lambda play: LAYING_ORDER.index(moment.edge(play.seat))):
        if moment.kind is BeatKind.GATHER:
            _gather(moment, card)
            continue
        place, move = layout.played(moment.edge(seat)), Move(card, moment.at_seat(seat))
        if beat and beat.is_ruff and card == plays[-1].card:
            from_above = place.centred(place.w * 1.9, place.h * 1.9).moved(0, -place.h * 0.3)
            move = Move(card, from_above, slowness=0.55)
            _shock(moment, place, card)
        if card == best.card and len(plays) > 1:
            draw_halo(scene, place, tilt_of(card), ("halo", card))
        draw_card(scene, card, place, Look(tilt_of(card), card in order.powerless, True), move)
    if moment.kind is not BeatKind.GATHER:
        _led(moment, *plays[0])


def _gather(moment: Moment, card: Card) -> None:
    winner = moment.at_seat(moment.view.play.tricks[-1].winner)
    draw_card(moment.scene, BACK, winner, move=Move(card, slowness=1.1))


def _led(moment: Moment, seat: Seat, card: Card) -> None:
    """A tag with the leader's face, at the card's outer end, which no later card covers."""
    scene, edge = moment.scene, moment.edge(seat)
    place, text = moment.layout.played(edge), scene.words("led")
    wide = scene.width_of(text, 12) + _LEADER + 10
    tag = Area.around(place.cx + TOWARD[edge][0] * 12, place.bottom, wide, 18)
    if edge in (ACROSS, NEAR):
        y = place.y + 16 if edge == ACROSS else place.bottom - 20
        tag = Area(place.right - 6, y - 9, wide, 18)
    face, label = tag.cut_left(_LEADER)
    ink = side_ink(seat.side, moment.names)
    with scene.arriving(("led", card), 0, 0, delay=0.2):
        scene.box(tag, theme.NIGHT, 9, ink, 1)
        draw_portrait(scene, face.centred(_LEADER, _LEADER), moment.names.players[seat], ring=ink)
        scene.text(text, label.moved(-1, 0), 12, read=False)
    scene.tell(scene.words("led.suit", suit=suit_name(scene.words, card.suit)))


def _shock(moment: Moment, place: Area, card: Card) -> None:
    """A ring that spreads from under a ruff, and fades."""
    scene = moment.scene
    x, y, w, _ = scene.pixels(place.centred(place.w * 2.1, place.w * 2.1))
    ring = sprite(paint.box, w, w, w, theme.CLEAR, theme.GOLD, scene.px(14))
    start = Offstage(Transform(x + w * 0.2, y + w * 0.2, 0.6))
    node = Node(ring, Transform(x, y), scene.depth, 0, ("shock", card), w, enters=start)
    scene.nodes.append(node._replace(delay=0.1, slowness=1.3))


def shown_pair(moment: Moment) -> Cards:
    is_shown = moment.kind is BeatKind.NEWS and moment.view.turns[-1].action is PAIR
    return pair_of(moment.view.trump.in_force) if is_shown else frozenset()


def draw_pair(moment: Moment) -> None:
    """Draw the King and Queen as they rise from their owner's hand, and go back to it."""
    if cards := sorted(shown_pair(moment), reverse=True):
        origin = moment.at_seat(moment.view.turns[-1].seat)
        for card, place, tilt in zip(cards, moment.layout.raised(2), (-7, 7), strict=True):
            is_ours = card in moment.view.hand
            move = Move(card if is_ours else ("pair", card), origin, 0, 1.4, returns=not is_ours)
            draw_card(moment.scene, card, place, Look(tilt, is_trump=True), move)
