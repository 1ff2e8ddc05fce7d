"""The computer players. Each is drawn about the centre of a circle of radius 128."""

from collections.abc import Callable

from painting.colours import (
    AMBER,
    BLUE,
    CREAM,
    GOLD,
    GREEN,
    INDIGO,
    INK,
    IVORY,
    LEAF,
    MADDER,
    PINK,
    PLUM,
    RED,
    ROSE,
    SAFFRON,
    SKY,
    WINE,
    WOOD,
    deeper,
)
from painting.moods import TONGUE, Mood, brow, eye, mouth, muzzle, posed, tear
from painting.ornaments import bell, blossom, eyespot, jewel, marigold, roundel, sprigs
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
    whole,
)

SHOULDERS = whole("M0 56C40 56 88 70 104 136L0 136")


def rabbit(mood: Mood) -> str:
    fur, shade = IVORY, "#d9c3cf"
    inner = flat("M0 0C-15-30-11-62 0-78C11-62 15-30 0 0Z", PINK)
    ear = form("M-11 10C-30-30-22-78 0-96C22-78 30-30 11 10Z", fur, inner, shade=shade, wash=4)
    folded = form(
        "M-11 10C-24-16-24-50-12-70L16-68C26-44 24-16 11 10Z", fur, inner, shade=shade, wash=4
    ) + form("M-12-70C4-92 40-72 48-38C22-38 2-52-12-70Z", fur, shade=shade, wash=4)
    turn = mood.pick(10, 20, 128, 3)
    x, y = mood.pick((23, -24), (23, -24), (40, -24), (21, -22))
    head = whole("M0-38C36-38 54-14 58 14C78 42 62 84 0 84")
    teeth = path("M-8 0V14H8V0ZM0 0V14", IVORY, INK, 2)
    return roundel(
        "#4fa6d6",
        form(SHOULDERS, ROSE, sprigs(IVORY)),
        cord("M-58 76Q0 128 58 76", GOLD, 9),
        posed(
            mood,
            at(x, y, folded if mood is Mood.CALM else ear, turn=turn),
            flipped(at(x, y, ear, turn=turn)),
            form(head, fur, mirrored(flat(oval(44, 46, 13, 9), PINK)), shade=shade),
            mirrored(at(28, 16, eye(mood, "#7a3b2a", tall=1.35), size=0.95)),
            mirrored(
                at(28, 12, brush("M-12-24Q2-17 16-17", 3.5) if mood is Mood.CALM else brow(mood, 4))
            ),
            at(0, 54, teeth if mood is Mood.CALM else "", muzzle(mood, 17, teeth)),
            path("M-9 37Q0 32 9 37Q5 46 0 46Q-5 46-9 37Z", ROSE),
            mirrored(brush("M52 50Q72 44 92 48M52 58Q70 58 86 68", 2.4)),
            blossom(-36, -27, 14, GOLD, RED),
            tear(mood, 38, 42),
            lean=-4,
        ),
    )


