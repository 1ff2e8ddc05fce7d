"""Draw assets/art: court cards after Bengal's pata painting, the card back, the alpona, the icon.

pip install '.[art]' && python assets/source/make_art.py
"""

import io
from pathlib import Path

import resvg_py
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont
from PIL import Image

ASSETS = Path(__file__).resolve().parent.parent
INK, IVORY, GOLD, RED, TEAL = "#2a1c14", "#fffaf0", "#f2b233", "#b3261e", "#0b3a3c"
SKIN, SAND = "#e9b06c", "#f8e9c4"
# Robe and trim, by suit.
DRESS = {
    "S": ("#27407a", RED),
    "H": (RED, "#1d6b55"),
    "D": ("#dd6b17", "#27407a"),
    "C": ("#1d6b55", RED),
}


def path(d: str, fill: str = "none", stroke: str = INK, width: float = 2.2, more: str = "") -> str:
    return f'<path d="{d}" fill="{fill}" stroke="{stroke}" stroke-width="{width}" {more}/>'


def dot(x: float, y: float, r: float, fill: str, stroke: str = "none", width: float = 1.4) -> str:
    paint = f'fill="{fill}" stroke="{stroke}" stroke-width="{width}"'
    return f'<circle cx="{x}" cy="{y}" r="{r}" {paint}/>'


def beads(d: str, colour: str, size: float, gap: float) -> str:
    return path(d, stroke=colour, width=size, more=f'stroke-dasharray="0 {gap}"')


def moved(transform: str, *parts: str) -> str:
    return f'<g transform="{transform}">{"".join(parts)}</g>'


def mirrored(*parts: str) -> str:
    return "".join(parts) + moved("scale(-1 1)", *parts)


def ring(count: int, *parts: str, turn: float = 0) -> str:
    return "".join(moved(f"rotate({(i + turn) * 360 / count})", *parts) for i in range(count))


def petal(start: float, end: float, width: float) -> str:
    near, far = start + (end - start) * 0.3, start + (end - start) * 0.7
    side = f"{width} {-near} {width * 0.55} {-far} 0 {-end}"
    return f"M0 {-start}C{side}C{-width * 0.55} {-far} {-width} {-near} 0 {-start}Z"


def face() -> str:
    eye = (
        path("M5 87Q19 73 41 83Q22 95 5 87Z", IVORY, width=2),
        dot(20, 84, 5, INK),
        path("M5 87Q19 73 41 83", width=3),
        path("M6 73Q20 66 35 75", width=2),
    )
    return "".join(
        [
            path("M-14 112V138Q0 150 14 138V112Z", SKIN),
            path("M-33 62C-38 100-22 126 0 127C22 126 38 100 33 62Q0 44-33 62Z", SKIN),
            mirrored(*eye),
            path("M-3 84Q-3 96-6 101Q0 106 6 101", width=1.7),
            path("M-8 113Q-4 108 0 111Q4 108 8 113Q0 121-8 113Z", RED, RED, 1),
        ]
    )


def robe(colour: str, trim: str) -> str:
    rows = [f"M-80 {y}H80" for y in (150, 162, 174)]
    body = "M-78 182C-76 146-52 136-16 130Q0 150 16 130C52 136 76 146 78 182Z"
    return (
        f'<clipPath id="robe"><path d="{body}"/></clipPath>{path(body, colour)}'
        f'<g clip-path="url(#robe)">{"".join(beads(row, IVORY, 3.4, 12) for row in rows)}</g>'
        + path("M-30 133Q0 196 30 133L16 130Q0 150-16 130Z", trim)
    )


def raja(colour: str, trim: str) -> str:
    crown = "M-37 62L-44 24L-28 36L-21 13L-11 28L0 3L11 28L21 13L28 36L44 24L37 62Q0 52-37 62Z"
    return "".join(
        [
            dot(0, 76, 56, IVORY, GOLD, 4),
            mirrored(path("M30 58C52 80 40 104 52 122Q40 138 14 126Z", INK)),
            robe(colour, trim),
            face(),
            beads("M-23 134Q0 176 23 134", IVORY, 6, 7),
            dot(0, 163, 7, GOLD, INK),
            mirrored(path("M0 106C10 102 18 112 29 100C28 116 10 114 0 109Z", INK, width=1)),
            mirrored(dot(36, 106, 6.5, GOLD, INK), dot(36, 106, 2, RED)),
            path(crown, GOLD),
            path("M-39 50Q0 40 39 50L37 62Q0 52-37 62Z", colour),
            beads("M-32 55Q0 47 33 55", IVORY, 4, 8),
            moved("translate(0 42)", path(petal(0, 22, 10), trim, width=1.5)),
            mirrored(dot(22, 35, 3.2, trim)),
            path("M0 63V72", stroke=RED, width=4),
            path("M66 146C62 100 64 66 80 36C80 72 76 104 77 146Z", "#e6e9ee"),
            path("M57 145H86V152H76V178H67V152H57Z", GOLD),
        ]
    )


