"""Reads a workbook's rows with openpyxl, as Excel shows them."""

import datetime
import io
import re
import warnings
from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from peekbox_host.decks.reader.formats.styled import CELL, ROW, WHITE, Run
from peekbox_host.decks.reader.lines import Look, Unclear, left_out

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
_COLOURS = {"theme 0": WHITE, "indexed 1": WHITE, "indexed 9": WHITE}
_COLOURS |= {"theme 1": "", "indexed 0": "", "indexed 8": "", "indexed 64": "", "auto True": ""}


def read(data: bytes, notes: list[str]) -> dict[str, Iterator[Run]]:
    import openpyxl

    with warnings.catch_warnings(action="ignore"):  # Of styles and extensions that it lacks.
        book: Any = openpyxl.load_workbook(io.BytesIO(data), data_only=True, rich_text=True)
        typed: Any = openpyxl.load_workbook(io.BytesIO(data), read_only=True)
    visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    notes += left_out("a hidden sheet", (x.title for x in book.worksheets if x not in visible))
    return {sheet.title: _runs(sheet, typed[sheet.title], notes) for sheet in visible}


def _runs(sheet: Any, typed: Any, notes: list[str]) -> Iterator[Run]:
    """`typed` is the same sheet, with its formulas in place of their results."""
    rules = [rule for each in sheet.conditional_formatting for rule in each.rules]
    if any(rule.dxf and rule.dxf.font and rule.dxf.font.strike for rule in rules):
        raise Unclear("", "a rule strikes out some cells. Delete those, and save it as CSV.")
    hidden = [range(c.min, c.max + 1) for c in sheet.column_dimensions.values() if c.hidden]
    tables = [table.ref for table in sheet.tables.values() if table.headerRowCount]
    corners = {ref.partition(":")[0] for ref in (*tables, sheet.auto_filter.ref or "")}
    frozen = sheet.freeze_panes and sheet.sheet_view.pane.ySplit  # The last row that stays in view.
    sources = typed.iter_rows(1, sheet.max_row, 1, sheet.max_column)
    for cells, formulas in zip(sheet.rows, sources, strict=False):
        heads = any(c.coordinate in corners or c.row == frozen for c in cells if c.value)
        for cell, formula in zip(cells, formulas, strict=True):
            if cell.value is not None:
                look = _look(cell)._replace(bold=True, fill="header") if heads else _look(cell)
                gone = sheet.row_dimensions[cell.row].hidden or any(
                    cell.column in c for c in hidden
                )
                for piece in cell.value if isinstance(cell.value, list) else [cell]:
                    text = re.sub(r"\s+", " ", _shown(cell, notes) if piece is cell else str(piece))
                    struck = getattr(piece, "font", cell.font).strike or cell.number_format == ";;;"
                    yield Run(text, look, gone or struck)
            elif formula.data_type == "f" and cell.data_type == "n":
                raise Unclear("", "a formula has no result. Open it in a spreadsheet, and save it.")
            yield Run(CELL)
        yield Run(ROW)


def _look(cell: Any) -> Look:
    font, fill = cell.font, cell.fill
    return Look(
        bold=bool(font.b),
        italic=bool(font.i),
        underlined=bool(font.u) and not cell.hyperlink,
        centred=cell.alignment.horizontal in ("center", "centerContinuous"),
        size=font.sz or 0,
        colour="" if cell.hyperlink else _colour(font.color),
        fill=_colour(getattr(fill, "fgColor", None)) or "dark" if fill.fill_type else "",
        dressed=bool(cell.border.bottom and cell.border.bottom.style),
    )


def _colour(colour: Any) -> str:
    if not colour or colour.type == "rgb":
        return str(colour.rgb[2:].upper()) if colour else ""
    name = f"{colour.type} {colour.value}"
    return f"{name} {colour.tint}" if colour.tint else _COLOURS.get(name, name)


def _shown(cell: Any, notes: list[str]) -> str:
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
        notes += ["Wrote short dates in full, as in 1 May 2024."] * (style != styles[0].lower())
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
