"""The twelve courts. The black suits dress in blue and green, and the red in red and saffron."""

from collections.abc import Callable

from painting.colours import (
    AMBER,
    BLUE,
    GOLD,
    GREEN,
    INDIGO,
    INK,
    IVORY,
    LEAF,
    MADDER,
    PINK,
    RED,
    ROSE,
    SAFFRON,
    SKY,
    STEEL,
    WOOD,
    deeper,
)
from painting.figures import (
    BROWN,
    FAIR,
    GREY,
    HAIR,
    HONEY,
    WHEAT,
    Pose,
    beard,
    bust,
    fist,
    head,
    moustache,
    parted,
)
from painting.ornaments import blossom, eyespot, jewel, jhumka, lotus, sprigs
from painting.strokes import (
    at,
    beads,
    brush,
    cord,
    dot,
    flat,
    flipped,
    form,
    line,
    mirrored,
    oval,
    path,
    pearls,
    petal,
    ring,
    scalloped,
    whole,
    within,
)

_LOCKS = mirrored(flat("M28-26C54-6 40 20 52 38Q42 54 14 44Z", HAIR))
_BINDI = dot(0, -15, 3.4, RED)


def _gold(outline: str, *marks: str) -> str:
    return form(outline, GOLD, *marks, shade=AMBER, wash=3, ink=2.2)


def _band(colour: str) -> str:
    return cord("M-33-25Q0-33 33-25", colour, 8) + beads("M-30-26Q0-33 33-25", IVORY, 4.5, 8.6)


def _necklace(colour: str, stone: str) -> str:
    return pearls("M-25 56Q0 96 25 56", colour, 5.5) + jewel(0, 77, 7, stone)


def _plume(colour: str) -> str:
    return form("M-3 0C-12-24 6-38 30-32C16-26 10-14 4 0Z", colour, wash=0, ink=2)


def _warrior_king() -> str:
    crown = whole("M0-77L11-50L23-68L29-44L46-58L36-24L0-28")
    return (
        _LOCKS
        + bust(HONEY, INDIGO, sprigs(SKY, 18))
        + _necklace(IVORY, RED)
        + head(HONEY, jaw=30, smile=0, brows=5)
        + moustache(16, 11)
        + mirrored(jewel(38, 22, 6))
        + _gold(
            crown,
            at(0, -36, path(petal(0, 22, 11), RED, width=1.5)),
            mirrored(dot(23, -42, 3.5, BLUE)),
        )
        + _band(INDIGO)
        + form("M60 50C56 10 56-34 76-66C76-24 72 12 71 50Z", STEEL, shade="#93a5bd", wash=3, ink=2)
        + cord("M53 50H77", GOLD, 5)
        + fist(65, 65, HONEY, INDIGO)
    )


def _rose_king() -> str:
    dome = form(
        whole("M0-68C26-70 46-56 38-26L0-26"), RED, beads("M0-66V-40", IVORY, 4, 6), wash=4, ink=2.2
    )
    points = whole("M0-56Q4-44 11-40Q18-44 22-54Q25-42 31-39Q40-42 44-50L37-22L0-26")
    rose = dot(0, 0, 6, MADDER) + brush("M-8-2Q-4-11 6-7M9 0Q6 10-5 8", 2)
    return (
        flat("M22-26C52-16 46 20 50 38Q36 48 14 40Z", HAIR)
        + bust(FAIR, RED, sprigs(GOLD, 18), cord("M22 52Q4 84-30 100", GOLD, 8))
        + head(FAIR, Pose.TURNED, eyes=0.85, brows=4, beard=at(-2, 0, beard(HAIR, 62), size=0.97))
        + at(-8, 0, moustache(4))
        + jewel(38, 21, 5, GREEN)
        + dome
        + _gold(points, dot(0, -39, 4.5, GREEN))
        + _band(MADDER)
        + jewel(0, -71, 5)
        + line("M64 70Q70 40 64 14", GREEN, 3.5)
        + at(67, 44, path(petal(0, 20, 11), LEAF, width=1.6), turn=-44)
        + at(64, 8, path(scalloped(6, 11, 7), ROSE, width=1.8), rose)
        + fist(64, 65, FAIR, RED)
    )


