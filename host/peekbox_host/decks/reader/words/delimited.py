"""Tells whether lines without bullets are a table, a list with commas, or one entry each."""

import re
from functools import partial
from itertools import pairwise

from peekbox_host.decks.prose import quoted
from peekbox_host.decks.reader import headings, tables
from peekbox_host.decks.reader.lines import AS_TYPED, Line, Unclear, left_out, most
from peekbox_host.decks.reader.vocabulary import COUNTRIES, MONTHS, any_of, is_heading
from peekbox_host.decks.reader.words.columns import Found, as_table

ONE_A_LINE = "Write one entry on each line."

_CAPTION = re.compile(r"((?i:my list|words|things):(?=.*[,;])|\D+:(?= 1[.)] .{1,99} 2[.)])) (.+)")
_GROUPS = re.compile(r"([^,:\n]+\n)?([^,;:|\t\n]{1,40}:[ \n][^,:\n]+(, \D[^,:\n]*+)++\n?){2,}")
# A comma within these parts no entries: quotations, money, large numbers and whole dates.
_OWN_COMMAS = re.compile(
    rf"""(?x) “[^“”]{{1,200}}” | [£$€¥₹]\ ?\d{{1,3}}(?:,\d{{2,3}}){{0,5}},\d{{3}}(?!\d)
    | €\ ?\d{{1,9}},\d\d(?![\d,]) | (?<![^\ ,]) ['‘][^'‘’]{{1,200}}['’] (?=,\ ?['‘]|,?$)
    | (?<![\d,]) (?P<number> \d{{1,9}},\d\d\ ?€ | [1-9]\d{{0,2}}(?:,\d{{3}})+ (?!,?\d))
    | \b(?i:{any_of(MONTHS)})\.?\ \d\d?[a-z]{{0,2}},\ \d{{4}}\b(?=\ *(?:[,;]|$))"""
)


def uncaptioned(lines: list[Line]) -> list[Line]:
    """The caption of `Birds: wren, heron, kite` gets a line of its own."""
    if _GROUPS.fullmatch("\n".join(line.text for line in lines)):
        halves = [x.saying(half) for x in lines for half in re.split(": ?", x.text) if half]
        return [half.saying(half.text + ("," if "," in half.text else ":")) for half in halves]
    if caption := lines and _CAPTION.fullmatch(lines[0].text):
        return [*map(lines[0].saying, caption.groups()), *lines[1:]]
    return lines


def delimited(lines: list[Line], column: str, notes: list[str]) -> Found:
    lines = _without_afterword(lines, notes)
    rows, delimiter = _rows(lines)
    cells = [row.saying(cell) for row in rows for cell in row.cells if cell]
    wide = [row for row in rows if row.width > 1]
    parted = most(delimiter in line.text or line.cells for line in lines)
    wrapped = delimiter != "|" and all(line.text.endswith(delimiter) for line in lines[:-1])
    if not wide:
        return _one_a_line(cells if parted else lines, column, notes)
    if _is_a_lone_header(rows, lines[0].text):
        raise Unclear(rows[0].where, f"this table has headings but no words. {ONE_A_LINE}")
    spaced = delimiter in ",;" and f"{delimiter} " in lines[-1].text
    wrapped_prose = wrapped and ", " in lines[0].text
    mostly_wide = 2 * len(wide) > len(rows)
    tabular = (parted or mostly_wide) and not wrapped_prose
    if tabular and (found := as_table(rows, spaced, column, notes)):
        return found
    if not column and (wrapped or len(lines) == 1 or _runs_on(lines, rows, delimiter)):
        notes += [f"Split the lines at each {quoted(delimiter)}. {AS_TYPED}"] * (len(lines) > 1)
        return Found(cells)
    if _belongs_to_the_entries(delimiter, lines, mostly_wide):
        notes += [f"Kept each {quoted(delimiter)} as part of its entry."] * parted
        return _one_a_line(lines, column, notes)
    cause = f"this could be one entry, several, or a row of a table. {AS_TYPED}"
    raise Unclear(wide[0].where, cause, [cell for cell in wide[0].cells if cell])


def _without_afterword(lines: list[Line], notes: list[str]) -> list[Line]:
    """Without the few lines that follow a table in a document or in Markdown."""
    table = [at for at, line in enumerate(lines, 1) if line.cells[1:] or line.text[0] == "|"]
    end = table[-1] if 2 * len(table) > len(lines) else len(lines)
    notes += left_out("what follows the table", lines[end:])
    return lines[:end]


