"""Cards and the scoring sixes, as nodes of a scene."""

from collections.abc import Hashable

from game.engine.cards import Card
from game.engine.scoring import Score
from game.engine.seats import Side
from game.ui.kit.area import Area
from game.ui.kit.nodes import Node, Offstage, Sprite, Transform, sprite
from game.ui.kit.scene import Scene
from game.ui.kit.theme import Colour
from game.ui.parts import card_art
from game.ui.parts.card_art import ASPECT, BACK, Face

_PIPS = 6


def draw_card(
    scene: Scene,
    shown: Face,
    area: Area,
    key: Hashable = None,
    dim: bool = False,
    marked: bool = False,
    origin: Area | None = None,
    delay: float = 0.0,
    fades: bool = False,
) -> None:
    """One with a key glides from where it was, or if it is new from `origin`."""
    width = scene.pixels(area)[2]

    def painted(face: Face, dim: bool = False, marked: bool = False) -> Sprite:
        return sprite(card_art.card, face, width, scene.unit, scene.theme.inks, dim, marked)

    def over(area: Area) -> Transform:
        x, y, w, _ = scene.pixels(area)
        return Transform(x - card_art.margin(w), y - card_art.margin(w), w / width)

    node = Node(
        painted(shown, dim, marked),
        over(area),
        scene.depth,
        key=key,
        width=width,
        back=painted(BACK) if card_art.is_face_up(shown) else None,
        enters=origin and Offstage(over(origin)),
        delay=delay,
        leaves=Offstage(over(area), opacity=0) if fades else None,
    )
    scene.nodes.append(node)


def draw_tilted_card(scene: Scene, card: Card, area: Area, degrees: float) -> None:
    """Painted at twice the size, since turning softens it."""
    x, y, w, _ = scene.pixels(area)
    large = sprite(card_art.card, card, 2 * w, 0, scene.theme.inks, False, False)
    edge = card_art.margin(w)
    scene.nodes.append(Node(large, Transform(x - edge, y - edge, 0.5, degrees), scene.depth))


def card_row(area: Area, count: int, widest: float, gap: float = 6) -> list[Area]:
    """Places for cards side by side, as large as fit."""
    w = min(widest, (area.w - gap * (count - 1)) / count, area.h / ASPECT)
    return area.centred(count * (w + gap) - gap, w * ASPECT).columns(count, gap)


def draw_scores(
    scene: Scene, cells: list[Area], names: list[tuple[Side, str]], score: Score, ink: Colour
) -> None:
    for cell, (side, name) in zip(cells, names, strict=True):
        _side_score(scene, cell, name, score[side], ink)


def _side_score(scene: Scene, area: Area, name: str, points: int, ink: Colour) -> None:
    """A side's name, its red and black sixes, and the number."""
    w = min(30, area.h / ASPECT - 2)
    number, rest = area.cut_right(w + 10, 2)
    sixes, title = rest.cut_right(2 * w + 3, 4)
    scene.text(name, title, 15, ink, align=0, elide=True)
    scene.text(scene.words.signed(points), number, w * 0.95, ink, heavy=True)
    count = min(2 * _PIPS, abs(points))
    if count > _PIPS:  # past six, the second card turns to the same colour
        pair = [(_PIPS, points > 0), (count - _PIPS, points > 0)]
    else:
        pair = [(max(0, points), True), (max(0, -points), False)]
    for cell, (pips, red) in zip(sixes.columns(2, 3), pair, strict=True):
        x, y, wide, _ = scene.pixels(cell.centred(w, w * ASPECT))
        edge = card_art.margin(wide)
        scene.place(sprite(card_art.six, wide, pips, red), x - edge, y - edge)