def goat(mood: Mood) -> str:
    coat, patch = "#fbeed5", "#b5672f"
    ridges = line("M14-70L38-58M22-86L42-70M38-100L50-78M58-104L60-82", deeper(AMBER, 0.5), 2)
    horn = form("M12-52C14-104 62-116 88-78C62-92 42-80 38-46Z", "#d9a54a", ridges, wash=4)
    inner = flat("M8 0Q36-10 60 2Q36 14 8 0Z", PINK)
    ear = form("M-4-9C24-24 58-16 72 4C52 24 18 22-4 9Z", patch, inner, wash=4)
    head = whole("M0-66C34-66 54-46 54-14C54 14 38 28 36 48C36 68 20 78 0 78")
    patches = mirrored(flat("M20-70C10-30 10 4 38 34L70 30V-70Z", "#d9954f"))
    sprig = line("M16 54Q46 54 68 40", INK, 3.5) + "".join(
        at(x, y, path(petal(0, 27, 14), "#b5dc5a"), turn=turn)
        for x, y, turn in ((44, 51, 140), (52, 48, 20), (66, 41, 70))
    )
    garland = ((-70, 78), (70, 78), (-52, 98), (52, 98), (-28, 112), (28, 112), (0, 118))
    return roundel(
        "#4a9140",
        form(whole("M0 10L38 10C44 60 84 70 96 136L0 136"), patch),
        *(at(x, y, marigold(), size=0.58) for x, y in garland),
        posed(
            mood,
            mirrored(horn, at(44, -32, ear, turn=mood.pick(22, 0, 66, -24))),
            form(
                "M-17 68C-22 90-6 98 4 114C6 100 22 90 17 68Z",
                IVORY,
                brush("M-5 76Q-6 88 0 98M7 76Q8 84 6 92", 2),
                wash=3,
                shade=CREAM,
            ),
            form(head, coat, patches, shade="#dfbf8f"),
            form(
                "M-18-62Q-4-82 4-70Q14-78 20-60Q14-44 8-50Q2-34-5-48Q-14-42-18-62Z",
                IVORY,
                wash=0,
                ink=2.2,
            ),
            mirrored(at(29, -12, eye(mood, GOLD, patch), brow(mood), size=0.95)),
            at(0, 50, muzzle(mood, 23)),
            path(whole("M0 29Q9 25 15 28Q10 40 0 42"), "#c9707a"),
            sprig if mood is Mood.CALM else "",
            tear(mood, 36, 14),
            lean=4,
        ),
    )


def monkey(mood: Mood) -> str:
    fur, skin = "#83471f", "#fbd0a0"
    ear = form(
        oval(0, 0, 27, 29), fur, dot(0, 0, 17, "#f0a283"), brush("M-4-9Q12-4 2 10", 3), wash=3
    )
    head = whole("M0-70C44-70 70-42 70-6L76 8L68 12L72 28L62 28C56 62 34 80 0 80")
    mask = whole("M0-30C14-54 58-46 56-8C56 6 50 14 46 18C62 50 36 76 0 76")
    cap = form(
        "M-32 2L-26-32Q0-42 26-32L32 2Q0 12-32 2Z",
        RED,
        line("M-34-7Q0 3 34-7", GOLD, 7),
        beads("M-18-22Q0-18 22-23", IVORY, 5, 9),
        wash=5,
    )
    smirk = (
        path("M4 9Q8 28 20 22Q27 16 21 3Z", TONGUE)
        + brush("M-26 2Q4 20 32-6", 5.5)
        + brush("M27-11Q35-8 36-1", 3)
    )
    teeth = path("M-40-8H40V5Q0 14-40 5Z", IVORY, INK, 1.5)
    cocked = brush("M-14-22Q2-38 20-24", 5) if mood is Mood.CALM else brow(mood, 5)
    return roundel(
        "#f7bf2e",
        form(SHOULDERS, fur),
        mirrored(
            form("M22 136L30 60Q88 70 106 136Z", BLUE, line("M28 136L36 60", GOLD, 9), sprigs(SKY))
        ),
        posed(
            mood,
            mirrored(at(80, mood.pick(-4, -8, 12, -18), ear)),
            form(head, fur),
            form(mask, skin, shade="#eda678", wash=5, ink=2),
            at(26, -8, eye(mood, WOOD, gaze=5, tall=1.2), cocked, size=0.92),
            flipped(at(26, -8, eye(mood, WOOD, gaze=-5), brow(mood, 5), size=0.92)),
            mirrored(brush("M3 25Q7 17 12 21", 5.5)),
            brush("M-10 14Q0 7 10 14", 2.4),
            at(0, 42, mouth(mood, 33, teeth if mood is Mood.GLAD else "", smirk)),
            at(
                20,
                mood.pick(-64, -66, -62, -80),
                cap,
                dot(0, -40, 6, GOLD, INK),
                turn=mood.pick(16, 16, 16, 26),
            ),
            tear(mood, 36, 18),
            lean=-7,
        ),
    )


