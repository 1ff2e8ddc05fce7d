"""The trump: sealed in a place of its own, held up at the call, and turned."""

from collections.abc import Hashable
from typing import Final

from game.engine.cards import Cards
from game.ui.kit import theme
from game.ui.kit.area import Area
from game.ui.parts.card_art import ASPECT, SEALED, TrumpSign
from game.ui.parts.cards import Move, draw_card
from game.ui.parts.naming import trump_in_view
from game.ui.table.drawing.layout import card_at
from game.ui.table.drawing.moment import Moment
from game.ui.table.pacing.beats import BeatKind

_DEPTH, _DUSK_DEPTH = 3, 4  # above the hand, which a card may come from
_WIDEST: Final = 47  # a wider card has ornament, and so a smaller suit
_DUSK: Final = (2, 10, 14, 150)


def held_up(moment: Moment) -> Cards:
    """A card that is back in its hand, but is first shown to the table."""
    card = moment.view.trump.card
    return frozenset([card] if card is not None and moment.kind is BeatKind.REVEAL else [])


def draw(moment: Moment) -> None:
    scene, trump, words = moment.scene, moment.view.trump, moment.scene.words
    niche = moment.layout.trump
    caption, room = niche.inset(2, 4).cut_bottom(16, 1)
    place = card_at(room.cx, room.cy, min(_WIDEST, (room.h - 2) / ASPECT))
    scene.box(niche, theme.PANEL, 8, theme.GOLD, 1.5 if trump.revealed else 0)
    scene.box(place.inset(1), theme.CLEAR, 4, theme.THREAD, 1)
    ink = theme.GOLD if trump.is_chosen else theme.MIST
    scene.text(_caption(moment), caption, 13, ink, read=False)
    if trump.chosen_by is None:
        return
    _tell(moment)
    origin = moment.at_seat(trump.chosen_by) if moment.kind else None
    move = Move(_key(moment), origin, 0, 1.5)
    sign = SEALED if trump.suit is None else TrumpSign(trump.suit, trump.revealed)
    if moment.kind in (BeatKind.CALL, BeatKind.REVEAL):
        with scene.raised(_DUSK_DEPTH):
            scene.box(scene.whole, _DUSK, 0)
            shown = trump.card if trump.revealed and trump.card is not None else sign
            draw_card(scene, shown, moment.layout.raised()[0], move=move._replace(slowness=1.2))
        return
    with scene.raised(_DEPTH):
        draw_card(scene, sign, place, move=move)
        if trump.reverse:
            tag = Area.around(place.cx, place.bottom - 7, niche.w - 10, 14)
            with scene.arriving("reverse", 0, 0, delay=0.3):
                scene.box(tag, theme.MADDER, 7)
                scene.text(words("trump.reverse_tag"), tag, 11, read=False)


def _tell(moment: Moment) -> None:
    scene, trump, words = moment.scene, moment.view.trump, moment.scene.words
    if trump.suit is None:
        scene.tell(words("trump.hidden"))
    else:
        key = "trump.is" if trump.revealed else "trump.secret"
        scene.tell(words(key, trump=trump_in_view(words, trump)))
    if trump.by_seventh and not trump.revealed:
        scene.tell(words("action.trump:7th"))


def _caption(moment: Moment) -> str:
    view, trump, words = moment.view, moment.view.trump, moment.scene.words
    if view.single is not None:
        return words("action.trump:none")
    # A card that has turned is worth a reminder only while another player holds it.
    is_named = not (trump.revealed and trump.card in view.hand | view.play.played)
    card = trump.card.pretty if trump.card is not None and is_named else ""
    if trump.by_seventh and not trump.revealed:
        return f"{words('trump.seventh_tag')} {card}".strip()
    is_secret = trump.suit is not None and not trump.revealed
    return card or words("trump.secret_tag" if is_secret else "trump.tag")


def _key(moment: Moment) -> Hashable:
    """The trump's key. The viewer's own card is one node from the hand to the table and back."""
    view, trump = moment.view, moment.view.trump
    is_own = trump.card is not None and trump.chosen_by is view.seat and view.is_private
    return trump.card if is_own and (not trump.revealed or held_up(moment)) else "trump"
