"""The trump on the table: laid down beside its chooser, held up at the call, and turned."""

from collections.abc import Hashable
from typing import Final

from game.engine.cards import Cards
from game.engine.view import View
from game.ui.kit import theme
from game.ui.kit.area import Area
from game.ui.parts.card_art import BACK, Face, TrumpSign
from game.ui.parts.cards import Look, Move, draw_card
from game.ui.parts.naming import trump_in_view
from game.ui.table.drawing.moment import Moment
from game.ui.table.pacing.beats import BeatKind

_DEPTH, _DUSK_DEPTH = 3, 4  # above the hand, which a card may come from
_DUSK: Final = (2, 10, 14, 150)
_TAG_HEIGHT: Final = 15


def held_up(moment: Moment) -> Cards:
    """A card that is back in its hand, but is first shown to the table."""
    card = moment.view.trump.card
    return frozenset([card] if card is not None and moment.kind is BeatKind.REVEAL else [])


def draw(moment: Moment) -> None:
    scene, view, trump, words = moment.scene, moment.view, moment.view.trump, moment.scene.words
    assert trump.chosen_by is not None
    if trump.suit is None:
        scene.tell(words("trump.hidden"))
    else:
        key = "trump.is" if trump.revealed else "trump.secret"
        scene.tell(words(key, trump=trump_in_view(words, trump)))
    origin = moment.at_seat(trump.chosen_by) if moment.kind else None
    move = Move(_key(moment), origin, 0, 1.5)
    if moment.kind in (BeatKind.CALL, BeatKind.REVEAL):
        with scene.raised(_DUSK_DEPTH):
            scene.box(scene.whole, _DUSK, 0)
            shown = _face(view) if trump.card is None else trump.card
            place, move = moment.layout.raised()[0], move._replace(slowness=1.2)
            draw_card(scene, shown if trump.revealed else BACK, place, move=move)
        return
    place, shown = moment.layout.trump(moment.edge(trump.chosen_by)), _face(view)
    with scene.raised(_DEPTH):
        look = Look(0 if trump.revealed else -6, shown is trump.card and not trump.revealed)
        draw_card(scene, shown, place, look if shown is not BACK else Look(look.tilt), move)
        _tags(moment, place)


def _key(moment: Moment) -> Hashable:
    """The trump's key. The viewer's own card is one node from the hand to the table and back."""
    view, trump = moment.view, moment.view.trump
    is_own = trump.card is not None and trump.chosen_by is view.seat and view.is_private
    return trump.card if is_own and (not trump.revealed or held_up(moment)) else "trump"


def _face(view: View) -> Face:
    trump = view.trump
    if trump.suit is None:
        return BACK
    # Once it has turned, it is worth a reminder only while another player holds it.
    is_elsewhere = trump.card not in view.hand | view.play.played
    if trump.card is not None and (is_elsewhere if trump.revealed else trump.by_seventh):
        return trump.card
    return TrumpSign(trump.suit, trump.revealed)


def _tags(moment: Moment, place: Area) -> None:
    scene, trump, words = moment.scene, moment.view.trump, moment.scene.words
    if trump.reverse:
        level = place.bottom + 3 if trump.revealed else place.y + 1  # clear of a rank, or a tag
        _tag(moment, words("trump.reverse_tag"), place.cx, level, place.w)
    if trump.revealed:
        return
    if trump.by_seventh:
        _tag(moment, words("trump.seventh_tag"), place.cx, place.bottom - 1, place.w)
        scene.tell(words("action.trump:7th"))
    elif trump.card is not None:
        _tag(moment, trump.card.pretty, place.cx, place.bottom - 1, place.w)


def _tag(moment: Moment, text: str, x: float, y: float, least: float) -> None:
    scene = moment.scene
    tag = Area.around(x, y, max(least + 4, scene.width_of(text, 11) + 6), _TAG_HEIGHT)
    with scene.arriving(("trump tag", text), 0, 0, delay=0.3):
        scene.box(tag, theme.GOLD, 7)
        scene.text(text, tag, 11, theme.INK, read=False)