def _rows(lines: list[Line]) -> tuple[list[Line], str]:
    """Split at the delimiter, but not at the commas that entries have of their own."""
    first = lines[0].text
    # `100,200,300` alone or wrapped is a list, and under a header `1,500` is a row.
    along = ", " not in first and (len(lines) == 1 or first.endswith(","))
    headed = any("," in x.text and is_heading(x.text, "number", "position") for x in lines[:4])
    parting = along or headed or any(re.match(r"\d+,[^\d ]", x.text) for x in lines)

    def hidden(match: re.Match[str]) -> str:
        return match[0] if match.lastgroup and parting else match[0].replace(",", "\0")

    hide = partial(_OWN_COMMAS.sub, hidden)
    rows, delimiter = tables.split_rows([line.changed(hide) for line in lines])
    return [row.changed(lambda cell: cell.replace("\0", ",")) for row in rows], delimiter


def _belongs_to_the_entries(delimiter: str, lines: list[Line], mostly_wide: bool) -> bool:
    """A comma does if it has a space after it, and so does any sign that only some lines have."""
    if any(line.cells or "\t" in line.text for line in lines):
        return False
    tight = most(re.search(rf"{re.escape(delimiter)}(?! )", line.text) for line in lines)
    return delimiter in ",;" and not tight or not mostly_wide


def _is_a_lone_header(rows: list[Line], text: str) -> bool:
    known = [cell for cell in rows[0].cells if is_heading(cell, "number", "position")]
    has_a_counter = not all(map(is_heading, known))
    others_allowed = 0 if " " in text else 1
    return has_a_counter and len(rows) == 1 and len(known) >= max(2, rows[0].width - others_allowed)


def _runs_on(lines: list[Line], rows: list[Line], delimiter: str) -> bool:
    """Whether the lines are one list with commas. `Austin, Texas, USA` on each line is not."""
    cells = [cell for row in rows for cell in row.cells if cell]
    spaced = all(f"{delimiter} " in line.text and not line.style for line in lines[:-1])
    full = all(row.width > 2 for row in rows[:-1]) and len(set(cells)) == len(cells)
    if delimiter == "|" or not spaced or not full or most(map(_is_an_address, rows)):
        return False
    if delimiter != "," or any(row.width != 3 or row.text[0].islower() for row in rows):
        return True
    if any(row.cells[-1].startswith("and ") for row in rows):  # As in Sex, Lies, and Videotape.
        return False
    for row in filter(_is_an_address, rows):
        cause = "this line could be one entry or three. If it is three, end each line with a comma."
        raise Unclear(row.where, f"{cause} {AS_TYPED}")
    return True


def _is_an_address(row: Line) -> bool:
    first, last = row.cells[0], row.cells[-1]
    return last.lower() in COUNTRIES and not (first.islower() or first.lower() in COUNTRIES)


def _one_a_line(lines: list[Line], column: str, notes: list[str]) -> Found:
    names = [line.text.lower() for line in lines[:5]]
    if column and column.lower() not in names:
        raise Unclear("", f"it has no column called {quoted(column)}. Leave that option out.")
    start = names.index(column.lower()) + 1 if column else headings.at_the_top(lines)
    titles = lines[:start] + headings.differing(lines) + headings.differing(lines[start:])
    entries = headings.without(titles, lines, notes)
    for line in entries:
        if line.style == "emphasis" or line is lines[0] and headings.stands_alone(lines):
            cause = f"{quoted(line.text)} could be a title. If it is, delete it."
            raise Unclear(line.where, f"{cause} {AS_TYPED}")
    _require_no_positions(entries)
    return Found(entries, lines[start - 1].text if start else "")


def _require_no_positions(lines: list[Line]) -> None:
    ranks = [at for at, line in enumerate(lines) if line.text.rstrip(".").isdecimal()]
    steps = {b - a for a, b in pairwise(ranks)}
    counting = all(lines[at].text.rstrip(".") == str(n) for n, at in enumerate(ranks, 1))
    if counting and len(steps) == 1 and 1 < min(steps) >= len(lines) / (len(ranks) + 2):
        cause = "this looks like a table that was saved as text, with a line for each cell."
        raise Unclear(lines[ranks[0]].where, f"{cause} Save it as .docx or CSV. {AS_TYPED}")
