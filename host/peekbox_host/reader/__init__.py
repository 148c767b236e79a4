"""Reads a user's deck or word list. The way in is `read(DECK, path)` or `read(WORDS, path)`.

Three rules hold throughout. An entry is what was typed, less only the structure that the whole
file agrees on. Whatever is left out or changed gets a note. A shape that is rare or ambiguous is
refused, with the place, the cause and the way out.
"""

import re
from collections.abc import Callable
from typing import TypeVar

from peekbox_host import files
from peekbox_host.decks.prose import listed, quoted
from peekbox_host.reader import deck, documents, words
from peekbox_host.reader.lines import Contents, Line, Unclear, attempts, left_out

_Value = TypeVar("_Value")
_AS_TYPED = re.compile(r'[\s"]*as[ _-]typed ?[:=] *(?:(yes|true)|no|false)[\s",;]*', re.IGNORECASE)
_Kind = tuple[str, Callable[[str, list[Line], bool, list[str]], Contents[_Value]]]

DECK = "deck file", deck.read_cards
WORDS = "word list", words.read_entries


def read(
    kind: _Kind[_Value], path: str, data: bytes | None = None, as_typed: bool = False
) -> Contents[_Value]:
    """What a file holds, duplicates and all. With `data`, the path is only the file's name."""

    def read_sheet(name: str) -> Contents[_Value]:
        lines = [line for line in sheets[name] if not _AS_TYPED.fullmatch(line.text)]
        typed = as_typed or any((x := _AS_TYPED.fullmatch(y.text)) and x[1] for y in sheets[name])
        said = left_out("the other sheets", (other for other in sheets if other != name))
        return kind[1](path, lines, typed, notes + said + ["Took each line as typed."] * typed)

    notes: list[str] = []
    try:
        sheets = documents.sheets_of(path, kind[0], files.read_bytes(path, kind[0], data), notes)
        readings, faults = attempts(read_sheet, sheets)
        if not readings:
            raise max(faults, key=lambda fault: fault.where)
        name, found = readings.popitem()
        # A long sheet with a slip in it may be the real list, and this one an old copy.
        sizes = [sum(row.width for row in rows) for x, rows in sheets.items() if x != name]
        if readings or any(f.where for f in faults) and 2 * max(sizes) > len(found.places):
            names = listed(map(quoted, list(sheets)[:5]), "or")
            raise Unclear("", f"the list could be on sheet {names}. Keep one in each file.")
        return found
    except Unclear as fault:
        raise fault.about(path) from None
