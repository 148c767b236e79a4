"""Turns a file of any kind into lines. The rows of a document's tables keep their cells."""

import csv
import datetime
import io
import operator
import re
import statistics
import warnings
import zipfile
from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from peekbox_host import files
from peekbox_host.errors import PeekboxError
from peekbox_host.reader.lines import TOO_MUCH, Line, Unclear, left_out, text_lines

_STRUCK = re.compile(r"(?i)~~[^~\s][^~]*+~~|<(s|del|strike)>[^<]*+</\1>|<!--[^<>]*->|(?:.\u0336)+")
_STRUCK_ONWARDS = re.compile(r"(?i)<!--|<(s|del|strike)>.|(^|\s)~~\w")
_TAG = re.compile(rb"<|w:p[ />]")  # Word's paragraphs are slow to read, so theirs count twice.
_ANKI_MARKUP = re.compile(r"<(?!/?(?:s|del|strike)>)/?[a-z][^<>]{0,200}>|\[sound:[^\]]{1,200}\]")
# The library would read the first four as ordinary text, and lose the last.
_RTF_UNREAD = re.compile(r"\\(?:deleted|strike|striked1|v|shptxt|dptxbxtext)1?(?![a-z\d])")
_RTF_EMPHASIS = re.compile(r"\\(?:b|i|ul|outlinelevel\d)1?(?![a-z\d])")

_HEADING = re.compile(r"(?i)(sub)?tit|heading|berschrift|ttulo|kop\d")  # Word translates them.
_UNSEEN = rb'<w:(?:vanish|d?strike)(?! w:val="(?:0|false|off)")\b'
# The library would heed only the first of several such settings, and lose the text in the others.
_NEEDLESS = rb'<w:strike w:val="(0|false|off)" ?/>|</?w:(fldSimple|dir|bdo)\b[^<>]*>'
_IS_MARGIN = re.compile(r"word/(header|footer|footnotes|endnotes|comments)").match
_NO_MARGINS = "Left out page headers, footers, footnotes and comments."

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


def sheets_of(path: str, what: str, data: bytes, notes: list[str]) -> dict[str, list[Line]]:
    """All that its owner can see in the file, and has not struck out. Most files are one sheet."""
    kind = files.kind_of(path, data)
    try:
        if kind == ".xlsx":
            sheets = _excel(data, _unpacked(data, 100_000), notes) or {"": []}
        elif kind == ".docx":
            sheets = {"": _word(_unpacked(data, 40_000), notes)}
        elif kind == ".rtf":
            sheets = {"": _rtf(data.decode("cp1252", "replace").rstrip("\0\r\n "), notes)}
        else:
            text = files.decode(path, what, data, "as UTF-8 text, CSV, .docx or .xlsx", notes)
            sheets = {"": _anki(text, notes) or text_lines(text)}
    except (Unclear, PeekboxError):
        raise
    except Exception:  # The libraries report damage with errors of every sort.
        raise Unclear("", "the file is damaged or locked. Open it, and save it afresh.") from None
    return {name: list(_unstruck(lines, notes)) for name, lines in sheets.items()}


def _unstruck(lines: list[Line], notes: list[str]) -> Iterator[Line]:
    """Without what markup strikes out or hides. A line that goes takes its bullet with it."""
    notes += left_out("what is struck out", (m[0] for x in lines for m in _STRUCK.finditer(x.text)))
    for line in lines:
        rest = line.changed(lambda text: _STRUCK.sub("", text))
        if _STRUCK_ONWARDS.search(rest.text):
            raise Unclear(line.where, "a long passage is struck out or hidden. Delete it.")
        if rest.text == line.text or re.search(r"\w", rest.text.replace("[x]", "")):
            yield rest


def _unpacked(data: bytes, most_tags: int) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        small = sum(part.file_size for part in archive.infolist()) <= 5_000_000
        parts = {p.filename: archive.open(p).read(p.file_size) for p in archive.infolist() if small}
    if not small or len(_TAG.findall(b"".join(parts.values()))) > most_tags:
        raise Unclear("", TOO_MUCH)
    return parts


def _rtf(source: str, notes: list[str]) -> list[Line]:
    from striprtf.striprtf import font_table_group, rtf_to_text

    fonts = font_table_group(source)  # The library would spend minutes on a malformed one.
    if not source.endswith("}") or len(fonts) > 100_000 or re.search("[^;]{400}", fonts):
        raise ValueError
    body = source[max(0, source.find("\\pard")) :] if "\\stylesheet" in source else source
    if _RTF_UNREAD.search(body) or "HYPERLINK" in body:
        cause = "it has a text box, a link, or text that is struck out, deleted or hidden."
        raise Unclear("", f"{cause} Save it as .docx.")
    notes += [_NO_MARGINS] * bool(re.search(r"\\(header|footer|footnote|atnid)\b", source))
    source = re.sub(r"\\par\b(?=[\s{}]*+\\cell\b)", "", source)
    text = rtf_to_text(source.replace("\\\r", "\\\n")).replace("\u2028", "\n")
    lines = text_lines(text.encode("utf-16", "surrogatepass").decode("utf-16"))
    if _RTF_EMPHASIS.search(body) or len(set(re.findall(r"\\fs(\d+)", body))) > 1:
        lines = [line._replace(style="unknown") for line in lines]
    for at, line in enumerate(lines if "\\cell" in body else ()):
        if line.text.endswith("|"):  # The library ends each cell so.
            lines[at] = line.holding(line.text[:-1].split("|"))
        elif "|" in line.text:
            raise Unclear(line.where, "a table's cell has several lines. Save it as .docx.")
    return lines