def _jewel_king() -> str:
    crown = "M-29-24L-40-62L-22-48L-14-72L0-50L14-72L22-48L41-60L34-20Z"
    tips = (dot(x, y, 4, IVORY, INK) for x, y in ((-40, -62), (-14, -72), (14, -72), (41, -60)))
    gem = path("M0-22L15 0L0 22L-15 0Z", RED) + flat("M0-18L-12 0H0Z", PINK)
    return (
        bust(WHEAT, SAFFRON, *(line(f"M{x} 50V110", GOLD, 4) for x in range(-72, 80, 12)))
        + _necklace(IVORY, GREEN)
        + head(WHEAT, Pose.PROFILE, brows=4.5)
        + flat("M6-26Q4-4 8 20L17 18C18 34 26 50 50 44C40 26 50-4 33-26Z", HAIR)
        + path(oval(18, 5, 5, 9), WHEAT, width=1.6)
        + jewel(18, 20, 7)
        + brush("M-33 20C-22 18-8 34-2 12", 9, HAIR)
        + _gold(crown, *(dot(x, -41, 4, RED) for x in (-17, 1, 19)))
        + "".join(tips)
        + at(2, 1, _band(RED))
        + cord("M66 80V0", GOLD, 5)
        + at(66, -16, gem)
        + fist(65, 65, WHEAT, SAFFRON)
    )


def _elder_king() -> str:
    tiers = whole("M0-79Q4-70 12-67L22-70L22-56L35-59L32-43L46-46L36-24L0-26")
    rows = line("M-22-54Q0-60 22-54M-32-40Q0-47 32-40", GREEN, 4) + beads(
        "M-18-48Q0-53 20-48", RED, 4, 9
    )
    ribs = line("M0-18V18M-5-17Q-15 0-5 17M5-17Q15 0 5 17", WOOD, 1.6)
    return (
        mirrored(form("M28-26C50-10 42 20 50 40Q38 50 14 44Z", GREY, wash=0, ink=2))
        + bust(BROWN, GREEN, sprigs(GOLD, 18), mirrored(cord("M30 54L24 110", RED, 12)))
        + head(BROWN, jaw=28, eyes=0.8, brows=5.5, hair=GREY, beard=beard(GREY, 80))
        + mirrored(path("M0 21Q16 16 30 32Q12 34 0 25Z", IVORY, width=1.6))
        + mirrored(jewel(39, 21, 6))
        + _gold(tiers, rows)
        + _band(GREEN)
        + cord("M66 80V10", AMBER, 5)
        + at(66, 6, dot(0, -21, 4, RED, INK), _gold(oval(0, 0, 15, 18), ribs))
        + fist(65, 65, BROWN, GREEN)
    )


def _parrot_queen() -> str:
    parrot = (
        form("M4 10L16 52L-2 18Z", GREEN, wash=0, ink=1.8)
        + form(
            "M-10-16C-10-32 10-32 11-14C18 0 14 20 2 22C-12 18-14 0-10-16Z",
            LEAF,
            flat("M2-8Q18 0 10 22Q-4 10 2-8Z", GREEN),
            line("M-12-9Q0-6 12-14", RED),
            wash=0,
            ink=1.8,
        )
        + path("M-8-23Q-21-22-17-9L-9-14Z", RED, width=1.5)
        + dot(-2, -20, 2, INK)
    )
    return (
        bust(FAIR, BLUE, sprigs(IVORY, 18), cord("M-34 56Q-10 90 30 104", GOLD, 10), broad=68)
        + pearls("M-17 54Q0 72 18 52", IVORY, 5)
        + dot(38, -14, 19, HAIR)
        + pearls("M30-36C66-42 70 6 38 9", IVORY, 6)
        + head(FAIR, Pose.PROFILE, woman=True)
        + form(
            "M-27-28C-10-30 6-18 12 4Q20 22 32 14C46-20 30-52-2-50Q-22-48-27-28Z",
            HAIR,
            brush("M-8-36Q16-28 24 2", 1.8, "#8a7c7c"),
            wash=0,
            ink=2,
        )
        + jhumka(15, 12)
        + dot(-30, 17, 5, "none", GOLD, 2.2)
        + dot(-25, -17, 2.6, RED)
        + at(
            -2,
            -42,
            _gold(whole("M0-32L8-14L18-24L20-10L30-14L24 2L0-2"), dot(0, -11, 4.5, BLUE)),
            turn=-6,
        )
        + fist(64, 67, FAIR, BLUE)
        + at(66, 38, parrot, size=0.95)
    )


