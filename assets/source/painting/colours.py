"""The painter's pots. Few colours keep the files small and the pictures one family."""

INK, IVORY, CREAM = "#26160f", "#fffaf0", "#f8e9c4"
GOLD, AMBER, SAFFRON = "#f5b731", "#c9821a", "#e8731a"
RED, MADDER, WINE = "#c72c22", "#9c1f24", "#5c1219"
PINK, ROSE = "#f5a3a8", "#d94a72"
LEAF, GREEN, TEAL = "#6aa842", "#1d7550", "#0b3a3c"
SKY, BLUE, INDIGO = "#8fd0e8", "#1f62b8", "#232f6b"
PLUM, WOOD, STEEL = "#69307a", "#8a4f24", "#dfe6ee"


def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def deeper(colour: str, share: float = 0.24) -> str:
    """Towards a warm dark, since black would muddy it."""
    return mix(colour, "#4a1420", share)


def paler(colour: str, share: float = 0.2) -> str:
    return mix(colour, IVORY, share)
