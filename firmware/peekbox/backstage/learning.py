"""Makes a calibration's record from measurements of the owner's cards."""

from peekbox import const
from peekbox.inputs.palette import TINTED, Palette, is_grey, shade

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

EACH = 3  # Cards of each kind.
_DIMMEST = const(150)  # In any channel, for paper. With less, a faint tint is lost in rounding.
_ALIKE = "CANNOT TELL APART"


def objection(taken: list[list[int]], mean: list[int], spread: int) -> str:
    """Why a measurement cannot follow those `taken`: paper, no card, then the cards. Or nothing.

    `mean` is its red, green and blue, and `spread` is how much their sum varied.
    """
    level = sum(mean)
    white = sum(taken[0]) if taken else level
    if not taken and min(mean) < _DIMMEST:
        return "TOO DARK"
    if spread > white // 20:
        return "HOLD IT STILL"
    if len(taken) == 1 and 5 * level > white:
        return "SHADE THE SENSOR"
    if len(taken) > 1 and level < 3 * sum(taken[1]) // 2 + white // 16:
        return "NO CARD SEEN"
    return "BRIGHTER THAN WHITE" if 10 * level > 11 * white else ""


def learn(names: list[str], gain: int, taken: list[list[int]], faces: bool) -> "list[Any]":
    """The record for a `Palette`. Raises ValueError unless every card then reads as its kind."""
    white, room, *cards = taken
    darkest = min(sum(white) * 7 // 16, min(map(sum, cards)))
    inks = [_ink(cards[:EACH], white, faces), _ink(cards[EACH:], white, faces)]
    record = [names, gain, darkest, white, room] + inks
    palette = Palette(record)
    one, other = palette.inks
    if not (one or other) or (one and other and one.x * other.x + one.y * other.y > 46_000):
        raise ValueError(_ALIKE)  # Both black, or within 45 degrees on the colour wheel.
    if faces and not one:
        raise ValueError("RED CARDS COME FIRST")
    red_and_black = one and one.x >= 180 and not other
    read = [palette.kind(*card) for card in cards]
    if read != [0] * EACH + [1] * EACH or (faces and not red_and_black):
        raise ValueError(_ALIKE)
    return record


def _ink(cards: list[list[int]], white: list[int], faces: bool) -> list[int]:
    """Heavily inked cards count for most, as their tint is the least disturbed by noise."""
    x = y = dark = brightness = 0
    for red, green, blue in cards:
        light, card_x, card_y = shade(red, green, blue, white)
        x += card_x * light >> 10
        y += card_y * light >> 10
        dark += 1024 - light
        brightness += light
    length = abs(x) + abs(y) + 1
    for _ in range(3):  # Newton's square root.
        length = max(1, (length + (x * x + y * y) // length) // 2)
    tint = length * 1024 // brightness
    if is_grey(brightness // EACH, tint, 0):
        return []
    darkness = max(300, dark * 256 // length)
    # Faces differ in how much ink they show, and may mix two. Backs are all alike.
    if faces:
        limits = [TINTED, min(darkness, 450) * 5 // 4]
    else:
        limits = [max(TINTED, tint // 3), 3 * darkness]
    return [x * 256 // length, y * 256 // length] + limits
