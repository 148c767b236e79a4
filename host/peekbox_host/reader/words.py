"""Finds the entries of a word list, whatever its layout, and keeps each as it was typed."""

import re
import unicodedata
from functools import partial
from itertools import pairwise

from peekbox_host.decks.prose import quoted
from peekbox_host.reader import tables
from peekbox_host.reader.excel import UNSHOWN
from peekbox_host.reader.lines import AS_TYPED, Contents, Line, Unclear, cleaned, left_out
from peekbox_host.reader.literals import read_literal
from peekbox_host.reader.markers import bulleted, numbered
from peekbox_host.reader.tables import digits
from peekbox_host.reader.vocabulary import HEADINGS, MONTHS, any_of, is_called, words_of

MOST_WORDS = 256
LONGEST_ENTRY = 100

_ONE_A_LINE = "Write one entry on each line."
_HEADS = HEADINGS["word"] | HEADINGS["entry"]
_NAMES = ("word", "entry", "number", "position")
_QUOTED = re.compile(r"""(\*\*|`)(.+)\1|"((?:[^"]|"")*)"|'(.*)'|[“„”]([^“”]*)[”“]|[‘«](.*)[’»]""")
_COMMENT = re.compile(r'^((?:[^"]|"[^"]*")*?)\s(# (?! *\|).*)')
_CAPTION = re.compile(r"((?i:my list|words|things):(?=.*[,;])|\D+:(?= 1[.)] .{1,99} 2[.)])) (.+)")
_CODE = re.compile(r"""\w ?= ?[\[{(] *(["'\[{]|$)|^\[[^\]]+$|[\[(]["'][^\])]*$|^[^\[]*["']\]""")
# A comma within these parts no entries: quotations, money, large numbers and whole dates.
_OWN_COMMAS = re.compile(
    rf"""(?x) “[^“”]{{1,200}}” | [£$€¥₹]\ ?\d{{1,3}}(?:,\d{{2,3}}){{0,5}},\d{{3}}(?!\d)
    | €\ ?\d{{1,9}},\d\d(?![\d,])
    | (?<![\d,]) (?P<number> \d{{1,9}},\d\d\ ?€ | [1-9]\d{{0,2}}(?:,\d{{3}})+ (?!,?\d))
    | \b(?i:{any_of(MONTHS)})\.?\ \d\d?[a-z]{{0,2}},\ \d{{4}}\b(?=\ *(?:[,;]|$))"""
)
_SINGLE_QUOTED = re.compile(r"['‘].{1,200}?['’](?=,|\s*$)")


def read_entries(_: str, lines: list[Line], typed: bool, notes: list[str]) -> Contents[list[str]]:
    whole = (x.saying(re.sub(r"\t+", " ", x.text).strip()) for x in lines if x.text.strip())
    found = list(whole) if typed else _entries(lines, notes)
    if len(found) > MOST_WORDS:
        raise Unclear("", f"it has more than {MOST_WORDS} entries. Shorten the list.")
    if len(found) < 2:
        raise Unclear("", f"it needs at least two entries. {_ONE_A_LINE}")
    words = list(map(_checked, found))
    summary = f"{len(words)} entries, from {quoted(words[0])} to {quoted(words[-1])}"
    return Contents(words, summary, [entry.where for entry in found], words, notes)


def _checked(entry: Line) -> str:
    word = unicodedata.normalize("NFC", entry.text[: 4 * LONGEST_ENTRY])
    if not word:
        cause = "this entry is empty. Fill it in, or delete it."
    elif UNSHOWN in word:
        cause = f"cell {word.partition(UNSHOWN)[2]} has a format that we cannot show. Save as CSV."
    elif len(word) > LONGEST_ENTRY:
        cause = f"{quoted(word)} is too long. Shorten it to {LONGEST_ENTRY} characters."
    elif any(unicodedata.category(letter) in ("Cc", "Cs") for letter in word):
        cause = f"{quoted(word)} holds a line break, tab or control character. Retype it."
    else:
        return word
    raise Unclear(entry.where, cause)


def _entries(lines: list[Line], notes: list[str]) -> list[Line]:
    literal = read_literal(lines, ("words", "entries", "items"), ("title",))
    lines, comments = cleaned(literal or lines, notes)
    for at, line in enumerate(lines):
        if not line.cells and (remark := _COMMENT.match(line.text[:1000])):
            lines[at] = line.saying(remark[1])
            comments.append(line.saying(remark[2]))
    notes += left_out("a comment", (comment.text for comment in comments))
    if literal:
        notes += left_out("a remark", (line.text for line in lines if line.style == "remark"))
        header = next((line for line in lines if line.style == "header"), None)
        return _from_table(header, [line for line in lines if line.style == "record"], notes)
    lines = _untitled([line.changed(lambda text: text.strip(" ")) for line in lines], notes)
    if not lines:
        return []
    entries = numbered(lines, notes) or bulleted(lines, notes) or _delimited(lines, notes)
    for entry in entries:
        if _CODE.search(entry.text[:200]) and not entry.text.startswith('"'):
            raise Unclear(entry.where, f"{quoted(entry.text)} looks like code. {_ONE_A_LINE}")
    return _unquoted(entries, notes)


