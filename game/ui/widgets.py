"""Buttons, steppers, switches and the other small things that screens are made of."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.scoring import Score
from game.ui import card_art, palette
from game.ui.area import Area
from game.ui.palette import Colour
from game.ui.scene import Control, Item, Scene

TOUCH = 44  # the least height of anything that is pressed


class Style(NamedTuple):
    fill: Colour
    lip: Colour | None
    ink: Colour


PRIMARY = Style(palette.GOLD, palette.DARK_GOLD, palette.INK)
PLAIN = Style(palette.SAND, palette.DARK_SAND, palette.INK)
LIGHT = Style(palette.IVORY, palette.DARK_SAND, palette.INK)
BOLD = Style(palette.MADDER, palette.DARK_MADDER, palette.PAPER)
QUIET = Style(palette.PANEL, None, palette.PAPER)
BARE = Style(palette.CLEAR, None, palette.PAPER)


class Button(NamedTuple):
    id: str
    label: str
    do: Callable[[], object]
    style: Style = PLAIN
    sign: str = ""  # shown in place of the label
    guarded: bool = False
    shortcut: str = ""


def button_face(scene: Scene, area: Area, style: Style) -> Area:
    if style.lip:
        scene.box(area, style.lip, 8)
        area = area._replace(h=area.h - 3)
    if style.fill != palette.CLEAR:
        scene.box(area, style.fill, 8)
    return area


def button(scene: Scene, area: Area, spec: Button, size: float = 17) -> None:
    face = button_face(scene, area, spec.style)
    size = 24 if spec.sign else size
    scene.text(spec.sign or spec.label, face.inset(5, 1), size, spec.style.ink, read=False)
    primary = spec.style == PRIMARY
    scene.controls.append(
        Control(spec.id, spec.label, area, spec.do, primary, spec.guarded, spec.shortcut)
    )


def buttons(scene: Scene, area: Area, specs: list[Button], size: float = 17) -> None:
    for spec, cell in zip(specs, area.columns(len(specs), 8), strict=True):
        button(scene, cell, spec, size)


def stepper(
    scene: Scene, area: Area, name: str, label: str, value: str, step: Callable[[int], object]
) -> None:
    """◀ value ▶, as the controls `name-previous` and `name-next`."""
    scene.box(area.inset(0, 3), palette.SAND)
    before, rest = area.cut_left(TOUCH)
    after, middle = rest.cut_right(TOUCH)
    scene.text(value, middle.inset(-8, 3), 15, palette.INK)
    for cell, way, sign, by in ((before, "previous", "◀", -1), (after, "next", "▶", 1)):
        scene.text(sign, cell, 17, palette.MADDER, read=False)
        spoken = scene.words(f"step.{way}", what=label, value=value)
        scene.controls.append(Control(f"{name}-{way}", spoken, cell, _bound(step, by)))


def _bound(step: Callable[[int], object], by: int) -> Callable[[], object]:
    return lambda: step(by)


def switch(
    scene: Scene, area: Area, name: str, label: str, on: bool, flip: Callable[[], object]
) -> None:
    track = area.cut_right(54)[0].centred(54, 30)
    scene.box(track, palette.TEAL if on else palette.DARK_SAND, 15)
    knob = (track.cut_right if on else track.cut_left)(30)[0].inset(3)
    scene.box(knob, palette.IVORY, 12)
    scene.text("✓" if on else "✕", knob, 13, palette.TEAL if on else palette.FADED, read=False)
    scene.controls.append(Control(name, label, area, flip, on=on))


def bar(scene: Scene, area: Area, share: float, colour: Colour = palette.GOLD) -> None:
    scene.box(area, palette.SHADOW, area.h / 2)
    if share > 0:
        scene.box(area._replace(w=max(area.h, area.w * min(1, share))), colour, area.h / 2)


def side_score(scene: Scene, area: Area, name: str, points: int, ink: Colour) -> None:
    """A side's name, its red and black sixes, and the number."""
    w = min(30, area.h / card_art.ASPECT - 2)
    number, rest = area.cut_right(w + 10, 2)
    sixes, title = rest.cut_right(2 * w + 3, 4)
    scene.text(name, title, 15, ink, align=0, elide=True)
    scene.text(scene.words.signed(points), number, w * 0.95, ink, heavy=True)
    count = min(12, abs(points))
    if count > 6:  # past six, the second card turns to the same colour
        pair = [(6, points > 0), (count - 6, points > 0)]
    else:
        pair = [(max(0, points), True), (max(0, -points), False)]
    for cell, (pips, red) in zip(sixes.columns(2, 3), pair, strict=True):
        x, y, wide, _ = scene.pixels(cell.centred(w, w * card_art.ASPECT))
        edge = card_art.margin(wide)
        scene.items.append(Item((card_art.six, wide, pips, red), x - edge, y - edge))


def both_scores(
    scene: Scene, cells: list[Area], names: list[tuple[int, str]], score: Score, ink: Colour
) -> None:
    for cell, (side, name) in zip(cells, names, strict=True):
        side_score(scene, cell, name, score[side], ink)


def card_row(area: Area, count: int, widest: float, gap: float = 6) -> list[Area]:
    """Places for cards side by side, as large as fit."""
    w = min(widest, (area.w - gap * (count - 1)) / count, area.h / card_art.ASPECT)
    return area.centred(count * (w + gap) - gap, w * card_art.ASPECT).columns(count, gap)