def rani(colour: str, trim: str) -> str:
    veil = "M-64 150C-56 110-62 22 0 20C62 22 56 110 64 150"
    lotus = [
        moved(f"rotate({a})", path(petal(0, 30, 13), "#f08fa0", width=1.6))
        for a in (-56, 56, -28, 28, 0)
    ]
    earring = dot(36, 101, 3.5, GOLD, INK) + path("M27 118Q36 96 45 118Z", GOLD, width=1.5)
    return "".join(
        [
            path(veil + "Z", colour),
            path("M-48 140C-44 100-50 36 0 35C50 36 44 100 48 140Z", INK, GOLD, 7),
            beads("M-56 136C-50 100-56 28 0 27C56 28 50 100 56 136", IVORY, 3.2, 8),
            robe(colour, trim),
            face(),
            mirrored(path("M0 50Q12 68 36 72Q40 42 0 42Z", INK, width=1)),
            beads("M0 38V54", GOLD, 3.5, 4),
            dot(0, 58, 4.5, GOLD, INK, 1),
            dot(0, 71, 4, RED),
            dot(11, 106, 6, "none", "#fff1b8", 2),
            mirrored(earring, beads("M29 121H44", IVORY, 3, 4.5)),
            path("M-16 132Q0 150 16 132", stroke=GOLD, width=5),
            beads("M-23 135Q0 176 23 135", GOLD, 6, 7),
            path("M-20 24L-23 8L-10 15L0 2L10 15L23 8L20 24Q0 18-20 24Z", GOLD),
            dot(0, 15, 3, trim),
            path("M52 180Q70 160 66 134", stroke="#2f7d3b", width=4),
            moved("translate(65 136) scale(.92)", *lotus),
        ]
    )


def golam(colour: str, trim: str) -> str:
    turban = "M-38 72C-60 44-34 20 2 22C40 18 60 46 38 72Q16 66 0 54Q-16 66-38 72Z"
    folds = (
        "M0 54Q18 34 36 31M10 61Q30 46 46 45M0 54Q-18 40-40 38M-12 62Q-30 52-46 53M8 45Q-8 30-24 27"
    )
    return "".join(
        [
            path("M72 182V50", stroke="#7a4a21", width=5),
            moved("translate(72 54)", path(petal(0, 46, 15), "#e6e9ee")),
            path("M64 54H80L76 66H68Z", trim),
            path("M-36 58C-58 76-46 104-60 128L-40 132C-34 110-36 90-30 70Z", colour),
            mirrored(path("M30 64Q44 92 33 110L26 100Z", INK)),
            robe(colour, trim),
            face(),
            mirrored(path("M2 107Q10 106 16 109", width=2.2)),
            path("M-58 140L-42 134L34 182H0Z", GOLD),
            beads("M-46 140L16 180", trim, 4.5, 9),
            mirrored(dot(35, 108, 5.5, "none", GOLD, 3)),
            path(turban, colour),
            path(folds, stroke=GOLD, width=2.6),
            path(turban),
            path("M0 44C-10 20 6 2 30 6C16 14 12 28 4 44Z", IVORY),
            dot(1, 47, 7.5, GOLD, INK),
            dot(1, 47, 3, trim),
        ]
    )


def court(figure: str, trim: str) -> str:
    """The upper half. The table turns it round for the lower, and sets the index in the notch."""
    panel = "M70 2H228Q238 2 238 12V182H2V160Q2 150 12 150H50Q60 150 60 140V12Q60 2 70 2Z"
    return (
        f'<clipPath id="panel"><path d="{panel}"/></clipPath>{path(panel, SAND)}'
        f'<g clip-path="url(#panel)">{moved("translate(149 4) scale(.98)", figure)}</g>'
        + path(panel, stroke=trim, width=2.5)
        + path("M2 180H238", stroke=INK, width=15, more='stroke-linecap="butt"')
        + path("M3 180H237", stroke=GOLD, width=11, more='stroke-linecap="butt"')
        + beads("M12 180H230", trim, 5, 12)
    )