def tortoise(mood: Mood) -> str:
    skin, horn = "#a5bd58", "#6e4420"
    plate = path("M-15-62L-25-92Q0-108 25-92L15-62Z", "#a9702c", INK, 2.4) + flat(
        "M-8-70L-13-88Q0-95 13-88L8-70Z", "#dda441"
    )
    shell = at(0, 22, form(oval(0, 0, 116, 116), horn, at(0, 0, ring(10, plate), size=1.08)))
    head = whole("M0-58C36-58 56-34 58-4C72 30 46 62 0 62")
    spots = dot(-14, -44, 5, LEAF) + dot(6, -48, 3.5, LEAF) + dot(18, -41, 4.5, LEAF)
    tuft = form("M-15-17C-12-34 20-34 31-8Q22-14 18-14L16-11Q2-20-15-17Z", IVORY, wash=0, ink=2)
    lift, turn = mood.pick((2, 0), (-2, -4), (0, 20), (-9, -8))
    lips = brush("M-36 0Q-18 8 0 7Q18 8 36 0", 5) + mirrored(brush("M34-6Q41-1 38 7", 2.6))
    stripes = line("M-44 50V130M-16 50V130M16 50V130M44 50V130", IVORY, 6)
    return roundel(
        "#ee8f5a",
        shell,
        dot(0, 26, 70, deeper(horn, 0.6), INK, 3),
        form(
            whole("M0 80L70 74Q92 100 90 136L0 136"),
            "#ecc878",
            line("M0 80V136M-90 112H90", WOOD, 2.5),
        ),
        form("M22 84L56 78L70 128L36 136Z", MADDER, line("M20 112L70 102", IVORY, 6), wash=4),
        form("M-56 48Q0 70 56 48Q70 64 62 82Q0 112-62 82Q-70 64-56 48Z", RED, stripes, wash=5),
        at(
            0,
            mood.pick(4, -2, 4, 18),
            posed(
                mood,
                form(head, skin, spots, shade="#6f9440"),
                mirrored(
                    at(28, -6, eye(mood, WOOD, "#7fa046"), at(0, lift, tuft, turn=turn), size=0.95)
                ),
                mirrored(brush("M18 10Q32 16 44 8", 2), dot(5, 17, 2.4, INK)),
                at(0, 32, mouth(mood, 29, calm=lips)),
                tear(mood, 40, 20),
            ),
        ),
    )


def cat(mood: Mood) -> str:
    """The Kalighat cat, with a holy man's mark on her brow and a stolen fish."""
    fur, black = "#fdf0cf", "#3a2c34"
    ear = form(
        "M-28 12Q-20-30 6-54Q30-22 26 18Z",
        black,
        flat("M-13 6Q-8-18 5-34Q17-14 14 10Z", PINK),
        wash=0,
    )
    head = whole("M0-58C42-58 68-36 72-4Q74 12 84 24L72 28C62 56 32 68 0 68")
    patches = mirrored(
        flat("M16-62C18-36 44-44 52-32Q62-22 80-26V-62Z", black),
        brush("M80 4Q66 8 54 16M76 30Q64 26 52 28", 8, black, True),
    )
    scales = line("M-14-12Q-8 0-14 12M0-12Q6 0 0 12M14-12Q20 0 14 12", BLUE, 2)
    fish = path("M34 0L60-16Q53 0 60 16Z", SAFFRON) + form(
        "M-52 0Q-14-26 40 0Q-14 26-52 0Z",
        SKY,
        scales,
        line("M-30-12Q-22 0-30 12"),
        dot(-38, -1, 2.6, INK),
        wash=0,
        ink=2.4,
    )
    spots = mirrored(flat(oval(66, 96, 15, 11), black), flat(oval(40, 122, 12, 9), black))
    return roundel(
        "#c22b2b",
        form(whole("M0 40L48 40C60 70 88 84 96 136L0 136"), fur, spots, shade="#e6bd76"),
        cord("M-50 62Q0 104 50 62", GREEN, 10),
        beads("M-44 67Q0 101 48 64", GOLD, 5, 10),
        bell(0, 102),
        posed(
            mood,
            mirrored(
                at(
                    mood.pick(44, 44, 56, 42),
                    mood.pick(-48, -48, -32, -54),
                    ear,
                    turn=mood.pick(14, 20, 70, 2),
                )
            ),
            form(head, fur, patches, shade="#e6bd76"),
            line("M-7-46V-32Q0-20 7-32V-46", SAFFRON, 3.4),
            dot(0, -36, 3, RED),
            mirrored(
                at(
                    32,
                    -2,
                    eye(mood, "#8fc340", "#e6bd76"),
                    "" if mood is Mood.CALM else brow(mood, 3.5),
                    turn=mood.pick(-9, 0, 0, 0),
                    size=1.14,
                )
            ),
            at(0, 52, fish, turn=-5) if mood is Mood.CALM else "",
            flat(oval(0, 34, 20, 9), fur) if mood is Mood.CALM else "",
            at(0, 38, muzzle(mood, 20)),
            path("M-9 20Q0 16 9 20Q5 29 0 30Q-5 29-9 20Z", ROSE),
            mirrored(brush("M30 32Q66 26 106 36M32 38Q64 40 98 56", 2.4)),
            tear(mood, 44, 26),
        ),
    )