def _lotus_queen() -> str:
    veil = whole("M0-56C52-56 52 10 64 80L0 80")
    crest = "".join(
        at(0, -34, _gold(petal(8, 42 - abs(a) / 8, 13)), turn=a) for a in (-52, 52, -26, 26, 0)
    )
    return (
        form(veil, RED, wash=4, ink=2.2)
        + path(whole("M0-46C44-46 42 10 48 70L0 70"), HAIR, GOLD, 6)
        + bust(WHEAT, RED, sprigs(GOLD, 18), broad=68)
        + _necklace(GOLD, GREEN)
        + cord("M-15 52Q0 64 15 52", GOLD, 4, 1.5)
        + head(WHEAT, jaw=17, woman=True, eyes=1.1)
        + parted()
        + crest
        + cord("M-28-38Q0-50 28-38", IVORY, 5)
        + jewel(0, -30, 4.5)
        + _BINDI
        + dot(11, 21, 6.5, "none", IVORY, 2)
        + mirrored(jhumka(37, 16))
        + line("M64 70V24", GREEN, 3.5)
        + at(62, 34, lotus(), size=0.82)
        + fist(64, 67, WHEAT, RED)
    )


def _mirror_queen() -> str:
    veil = "M-34-30C-24-62 44-64 48-10C50 24 58 50 70 80L-52 80C-40 40-44 0-34-30Z"
    glass = dot(0, 0, 12, SKY, INK) + brush("M-7 2Q-6-6 2-7", 3, IVORY)
    coronet = whole("M0-30Q10-20 8-12Q18-24 27-20Q30-6 25 3L0-2")
    return (
        form(veil, SAFFRON, beads("M40-36C48 0 48 40 62 76", IVORY, 4, 8), wash=4, ink=2.2)
        + flat("M-32-20L38-20L42 60L-36 60Z", HAIR)
        + bust(HONEY, ROSE, sprigs(IVORY, 18), broad=68)
        + form(
            "M-46 54Q0 92 48 52L62 70Q0 116-60 68Z",
            SAFFRON,
            line("M-48 57Q0 96 50 55", GOLD, 5),
            wash=0,
            ink=2,
        )
        + pearls("M-16 52Q0 70 17 52", IVORY, 5)
        + at(
            0,
            0,
            head(HONEY, Pose.TURNED, 18, True, 0.85, 3),
            at(-3, 0, parted(), size=1.04),
            jhumka(35, 16),
            dot(-8, -15, 2.8, RED),
            dot(-4, 16, 2, IVORY),
            at(0, -46, _gold(coronet, dot(0, -13, 4, RED), mirrored(dot(18, -10, 3, GREEN)))),
            turn=5,
        )
        + cord("M65 74V30", GOLD, 5)
        + at(65, 20, _gold(scalloped(10, 15, 4)), glass)
        + fist(64, 67, HONEY, ROSE)
    )