def lotus_wheel(outer: str, inner: str, line: str) -> str:
    return (
        ring(12, path(petal(20, 62, 17), outer, line, 1.5), turn=0.5)
        + ring(12, path(petal(10, 46, 13), inner, line, 1.5))
        + dot(0, 0, 15, outer, line)
        + dot(0, 0, 6, line)
    )


def back() -> str:
    sprig = ring(4, path(petal(1, 9, 5), GOLD, "none")) + dot(0, 0, 1.8, IVORY)
    field = "".join(
        moved(
            f"translate({x * 17} {y * 17.5})", sprig if (x + y) % 2 else dot(0, 0, 1.8, "#f0c9a0")
        )
        for x in range(-5, 6)
        for y in range(-8, 9)
    )
    return moved(
        "translate(120 170)",
        path("M-120-170H120V170H-120Z", "#9c1f24", "none"),
        field,
        path("M-99-151H99V151H-99Z", stroke=GOLD, width=2.5),
        beads("M-108-160H108V160H-108Z", IVORY, 5, 11.9),
        dot(0, 0, 74, TEAL, GOLD, 3),
        ring(36, dot(0, -67, 2, IVORY)),
        lotus_wheel(GOLD, IVORY, "#9c1f24"),
    )


def alpona() -> str:
    """The rice-paste floor drawing of a Bengali festival, in white for the table to tint."""

    def line(d: str, width: float = 1.6) -> str:
        return path(d, stroke="white", width=width)

    def solid(d: str) -> str:
        return path(d, "white", "none")

    paisley = "M0-118C26-120 28-150 10-162C2-168 4-176 12-178C-16-180-28-124 0-118Z"
    return moved(
        "translate(240 240)",
        dot(0, 0, 10, "white"),
        ring(8, line(petal(14, 62, 27)), solid(petal(24, 50, 10))),
        ring(8, solid(petal(52, 74, 9)), turn=0.5),
        *(dot(0, 0, r, "none", "white", 1.6) for r in (80, 96, 184, 189)),
        ring(40, dot(0, -88, 2.6, "white")),
        ring(32, line("M-9.4-96Q0-120 9.4-96")),
        ring(16, line(paisley), moved("translate(2 -126)", solid(petal(0, 26, 12)))),
        ring(16, dot(0, -172, 3, "white"), dot(0, -118, 2, "white"), turn=0.6),
        ring(
            32,
            line("M-18.5-189C-18-208-4-208 0-224C4-208 18-208 18.5-189"),
            solid(petal(193, 210, 7)),
        ),
        ring(32, dot(0, -216, 2.2, "white"), turn=0.5),
        ring(32, dot(0, -232, 2.8, "white")),
    )


def lettering(text: str, width: float, colour: str) -> str:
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
        lettering("29", 84, "#9c1f24"),
    )


def save(name: str, drawing: str, box: tuple[int, int], scale: float, colours: int = 64) -> None:
    style = 'stroke-linejoin="round" stroke-linecap="round"'
    size = f'width="{box[0] * scale:.0f}" height="{box[1] * scale:.0f}"'
    size += f' viewBox="0 0 {box[0]} {box[1]}"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {style}>{drawing}</svg>'
    png = resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True)
    image = Image.open(io.BytesIO(bytes(png))).convert("RGBA")
    image.quantize(colours, Image.Quantize.FASTOCTREE).save(
        ASSETS / f"art/{name}.png", optimize=True
    )


def main() -> None:
    for suit, (colour, trim) in DRESS.items():
        for rank, figure in (("K", raja), ("Q", rani), ("J", golam)):
            save(rank + suit, court(figure(colour, trim), colour), (240, 180), 1.5)
    save("back", back(), (240, 340), 1.5, 32)
    save("alpona", alpona(), (480, 480), 1.75, 6)
    for size in (192, 512):
        save(f"icon-{size}", icon(), (240, 240), size / 240, 48)


if __name__ == "__main__":
    main()
