"""The top of every frame in a show: a title, and the answers that were entered."""

from peekbox.assets import TILE
from peekbox.canvas import BLANK, LETTERS, STRIPE, WIDTH, centred

TYPE_CHECKING = False
if TYPE_CHECKING:
    from peekbox.assets import Assets
    from peekbox.canvas import Canvas

_TO_COME = b"\5"
_SHORT_LETTERS = 9


class Header:
    """Two pages on the tall panel. On the short one both share a page, with a shorter title."""

    def __init__(self, canvas: "Canvas", assets: "Assets", slots: int) -> None:
        self._canvas = canvas
        self._tiles = [assets.rows(TILE, symbol)[0] for symbol in range(6)]
        self._slots = slots
        self._stripes = canvas.text(STRIPE * 4)
        self._key = ("", False)
        self._title = BLANK if canvas.pages == 8 else b""

    def draw(self, title: str, short_title: str, doubtful: bool, answers: bytes) -> list[bytes]:
        tall = self._canvas.pages == 8
        key = (title if tall else short_title, doubtful)
        if key != self._key:
            self._title = self._lettered(key[0], doubtful, tall)
            self._key = key
        tiles = self._tiles
        room = WIDTH if tall else WIDTH - 6 * _SHORT_LETTERS
        shown = answers + _TO_COME * (self._slots - len(answers))
        fits = room // len(tiles[0])
        if len(shown) > fits:  # Keep the latest in view.
            shown = shown[max(0, len(answers) - fits) :][:fits]
        strip = b"".join([tiles[symbol] for symbol in shown])
        if tall:
            return [self._title, centred(strip)]
        return [strip + BLANK[len(strip) + len(self._title) :] + self._title]

    def _lettered(self, title: str, doubtful: bool, tall: bool) -> bytes:
        text = self._canvas.text
        if not tall:
            lead = STRIPE * _SHORT_LETTERS + " " * (len(title) < _SHORT_LETTERS - 1)
            return text((lead + title)[-_SHORT_LETTERS:] if doubtful else title[:_SHORT_LETTERS])
        if not doubtful:
            return self._canvas.line(title)
        row = self._stripes + text(" " + title[: LETTERS - 4] + " ") + self._stripes
        excess = max(0, len(row) - WIDTH) // 2
        return centred(row[excess : excess + WIDTH])