def _feather_queen() -> str:
    plait = "".join(path(oval(-36 - i, 22 + i * 13, 10, 9), HAIR, "#6b5a58", 1.2) for i in range(5))
    fan = (
        path(scalloped(14, 18, 5), LEAF, width=1.8)
        + ring(7, at(0, -13, eyespot(), size=0.36))
        + jewel(0, 0, 5, BLUE)
    )
    tiara = whole("M0-34L6-22Q14-26 14-14Q24-18 25-7Q34-8 33 6Q16-2 0-2")
    return (
        flat(oval(-4, -8, 41, 44), HAIR)
        + bust(
            BROWN,
            GREEN,
            cord("M40 54Q14 90-30 104", IVORY, 14),
            line("M40 54Q14 90-30 104", RED, 6),
            broad=68,
        )
        + cord("M-15 52Q0 68 15 52", GOLD, 5, 1.5)
        + plait
        + blossom(-40, 81, 8, GOLD, RED)
        + flipped(
            head(BROWN, Pose.TURNED, 19, True, 1.1, 2),
            at(-2, 0, parted(), size=1.04),
            dot(-8, -15, 3, RED),
            dot(36, 22, 8, "none", GOLD, 3.4),
        )
        + at(0, -41, _gold(tiara, dot(0, -14, 5, GREEN), mirrored(dot(16, -7, 3, RED))))
        + blossom(-38, -24, 10)
        + blossom(-43, -8, 8)
        + cord("M63 70V20", GOLD, 4)
        + at(62, 12, fan)
        + fist(62, 67, BROWN, GREEN)
    )


def _spear_jack() -> str:
    helmet = whole("M0-66Q6-56 20-52C34-46 38-34 37-20L0-24")
    mail = form(
        whole("M0-24L38-24C44 4 44 30 52 52L0 52"),
        "#7f90ac",
        *(beads(f"M-48 {y}H50", STEEL, 3, 6) for y in range(-12, 52, 7)),
        wash=0,
        ink=2,
    )
    shield = (
        dot(0, 0, 27, RED, INK, 2.2)
        + dot(0, 0, 22, "none", GOLD, 2.5)
        + ring(8, flat(petal(5, 19, 6), GOLD))
        + jewel(0, 0, 6, BLUE)
    )
    return (
        mail
        + bust(WHEAT, BLUE, cord("M30 54L-20 104", GOLD, 8), broad=70)
        + head(WHEAT, Pose.TURNED, 20, smile=1, brows=3.6)
        + at(0, -62, _plume(RED), turn=40, size=0.85)
        + form(helmet, STEEL, line("M0-66V-24", GOLD, 4), shade="#93a5bd", wash=5, ink=2.2)
        + cord("M-35-22Q0-29 36-22", BLUE, 6)
        + at(-52, 86, shield)
        + cord("M66 90V-30", WOOD, 4)
        + at(
            66,
            -30,
            form(petal(0, 44, 15), STEEL, line("M0 0V-40", INK, 1.2), wash=0, ink=2),
            path("M-5 0H5L9 14H-9Z", RED),
        )
        + fist(65, 62, WHEAT, BLUE)
    )


def _flute_jack() -> str:
    turban = "M-37-8C-58-36-34-62 2-60C40-64 58-34 37-8Q16-16 0-28Q-16-16-37-8Z"
    folds = line(
        "M0-28Q18-48 40-50M10-21Q30-36 50-36M0-28"
        "Q-18-42-44-42M-12-20Q-30-28-50-28M8-37Q-8-52-24-56",
        GOLD,
        2.6,
    )
    return (
        form("M-36-22C-58-4-46 24-62 48L-42 54C-34 30-36 10-30-10Z", RED, wash=3, ink=2)
        + bust(
            HONEY,
            IVORY,
            mirrored(form("M20 52L70 60L80 110H24Z", RED, sprigs(GOLD, 16), wash=0, ink=2)),
            broad=70,
        )
        + at(
            0,
            0,
            head(HONEY, jaw=19, eyes=0.8, smile=3),
            mirrored(dot(36, 20, 5.5, "none", GOLD, 3)),
            form(turban, RED, folds, wash=4, ink=2.2),
            at(0, -38, _plume(IVORY)),
            jewel(0, -36, 7, GREEN),
            turn=-7,
        )
        + cord("M-12 32L78 52", "#e3b75c", 6)
        + beads("M18 38.6L50 46", INK, 2.8, 8)
        + line("M72 54V68", RED, 3)
        + dot(72, 70, 4, RED, INK)
        + at(54, 54, fist(0, 0, HONEY, IVORY), turn=12)
    )


