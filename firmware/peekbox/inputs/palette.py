"""Names the ink in one sample of light, or declines to.

Counts are scaled so that the owner's paper is 1024 in each channel. How far a sample then lies
from grey is its tint, a point on the colour wheel. More ink makes the tint stronger but keeps
its direction, and dimmer light changes neither. Black ink has no tint at all.
"""

from peekbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

UNSURE = 2
PAPER = 3
MURKY = 4  # Plus the kind: its colour, but too dark for that ink alone, as on a court card.
TINTED = 19  # The least tint that a colour may have. Red over 5% of the view has about 25.
_INKED = const(24)  # Black must be this much darker than paper.
_SLACK = const(56)  # Darkness that the way a card lies can explain.


def slot(routine: "dict[str, Any]") -> str:
    """Where in the settings' "calibration" this routine's record is kept."""
    return "faces" if routine["by"] == "colours" else "backs " + str(routine["name"])


def shade(red: int, green: int, blue: int, white: "Sequence[int]") -> tuple[int, int, int]:
    """Brightness, then tint towards red and towards yellow-green."""
    red = (red << 10) // white[0]
    green = (green << 10) // white[1]
    blue = (blue << 10) // white[2]
    light = (red + green + blue) // 3
    if light < 64:  # Here and below, a call to min or max would cost more than the arithmetic.
        light = 64
    return light, (2 * red - green - blue) * 512 // light, (green - blue) * 887 // light


def is_grey(light: int, x: int, y: int) -> bool:
    """No black ink is quite neutral, so more of it is allowed more tint, but never a colour's."""
    most = 14
    # Further towards blue lies a faint red, under a lamp that has dimmed and cooled.
    if y > -6 and light < 1024:
        most += (1024 - light) >> 6 if light > 768 else 4
    return x * x + y * y <= most * most


class Ink:
    """A colour: its tint's direction, 256 long; the least tint; the most darkness for 256 of it."""

    def __init__(self, x: int, y: int, least_tint: int, most_darkness: int) -> None:
        self.x = x
        self.y = y
        self.least_tint = least_tint
        self.most_darkness = most_darkness


class Palette:
    """Made from a calibration's record, which holds, in this order:

    the kinds' names; the gain; the sum of the channels for the darkest card to expect; the three
    channels for paper, and for no card; and each kind's `Ink` as a list, which is empty for
    black.
    """

    def __init__(self, record: "list[Any]") -> None:
        names, gain, darkest, white, room, *inks = record
        self.names: list[str] = names
        self.gain: int = gain
        self.darkest: int = darkest
        self._white: list[int] = white
        self.brightest = sum(white) * 9 // 8
        self.room: list[int] = list(room)  # Whoever watches the sensor keeps this current.
        self.inks = [Ink(*ink) if ink else None for ink in inks]
        # Paper, less a half and less a quarter of the room as it was then.
        self._shaded = [[white[at] - room[at] // n for at in range(3)] for n in (2, 4)]

    def kind(self, red: int, green: int, blue: int) -> int:
        """0, 1, UNSURE, PAPER or MURKY, if the card shuts out all of the room's light."""
        light, x, y = shade(red, green, blue, self._white)
        grey = is_grey(light, x, y)
        if grey and light > 1024 - _INKED:
            return PAPER
        for kind in range(2):
            ink = self.inks[kind]
            if ink and not grey:
                along = (x * ink.x + y * ink.y) >> 8
                if along >= ink.least_tint and abs(x * ink.y - y * ink.x) >> 8 <= along // 4 + 3:
                    allowed = (along * light >> 10) * ink.most_darkness // 256 + _SLACK
                    return kind if 1024 - light <= allowed else MURKY + kind
            elif grey and not ink:
                return kind
        return UNSURE

    def survives_leak(self, kind: int, red: int, green: int, blue: int) -> bool:
        """Whether the verdict stands if room light got round the card, which nobody can know.

        A warm room can lend black a colour, so a colour must survive a leak of one half. Black
        must survive a quarter.
        """
        ink, room = self.inks[kind], self.room
        shift = 1 if ink else 2
        shaded = self._shaded[shift - 1]
        light, x, y = shade(
            red - (room[0] >> shift), green - (room[1] >> shift), blue - (room[2] >> shift), shaded
        )
        if ink:
            return (x * ink.x + y * ink.y) >> 8 >= ink.least_tint * 2 // 3
        return is_grey(light, x, y)