def peacock(mood: Mood) -> str:
    blue = "#1767d2"
    feather = form(
        "M0 0C-14-70-44-130 0-162C44-130 14-70 0 0Z",
        "#2f9a55",
        line("M0 0V-110", "#b5dc5a", 2),
        at(0, -128, eyespot(), size=1.1),
        wash=0,
        ink=2.2,
    )
    spread, size = mood.pick((23, 1), (22, 1.05), (23, 0.74), (27, 1.06))
    fan = (
        at(0, mood.pick(44, 44, 84, 44), feather, turn=i * spread, size=size)
        for i in (-5, 5, -4, 4, -3, 3, -2, 2, -1, 1, 0)
    )
    plumes = "".join(
        line(f"M{x - 9} {y}Q{x} {y + 14} {x + 9} {y}", SKY, 2.2)
        for y in (100, 114)
        for x in range(-72 + y % 4 * 4, 72, 18)
    )
    neck = form(
        "M-48-6C-50 36-26 52-44 80Q-70 100-74 136L70 136C74 88 26 76 26 20Z",
        blue,
        plumes,
        shade=INDIGO,
    )
    quill = line("M0 0V-30", INK, 2.6) + path("M0-26L-9-42Q0-52 9-42Z", "#3fd0d4")
    angles = mood.pick((-36, -10, 16), (-40, -8, 24), (-104, -82, -60), (-46, -4, 38))
    gape = mood.pick(0, 24, 0, 38)
    upper = form("M0-16Q30-16 48 10Q22 2-4 6Z", GOLD, dot(14, -7, 1.8, INK), wash=3, ink=2.4)
    lower = at(-4, 4, form("M0 0L42 2Q22 18 0 14Z", AMBER, wash=0, ink=2.4), turn=gape)
    mask = flat("M44-10C26-50-22-48-38-14C-24 18 20 20 44-10Z", IVORY)
    return roundel(
        PLUM,
        *fan,
        neck,
        pearls("M-36 62Q0 84 36 56", IVORY, 8),
        pearls("M-44 78Q2 108 48 72", GOLD, 7),
        jewel(2, 96, 11),
        posed(
            mood,
            *(at(-10, -50, quill, turn=angle) for angle in angles),
            at(
                42,
                -4,
                flat("M-6 0L30 2L20 22L-6 16Z", WINE) if gape else "",
                lower,
                turn=mood.pick(0, -6, 18, -6),
            ),
            form("M-50-6C-52-70 38-72 48-20L44 14C26 44-48 48-50-6Z", blue, mask, shade=INDIGO),
            at(42, -4, upper, turn=mood.pick(0, -10, 18, -12)),
            flipped(at(-5, -13, eye(mood, WOOD, "#3fd0d4"), size=1.25), at(-5, -16, brow(mood, 5))),
            tear(mood, -4, 16),
            lean=-9,
        ),
    )


