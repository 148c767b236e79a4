"""Shows the panel's pixels in a terminal or as an image."""

import io

from PIL import Image

from peekbox_host.sim.panel import Pixels

_HALVES = " ▀▄█"


def as_text(pixels: Pixels, columns: int) -> str:
    """Half blocks where the terminal is wide enough, and otherwise Braille dots."""
    width = len(pixels[0])
    if columns >= width + 2:
        lines = [
            "".join(_HALVES[a + 2 * b] for a, b in zip(upper, lower, strict=True))
            for upper, lower in zip(pixels[::2], pixels[1::2], strict=True)
        ]
    else:
        dots = ((0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (2, 1), (3, 0), (3, 1))
        lines = [
            "".join(
                chr(0x2800 + sum(pixels[y + v][x + u] << bit for bit, (v, u) in enumerate(dots)))
                for x in range(0, width, 2)
            )
            for y in range(0, len(pixels), 4)
        ]
    rule = "─" * len(lines[0])
    return "\n".join([f"┌{rule}┐", *(f"│{line}│" for line in lines), f"└{rule}┘"])


def as_image(pixels: Pixels) -> Image.Image:
    flat = bytes(255 * lit for row in pixels for lit in row)
    return Image.frombytes("L", (len(pixels[0]), len(pixels)), flat)


def as_png(pixels: Pixels) -> bytes:
    file = io.BytesIO()
    as_image(pixels).save(file, "PNG")
    return file.getvalue()
