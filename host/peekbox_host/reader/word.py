"""Reads a Word document's lines with mammoth."""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import Any

from peekbox_host.reader.lines import Line, Unclear, emphasised, left_out

_HEADING = re.compile(r"(?i)(sub)?tit|heading|berschrift|ttulo|kop\d")  # Word translates them.
_UNSEEN = rb'<w:(?:vanish|d?strike)(?! w:val="(?:0|false|off)")\b'
# The library would heed only the first of several such settings, and lose the text in the others.
_NEEDLESS = rb'<w:strike w:val="(0|false|off)" ?/>|</?w:(fldSimple|dir|bdo)\b[^<>]*>'
_IS_MARGIN = re.compile(r"word/(header|footer|footnotes|endnotes|comments)").match
NO_MARGINS = "Left out page headers, footers, footnotes and comments."


def read(parts: dict[str, bytes], notes: list[str]) -> list[Line]:
    """A line for each paragraph, and for each row of a table. Tracked changes count as accepted."""
    from mammoth import docx

    body = b"".join(xml for name, xml in parts.items() if name.startswith("word/document"))
    for style in parts.get("word/styles.xml", b"").split(b" w:styleId=")[1:]:
        if re.search(_UNSEEN, style) and b"Style w:val=" + re.split(b"[ >]", style)[0] in body:
            raise Unclear("", "one of its styles hides or strikes out text. Delete that text.")
    notes += ["Left out the text that was deleted with Track Changes."] * (b"<w:del " in body)
    notes += [NO_MARGINS] * any(b"</w:t>" in parts[name] for name in filter(_IS_MARGIN, parts))
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:  # The library knows only one way to be unseen.
        for part, xml in parts.items():
            archive.writestr(part, re.sub(_UNSEEN, b"<w:strike", re.sub(_NEEDLESS, b"", xml)))
    document = docx.read(file).value
    struck = [_text(run) for run in _all(document, "Run") if run.is_strikethrough]
    notes += left_out("what is struck out or hidden", struck)
    return emphasised([x._replace(where=f"line {n}") for n, x in enumerate(_lines(document), 1)])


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
