"""The cards found in a file, and how their numbers put them in order."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from peekbox_host.decks.cards import Card
from peekbox_host.decks.parse.lines import Line, Unclear

_Item = TypeVar("_Item")


class Entry(NamedTuple):
    where: str
    card: Card
    mark: str = ""


class Found(NamedTuple):
    """The entries in order, with the text above and below them."""

    entries: list[Entry]
    titles: list[Line]
    footers: list[Line]
    header: Line | None = None


def by_position(items: Sequence[_Item], positions: Sequence[Line]) -> list[_Item]:
    """Sort by positions, as digits, that count from 1 or 0 with no gap and no repeat."""
    rows: dict[int, int] = {}
    for row, position in enumerate(positions):
        first = rows.setdefault(int(position.text), row)
        if first != row:
            raise Unclear(
                position.where,
                f"position {int(position.text)} was already given on {positions[first].where}. "
                "Give each position once.",
            )
    for expected, number in enumerate(sorted(rows), min(1, *rows)):
        if number != expected:
            raise Unclear(
                positions[rows[number]].where,
                f"there is a position {number} but no position {expected}. "
                "Add what is missing, or renumber.",
            )
    return [items[rows[number]] for number in sorted(rows)]


def are_codes(labels: Sequence[str]) -> bool:
    """Whether the labels are bits, as in `000001: Ace of Clubs`, rather than positions."""
    return all(set(label) <= set("01") for label in labels) and max(map(len, labels)) >= 3


def by_labels(entries: list[Entry], labels: Sequence[Line]) -> list[Entry]:
    """Order by the number beside each card: its position, or the bits that name it."""
    if not are_codes([label.text for label in labels]):
        return by_position(entries, labels)
    width = max(len(label.text) for label in labels)
    codes = [label.text.zfill(width) for label in labels]
    # In stack order each code is the one before moved along by a bit, bar a few stand-ins.
    breaks = [at for at in range(1, len(codes)) if codes[at - 1][1:] != codes[at][:-1]]
    if 2 * len(breaks) >= len(codes):
        raise Unclear(
            labels[breaks[0]].where,
            "the bits do not follow on from line to line, so this may be a crib and not the "
            "deck's order. List the cards from the top, without bits.",
        )
    return entries
