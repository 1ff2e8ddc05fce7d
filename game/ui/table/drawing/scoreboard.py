"""The match's score and its target, at the top of the table."""

from typing import Final

from game.engine.seats import Side
from game.store.saves import DAILY_HANDS, GameKind
from game.ui.kit import theme
from game.ui.kit.area import Area
from game.ui.parts.portraits import draw_portrait
from game.ui.parts.race import text_ink
from game.ui.parts.sixes import draw_pips
from game.ui.table.drawing.moment import Moment

_TARGET, _SIX, _FACE = 44, 36, 20
_ONE_HAND: Final = (GameKind.DAILY, GameKind.PRACTICE)


def draw(moment: Moment) -> None:
    scene, view, game, words = moment.scene, moment.view, moment.game, moment.scene.words
    scene.box(moment.layout.score, theme.PANEL, 8)
    inside = moment.layout.score.inset(7, 2)
    if game.kind in _ONE_HAND and not any(view.score):
        title = words(f"table.{game.kind}", n=game.hand_number + 1, count=DAILY_HANDS)
        scene.text(title, inside, 16, theme.MIST)
        return
    half = (inside.w - _TARGET) / 2
    (ours, _), (theirs, _) = moment.names.sides()
    _side(moment, ours, inside.cut_left(half)[0])
    target = words("menu.to", n=view.rules.target)
    scene.text(target, inside.centred(_TARGET, inside.h), 13, theme.MIST)
    _side(moment, theirs, inside.cut_right(half)[0])


def _side(moment: Moment, side: Side, area: Area) -> None:
    """Its name over the number, and once it has scored its six at the outer end."""
    scene, names, points = moment.scene, moment.names, moment.view.score[side]
    rest = area
    if points:
        six, rest = (area.cut_left if side is names.our_side else area.cut_right)(_SIX, 2)
        draw_pips(scene, six, points)
    ink, signed = text_ink(side, names), scene.words.signed(points)
    title, number = rest.cut_top(rest.h * 0.42)
    if names.is_us_and_them:
        scene.text(names.side(side), title, 13, ink, read=False)
    else:
        places = title.centred(2 * _FACE, _FACE).columns(2)
        for seat, place in zip(side.seats, places, strict=True):
            draw_portrait(scene, place, names.players[seat], ring=ink)
    with scene.arriving(("score", side, points), 0, -6):
        scene.text(signed, number.inset(0, -3), 22, heavy=True, read=False)
    scene.tell(scene.words("score", side=names.side(side), n=signed))
