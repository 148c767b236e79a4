"""Turns a file of any kind into lines. The rows of a document's tables keep their cells."""

import csv
import io
import re
import zipfile
from collections.abc import Iterator

from peekbox_host import files
from peekbox_host.errors import PeekboxError
from peekbox_host.reader import excel, word
from peekbox_host.reader.lines import TOO_MUCH, Line, Unclear, left_out, text_lines

_STRUCK = re.compile(r"(?i)~~[^~\s][^~]*+~~|<(s|del|strike)>[^<]*+</\1>|<!--[^<>]*->|(?:.\u0336)+")
_STRUCK_ONWARDS = re.compile(r"(?i)<!--|<(s|del|strike)>.|(^|\s)~~\w")
_TAG = re.compile(rb"<|w:p[ />]")  # Word's paragraphs are slow to read, so theirs count twice.
_ANKI_MARKUP = re.compile(r"<(?!/?(?:s|del|strike)>)/?[a-z][^<>]{0,200}>|\[sound:[^\]]{1,200}\]")
# The library would read the first four as ordinary text, and lose the last.
_RTF_UNREAD = re.compile(r"\\(?:deleted|strike|striked1|v|shptxt|dptxbxtext)1?(?![a-z\d])")
_RTF_EMPHASIS = re.compile(r"\\(?:b|i|ul|outlinelevel\d)1?(?![a-z\d])")


def sheets_of(path: str, what: str, data: bytes, notes: list[str]) -> dict[str, list[Line]]:
    """All that its owner can see in the file, and has not struck out. Most files are one sheet."""
    kind = files.kind_of(path, data)
    try:
        if kind == ".xlsx":
            sheets = excel.read(data, _unpacked(data, 100_000), notes) or {"": []}
        elif kind == ".docx":
            sheets = {"": word.read(_unpacked(data, 40_000), notes)}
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
    notes += [word.NO_MARGINS] * bool(re.search(r"\\(header|footer|footnote|atnid)\b", source))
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
