"""Make assets/fonts: subsets of Ek Type's Baloo, and our own suits and icons as a font.

pip install '.[art]' && python assets/source/make_fonts.py     # needs npm
"""

import io
import json
import subprocess
import tarfile
import tempfile
from math import atan2, cos, pi, sin
from pathlib import Path

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import parse_path
from fontTools.ttLib import TTFont

FONTS = Path(__file__).resolve().parent.parent / "fonts"
BALOO = "@expo-google-fonts/baloo-2@0.4.2"
BALOO_DA = "@expo-google-fonts/baloo-da-2@0.2.3"
CHETTAN = "@expo-google-fonts/baloo-chettan-2@0.4.2", "600SemiBold/BalooChettan2_600SemiBold.ttf"
ASCII = [*range(0x20, 0x7F), 0xB7, 0xD7, 0x2212]
LATIN = [*ASCII, *range(0xA0, 0x180), *map(ord, "–—‘’“”…•")]
JOINERS = [0x20, 0x964, 0x965, 0x200C, 0x200D, 0x25CC]
STOPS = [*map(ord, ".,:;?!")]  # so that the space after one is as wide as that between words
SPACES = {"bengali": 290, "devanagari": 290, "malayalam": 290}
# Malayalam's letters are wide and its words are long, so it is set a little smaller.
EMS = {"malayalam": 1080, "malayalam-name": 1080}
FACES = {
    "latin": (BALOO, "600SemiBold/Baloo2_600SemiBold.ttf", LATIN),
    "heavy": (BALOO, "800ExtraBold/Baloo2_800ExtraBold.ttf", ASCII),
    "devanagari": (BALOO, "600SemiBold/Baloo2_600SemiBold.ttf", [*range(0x900, 0x970), *JOINERS]),
    "bengali": (BALOO_DA, "BalooDa2_600SemiBold.ttf", [*range(0x980, 0x9F4), *JOINERS]),
    "malayalam": (*CHETTAN, [*range(0xD00, 0xD80), *JOINERS, *STOPS]),
    # Enough to offer the language, where its font has not been fetched.
    "malayalam-name": (*CHETTAN, [0x20, *map(ord, "മലയാളം")]),
}

Point = tuple[float, float]


