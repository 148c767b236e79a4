"""Where everything goes on a set of window cards. Pure geometry, shared by paper and browser.

Lengths are millimetres from the top left corner of a card held with YES at the top. From top to
bottom a card has: YES, holes, its list, holes, NO. A half turn swaps the two fields of holes and
leaves the list where it was, so no hole ever opens on another card's print.
"""

from typing import NamedTuple

from peekbox_host.tricks.model import Trick

WEB = 3.0  # The least card between two holes.
RIM = 7.0  # The least card between a hole and the edge.
SLACK = 1.5  # How far a hole reaches beyond its entry, so that the pile need not be square.
HOLE_RADIUS = 1.2  # Round corners do not start tears.

_EDGE = 12.0  # The strip that says YES or NO.
_NARROWEST, _WIDEST = 80.0, 186.0  # The widest still fits A4 and Letter.
_LONGEST_HOLE = 50.0
_LETTER_WIDTH = 1.6  # An average small letter, at about nine points.
_NARROWEST_LETTER = 0.95  # The same, in the smallest type that is printed.


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, by: float) -> "Rect":
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


class WindowCard(NamedTuple):
    """`listed` are indices into the labels."""

    listed: tuple[int, ...]
    holes: tuple[Rect, ...]


class WindowLayout(NamedTuple):
    """`boxes` has each label's place on the base; `band` is where a card prints its list."""

    width: float
    height: float
    labels: tuple[str, ...]
    boxes: tuple[Rect, ...]
    band: Rect
    cards: tuple[WindowCard, ...]

    def turned(self, rect: Rect) -> Rect:
        """Where a rectangle lands when its card is given a half turn, to say NO."""
        return rect._replace(x=self.width - rect.right, y=self.height - rect.bottom)

    def mirrored(self, rect: Rect) -> Rect:
        """Where a rectangle lands when the pile is turned over like the page of a book."""
        return rect._replace(x=self.width - rect.right)


def listed(trick: Trick, card: int) -> tuple[int, ...]:
    """The entries on a number card or window card, both counted from 0."""
    return tuple(outcome.start for outcome in trick.outcomes if outcome.answers[card] == 0)


def window_layout(trick: Trick) -> WindowLayout:
    count, longest = len(trick.labels), max(map(_letters, trick.labels))
    columns = _columns(count, longest)
    rows = -(-count // columns)
    pitch_x = min(max(8.0, longest * _LETTER_WIDTH) + 2 * SLACK, _LONGEST_HOLE) + WEB
    width = min(max(columns * pitch_x - WEB + 2 * RIM, _NARROWEST), _WIDEST) // 1
    pitch_x = (width - 2 * RIM + WEB) / columns
    box_height = 9.0 if rows <= 2 else 5.0 if rows <= 4 else 4.5
    band_height = 26.0 if count <= 16 else 32.0 if count <= 32 else 40.0
    if 16 < count <= 32 and longest * _NARROWEST_LETTER > pitch_x - WEB - 2 * SLACK:
        box_height, band_height = 4.8, 35.0  # Room for two lines, on the tallest card that fits.
    pitch_y = box_height + 2 * SLACK + WEB
    field = rows * pitch_y - WEB
    band = Rect(RIM, _EDGE + field, width - 2 * RIM, band_height)
    cells = [
        Rect(
            RIM + at % columns * pitch_x,
            band.bottom + at // columns * pitch_y,
            pitch_x - WEB,
            pitch_y - WEB,
        )
        for at in range(count)
    ]
    boxes = tuple(cell.grown(-SLACK) for cell in cells)
    layout = WindowLayout(width, 2 * (_EDGE + field) + band_height, trick.labels, boxes, band, ())
    cards = []
    for card in range(trick.answers):
        on = listed(trick, card)
        off = set(range(count)) - set(on)
        upper = map(layout.turned, _holes(off, cells, columns))
        cards.append(WindowCard(on, (*_holes(set(on), cells, columns), *upper)))
    return layout._replace(cards=tuple(cards))


def _letters(label: str) -> float:
    """A guess at its width, which is all that is needed: the print shrinks to fit."""
    return sum(1.5 if each.isupper() or each in "mw" else 1 for each in label)


def _columns(count: int, longest: float) -> int:
    """A power of two, so that the entries of any one card fall in whole rows or columns."""
    if count <= 8:
        return 2 if count == 4 or longest > 6 else 4
    return 4 if count <= 16 or (count <= 32 and longest > 4) else 8


def _holes(entries: set[int], cells: list[Rect], columns: int) -> list[Rect]:
    """Neighbours share a hole, which saves most of the cutting.

    No hole is more than two entries each way, since long slots leave strips that bend and tear.
    """
    holes = []
    left = set(entries)
    narrow = 2 * cells[0].width + WEB <= _LONGEST_HOLE
    while left:
        first = min(left)
        across = [0, 1] if narrow and first % 2 == 0 and first + 1 in left else [0]
        below = {first + columns + step for step in across}
        shared = {first + step for step in across}
        if first // columns % 2 == 0 and below <= left:
            shared |= below
        left -= shared
        start, end = cells[first], cells[max(shared)]
        holes.append(Rect(start.x, start.y, end.right - start.x, end.bottom - start.y))
    return holes