def _banner_jack() -> str:
    turban = "M-30-18C-42-44-14-58 8-54C22-72 56-58 48-34Q46-16 32-4Q6-24-30-18Z"
    folds = line("M-32-30Q6-38 40-14M-22-46Q14-46 46-26", IVORY, 2.4) + line(
        "M8-58Q4-36-12-16", RED, 9
    )
    return (
        bust(BROWN, GOLD, sprigs(RED, 18), cord("M-22 52Q0 86 34 102", RED, 7), broad=70)
        + head(BROWN, Pose.PROFILE, eyes=1.1)
        + flat("M6-20Q4 0 9 14L16 0C22 12 22 30 38 28Q32 10 35-12Z", HAIR)
        + path(oval(17, 6, 5, 8), BROWN, width=1.6)
        + dot(17, 19, 4, IVORY, INK)
        + at(-6, -48, flipped(_plume(IVORY)), size=0.8)
        + form(turban, SAFFRON, folds, wash=4, ink=2.2)
        + form(
            "M74-12Q58 4 40 8L52 20L38 36Q60 34 74 22Z",
            RED,
            line("M76 5L48 22", GOLD, 5),
            wash=0,
            ink=2,
        )
        + cord("M74 90V-34", WOOD, 3.5)
        + jewel(74, -37, 5)
        + fist(71, 62, BROWN, GOLD)
    )


def _archer_jack() -> str:
    topknot = form(oval(0, -58, 17, 15), HAIR, brush("M-8-54Q-8-66 4-67", 1.8, "#8a7c7c"), wash=0)
    arrows = (
        at(
            -46,
            62,
            line("M0 0V-44"),
            path("M0-26L-5-32V-46L0-41L5-46V-32Z", RED, width=1.4),
            turn=a,
        )
        for a in (-24, -6)
    )
    return (
        mirrored(flat("M28-26Q50-6 40 24L26 26Z", HAIR))
        + topknot
        + "".join(arrows)
        + bust(
            BROWN,
            GREEN,
            *(line(f"M-80 {y}H80", LEAF, 4) for y in range(62, 110, 11)),
            cord("M-36 54L20 104", GOLD, 8),
            broad=70,
        )
        + head(BROWN, jaw=25, eyes=0.9, smile=3, brows=4.2)
        + moustache(3, 4)
        + parted()
        + cord("M-13-48Q0-52 13-48", RED, 5, 1.5)
        + at(
            22,
            -32,
            form(petal(0, 46, 18), LEAF, at(0, -27, eyespot(), size=0.42), wash=0, ink=1.8),
            turn=16,
        )
        + cord("M-36-22Q0-38 36-22", GOLD, 6)
        + beads("M-31-24Q0-37 36-22", GREEN, 4, 9)
        + mirrored(dot(36, 20, 3.5, GOLD, INK))
        + line("M56-52V90", deeper(WOOD), 1.4)
        + cord("M54-62Q52-50 62-38C80-14 76 20 68 44V90", WOOD, 4.5)
        + fist(67, 60, BROWN, GREEN)
    )


COURTS: dict[str, Callable[[], str]] = {
    "KS": _warrior_king,
    "KH": _rose_king,
    "KD": _jewel_king,
    "KC": _elder_king,
    "QS": _parrot_queen,
    "QH": _lotus_queen,
    "QD": _mirror_queen,
    "QC": _feather_queen,
    "JS": _spear_jack,
    "JH": _flute_jack,
    "JD": _banner_jack,
    "JC": _archer_jack,
}
# The ground and the sash, by suit.
_PANELS = {
    "S": ("#dfebf5", INDIGO),
    "H": ("#fde4db", MADDER),
    "D": ("#fef0c6", RED),
    "C": ("#e4f0d2", GREEN),
}


def court(name: str) -> str:
    """The upper half. The table turns it round for the lower, and sets the index in the notch."""
    ground, sash = _PANELS[name[1]]
    panel = "M75 2H228Q238 2 238 12V184H65V12Q65 2 75 2Z"
    return (
        within(panel, flat(panel, ground), at(151, 84, COURTS[name]()))
        + line(panel, AMBER, 2.2)
        + path("M2 175H238V186H2Z", sash, INK, 2)
        + line("M8 180H232", GOLD, 2.6)
    )
