"""The rows of an Excel workbook, with each cell as the spreadsheet shows it."""

import datetime
import io
import re
import warnings
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from peekbox_host.reader.lines import TOO_MUCH, Line, Unclear, left_out

# Leads the name of a cell whose format is beyond us. That matters only if it holds an entry.
UNSHOWN = "\ufffc"
_SIGNS = r'(?:"[^"]*"|\\.|[_*].|\[\$[^\]]*\]|[ £$€¥%()+-])*'
_NUMBER = re.compile(rf"({_SIGNS})([#,]*)(0+)(?:\.(0+))?({_SIGNS})")
# The formats of dates and times that we can show. Each country has its own look for the last.
_DATES = {"d mmm": "{0.day} {0:%b}", "d mmmm": "{0.day} {0:%B}", "mmmm yyyy": "{0:%B %Y}"}
_DATES |= {"hh:mm": "{0:%H:%M}", "h:mm": "{0.hour}:{0:%M}", "mm:ss": "{0:%M:%S}", "dddd": "{0:%A}"}
_DATES |= {"dd/mm/yyyy": "{0:%d/%m/%Y}", "mm/dd/yyyy": "{0:%m/%d/%Y}", "yyyy-mm-dd": "{0:%Y-%m-%d}"}
_DATES |= {"d-mmm": "{0.day}-{0:%b}", "d mmm yyyy": "{0.day} {0:%b %Y}", "mmm-yy": "{0:%b-%y}"}
_DATES |= dict.fromkeys(("d mmmm yyyy", "mm-dd-yy"), "{0.day} {0:%B %Y}")


def sheets_of(data: bytes, parts: dict[str, bytes], notes: list[str]) -> dict[str, list[Line]]:
    """The rows of each sheet that has anything on it."""
    import openpyxl

    xml = b"".join(parts.values())
    if re.search(rb'<c r="\w+"( s="\d+")?><f>[^<]*</f>(<v ?/>|<v></v>|</c>)', xml):
        raise Unclear("", "a formula has no result. Open it in a spreadsheet, and save it.")
    if re.search(rb'<(mergeCell|hyperlink) [^>]*ref="\w+:([A-Z]{2,}\d{2}|[A-Z]+\d{4})', xml):
        raise Unclear("", TOO_MUCH)  # The library would make every cell of the range.
    with warnings.catch_warnings(action="ignore"):  # Of styles and extensions that it lacks.
        book: Any = openpyxl.load_workbook(io.BytesIO(data), data_only=True, rich_text=True)
    if sum(sheet.max_row * sheet.max_column for sheet in book.worksheets) > 100_000:
        raise Unclear("", TOO_MUCH)
    unseen = [sheet.title for sheet in book.worksheets if sheet.sheet_state != "visible"]
    read = {s.title: _rows(s, unseen) for s in book.worksheets if s.sheet_state == "visible"}
    notes += left_out("what is struck out or hidden", unseen)
    return {name: rows for name, rows in read.items() if any(row.text for row in rows)}


def _rows(sheet: Any, unseen: list[str]) -> list[Line]:
    hidden = [range(c.min, c.max + 1) for c in sheet.column_dimensions.values() if c.hidden]
    rows = []
    for number, row in enumerate(sheet.rows, 1):
        cells, fonts, before = [""] * len(row), [], len(unseen)
        for cell in (cell for cell in row if cell.value is not None):
            gone = sheet.row_dimensions[number].hidden or any(cell.column in c for c in hidden)
            fonts.append(cell.font)
            for piece in cell.value if isinstance(cell.value, list) else [cell]:
                text = _shown(cell) if piece is cell else str(piece)
                if gone or cell.number_format == ";;;" or getattr(piece, "font", cell.font).strike:
                    unseen.append(text)
                else:
                    cells[cell.column - 1] += text
        heavy = all(font.b or font.u or font.i or (font.sz or 0) >= 14 for font in fonts)
        if any(cells) or len(unseen) == before:
            line = Line(f"row {number}", "", "", "emphasis" * heavy)
            rows.append(line.holding(" ".join(cell.split()) for cell in cells))
    return rows


def _shown(cell: Any) -> str:
    """Money, dates and times are stored as bare numbers, beside the format that shows them."""
    value, unshown = cell.value, f"{UNSHOWN}{cell.coordinate}"
    style = re.sub(r"(?i)^\[\$-(\w*09|en-\w+)\]", "", cell.number_format)  # English names.
    if isinstance(value, str | bool) or style.lower() in ("general", "@"):
        return f"{value:.12g}" if isinstance(value, float) else str(value)
    style = style.split(";")[0]
    if isinstance(value, datetime.date | datetime.time):
        return _DATES.get(re.sub(r'[\\"]', "", style.lower()), unshown).format(value)
    if not (form := _NUMBER.fullmatch(style)) or not isinstance(value, int | float) or value < 0:
        return unshown
    before, after = (re.sub(r'"|\\|[_*].|\[\$|(-[\w-]+)?\]', "", form[at]) for at in (1, 5))
    exact = Decimal(str(value)) * (100 if re.search(r'(?<![\\"])%', style) else 1)
    rounded = exact.quantize(Decimal(10) ** -len(form[4] or ""), ROUND_HALF_UP)
    return f"{before}{rounded:0{len(form[3])}{',' * (',' in form[2])}f}{after}"
