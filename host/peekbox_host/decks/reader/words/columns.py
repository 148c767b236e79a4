"""Finds a table's header, and the column that holds the entries."""

from collections.abc import Sequence
from typing import NamedTuple

from peekbox_host.decks.prose import quoted
from peekbox_host.decks.reader import headings, tables
from peekbox_host.decks.reader.lines import Line, Unclear, left_out
from peekbox_host.decks.reader.tables import Column, digits, numbered_alike
from peekbox_host.decks.reader.vocabulary import is_called, is_heading


class Found(NamedTuple):
    """The entries, the heading above them, and the columns that could be taken."""

    entries: list[Line]
    heading: str = ""
    choices: Sequence[str] = ()


def as_table(rows: list[Line], spaced: bool, wanted: str, notes: list[str]) -> Found | None:
    """The entries, if a header or a column of numbers shows that this is a table."""
    if not (wide := [at for at, row in enumerate(rows[:-1]) if row.width > 1]):
        return None
    start, named = _first_row(rows, wide[:5], wanted)
    first, second = rows[start : start + 2]
    ruled = first.below == "rule" and second.below != "rule"
    headed = named or ruled or first.style == "emphasis"
    if not headed and not wanted and not _is_numbered(rows, spaced):
        return None
    headed = headed or numbered_alike(*rows[-2:]) and not any(map(digits, first.cells))
    top = start + 1 if headed else start
    groups = [row for row in headings.differing(rows[top:]) if row.width == 1]
    body = headings.without(rows[:top] + groups, rows, notes)
    return from_table(first if headed else None, body, wanted, notes)


def _first_row(rows: list[Line], wide: list[int], wanted: str) -> tuple[int, bool]:
    """Where the table starts, below any preamble, and whether that row names a list."""
    start, named = wide[0], False
    for at in wide:
        row, apart = rows[at], rows[at - 1].below == "gap"
        opens = at == wide[0] or apart or row.width > rows[at - 1].width
        if wanted.lower() in map(str.lower, filter(None, row.cells)) and not wanted.isdigit():
            return at, True
        says = (
            is_heading(row.text, "number", "position") or opens and any(map(is_heading, row.cells))
        )
        if says and not numbered_alike(row, rows[at + 1]):  # As in `1,Name`.
            if not named or apart and row.text != rows[start].text:
                start, named = at, True
        elif apart and not named and row.width > rows[start].width:
            start = at
    return start, named


def _is_numbered(rows: list[Line], spaced: bool) -> bool:
    """`Jaws, 1975` and `10, Downing Street` may each be one entry, and `1,500` is one number."""
    stray = spaced and int(digits(rows[-1].cells[0]) or 999) > len(rows)
    bare = any(all(map(digits, row.cells)) for row in rows[-2:])
    return numbered_alike(*rows[-2:]) and not stray and not bare


def from_table(header: Line | None, rows: list[Line], wanted: str, notes: list[str]) -> Found:
    for row in rows:
        if header and any(row.cells[len(header.cells) :]):
            cause = "this row has too many cells. Put quotation marks round an entry with a comma."
            raise Unclear(row.where, cause)
    if header and len(rows) > 2 and _is_a_total(rows[-1]):
        *rows, total = rows
        notes += left_out("a total", [total])
    columns = tables.columns_of(header, rows)
    names = [column.heading or str(number) for number, column in enumerate(columns, 1)]
    if wanted:
        keys = enumerate(map(str.lower, names))
        chosen = [columns[at] for at, name in keys if wanted.lower() in (name, str(at + 1))]
        if not chosen:
            raise Unclear("", f"it has no column called {quoted(wanted)}.", names)
    elif header and any(map(is_heading, header.cells)) and not any(map(is_heading, names)):
        raise Unclear(header.where, "this table has headings but no words. Fill it in.")
    else:
        chosen = _likeliest(columns)
        if len(chosen) != 1:
            raise Unclear(rows[0].where, "it is unclear which column has the entries.", names)
    others = [column for column in columns if column is not chosen[0]]
    # Ratings and ages can pass for positions, so a heading must say that these are.
    counters = [c for c in others if not c.heading or c.called("position") or c.called("number")]
    notes += left_out("a column", (column.name for column in others if column not in counters))
    entries = tables.in_order(chosen[0].cells, counters, notes)
    return Found(entries, chosen[0].heading or "", names if names[1:] else ())


def _is_a_total(row: Line) -> bool:
    label, _, sums = row.text.partition("\t")
    return is_called(label, "total") and any(map(str.isdigit, sums))


def _likeliest(columns: list[Column]) -> list[Column]:
    """Those whose headings say most surely that they are the list, or else those of words."""
    wordy = [c for c in columns if not all(digits(cell.text) for cell in c.cells if cell.text)]
    # Entries are all different, and notes, or titles such as Mr and Dr, seldom are.
    varied = [c for c in wordy if 2 * len({cell.text for cell in c.cells}) > len(c.cells)]
    named = [c for c in columns if c.called("word") or c.called("entry")]
    headed = [c for c in wordy if c in named or c in varied and is_heading(c.heading or "")]
    if headed and is_heading(headed[0].name):  # `Title` before `Director's name`.
        headed = [column for column in headed if is_heading(column.name)]
    for kind in ("word", "entry"):
        if sure := [column for column in headed if is_called(column.name, kind)]:
            return sure
    headed = [column for column in headed if column in named] or headed
    return headed or named or (varied if wordy[1:] and wordy[0].heading else wordy or columns)