def _anki(text: str, notes: list[str]) -> list[Line]:
    """The rows of an Anki export, less its markup and the columns that it declares as its own."""
    if not (header := re.match(r"(?:#.*\n){0,9}#separator:(\w+)", text, re.IGNORECASE)):
        return []
    separator = {"comma": ",", "semicolon": ";", "pipe": "|"}.get(header[1].lower(), "\t")
    own = re.findall(r"(?m)^#(?:guid|notetype|deck|tags) column:(\d+)$", text[:1000].lower())
    plain = _ANKI_MARKUP.sub("", re.sub("(?i)<br ?/?>|<div>", " ", text))
    lines = text_lines(re.sub(r"(?mi)^#[a-z ]+:.*", "", plain))
    fields = (enumerate(next(csv.reader([x.text], delimiter=separator)), 1) for x in lines)
    rows = [x.holding(c for at, c in next(fields) if str(at) not in own) for x in lines]
    if not any(cell.isdigit() for row in rows for cell in row.cells):
        rows[0] = rows[0].holding(["Word"] + ["Answer"] * (max(len(r.cells) for r in rows) - 1))
    notes.append("Left out Anki's own lines, columns and markup.")
    return rows


def _word(parts: dict[str, bytes], notes: list[str]) -> list[Line]:
    """A line for each paragraph, and for each row of a table. Tracked changes count as accepted."""
    from mammoth import docx

    body = b"".join(xml for name, xml in parts.items() if name.startswith("word/document"))
    for style in parts.get("word/styles.xml", b"").split(b" w:styleId=")[1:]:
        if re.search(_UNSEEN, style) and b"Style w:val=" + re.split(b"[ >]", style)[0] in body:
            raise Unclear("", "one of its styles hides or strikes out text. Delete that text.")
    notes += ["Left out the text that was deleted with Track Changes."] * (b"<w:del " in body)
    notes += [_NO_MARGINS] * any(b"</w:t>" in parts[name] for name in filter(_IS_MARGIN, parts))
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:  # The library knows only one way to be unseen.
        for part, xml in parts.items():
            archive.writestr(part, re.sub(_UNSEEN, b"<w:strike", re.sub(_NEEDLESS, b"", xml)))
    document = docx.read(file).value
    struck = [_text(run) for run in _all(document, "Run") if run.is_strikethrough]
    notes += left_out("what is struck out or hidden", struck)
    return _emphasised([x._replace(where=f"line {n}") for n, x in enumerate(_lines(document), 1)])


def _all(element: Any, kind: str) -> Iterator[Any]:
    for child in getattr(element, "children", ()):
        yield from [child] if type(child).__name__ in kind.split() else _all(child, kind)


def _text(run: Any) -> str:
    signs = {"Tab": "\t", "Break": "\n"}
    return "".join(signs.get(type(x).__name__) or x.value for x in _all(run, "Text Tab Break"))


def _lines(element: Any) -> Iterator[Line]:
    for block in _all(element, "Paragraph Table"):
        if type(block).__name__ == "Table":
            yield from _table_rows(block)
            continue
        runs = [run for run in _all(block, "Run") if not run.is_strikethrough]
        text, inked = "".join(map(_text, runs)), [run for run in runs if _text(run).strip()]
        if not inked and any(run.is_strikethrough for run in _all(block, "Run")):
            continue
        named = block.style_name or block.style_id or ""
        fonts = [(r.is_bold, r.is_italic, r.is_underline, max(r.font_size or 0, 13)) for r in inked]
        style = "item" if block.numbering or re.match("List ?[BN]", named) else ""
        style = "heading" if _HEADING.match(named) else style
        yield from (Line("", x, "", style, (), fonts) for x in text.split("\n"))


def _table_rows(table: Any) -> Iterator[Line]:
    rows = (_all(row, "TableCell") for row in _all(table, "TableRow"))
    grid = [[[line for line in _lines(cell) if line.text.strip()] for cell in row] for row in rows]
    if sum(sum(c[0].style == "item" for c in row if c) > 1 for row in grid) > 1:
        cause = "Word numbers the cells of this table itself, so their order cannot be seen."
        raise Unclear("", f"{cause} Type the numbers, or keep to one column.")
    for cells in grid:
        every = [line for lines in cells for line in lines]
        labelled = any(len(c) == 2 and c[0].text.strip(" .").isdigit() for c in cells)  # 1 over 4C
        if not labelled and all(len(lines) != 1 for lines in cells):
            yield from every  # Each cell holds a list of its own.
        else:
            row = Line("", "").holding(" ".join(line.text for line in lines) for lines in cells)
            fonts = [font for line in every for font in line.fonts]
            yield row._replace(style=min(line.style for line in every), fonts=fonts)


def _excel(data: bytes, parts: dict[str, bytes], notes: list[str]) -> dict[str, list[Line]]:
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
    read = {s.title: _sheet_rows(s, unseen) for s in book.worksheets if s.sheet_state == "visible"}
    notes += left_out("what is struck out or hidden", unseen)
    notes += ["Wrote short dates in full, as in 1 May 2024."] * (b'<xf numFmtId="14"' in xml)
    return {name: rows for name, rows in read.items() if any(row.text for row in rows)}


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
    return _emphasised(rows)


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


def _emphasised(lines: list[Line]) -> list[Line]:
    """A line has "emphasis" if all of it is in some way stronger than most lines are."""
    looks = [tuple(map(min, zip(*line.fonts, strict=True))) for line in lines]
    usual = statistics.mode([look for look in reversed(looks) if look] or [()])
    styles = ("emphasis" * any(map(operator.gt, look, usual)) for look in looks)
    return [line._replace(style=line.style or s) for line, s in zip(lines, styles, strict=True)]
