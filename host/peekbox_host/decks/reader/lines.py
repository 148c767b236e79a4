"""A file as lines, the notes of what was left out of it, and the error that points into it."""

import re
from collections.abc import Callable, Iterable, Sequence
from html import unescape
from typing import Generic, NamedTuple, TypeVar

from peekbox_host.decks.prose import listed, quoted
from peekbox_host.errors import PeekboxError

TOO_MUCH = "there is too much in it. Shorten the list, and keep nothing else in the file."
SET_APART = ("heading", "emphasis")
AS_TYPED = "To keep every line as it stands, add the line “as typed: yes”."
# `#1 4C` is a numbered card, `#,1,2` a row of positions and `#N/A` a spreadsheet's error.
HASH = r"#(?![,;|\t]?\d|N/A|NAME\?|(?:REF|VALUE|NUM|DIV/0)!)"
_COMMENT = re.compile(rf"""\s*(?:{HASH}(?!"?[,;|\t]| +\|)|["']#\s|["']?//|```|"?sep=."?$)""")
_RULE = re.compile(r"(?![-*] [-*]{2})(?:[ \t,;|:+]*+[-=_*~—─-╿]){3,}+[ \t,;|:+]*|[ :-]*\|[ |:-]*")
_LOOSE = re.compile(r"&(?!#?\w{2,8};)")  # As in `R&D`, where it starts no web code.
_PLAIN = str.maketrans("\r\n\xa0│", "   |", "\ufeff\u200b\x1a")
_V = TypeVar("_V")
_K = TypeVar("_K")


class Offer(NamedTuple):
    """What the owner can settle: each row and whether it is an entry, and the possible columns."""

    rows: list[tuple[str, bool]]
    choices: list[str]


class Unclear(PeekboxError):
    """Why a file cannot be read with certainty. `where` is as in "line 3", or empty."""

    def __init__(self, where: str, cause: str, choices: Iterable[str] = ()) -> None:
        super().__init__(cause)
        self.where, self.offer = where, Offer([], list(choices))

    def about(self, path: str) -> "Unclear":
        message = f"{path}, {self.where}: {self}" if self.where else f"{path}: {self}"
        if names := list(map(quoted, self.offer.choices[:20])):
            message += f" Pick the list with --column: {listed(names, 'or')}."
        told = Unclear("", message)
        told.offer = self.offer
        return told


class Look(NamedTuple):
    """How a line is set. A colour or fill is empty if it is the ordinary one."""

    bold: bool = False
    italic: bool = False
    underlined: bool = False
    centred: bool = False
    size: float = 13
    colour: str = ""
    fill: str = ""
    indent: int = 0
    dressed: bool = False  # It has a border, or is shown in capitals.


class Line(NamedTuple):
    """A line, a cell, or a table's row, whose `text` is its `cells` between tabs.

    `below` is "rule" or "gap" for what is under it. `style` is "heading", "item" of a list, or
    "emphasis". In JSON it is a "record", the "header" of their keys, or a "remark" beside them.
    """

    where: str
    text: str
    below: str = ""
    style: str = ""
    cells: tuple[str, ...] = ()
    look: Look = Look()

    @property
    def width(self) -> int:
        return sum(map(bool, self.cells))

    def saying(self, text: str, cells: tuple[str, ...] = ()) -> "Line":
        return Line(self.where, text, self.below, self.style, cells, self.look)

    def holding(self, cells: Iterable[str]) -> "Line":
        cells = tuple(cell.strip() for cell in cells)
        return self.saying("\t".join(cells).rstrip("\t"), cells)

    def changed(self, change: Callable[[str], str]) -> "Line":
        cells = self.cells
        return self.holding(map(change, cells)) if cells else self.saying(change(self.text))


class Request(NamedTuple):
    path: str
    as_typed: bool
    column: str


class Contents(NamedTuple, Generic[_V]):
    """What was read. `unique` has each card or entry, or None for one that may be repeated.

    `heading` is that of the column which was taken.
    """

    value: _V
    summary: str
    places: list[str]
    unique: Sequence[object]
    notes: list[str]
    heading: str = ""
    offer: Offer = Offer([], [])

    @property
    def clashes(self) -> list[list[int]]:
        """The indexes of each one that is there more than once."""
        items = dict.fromkeys(x for x in self.unique if x and self.unique.count(x) > 1)
        return [[at for at, each in enumerate(self.unique) if each == x] for x in items]


def text_lines(text: str) -> list[Line]:
    if len(text) > 200_000 or len(lines := text.splitlines()) > 20_000:
        raise Unclear("", TOO_MUCH)
    return [Line(f"line {at}", line) for at, line in enumerate(lines, 1)]


def whole_letters(text: str) -> str:
    """JSON and RTF spell an emoji as two halves, which nothing could print."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def cleaned(lines: list[Line], notes: list[str]) -> tuple[list[Line], list[Line]]:
    """The lines that say something, and the comments."""
    coded = any("&" in _LOOSE.sub("", line.text) for line in lines)
    notes += ["Turned web codes, such as &amp;, into their signs."] * coded
    said: list[Line] = []
    comments: list[Line] = []
    for line in lines:
        line = line.changed(lambda text: unescape(_LOOSE.sub("&amp;", text)).translate(_PLAIN))
        blank = not line.text.strip(' \t,;|"[]')
        if line.style != "record" and (blank or _RULE.fullmatch(line.text)):
            if said and not said[-1].below:
                said[-1] = said[-1]._replace(below="gap" if blank else "rule")
        else:
            own = line.style in ("record", "header") or line.cells and re.match(r"#\w", line.text)
            (comments if _COMMENT.match(line.text) and not own else said).append(line)
    if len(said) > 1000 or sum(len(line.text) for line in said) > 100_000:
        raise Unclear("", TOO_MUCH)
    return said, comments


def most(answers: Iterable[object]) -> bool:
    """Whether more than half are true."""
    return sum(1 if answer else -1 for answer in answers) > 0


def left_out(what: str, things: Iterable[Line | str]) -> list[str]:
    """A note that quotes the first few of these, if there are any."""
    texts = [thing if isinstance(thing, str) else thing.text for thing in things]
    texts = [" ".join(text[:200].split()) for text in texts if text.strip()]
    more = f" and {len(texts) - 3} more" if texts[3:] else ""
    return [f"Left out {what}: {', '.join(map(quoted, texts[:3]))}{more}."] if texts else []


def attempts(
    read: Callable[[_K], _V], ways: Iterable[_K]
) -> tuple[dict[_K, _V], dict[_K, Unclear]]:
    """What each way of reading gave, and the faults of those that failed."""
    readings, faults = {}, {}
    for way in ways:
        try:
            readings[way] = read(way)
        except Unclear as fault:
            faults[way] = fault
    return readings, faults