def owl(mood: Mood) -> str:
    coat = "#b86f2c"
    tuft = form(
        "M-26 14Q-10-22 26-36Q20-22 28-20Q20-8 24 20Z",
        WOOD,
        brush("M-6 8Q2-12 16-22", 3, GOLD),
        wash=0,
    )
    head = whole("M0-72C52-72 84-48 84-4C84 40 48 62 0 62")
    disc = whole("M0-30C20-64 76-50 74-4C72 36 34 50 0 44")
    marks = "".join(
        brush(f"M{x - 8} {y}Q{x} {y + 14} {x + 8} {y}", 3.4, WOOD)
        for y, row in ((68, (-22, 0, 22)), (82, (-11, 11)))
        for x in row
    )
    stare = (
        dot(0, 0, 21, GOLD, INK, 2.5)
        + dot(-1, 1, 12, INK)
        + dot(3, -1, 3.2, IVORY)
        + path("M-21-6A22 22 0 0 1 21-6Z", coat, INK, 3)
    )
    gaze = (
        stare if mood is Mood.CALM else at(-1, 2, eye(mood, GOLD), size=mood.pick(1, 1, 1.15, 1.35))
    )
    page = path("M0 102Q26 86 60 92L56 136H0Z", IVORY) + line(
        "M10 108Q28 99 48 102M10 118Q28 109 46 112", RED, 2
    )
    return roundel(
        "#2b3784",
        form(whole("M0 30L66 30Q100 70 100 136L0 136"), CREAM, marks),
        mirrored(
            form(
                "M40 50L76 34Q106 70 108 136L52 136Q34 90 40 50Z",
                RED,
                line("M60 136Q42 90 48 50", GOLD, 7),
            )
        ),
        mirrored(page),
        posed(
            mood,
            mirrored(
                at(
                    mood.pick(52, 52, 66, 48),
                    mood.pick(-62, -62, -48, -70),
                    tuft,
                    turn=mood.pick(0, -6, 66, -24),
                )
            ),
            form(head, coat, beads("M-20-60Q0-50 22-60", CREAM, 5, 10), dot(0, -45, 3, CREAM)),
            form(disc, IVORY, shade="#ecd09a", ink=2),
            mirrored(
                at(36, -4, gaze, dot(0, 0, 29, "none", INK, 6.5), dot(0, 0, 29, "none", GOLD, 2.8))
            ),
            cord("M-8-10Q0-16 8-10", GOLD, 2.8),
            mirrored(at(36, mood.pick(-18, -18, -20, -16), brow(mood, 7), size=1.1)),
            "" if mood in (Mood.CALM, Mood.SAD) else at(0, 30, mouth(mood, 17)),
            form("M0 8Q14 12 13 22Q8 34 0 42Q-8 34-13 22Q-14 12 0 8Z", SAFFRON, wash=3, ink=2.4),
            tear(mood, 46, 30),
        ),
    )


def elephant(mood: Mood) -> str:
    hide, shade = "#9fb0c8", "#6d7ca0"
    inner = flat("M8-24C30-52 62-40 60-4C58 24 40 46 24 44Q8 20 8-24Z", "#efb2b4")
    ear = form(
        "M-6-34C26-70 78-56 74-4C72 30 46 70 22 62Q2 50-6 20Z", hide, inner, shade=shade, wash=5
    )
    head = whole("M0-74C26-86 58-62 58-20C60 14 52 42 26 54L0 54")
    cloth = whole("M0-90L50-90L48-54Q22-50 0-22")
    trunk = mood.pick(
        "M-21 4C-22 50-20 100 14 106C44 110 60 86 50 68L36 74C40 86 30 92 20 87C8 78 20 40 21 4",
        "M-21 4C-24 50 10 66 44 56C80 44 92 8 84-24L66-20C70 6 58 28 38 30Q22 30 21 4",
        "M-21 4C-22 50-12 80-12 112L8 112C10 80 20 50 21 4",
        "M-21 4C-22 46-2 56 22 54C56 50 50 70 76 60L76 38C56 48 56 24 32 28Q22 26 21 4",
    )
    tusk = form(
        "M22 34Q28 70 58 74Q42 56 42 28Z", IVORY, line("M20 44L46 36", GOLD, 6), wash=0, ink=2.4
    )
    return roundel(
        "#cf3f72",
        form(SHOULDERS, GREEN, sprigs(GOLD)),
        pearls("M-62 66Q0 132 62 66", GOLD, 9),
        posed(
            mood,
            mirrored(
                at(
                    48,
                    mood.pick(-16, -18, -6, -24),
                    ear,
                    turn=mood.pick(0, -8, 30, -20),
                    size=mood.pick(1, 1, 0.88, 1.06),
                )
            ),
            form(head, hide, shade=shade),
            mirrored(tusk),
            "" if mood in (Mood.CALM, Mood.SAD) else at(-2, 56, mouth(mood, 25)),
            path(trunk, hide, INK, 3.2),
            brush("M-14 18Q0 25 14 18M-13 30Q0 37 13 30", 2.6, deeper(shade)),
            beads("M0-10V10", IVORY, 4.5, 8),
            form(cloth, RED, line("M-50-60Q-22-56 0-30Q22-56 50-60", GOLD, 7), wash=0),
            jewel(0, -60, 11, GREEN),
            mirrored(at(32, -10, eye(mood, WOOD), brow(mood, 4), size=0.88)),
            tear(mood, 42, 14),
        ),
    )


