"""Sets words as large as their space allows."""

import textwrap
from functools import cache

from font_source_sans_pro import SourceSansProBold, SourceSansProSemibold
from PIL import ImageDraw, ImageFont

from peekbox_host.art.bitmap import Picture, blank
from peekbox_host.errors import PeekboxError

_SMALLEST = 9
_NO_SUCH_CHARACTER = "\U0010ffff"


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    path = SourceSansProBold if size > 13 else SourceSansProSemibold
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def _set(text: str, size: int) -> Picture:
    font = _font(size)
    lines = text.split("\n")
    width = int(max(font.getlength(line, "1") for line in lines)) + 2 * size
    picture = blank(width, (len(lines) + 1) * size)
    draw = ImageDraw.Draw(picture)
    for at, line in enumerate(lines):
        draw.text((width // 2, (at + 1.3) * size), line, fill=255, font=font, anchor="ms")
    return picture.crop(picture.getbbox() or (0, 0, 1, 1))


@cache
def _has(character: str) -> bool:
    drawn = _set(character, 16).tobytes()
    return character.isspace() or drawn != _set(_NO_SUCH_CHARACTER, 16).tobytes()


def fitted(text: str, width: int, height: int, largest: int = 40) -> Picture:
    """Cropped to its ink. What is too long even at the smallest size ends in an ellipsis."""
    if lacking := [character for character in text if not _has(character)]:
        raise PeekboxError(
            f"The box's font has no {lacking[0]!r}, which is in {text!r}. Spell it another way."
        )
    for size in range(largest, _SMALLEST - 1, -1):
        for lines in range(1, height // size + 2):
            wrapped = _wrapped(text, lines)
            # A cheap estimate first: setting every size would make a long list slow.
            if all(_font(size).getlength(line) <= width + 3 for line in wrapped):
                picture = _set("\n".join(wrapped), size)
                if picture.width <= width and picture.height <= height:
                    return picture
                break
    return fitted(text.removesuffix("…")[:-1] + "…", width, height, _SMALLEST)


@cache
def _wrapped(text: str, lines: int) -> list[str]:
    """In at most this many lines, as even as whole words allow."""
    for letters in range(max(1, len(text) // lines), len(text)):
        wrapped = textwrap.wrap(text, letters, break_long_words=False)
        if len(wrapped) <= lines:
            return wrapped
    return [text]
