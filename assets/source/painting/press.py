"""From SVG to a PNG with a small palette."""

import io
from pathlib import Path

import numpy as np
import resvg_py
from PIL import Image

ASSETS = Path(__file__).resolve().parents[2]


def render(drawing: str, box: tuple[int, int], scale: float) -> Image.Image:
    style = 'stroke-linejoin="round" stroke-linecap="round"'
    size = f'width="{box[0] * scale:.0f}" height="{box[1] * scale:.0f}"'
    size += f' viewBox="0 0 {box[0]} {box[1]}"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {style}>{drawing}</svg>'
    png = resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


def reduced(image: Image.Image, count: int) -> Image.Image:
    """Each colour chosen is the one that mends most, so flat paint keeps its exact colour."""
    pixels = np.array(image).reshape(-1, 4)
    packed, places, uses = np.unique(pixels.view("<u4").ravel(), False, True, True)
    colours = packed.view(np.uint8).reshape(-1, 4)
    seen = colours.astype(float)
    seen[:, :3] *= seen[:, 3:] / 255
    chosen: list[int] = []
    nearest, error = np.zeros(len(colours), np.uint8), np.full(len(colours), 1e9)
    while len(chosen) < count and error.any():
        chosen.append(int(np.argmax(error * uses)))
        away = ((seen - seen[chosen[-1]]) ** 2).sum(axis=1)
        nearest[away < error] = len(chosen) - 1
        error = np.minimum(error, away)
    palette = colours[chosen]
    # Scaling mixes in the colour of clear pixels, so they take that of the faintest edge.
    clear = palette[:, 3] == 0
    palette[clear, :3] = palette[np.argmin(np.where(clear, 256, palette[:, 3].astype(int))), :3]
    result = Image.frombytes("P", image.size, nearest[places].tobytes())
    result.putpalette(palette.tobytes(), "RGBA")
    return result


def save(name: str, drawing: str, box: tuple[int, int], scale: float, colours: int) -> None:
    file = ASSETS / f"art/{name}.png"
    file.parent.mkdir(exist_ok=True)
    reduced(render(drawing, box, scale), colours).save(file, optimize=True)
