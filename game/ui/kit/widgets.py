"""Buttons, steppers, switches and the other small things that screens are made of."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.ui.kit import theme
from game.ui.kit.area import Area
from game.ui.kit.scene import Control, Scene
from game.ui.kit.theme import Colour

TOUCH = 44  # the least height of anything that is pressed
_TOAST_DEPTH = 50


class Style(NamedTuple):
    fill: Colour
    lip: Colour | None
    ink: Colour
    edge: Colour = theme.CLEAR


PRIMARY = Style(theme.GOLD, theme.DARK_GOLD, theme.INK)  # the one thing that leads
PLAIN = Style(theme.SAND, theme.DARK_SAND, theme.INK)  # on paper
LIGHT = Style(theme.IVORY, theme.DARK_SAND, theme.INK)  # on the cloth
BOLD = Style(theme.MADDER, theme.DARK_MADDER, theme.PAPER)  # it raises the stakes
QUIET = Style(theme.PANEL, None, theme.PAPER)  # on the cloth, a step back
OUTLINE = Style(theme.CLEAR, None, theme.PAPER, theme.MIST)  # likewise, on a dark panel
BARE = Style(theme.CLEAR, None, theme.PAPER)


class Button(NamedTuple):
    id: str
    label: str
    do: Callable[[], object]
    style: Style = PLAIN
    sign: str = ""  # shown in place of the label
    shortcut: str = ""
    repeats: bool = False  # it is meant to be pressed several times running


def button_face(scene: Scene, area: Area, style: Style) -> Area:
    if style.lip:
        scene.box(area, style.lip, 8)
        area = area._replace(h=area.h - 3)
    if style.fill != theme.CLEAR:
        scene.box(area, style.fill, 8)
    if style.edge != theme.CLEAR:
        scene.box(area, theme.CLEAR, 8, style.edge, 1.5)
    return area


def button(scene: Scene, area: Area, spec: Button, size: float = 17, elide: bool = False) -> None:
    face = button_face(scene, area, spec.style)
    size = 24 if spec.sign else size
    scene.text(
        spec.sign or spec.label, face.inset(5, 1), size, spec.style.ink, elide=elide, read=False
    )
    primary = spec.style == PRIMARY
    control = Control(spec.id, spec.label, area, spec.do, primary, spec.shortcut, spec.repeats)
    scene.controls.append(control)


def buttons(scene: Scene, area: Area, specs: Sequence[Button | None], size: float = 17) -> None:
    """Draw buttons side by side. None leaves a gap."""
    for spec, cell in zip(specs, area.columns(len(specs), 8), strict=True):
        if spec:
            button(scene, cell, spec, size)


def tile(
    scene: Scene,
    area: Area,
    spec: Button,
    line: str = "",
    picture: Callable[[Area], object] | None = None,
    elide: bool = False,
) -> None:
    """A button that leads somewhere: a square picture, its label, and a line on what is there."""
    arrow, face = button_face(scene, area, spec.style).inset(10, 3).cut_right(14, 2)
    if picture:
        place, face = face.cut_left(side := min(face.h, 56) - 4, 10)
        picture(place.centred(side, side))
    lines = min(face.h - 22, scene.height_of(line, face.w, 13)) if line else 0
    title, below = face.centred(face.w, 24 + lines).cut_top(24)
    scene.text(spec.label, title, 19, spec.style.ink, align=0, elide=elide, read=False)
    ink = theme.FADED if spec.style in (PLAIN, LIGHT) else spec.style.ink
    scene.text(line, below, 13, ink, align=0, read=False)
    scene.text("▶", arrow.inset(-4), 14, ink, read=False)
    label = f"{spec.label}. {line}" if line else spec.label
    scene.controls.append(Control(spec.id, label, area, spec.do, spec.style == PRIMARY))


def summary(scene: Scene, area: Area, line: str) -> None:
    """A line that sums up some choices, with the arrow that leads to them."""
    arrow, inside = area.inset(10, 2).cut_right(14)
    scene.text(line, inside.cut_left(14)[1], 16, elide=True)
    scene.text("▶", arrow.inset(-4), 14, theme.GOLD, read=False)


def medallion(scene: Scene, sign: str, area: Area) -> None:
    """A sign on a disc, as a tile's picture."""
    scene.box(area, theme.MADDER, area.w)
    scene.text(sign, area, area.h * 0.62, theme.GOLD, read=False)