def _unquoted(entries: list[Line], notes: list[str]) -> list[Line]:
    """Double quotation marks protect one entry. Other kinds go only if most entries have some."""
    marks = [_QUOTED.fullmatch(entry.text.strip()) for entry in entries]
    agreed = 2 * sum(map(bool, marks)) > len(marks)
    marks = [mark if mark and (agreed or mark[0][0] in '"“„') else None for mark in marks]
    notes += ["Left out the quotation marks round entries."] * any(marks)
    return [
        entry.saying((mark[mark.lastindex or 0].replace('""', '"') if mark else entry.text).strip())
        for entry, mark in zip(entries, marks, strict=True)
    ]


def _untitled(lines: list[Line], notes: list[str]) -> list[Line]:
    """Without the titles that are marked as such, by a colon, underlining or a heading's style."""

    def is_title(at: int) -> bool:
        line, following = lines[at], lines[at + 1 : at + 2] or [lines[at]]
        if line.style == "heading" or re.match("title ?:", line.text if at else line.text.lower()):
            return True
        if line.text.rstrip("\t;,|").endswith(":"):
            return at == 0 and not following[0].text.endswith(":")
        row = re.search(r"[|\t]|^ *([-*•]|\d+[.)]) ", line.text) or is_called(line.text, *_NAMES)
        apart = at == 0 or lines[at - 1].below == "gap"
        return line.below == "rule" and following[0].below != "rule" and apart and not row

    if caption := lines and _CAPTION.fullmatch(lines[0].text):
        lines = [*map(lines[0].saying, caption.groups()), *lines[1:]]
    notes += left_out("a title", (line.text for at, line in enumerate(lines) if is_title(at)))
    return [line for at, line in enumerate(lines) if not is_title(at)]


def _plain(lines: list[Line], notes: list[str]) -> list[Line]:
    """One entry a line, under a heading such as `word` if there is one, and a title above that."""
    if any(line.style == "unknown" for line in lines):
        cause = "some of its text is bold, large or underlined, so it may hold a title."
        raise Unclear("", f"{cause} Save it as .docx. {AS_TYPED}")
    start = int(lines[0].style == "emphasis")
    for at, line in enumerate(lines[:3]):
        # Further down, a word such as `Text` is an entry, unless what is above it is a title.
        apart = lines[at - 1].below not in ("", line.below) or line.style == "emphasis"
        cased = line.text.istitle() and lines[4:] and all(x.text.islower() for x in lines[2:])
        titled = at == 1 and (cased or words_of(lines[0].text) & HEADINGS["list"])
        name = line.text.strip('"').lower()
        if name in HEADINGS["word"] and titled or name in _HEADS and (at <= start or apart):
            start = at + 1
            break
    notes += left_out("a title", (line.text for line in lines[:start]))
    lines = lines[start:]
    gaps = [line.below == "gap" for line in lines[:-1]]
    apart = not start and len(gaps) > 1 and gaps[0] and not any(gaps[1:])
    for line in lines[:apart] + [line for line in lines if line.style == "emphasis"]:
        cause = f"{quoted(line.text)} could be a title. If it is, delete it."
        raise Unclear(line.where, f"{cause} {AS_TYPED}")
    ranks = [at for at, line in enumerate(lines) if line.text.rstrip(".").isdecimal()]
    steps = {b - a for a, b in pairwise(ranks)}
    counting = all(lines[at].text.rstrip(".") == str(n) for n, at in enumerate(ranks, 1))
    if counting and len(steps) == 1 and 1 < min(steps) >= len(lines) / (len(ranks) + 2):
        cause = "this looks like a table that was saved as text, with a line for each cell."
        raise Unclear(lines[ranks[0]].where, f"{cause} Save it as .docx or CSV. {AS_TYPED}")
    return lines