def _polygon(points: list[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) + "Z"


def _arc(x: float, y: float, r: float, start: float, end: float) -> list[Point]:
    angles = (start + (end - start) * step / 24 for step in range(25))
    return [(x + r * cos(angle), y + r * sin(angle)) for angle in angles]


def disc(x: float, y: float, r: float) -> str:
    return f"M{x - r} {y}A{r} {r} 0 0 1 {x + r} {y}A{r} {r} 0 0 1 {x - r} {y}Z"


def stroke(*points: Point, r: float = 6) -> str:
    parts = []
    for (ax, ay), (bx, by) in zip(points, points[1:], strict=False):  # noqa: RUF007
        left = atan2(by - ay, bx - ax) - pi / 2
        parts.append(
            _polygon(_arc(bx, by, r, left, left + pi) + _arc(ax, ay, r, left + pi, left + 2 * pi))
        )
    return "".join(parts)


STEM = "M46 60L54 60Q55 88 68 98L32 98Q45 88 46 60Z"
# On a square of 100, y downward, each outline clockwise.
SYMBOLS = {
    "♠": "M50 1C62 22 94 38 94 61C94 84 62 90 50 66C38 90 6 84 6 61C6 38 38 22 50 1Z" + STEM,
    "♥": "M50 98C38 76 3 56 3 30C3 2 42-4 50 26C58-4 97 2 97 30C97 56 62 76 50 98Z",
    "♦": "M50 0Q67 28 90 50Q67 72 50 100Q33 72 10 50Q33 28 50 0Z",
    "♣": disc(50, 24, 22) + disc(25, 59, 22) + disc(75, 59, 22) + disc(50, 51, 13) + STEM,
    "●": disc(50, 50, 42),
    "★": _polygon(
        [(50 + r * sin(i * pi / 5), 54 - r * cos(i * pi / 5)) for i, r in enumerate((52, 23) * 5)]
    ),
    "✓": stroke((12, 54), (38, 80), (88, 22), r=8),
    "✕": stroke((20, 20), (80, 80), r=7) + stroke((80, 20), (20, 80), r=7),
    "☰": "".join(stroke((12, y), (88, y)) for y in (22, 50, 78)),
    "◀": stroke((64, 16), (30, 50), (64, 84), r=7),
    "▶": stroke((36, 16), (70, 50), (36, 84), r=7),
    "▸": _polygon([(24, 14), (84, 50), (24, 86)]),
    "↶": stroke((14, 34), *_arc(60, 60, 26, -pi / 2, pi / 2), (34, 86))
    + stroke((34, 13), (13, 34), (34, 55)),
    "☀": "M50 2C84 2 92 40 72 58Q66 64 65 72L35 72Q34 64 28 58C8 40 16 2 50 2Z"
    + stroke((39, 82), (61, 82), r=4)
    + stroke((44, 94), (56, 94), r=4),
    "❐": stroke((40, 26), (88, 26), (88, 94), (40, 94), (40, 26), r=5)
    + stroke((24, 76), (14, 76), (14, 6), (62, 6), (62, 12), r=5)
    + _polygon([(64, 42), (77, 60), (64, 78), (51, 60)]),
    "☺": disc(50, 29, 22) + "M8 96C8 46 92 46 92 96Z",
    "❝": stroke((8, 12), (92, 12), (92, 70), (48, 70), (24, 92), (24, 70), (8, 70), (8, 12), r=5)
    + "".join(disc(x, 41, 6) for x in (30, 50, 70)),
    "□": stroke((20, 20), (80, 20), (80, 88), (20, 88), (20, 20), r=4),
}


def symbols() -> TTFont:
    names = {ord(sign): f"uni{ord(sign):04X}" for sign in SYMBOLS}
    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    for sign, outline in SYMBOLS.items():
        pen = TTGlyphPen(None)
        parse_path(outline, TransformPen(Cu2QuPen(pen, 1), (7, 0, 0, -7, 30, 660)))
        glyphs[names[ord(sign)]] = pen.glyph()
    builder = FontBuilder(1000, isTTF=True)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({n: (760, getattr(g, "xMin", 0)) for n, g in glyphs.items()})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Twenty-Nine Symbols", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    return builder.font


def from_npm(package: str, member: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "-s", package], cwd=folder, check=True, capture_output=True)
        with tarfile.open(next(Path(folder).iterdir())) as tar:
            file = tar.extractfile(f"package/{member}")
            assert file
            return file.read()


def main() -> None:
    fonts = {"symbols": symbols()}
    for name, (package, member, letters) in FACES.items():
        fonts[name] = TTFont(io.BytesIO(from_npm(package, member)))
        cutter = subset.Subsetter(subset.Options(hinting=False, name_IDs=[0, 1, 2, 13, 14, 16, 17]))
        cutter.populate(unicodes=letters)
        cutter.subset(fonts[name])
        # Baloo's own space is so narrow that small words in the Indian scripts run together.
        fonts[name]["hmtx"][fonts[name].getBestCmap()[0x20]] = (SPACES.get(name, 215), 0)
        fonts[name]["head"].unitsPerEm = EMS.get(name, 1000)
    for name, font in fonts.items():
        font.save(FONTS / f"{name}.ttf")
    # SDL_ttf has no fallback, so the game needs to know which font has which letter.
    coverage = {name: "".join(map(chr, sorted(f.getBestCmap()))) for name, f in fonts.items()}
    (FONTS / "letters.json").write_text(json.dumps(coverage, ensure_ascii=False, indent=1), "utf-8")
    (FONTS / "OFL.txt").write_bytes(from_npm(BALOO, "LICENSE_FONT"))


if __name__ == "__main__":
    main()
