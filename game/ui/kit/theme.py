"""The colours: peacock cloth, marigold, madder and handmade paper."""

from typing import NamedTuple

Colour = tuple[int, int, int, int]


def _hex(code: int, alpha: int = 255) -> Colour:
    return code >> 16, code >> 8 & 255, code & 255, alpha


CLEAR = _hex(0, 0)
NIGHT = _hex(0x0A1F26)
PANEL = _hex(0x04141A, 170)
TEAL = _hex(0x14625E)
MIST = _hex(0xB5D6CF)
GOLD = _hex(0xF2B233)
DARK_GOLD = _hex(0xA8700C)
MADDER = _hex(0x9C1F24)
DARK_MADDER = _hex(0x651216)
PAPER = _hex(0xFBF3DF)
SAND = _hex(0xEFE0BC)
DARK_SAND = _hex(0xCDB887)
IVORY = _hex(0xFFFDF7)
INK = _hex(0x2A1C14)
FADED = _hex(0x6B5845)
GREEN = _hex(0x176B3A)
FOCUS = _hex(0x5FE3FF)
DISABLED = _hex(0x5C7472)
SLATE = _hex(0x39495E)
FLAME = _hex(0xF0654F)
CORAL = _hex(0xFF9C8A)
SCRIM = _hex(0x03161A, 150)
SHADOW = _hex(0, 70)
GLOW = _hex(0xFFFFFF, 46)
THREAD = _hex(0xFFFFFF, 60)

BLACK, RED = _hex(0x1B1B22), _hex(0xC4201C)

Inks = tuple[Colour, ...]
TWO_INKS = (BLACK, RED, RED, BLACK)
FOUR_INKS = (BLACK, RED, _hex(0x155BC4), _hex(0x12783A))


class Cloth(NamedTuple):
    lit: Colour
    shaded: Colour


CLOTHS = {
    "teal": Cloth(TEAL, _hex(0x082E33)),
    "indigo": Cloth(_hex(0x2B4580), _hex(0x101A3C)),
    "maroon": Cloth(_hex(0x6E2233), _hex(0x2C0C18)),
    "green": Cloth(_hex(0x27703C), _hex(0x0C3019)),
}


class Theme(NamedTuple):
    """What is a matter of taste."""

    inks: Inks = TWO_INKS
    cloth: Cloth = CLOTHS["teal"]
    back: str = "back"  # the name of its picture
