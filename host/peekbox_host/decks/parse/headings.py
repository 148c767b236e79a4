"""Finds the column of a table that sets the order of its rows."""

import re
from collections.abc import Sequence

from peekbox_host.decks.parse.entries import are_codes
from peekbox_host.decks.parse.lines import Line, Unclear, normalise
from peekbox_host.decks.prose import listed, quoted

_POSITION_WORDS = {"position", "pos", "posn", "order", "place", "sequence", "seq"}
_STACK_WORDS = {"stack", "mnemonica", "tamariz", "aronson"}
_NUMBER_WORDS = {"number", "no", "nr", "num", "n", "index", "idx", "#"}
_WHOLE_NUMBER = re.compile(r"[#(']?([0-9]{1,12})(?:[.,]0+|st|nd|rd|th)?[.):]?")


def words_of(heading: str) -> set[str]:
    """`MnemonicaId` and `mnemonica_id` are both "mnemonica" and "id"."""
    return set(re.findall(r"[^\W_]+|#", re.sub("(?<=[a-z])(?=[A-Z])", " ", heading).lower()))


def digits(cell: str) -> str | None:
    """A whole number as a spreadsheet or a person may write it, such as `3.0` or `3rd`."""
    if re.fullmatch(r"\d(\.\d{1,9})?[eE]\+0?\d", cell):
        cell = f"{float(cell):f}"
    match = _WHOLE_NUMBER.fullmatch(normalise(cell))
    return match[1] if match else None


def position_column(columns: Sequence[tuple[str | None, list[Line]]]) -> list[Line] | None:
    """The cells, as digits, of the column that orders the rows; None if they stand in order.

    Each column comes with its heading, which is None in a table without a header.
    """
    numeric = [column for column in columns if _could_be_positions(column[1])]
    exact = [c for c in columns if (c[0] or "").lower() == "position"] or [
        c for c in columns if (c[0] or "").lower() in ("pos", "posn", "order")
    ]
    named = [c for c in numeric if words_of(c[0] or "") & (_POSITION_WORDS | _STACK_WORDS)]
    candidates = exact or named or numeric
    if not candidates:
        return None
    values = {tuple(digits(cell.text) for cell in cells) for _, cells in candidates}
    heading, cells = candidates[0]
    trusted = exact or named or heading is None or words_of(heading) & _NUMBER_WORDS
    if trusted and len(values) == 1:
        return [_position(cell) for cell in cells]
    if all(_ascending(cells) for _, cells in candidates):
        return None
    if heading is None:
        raise Unclear(
            cells[0].where,
            "more than one column of numbers could be the position. "
            "Add a header that calls one of them `position`.",
        )
    raise Unclear(
        cells[0].where,
        f"it is unclear whether the order is that of the rows or of the numbers under "
        f"{listed((quoted(name or '') for name, _ in candidates), 'or')}. "
        "Rename the right column to `position`, or delete the numbers.",
    )


def _could_be_positions(cells: list[Line]) -> bool:
    """Whether most are different small numbers, so that a slip in one is reported, not ignored."""
    found = [number for cell in cells if (number := digits(cell.text))]
    if len(found) == len(cells) and are_codes(found):
        return False
    return 4 * len({int(n) for n in found if int(n) <= 2 * len(cells)}) > 2 * len(cells) + 1


def _ascending(cells: list[Line]) -> bool:
    numbers = [int(number) for cell in cells if (number := digits(cell.text))]
    return numbers == sorted(numbers)


def _position(cell: Line) -> Line:
    number = digits(cell.text)
    if number is None:
        given = f"{quoted(cell.text)} is not a position" if cell.text else "there is no position"
        raise Unclear(cell.where, f"{given}. Give every row a whole number.")
    return Line(cell.where, number)
