"""Tracks each card from its arrival to its leaving, and decides once what it was."""

from peekbox import const
from peekbox.drivers.tcs34725 import SATURATED
from peekbox.inputs.palette import MURKY, PAPER, UNSURE
from peekbox.stored.table import MISSED

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from peekbox.drivers.tcs34725 import Tcs34725
    from peekbox.inputs.palette import Palette

NOTHING = -1
RETRACT = -2  # The card that was just reported has since shown the other colour.

# In samples, which are about 22 ms apart.
_FEWEST_VOTES = const(3)
_LYING = const(18)
_PATIENCE = const(45)
_MOST = const(1000)  # Where counting stops.


class Tracker:
    """Only samples of a card at rest vote, since one in motion is blurred with its surroundings.

    Black is no more than the absence of colour, and a white margin half across the window looks
    just like it. So a glimpse of colour rules black out, while some grey is forgiven a colour.
    `present` counts the samples since the card arrived.
    """

    def __init__(self, palette: "Palette") -> None:
        self._palette = palette
        self._votes = [0] * 6
        self._red = self._green = self._blue = self._still = self.present = self._glimpsed = 0
        self.disregard()

    def disregard(self) -> None:
        """Report nothing of whatever is on the sensor now."""
        self._spent = True
        self._reported = NOTHING

    def see(self, chip: "Tcs34725") -> int:
        """Take a sample. The result is a symbol, MISSED, RETRACT or, mostly, NOTHING."""
        palette, room = self._palette, self._palette.room
        level = chip.red + chip.green + chip.blue
        empty = room[0] + room[1] + room[2]
        # A card arrives 3/8 of the way from no card to the darkest one, and leaves at 2/8.
        if 8 * (level - empty) < (palette.darkest - empty) * (2 if self.present else 3):
            report = NOTHING if self._spent or self.present < 2 else self._verdict()
            self.disregard()
            self._spent = False
            self.present = 0
            if 3 * level < 2 * palette.darkest:
                room[0] += (chip.red - room[0] + 4) >> 3
                room[1] += (chip.green - room[1] + 4) >> 3
                room[2] += (chip.blue - room[2] + 4) >> 3
            return report
        if not self.present:
            self._glimpsed = self._still = 0
            for kind in range(6):
                self._votes[kind] = 0
        self.present += self.present < _MOST
        if level > palette.brightest or chip.clear >= SATURATED:
            self._glimpsed = 3  # Not the light of the calibration, so neither kind can be trusted.
        # A running mean, in sixteenths of a count, takes the noise out of a faint tint.
        change, noise = level - ((self._red + self._green + self._blue) >> 4), level // 32 + 4
        still = self._still
        self._still = still = still + (still < _MOST) if -noise <= change <= noise else 1
        weight = still if still < 8 else 8
        self._red += (16 * chip.red - self._red) // weight
        self._green += (16 * chip.green - self._green) // weight
        self._blue += (16 * chip.blue - self._blue) // weight
        return self._vote()

    def _vote(self) -> int:
        if self._spent and self._reported == NOTHING:
            return NOTHING
        palette, votes = self._palette, self._votes
        red, green, blue = (self._red + 8) >> 4, (self._green + 8) >> 4, (self._blue + 8) >> 4
        if 4 * (red + green + blue) >= 3 * palette.darkest:
            kind = palette.kind(red, green, blue)
            if kind < UNSURE and palette.inks[kind]:
                self._glimpsed |= 1 << kind
            if self._still > 1:
                if kind < UNSURE and not palette.survives_leak(kind, red, green, blue):
                    kind = UNSURE
                votes[kind] += votes[kind] < _MOST
        if self._spent:
            other = 1 - self._reported
            if palette.inks[other] and votes[other] + votes[MURKY + other] >= _FEWEST_VOTES:
                self.disregard()
                return RETRACT
        elif self._still >= _LYING:
            report = self._verdict()
            if report != MISSED or self._still >= _PATIENCE:
                self._spent = True
                self._reported = NOTHING if report == MISSED else report
                return report
        return NOTHING

    def _verdict(self) -> int:
        votes = self._votes
        kind = int(votes[1] > votes[0])
        against = votes[1 - kind] + votes[UNSURE] + votes[MURKY] + votes[MURKY + 1]
        if not self._palette.inks[kind]:
            against += votes[PAPER]
        sure = votes[kind] >= max(_FEWEST_VOTES, 2 * against)
        return kind if sure and not self._glimpsed & 2 >> kind else MISSED