def tiger(mood: Mood) -> str:
    coat = "#f58a1c"
    ear = form(oval(0, 0, 23, 24), INK, dot(-1, 3, 16, coat), dot(-2, 6, 9, IVORY), wash=0)
    ruff = whole("M0-30L70-30Q90-6 98 18L86 18L94 42L78 40L78 62L62 56Q40 84 0 86")
    head = whole("M0-68C44-68 72-46 76-10C80 24 56 50 30 58L0 58")
    stripes = mirrored(
        brush(
            "M80-22Q68-12 58-14M82 4Q66 16 48 12M70 34Q58 36 44 28M62-56Q56-44 44-42", 11, INK, True
        ),
        brush("M0-52Q14-50 28-60M0-39Q10-38 20-46", 7, INK, True),
        flat(oval(31, -12, 24, 17), IVORY),
    )
    fangs = mirrored(path("M10 0L15 17L21-1Z", IVORY, INK, 1.8))
    snarl = at(0, 4, fangs) + line("M-32 4Q-14 12 0 0Q14 12 32 4", INK, 3.6)
    glare = brush("M-21-8Q0-24 26-23", 8) if mood is Mood.CALM else brow(mood, 7)
    crown = form(
        whole("M0-42L11-22L22-33L27-18L38-24L30 2Q14-2 0-2"),
        GOLD,
        dot(0, -13, 5.5, RED),
        mirrored(dot(19, -10, 3, GREEN)),
        shade=AMBER,
        wash=3,
    )
    return roundel(
        "#1b5a3a",
        form(SHOULDERS, MADDER, sprigs(GOLD)),
        pearls("M-60 76Q0 136 60 76", GOLD, 10),
        jewel(0, 108, 13, GREEN),
        posed(
            mood,
            mirrored(at(*mood.pick((58, -58), (58, -60), (74, -38), (54, -68)), ear)),
            form(
                ruff,
                IVORY,
                mirrored(brush("M92 26Q80 30 68 22M74 56Q64 52 58 42", 6)),
                shade="#e6cda6",
            ),
            form(head, coat, stripes, shade="#d65f14"),
            mirrored(at(31, -10, eye(mood, GOLD), glare, turn=mood.pick(-8, 0, 0, 0))),
            flat(whole("M0 16C20 10 42 24 40 44C38 64 20 72 0 72"), IVORY),
            mirrored(brush("M11-6Q10 8 17 18", 2.6), beads("M18 33L32 30", INK, 2.6, 6)),
            at(0, 46, line("M0-14V1", INK, 3), mouth(mood, 31, fangs, snarl)),
            path("M-16 18Q0 13 16 18Q10 31 0 34Q-10 31-16 18Z", "#b8423c", INK, 2.6),
            at(
                mood.pick(0, 0, 10, 0),
                mood.pick(-66, -66, -64, -78),
                crown,
                turn=mood.pick(0, 0, 14, -10),
            ),
            tear(mood, 44, 16),
        ),
    )


CAST: tuple[Callable[[Mood], str], ...] = (
    rabbit,
    goat,
    monkey,
    tortoise,
    cat,
    peacock,
    owl,
    elephant,
    tiger,
)
