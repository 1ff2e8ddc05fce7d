"""The suit signs, the wreath round an ace or a trump, the alpona and the icon."""

from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from painting.colours import AMBER, GOLD, IVORY, RED, TEAL
from painting.press import ASSETS
from painting.strokes import at, dot, flat, line, mirrored, moved, path, petal, ring, whole

_STEM = flat(whole("M0 6L3 6Q4 38 18 48L0 48"), "white")
# In white, for the table to tint. The club's lobes stand well apart, to tell it from the spade.
SIGNS = {
    "S": flat(whole("M0-49C12-28 42-12 42 12C42 36 10 40 0 16"), "white") + _STEM,
    "H": flat(whole("M0-24C8-52 46-48 46-17C46 8 14 24 0 47"), "white"),
    "D": flat(whole("M0-50Q16-22 39 0Q16 22 0 50"), "white"),
    "C": dot(0, -27, 21, "white")
    + mirrored(dot(26, 11, 21, "white"))
    + flat("M0-20L22 8H-22Z", "white")
    + _STEM,
    "N": dot(0, 0, 40, "none", "white", 13) + line("M-27 27L27-27", "white", 13),
}


def wreath() -> str:
    """A gold lotus, whose ivory heart is 0.62 of its width."""
    edge = "#8a5410"
    return at(
        120,
        120,
        ring(16, path(petal(60, 118, 27), AMBER, edge, 1.2), turn=0.5),
        ring(16, path(petal(56, 112, 28), GOLD, edge, 1.2), flat(petal(84, 102, 6), IVORY)),
        dot(0, 0, 81, GOLD, edge, 1.2),
        dot(0, 0, 75, IVORY, edge, 1.2),
    )


def alpona() -> str:
    """The rice-paste floor drawing of a Bengali festival, in white for the table to tint."""

    def chalk(d: str, width: float = 1.6) -> str:
        return path(d, stroke="white", width=width)

    def solid(d: str) -> str:
        return path(d, "white", "none")

    paisley = "M0-118C26-120 28-150 10-162C2-168 4-176 12-178C-16-180-28-124 0-118Z"
    return moved(
        "translate(240 240)",
        dot(0, 0, 10, "white"),
        ring(8, chalk(petal(14, 62, 27)), solid(petal(24, 50, 10))),
        ring(8, solid(petal(52, 74, 9)), turn=0.5),
        *(dot(0, 0, r, "none", "white", 1.6) for r in (80, 96, 184, 189)),
        ring(40, dot(0, -88, 2.6, "white")),
        ring(32, chalk("M-9.4-96Q0-120 9.4-96")),
        ring(16, chalk(paisley), moved("translate(2 -126)", solid(petal(0, 26, 12)))),
        ring(16, dot(0, -172, 3, "white"), dot(0, -118, 2, "white"), turn=0.6),
        ring(
            32,
            chalk("M-18.5-189C-18-208-4-208 0-224C4-208 18-208 18.5-189"),
            solid(petal(193, 210, 7)),
        ),
        ring(32, dot(0, -216, 2.2, "white"), turn=0.5),
        ring(32, dot(0, -232, 2.8, "white")),
    )


def _lettering(text: str, width: float, colour: str) -> str:
    """Centred outlines, since the renderer silently draws no text in our subset fonts."""
    font = TTFont(ASSETS / "fonts/heavy.ttf")
    glyphs, names = font.getGlyphSet(), font.getBestCmap()
    outline, bounds, x = SVGPathPen(glyphs), BoundsPen(glyphs), 0
    for letter in text:
        glyph = glyphs[names[ord(letter)]]
        for pen in (outline, bounds):
            glyph.draw(TransformPen(pen, (1, 0, 0, -1, x, 0)))
        x += glyph.width
    left, top, right, bottom = bounds.bounds
    centred = f"translate({-(left + right) / 2} {-(top + bottom) / 2})"
    drawn = path(outline.getCommands(), colour, "none")
    return moved(f"scale({width / (right - left)}) {centred}", drawn)


def icon() -> str:
    """A launcher may crop to the maskable zone, a circle of radius 96, so the petals end within."""
    return path("M0 0H240V240H0Z", TEAL, "none") + moved(
        "translate(120 120)",
        ring(16, path(petal(38, 94, 27), RED, "none"), turn=0.5),
        ring(16, path(petal(34, 87, 24), GOLD, TEAL, 2)),
        dot(0, 0, 57, IVORY, TEAL, 4),
        _lettering("29", 84, "#9c1f24"),
    )
