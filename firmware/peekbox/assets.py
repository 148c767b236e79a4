"""Reads the pictures and pulse codes that the host has made for a table's labels.

Python on a Pico is too slow to draw type and has too little memory to hold it, so every picture
is ready-made in the panel's own byte order and stays in its file until it is needed.
"""

import struct
from binascii import crc32

from peekbox import sealed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from peekbox.table import Table

MAGIC = b"PKBA"
VERSION = 1
BANK = "<IBB"  # Where it starts in the file, and its items' width and pages.

# Banks, with what indexes each.
PULSES = 0  # Label.
CELL = 1  # Strips of labels, six to a screen.
LARGE = 2  # Label, filling the screen.
MINI = 3  # Strips of labels, for a list of candidates.
TILE = 4  # Symbol, then missed (4) and still to come (5).
PROMPT = 5  # Prompt.
LEGEND = 6  # One item: what the buttons mean.
WHO = 7  # Spectator.
TRAIT = 8  # Trait plus one, since the first is "this one?".
SIGN = 9  # READY, NO MATCH, and the end of fishing.
BANKS = 10

OVERLAP = 5  # A strip repeats this many labels at its end, so that a run need not wrap.


class Assets:
    def __init__(self, file: "BinaryIO", table: "Table") -> None:
        chunk = file.read(sealed.HEADER_BYTES + 4 + BANKS * 6)
        length = sealed.check_header(chunk, MAGIC, VERSION)
        index = chunk[sealed.HEADER_BYTES :]
        crc = actual_length = 0
        while chunk:
            crc = crc32(chunk, crc)
            actual_length += len(chunk)
            chunk = file.read(128)
        sealed.check_whole(length, actual_length, crc)
        if index[:4] != table.data[-4:]:  # Another table's pictures would name the wrong cards.
            raise sealed.Unreadable("DAMAGED")
        self._file = file
        self._labels = table.labels
        self._banks = [struct.unpack_from(BANK, index, 4 + 6 * bank) for bank in range(BANKS)]

    def close(self) -> None:
        self._file.close()

    def rows(self, bank: int, item: int) -> list[bytes]:
        """One item, as a row of bytes for each of its pages."""
        start, width, pages = self._banks[bank]
        self._file.seek(start + item * width * pages)
        return list(map(self._file.read, (width,) * pages))

    def run(self, bank: int, first: int, step: int, count: int, lead: bytes) -> list[bytes]:
        """Whole rows: `lead`, then up to six neighbouring labels, going on or back in the ring.

        Such a bank holds each page of the whole ring as one strip, and then the same backwards,
        so that a row takes one read.
        """
        start, width, pages = self._banks[bank]
        labels, file, size = self._labels, self._file, count * width
        strip = (labels + OVERLAP) * width
        start += first % labels * width if step > 0 else pages * strip + ~first % labels * width
        tail = bytes(128 - len(lead) - size)
        rows = []
        for _ in range(pages):
            file.seek(start)
            rows.append(b"".join((lead, file.read(size), tail)))
            start += strip
        return rows