def _delimited(lines: list[Line], notes: list[str]) -> list[Line]:
    """A table or a comma list, if the whole file agrees that it is one; or else one a line."""
    rows, delimiter = _rows(lines)
    cells = [row.saying(cell) for row in rows for cell in row.cells if cell]
    wide = [row for row in rows if row.width > 1]
    parted = 2 * sum(delimiter in line.text or bool(line.cells) for line in lines) > len(lines)
    if not wide:
        return _plain(_untitled(cells, notes) if parted else lines, notes)
    known = [cell.text for cell in cells if is_called(cell.text, *_NAMES)]
    counter = any(is_called(text, "number", "position") for text in known)
    if len(rows) == 1 < len(known) >= len(cells) - (" " not in lines[0].text) and counter:
        raise Unclear(rows[0].where, f"this table has headings but no words. {_ONE_A_LINE}")
    spaced = delimiter in ",;" and f"{delimiter} " in lines[-1].text
    wrapped = delimiter != "|" and all(line.text.endswith(delimiter) for line in lines[:-1])
    tabular = (parted or 2 * len(wide) > len(rows)) and not (wrapped and ", " in lines[0].text)
    if tabular and (entries := _as_table(rows, spaced, notes)):
        return entries
    prose = all(f"{delimiter} " in x.text and not x.style for x in lines[:-1]) and delimiter != "|"
    prose = prose and len({cell.text for cell in cells}) == len(cells)  # Entries are all different.
    if len(lines) == 1 or wrapped or prose and all(row.width > 2 for row in rows[:-1]):
        notes += [f"Split the lines at each {quoted(delimiter)}. {AS_TYPED}"] * (len(lines) > 1)
        return cells
    # A comma with a space after it, or on only some of the lines, is part of its entry.
    tight = sum(bool(re.search(rf"{re.escape(delimiter)}(?! )", line.text)) for line in lines)
    tabbed = any(line.cells or "\t" in line.text for line in lines)
    if not tabbed and (2 * len(wide) <= len(rows) or 2 * tight <= len(lines) and delimiter in ",;"):
        notes += [f"Kept each {quoted(delimiter)} as part of its entry."] * parted
        return _plain(lines, notes)
    cause = "this could be one entry, several, or a row of a table. Head the column “word”."
    raise Unclear(wide[0].where, f"{cause} {AS_TYPED}")


def _rows(lines: list[Line]) -> tuple[list[Line], str]:
    """Split at the delimiter, but not at the commas that entries have of their own."""
    first = lines[0].text
    # `100,200,300` alone or wrapped is a list, and under a header `1,500` is a row.
    along = ", " not in first and (len(lines) == 1 or first.endswith(","))
    headed = any("," in x.text and is_called(x.text, *_NAMES) for x in lines[:4])
    parting = along or headed or any(re.match(r"\d+,[^\d ]", x.text) for x in lines)

    def hidden(match: re.Match[str]) -> str:
        return match[0] if match.lastgroup and parting else match[0].replace(",", "\0")

    found = [_SINGLE_QUOTED.split(line.text) for line in lines]
    all_quoted = sum(map(len, found)) > 2 and not any(x.strip(", ") for f in found for x in f)
    own = _SINGLE_QUOTED if all_quoted else _OWN_COMMAS
    rows, delimiter = tables.split_rows([x.changed(partial(own.sub, hidden)) for x in lines])
    return [row.changed(lambda cell: cell.replace("\0", ",")) for row in rows], delimiter


def _as_table(rows: list[Line], spaced: bool, notes: list[str]) -> list[Line]:
    """The entries, if there is a header or a column of numbers to show that this is a table."""
    if not (wide := [at for at, row in enumerate(rows[:-1]) if row.width > 1]):
        return []
    start = next((at for at in wide[:4] if is_called(rows[at].text, *_NAMES)), wide[0])
    first, second = rows[start : start + 2]
    named = is_called(first.text, *_NAMES) or bool(_HEADS & set(map(str.lower, first.cells)))
    named = named and not tables.numbered_alike(first, second)  # As in `1,Name`.
    if not (headed := named or first.below == "rule" != second.below):
        # `Jaws, 1975` and `10, Downing Street` may each be one entry.
        stray = spaced and int(digits(rows[-1].cells[0]) or 999) > len(rows)
        bare = any(all(map(digits, row.cells)) for row in rows[-2:])
        if stray or bare or not tables.numbered_alike(*rows[-2:]):
            return []
        headed = not any(map(digits, first.cells))
    notes += left_out("a title", (row.text for row in rows[: start + headed]))
    return _from_table(first if headed else None, rows[start + headed :], notes)


def _from_table(header: Line | None, rows: list[Line], notes: list[str]) -> list[Line]:
    for row in rows:
        if header and any(row.cells[len(header.cells) :]):
            cause = "this row has too many cells. Put quotation marks round an entry with a comma."
            raise Unclear(row.where, cause)
    columns = tables.columns_of(header, rows)
    wordy = [c for c in columns if not all(digits(cell.text) for cell in c.cells if cell.text)]
    named = [column for column in columns if column.called("word") or column.called("entry")]
    if header and not named and _HEADS & words_of(header.text):
        raise Unclear(rows[0].where, "this table has headings but no words. Fill it in.")
    chosen = [column for column in named if column in wordy] or named or wordy or columns
    chosen = [c for c in chosen if (c.heading or "").lower() in HEADINGS["word"]] or chosen
    if len(chosen) > 1 and header and not named:  # Entries are all different, and notes seldom are.
        chosen = [c for c in chosen if 2 * len({x.text for x in c.cells}) > len(c.cells)]
    if len(chosen) != 1:
        raise Unclear(rows[0].where, "it is unclear which column has the entries. Head it “word”.")
    others = [column for column in columns if column is not chosen[0]]
    return tables.in_order(chosen[0].cells, others, notes)
