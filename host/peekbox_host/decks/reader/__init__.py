"""Reads a user's deck or word list. The way in is `read(DECK, path)` or `read(WORDS, path)`.

`formats` turns a file into rows, each with its look. `headings` says which rows are no entries,
and whatever is left out or changed gets a note. What stays unclear is refused, with the place, the
cause and the way out, and with an `Offer` of what the owner can settle.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

from peekbox_host import files
from peekbox_host.decks.prose import listed, quoted
from peekbox_host.decks.reader import deck, formats, words
from peekbox_host.decks.reader.deck import plain_lines
from peekbox_host.decks.reader.deck.spelling import cards_in
from peekbox_host.decks.reader.lines import (
    Contents,
    Line,
    Offer,
    Request,
    Unclear,
    attempts,
    left_out,
)
from peekbox_host.decks.reader.vocabulary import HEADINGS, is_called, is_heading, words_of

__all__ = ["DECK", "WORDS", "Offer", "Unclear", "cards_in", "plain_lines", "read"]

_Value = TypeVar("_Value")
_AS_TYPED = re.compile(r'[\s"]*as[ _-]typed ?[:=] *(?:(yes|true)|no|false)[\s",;]*', re.IGNORECASE)
_Kind = tuple[str, Callable[[list[Line], Request, list[str]], Contents[_Value]]]

DECK = "deck file", deck.read_cards
WORDS = "word list", words.read_entries


def read(
    kind: _Kind[_Value],
    path: str,
    data: bytes | None = None,
    as_typed: bool = False,
    column: str | None = None,
) -> Contents[_Value]:
    """What a file holds, duplicates and all. With `data`, the path is only the file's name.

    `column` names a column, a sheet, or both, as in "Films/Title".
    """
    request = Request(path, as_typed, (column or "").strip())
    found = _parsed(kind, files.read_bytes(path, kind[0], data), request)
    if isinstance(found, Unclear):
        raise found.about(path)
    return found


@lru_cache(16)
def _parsed(kind: _Kind[Any], data: bytes, request: Request) -> Contents[Any] | Unclear:
    """One command asks for the same file several times."""
    notes: list[str] = []
    try:
        sheets = formats.sheets_of(request.path, kind[0], data, notes)
        return _from_sheets(kind, sheets, request, notes)
    except Unclear as fault:
        return fault


def _from_sheets(
    kind: _Kind[_Value], sheets: dict[str, list[Line]], request: Request, notes: list[str]
) -> Contents[_Value]:
    """Reads every sheet, and gives the reading or the fault of the one that was meant."""
    _, read_lines = kind
    sheet, _, column = request.column.partition("/")
    named = [name for name in sheets if name and name.lower() == sheet.lower()]
    column = column if named else request.column

    def read_sheet(name: str) -> Contents[_Value]:
        lines, says_as_typed = _without_as_typed(sheets[name])
        as_typed = (request.as_typed or says_as_typed) and not column
        said = left_out("the other sheets", (other for other in sheets if other != name))
        said += ["Took each line as typed."] if as_typed else []
        return read_lines(lines, Request(request.path, as_typed, column), notes + said)

    readings, faults = attempts(read_sheet, named or sheets)
    # A long sheet with a slip in it may be the real list, and one that reads an old copy.
    half = max((len(found.places) for found in readings.values()), default=0) / 2
    slipped = [name for name, fault in faults.items() if fault.where]
    slips = [name for name in slipped if sum(row.width for row in sheets[name]) > half]
    rivals = [name for name in sheets if name in readings or name in slips]
    if kind is WORDS:
        headed = [n for n, x in readings.items() if is_heading(x.heading) and len(x.places) >= half]
        rivals = _likeliest(rivals, headed + slips if headed else [])
    if len(rivals) > 1:
        names = listed(map(quoted, rivals[:5]), "or")
        raise Unclear("", f"the deck could be on sheet {names}. Keep one in each file.")
    name = (rivals or list(faults))[0]
    if kind is WORDS and len(sheets) > 1:
        choices = (readings.get(name) or faults[name]).offer.choices
        choices[:] = [f"{name}/{each}" for each in choices]
        choices += sheets if name in readings else []
    if name in faults:
        raise faults[name]
    return readings[name]


def _without_as_typed(lines: list[Line]) -> tuple[list[Line], bool]:
    """The lines, less any such as `as typed: yes`, and whether one of those said yes."""
    said = {line: _AS_TYPED.fullmatch(line.text) for line in lines}
    return [line for line in lines if not said[line]], any(x and x[1] for x in said.values())


def _likeliest(sheets: list[str], headed: list[str]) -> list[str]:
    """The one that is called a list, or else is headed as one. A sheet of notes comes last."""
    sheets = [name for name in sheets if not words_of(name) & HEADINGS["notes"]] or sheets
    called = [name for name in sheets if is_called(name, "word", "list")]
    sheets = called or [name for name in sheets if name in headed] or sheets
    if sheets[1:]:
        raise Unclear("", "it is unclear which sheet has the entries.", sheets)
    return sheets
