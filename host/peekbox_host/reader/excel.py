"""Reads a workbook's rows with openpyxl, as Excel shows them."""

import datetime
import io
import re
import warnings
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from peekbox_host.reader.lines import TOO_MUCH, Line, Unclear, emphasised, left_out

# Leads the name of a cell whose format is beyond us. That matters only if it holds an entry.
UNSHOWN = "\ufffc"
# In a format: text to be shown as it is, in one of three notations; or padding, or a colour.
_LITERAL = re.compile(r'"([^"]*)"|\\(.)|\[\$([^-\]]*)[^\]]*\]|[_*].|\[[A-Za-z]{3,}\]')
_SIGNS = rf"(?:{_LITERAL.pattern}|[ £$€¥%()+-])*"
_NUMBER = rf"(?P<before>{_SIGNS})(?P<groups>[#,]*)(?P<digits>0+(?P<point>\.0+)?)(?P<after>{_SIGNS})"
_DATE = {"d": "{0.day}", "dd": "{0:%d}", "ddd": "{0:%a}", "dddd": "{0:%A}", "yy": "{0:%y}"}
_DATE |= {"m": "{0.month}", "mm": "{0:%m}", "mmm": "{0:%b}", "mmmm": "{0:%B}", "yyyy": "{0:%Y}"}
_DATE |= {"hh:mm": "{0:%H:%M}", "h:mm": "{0.hour}:{0:%M}", "mm:ss": "{0:%M:%S}", ":ss": ":{0:%S}"}
_DATE |= {sign: sign for sign in " ,./-"}
_STRIKING_RULE = rb'<dxf><font>(<\w+( [^<>]*)?/>){0,9}<strike(?! val="(0|false)")'


def read(data: bytes, parts: dict[str, bytes], notes: list[str]) -> dict[str, list[Line]]:
    """The rows of each sheet that has anything on it."""
    import openpyxl

    xml = b"".join(parts.values())
    if re.search(rb'<c r="\w+"( s="\d+")?><f>[^<]*</f>(<v ?/>|<v></v>|</c>)', xml):
        raise Unclear("", "a formula has no result. Open it in a spreadsheet, and save it.")
    if re.search(rb'<(mergeCell|hyperlink) [^>]*ref="\w+:([A-Z]{2,}\d{2}|[A-Z]+\d{4})', xml):
        raise Unclear("", TOO_MUCH)  # The library would make every cell of the range.
    if re.search(_STRIKING_RULE, xml):
        raise Unclear("", "a rule strikes out some cells. Delete those, and save it as CSV.")
    with warnings.catch_warnings(action="ignore"):  # Of styles and extensions that it lacks.
        book: Any = openpyxl.load_workbook(io.BytesIO(data), data_only=True, rich_text=True)
    if sum(sheet.max_row * sheet.max_column for sheet in book.worksheets) > 100_000:
        raise Unclear("", TOO_MUCH)
    unseen = [sheet.title for sheet in book.worksheets if sheet.sheet_state != "visible"]
    visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    sheets = {sheet.title: _sheet_rows(sheet, unseen) for sheet in visible}
    notes += left_out("what is struck out or hidden", unseen)
    notes += ["Wrote short dates in full, as in 1 May 2024."] * (b'<xf numFmtId="14"' in xml)
    return {name: rows for name, rows in sheets.items() if any(row.text for row in rows)}


def _sheet_rows(sheet: Any, unseen: list[str]) -> list[Line]:
    hidden = [range(c.min, c.max + 1) for c in sheet.column_dimensions.values() if c.hidden]
    rows = []
    for number, row in enumerate(sheet.rows, 1):
        cells, fonts, before = [""] * len(row), [], len(unseen)
        for cell in (cell for cell in row if cell.value is not None):
            gone = sheet.row_dimensions[number].hidden or any(cell.column in c for c in hidden)
            fonts.append((cell.font.b, cell.font.i, bool(cell.font.u), max(cell.font.sz or 0, 13)))
            for piece in cell.value if isinstance(cell.value, list) else [cell]:
                text = _shown(cell) if piece is cell else str(piece)
                if gone or cell.number_format == ";;;" or getattr(piece, "font", cell.font).strike:
                    unseen.append(text)
                else:
                    cells[cell.column - 1] += text
        if any(cells) or len(unseen) == before:
            line = Line(f"row {number}", "").holding(" ".join(cell.split()) for cell in cells)
            rows.append(line._replace(fonts=fonts))
    return emphasised(rows)


def _shown(cell: Any) -> str:
    """Money, dates and times are stored as bare numbers, beside the format that shows them."""
    value, unshown = cell.value, f"{UNSHOWN}{cell.coordinate}"
    # A format's parts are for numbers above zero, below it and at it, and for text.
    styles = re.sub(r"(?i)^\[\$-(\w*09|en-\w+)\]", "", cell.number_format).split(";")
    if isinstance(value, str) and "@" in styles[-1]:
        return _LITERAL.sub(r"\1\2\3", styles[-1]).replace("@", value)
    if isinstance(value, str | bool) or styles[0].lower() in ("general", "@"):
        return f"{value:.12g}" if isinstance(value, float) else str(value)
    if isinstance(value, datetime.date | datetime.time):
        style = styles[0].lower().replace("mm-dd-yy", "d mmmm yyyy")  # Each country has its own.
        parts = re.findall(r"hh?:mm|mm:ss|:ss|d+|m+|y+|[^\\]", style)
        shown = "".join(_DATE.get(part, UNSHOWN) for part in parts)
        return unshown if UNSHOWN in shown else shown.format(value)
    form = re.fullmatch(_NUMBER, styles[0])
    if not form or not isinstance(value, int | float) or value < 0 or value == 0 and styles[2:]:
        return unshown
    exact = Decimal(str(value)) * (100 if "%" in _LITERAL.sub("", styles[0]) else 1)
    rounded = exact.quantize(Decimal(form["point"] or "0"), ROUND_HALF_UP)
    number = f"{rounded:0{len(form['digits'])}{',' * (',' in form['groups'])}f}"
    return number.join(_LITERAL.sub(r"\1\2\3", form[side]) for side in ("before", "after"))