class Option(NamedTuple):
    id: str
    label: str
    is_on: bool
    choose: Callable[[], object]
    picture: Callable[[Area], object] | None = None  # above the label


def options(scene: Scene, area: Area, what: str, specs: Sequence[Option]) -> None:
    """A row to pick one from, on paper."""
    scene.box(area, theme.SAND)
    for spec, cell in zip(specs, area.columns(len(specs)), strict=True):
        caption = cell.inset(4, 3)
        if spec.is_on:
            scene.box(cell.inset(2), theme.TEAL, 8)
        if spec.picture:
            caption, above = caption.cut_bottom(19)
            spec.picture(above.inset(0, 2))
        scene.text(spec.label, caption, 14, theme.PAPER if spec.is_on else theme.INK, read=False)
        label = f"{what}: {spec.label}"
        scene.controls.append(
            Control(spec.id, label, cell, spec.choose, repeats=True, on=spec.is_on)
        )


def stepper(
    scene: Scene, area: Area, name: str, label: str, value: str, step: Callable[[int], object]
) -> None:
    """◀ value ▶, as the controls `name-previous` and `name-next`."""
    scene.box(area.inset(0, 3), theme.SAND)
    scene.text(value, area.inset(TOUCH - 8, 3), 15, theme.INK)
    before, after = area.cut_left(TOUCH)[0], area.cut_right(TOUCH)[0]
    for cell, way, sign, by in ((before, "previous", "◀", -1), (after, "next", "▶", 1)):
        scene.text(sign, cell.moved(by * 6, 0), 16, theme.MADDER, read=False)
        spoken = scene.words(f"step.{way}", what=label, value=value)
        arrow = Control(f"{name}-{way}", spoken, cell, partial(step, by), repeats=True)
        scene.controls.append(arrow)


def switch(
    scene: Scene, area: Area, name: str, label: str, on: bool, flip: Callable[[], object]
) -> None:
    track = area.cut_right(54)[0].centred(54, 30)
    scene.box(track, theme.TEAL if on else theme.DARK_SAND, 15)
    knob = (track.cut_right if on else track.cut_left)(30)[0].inset(3)
    scene.box(knob, theme.IVORY, 12)
    scene.text("✓" if on else "✕", knob, 13, theme.TEAL if on else theme.FADED, read=False)
    scene.controls.append(Control(name, label, area, flip, repeats=True, on=on))


class Field(NamedTuple):
    id: str
    label: str
    value: str
    edit: Callable[[str], object]
    submit: Callable[[], object] | None = None  # what Enter does


def field(scene: Scene, area: Area, spec: Field) -> None:
    scene.box(area, theme.IVORY, 8, theme.DARK_SAND, 1.5)
    if not scene.has_text_fields:
        shown, ink = (spec.value, theme.INK) if spec.value else (spec.label, theme.FADED)
        scene.text(shown, area.inset(10, 10), 16, ink, align=0, elide=True, read=False)
    control = Control(spec.id, spec.label, area, lambda: None, repeats=True)
    scene.controls.append(control._replace(edit=spec.edit, value=spec.value, submit=spec.submit))


def bar(scene: Scene, area: Area, share: float, colour: Colour = theme.GOLD) -> None:
    scene.box(area, theme.SHADOW, area.h / 2)
    if share > 0:
        scene.box(area._replace(w=max(area.h, area.w * min(1, share))), colour, area.h / 2)


def toast(scene: Scene, words: str) -> None:
    """A slip at the top of the screen, or of the room that is left for it."""
    if words:
        room = scene.toast_room
        width = min(room.w - 24, 420, scene.width_of(words, 15) + 32)
        height = scene.height_of(words, width - 20, 15) + 18
        slip = Area(room.cx - width / 2, room.y + 8, width, height)
        with scene.raised(_TOAST_DEPTH):
            scene.slip(slip, theme.PAPER, 12, theme.GOLD)
            scene.text(words, slip.inset(10, 4), 15, theme.INK)
