"""Finds the list in a JSON file, whichever of the usual shapes it has."""

import json
import re
from collections.abc import Collection
from typing import Any, NamedTuple

from peekbox_host.decks.parse.lines import Line, Unclear
from peekbox_host.decks.parse.rows import Row
from peekbox_host.decks.prose import listed, quoted

# Comments and Markdown's fences, which come along when JSON is pasted.
_NOT_JSON = re.compile(r"^[ \t]*(#|//|```).*", re.MULTILINE)


class _Object(tuple[tuple[str, Any], ...]):
    """An object's pairs, kept as such because a dict would lose a repeated key."""


class Listing(NamedTuple):
    """A row for each item of the list, and the `key: value` lines that stood beside it."""

    header: list[str] | None
    rows: list[Row]
    beside: list[Line]


def read_json(text: str, list_keys: Collection[str], other_keys: Collection[str]) -> Listing | None:
    """The list in `text`, or None if it is not JSON.

    Of several lists, one of `list_keys` is taken, and none of `other_keys` ever is.
    """
    text = _NOT_JSON.sub("", text)
    if not text.lstrip().startswith(("[", "{")):
        return None
    try:
        value = _decode(text)
        return None if value is None else _listing(value, list_keys, other_keys)
    except RecursionError:
        raise Unclear("", "the JSON is nested too deeply. Give a plain list.") from None


def _decode(text: str) -> Any:
    loads = json.JSONDecoder(object_pairs_hook=_Object, parse_int=str, parse_float=str).decode
    try:
        return loads(text)
    except json.JSONDecodeError as error:
        where, cause = f"line {error.lineno}", error.msg.lower()
    try:
        return [loads(line) for line in text.split("\n") if line.strip()]  # JSON Lines
    except json.JSONDecodeError:
        if text.count("[") != text.count("]") or re.match(r'[\s\[]*\{\s*"[^"]*"\s*:', text):
            raise Unclear(where, f"the JSON is broken ({cause}). Correct it there.") from None
    return None


def _listing(value: Any, list_keys: Collection[str], other_keys: Collection[str]) -> Listing:
    beside = []
    while isinstance(value, _Object):
        nested = [
            (key, inner)
            for key, inner in value
            if isinstance(inner, list | _Object) and key.lower() not in other_keys
        ]
        if not nested or all(key.isdigit() for key, _ in value):
            pairs = [(key, inner) for key, inner in value if key.lower() not in other_keys]
            beside += [_line(key, inner) for key, inner in value if key.lower() in other_keys]
            value = [_keyed(key, inner) for key, inner in pairs]
            break
        lists = [pair for pair in nested if isinstance(pair[1], list)]
        chosen = [pair for pair in nested if pair[0].lower() in list_keys] or lists or nested
        if len(chosen) > 1:
            keys = listed((quoted(key) for key, _ in chosen[:5]), "or")
            raise Unclear("", f"the list could be {keys}. Keep one list in each file.")
        beside += [_line(key, inner) for key, inner in value if inner is not chosen[0][1]]
        value = chosen[0][1]
    if value and all(isinstance(item, _Object) for item in value):
        return Listing(*_records(value), beside)
    rows = [
        Row(f"item {at}", [_text(cell) for cell in (item if isinstance(item, list) else [item])])
        for at, item in enumerate(value, 1)
    ]
    return Listing(None, rows, beside)


def _keyed(key: str, inner: Any) -> Any:
    """An item of an object that maps positions to cards, or cards to positions."""
    return _Object((("position", key), *inner)) if isinstance(inner, _Object) else [key, inner]


def _records(items: list[_Object]) -> tuple[list[str], list[Row]]:
    records = [_flat(item, f"item {at}") for at, item in enumerate(items, 1)]
    header = list(dict.fromkeys(key for record in records for key in record))
    if len(header) > 100:
        raise Unclear("", "its items have too many different keys. Give each item the same ones.")
    return header, [
        Row(f"item {at}", [record.get(key, "") for key in header])
        for at, record in enumerate(records, 1)
    ]


def _flat(item: _Object, where: str) -> dict[str, str]:
    record: dict[str, str] = {}
    for key, inner in item:
        if key in record:
            raise Unclear(where, f"{quoted(key)} is given twice. Keep one of them.")
        if isinstance(inner, _Object):
            record |= {f"{key} {name}": text for name, text in _flat(inner, where).items()}
        else:
            record[key] = _text(inner)
    return record


def _line(key: str, value: Any) -> Line:
    return Line(f"key {quoted(key)}", f"{key}: {_text(value)}")


def _text(value: Any) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(map(_text, value))
    if value is None:
        return ""
    # JSON can spell half of a surrogate pair, which nothing could print.
    return str(value).encode(errors="replace").decode().strip()
