"""Reads cards written as running text: lists, numbered lines and grids."""

import re
from itertools import zip_longest
from typing import NamedTuple

from peekbox_host.decks.cards import Card
from peekbox_host.decks.model import MOST_CARDS
from peekbox_host.decks.parse.declarations import Declarations
from peekbox_host.decks.parse.doubts import not_a_card, suspects
from peekbox_host.decks.parse.entries import Entry, Found, by_labels
from peekbox_host.decks.parse.lines import MOST_PROSE_LINES, Line, Unclear, too_many, uncommented
from peekbox_host.decks.parse.spelling import RANKS, SUITS, Kind, Speller, Token
from peekbox_host.decks.prose import quoted

# `My stack: 4C 2H` or `deck = ["4C", "2H"]`
_CAPTION = re.compile(r"([^:=]{3,80})[:=](.*)")
# `1-13: 4C 2H`, whose first number is enough
_RANGE = re.compile(r"^( *\d+) ?[-–] ?\d+ ?:")


class _Row(NamedTuple):
    line: Line
    tokens: list[Token]

    def of(self, kind: Kind) -> list[Token]:
        return [token for token in self.tokens if token.kind is kind]


def read_running(lines: list[Line], declared: Declarations) -> Found:
    rows = _tokenise(lines, declared.speller)
    listing = [at for at, row in enumerate(rows) if _lists_cards(row)]
    if not listing:
        raise _no_cards(rows)
    start, end = listing[0], listing[-1] + 1
    if start and _numbers_above(rows[start - 1], rows[start]):
        start -= 1
    return Found(
        _read_either_way(rows[start:end], declared),
        titles=[row.line for row in rows[:start]],
        footers=[row.line for row in rows[end:]],
    )


def _tokenise(lines: list[Line], speller: Speller) -> list[_Row]:
    def row(where: str, text: str) -> _Row:
        return _Row(Line(where, text), speller.tokens(Line(where, text)))

    rows: list[_Row] = []
    cards = 0
    for where, text in lines:
        whole = row(where, _RANGE.sub(r"\1:", uncommented(text)))
        if len(whole.of(Kind.SUIT)) == len(whole.tokens) > 1:
            raise Unclear(
                where,
                "the suits are headings over columns of values, so the order is unclear. "
                "Write each card whole, like AC 4H 7S, from the top of the deck.",
            )
        caption = None if cards else _CAPTION.match(whole.line.text)
        if (
            caption
            and row(where, caption[1]).of(Kind.WORD)
            and _lists_cards(row(where, caption[2]))
        ):
            rows += [row(where, caption[1]), row(where, caption[2])]
        elif whole.tokens:
            rows.append(whole)
        if rows and _lists_cards(rows[-1]):
            cards += len(rows[-1].of(Kind.CARD))
        if cards > MOST_CARDS:
            raise too_many(where)
    return rows


def _lists_cards(row: _Row) -> bool:
    """Whether a line is part of the list, faults and all, rather than a title."""
    cards, words = len(row.of(Kind.CARD)), len(row.of(Kind.WORD))
    if words:
        return cards > words
    return bool(cards or (row.of(Kind.SUIT) and len(row.tokens) > 1))


def _no_cards(rows: list[_Row]) -> Unclear:
    text = "".join(token.text for row in rows for token in row.tokens)
    if re.fullmatch("[01]{8,}|[rb]{8,}", text):
        return Unclear(
            "",
            "this is a colour pattern, with no cards. "
            "`peekbox deck design --pattern FILE -o DECK` makes a deck that follows it.",
        )
    for row in sorted(rows, key=lambda row: not row.of(Kind.CARD))[:MOST_PROSE_LINES]:
        strangers = row.of(Kind.WORD) + row.of(Kind.RANK)
        if strangers and (suspects(row.tokens) or row.of(Kind.NUMBER)):
            return not_a_card(strangers[0], row.line, row.tokens)
    return Unclear("", "there are no cards in it. List them from the top, like 4C 2H 7D.")


def _read_either_way(rows: list[_Row], declared: Declarations) -> list[Entry]:
    """A suit that stands alone has its value before it, or else after it, all through a file."""
    readings, faults = [], []
    for side in (-1, 1):
        try:
            readings.append(_order([_join_suits(row, side) for row in rows], declared))
        except Unclear as fault:
            faults.append(fault)
    if not readings:
        raise faults[0]
    if readings[0] != readings[-1]:
        raise Unclear(
            rows[0].line.where,
            "the number on either side of the suit could be the card's value. "
            "Write each card whole, like 10C.",
        )
    return readings[0]


def _join_suits(row: _Row, side: int) -> _Row:
    tokens = row.tokens[::-side]
    joined: list[Token] = []
    for token in tokens:
        if token.kind is Kind.SUIT and joined and joined[-1].text in RANKS:
            card = Card(RANKS[joined.pop().text], SUITS[token.text])
            token = Token(Kind.CARD, card.name, card.name, card)
        joined.append(token)
    for token in joined[::-side]:
        if token.kind in (Kind.WORD, Kind.RANK, Kind.SUIT):
            raise not_a_card(token, row.line, row.tokens)
    return _Row(row.line, joined[::-side])


def _numbers_above(upper: _Row, lower: _Row) -> bool:
    return len(upper.of(Kind.NUMBER)) == len(upper.tokens) == len(lower.of(Kind.CARD)) > 1


def _order(rows: list[_Row], declared: Declarations) -> list[Entry]:
    grid = [_entries(row) for row in rows]
    entries = [entry for row in grid for entry in row]
    labels = [Line(row.line.where, token.text) for row in rows for token in row.of(Kind.NUMBER)]
    if labels and _each_card_is_numbered(rows):
        return by_labels(entries, labels)
    if labels and _rows_give_positions(rows):
        return entries
    if "down" in declared.order:
        return _downwards(grid)
    if "across" not in declared.order and _may_run_down(rows):
        raise Unclear(
            rows[0].line.where,
            "these cards form a grid that could be read along its rows or down its columns. "
            "Add the line `order: across` or `order: down`.",
        )
    return entries


def _entries(row: _Row) -> list[Entry]:
    cards = [token.card for token in row.tokens if token.card]
    marks = [token.text for token in row.of(Kind.MARK)]
    if marks and not _paired(row, Kind.MARK):
        raise Unclear(row.line.where, "not every card has one mark for its back. Give each one.")
    return [
        Entry(row.line.where, card, marks[at] if marks else "") for at, card in enumerate(cards)
    ]


def _paired(row: _Row, kind: Kind) -> bool:
    """Whether each card has a token of this kind before it, or each has one after it."""
    kinds = [token.kind for token in row.tokens if token.kind in (kind, Kind.CARD)]
    return kinds in ([kind, Kind.CARD] * (len(kinds) // 2), [Kind.CARD, kind] * (len(kinds) // 2))


def _each_card_is_numbered(rows: list[_Row]) -> bool:
    if all(_paired(row, Kind.NUMBER) for row in rows):
        return True
    return len(rows) % 2 == 0 and all(
        _numbers_above(upper, lower) and not lower.of(Kind.NUMBER)
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    )


def _rows_give_positions(rows: list[_Row]) -> bool:
    """True if each row starts with its first card's position, and False if with its own number."""
    first = rows[0].tokens[0]
    start = 0 if first.kind is Kind.NUMBER and int(first.text) == 0 else 1
    positions = [start]
    for row in rows[:-1]:
        positions.append(positions[-1] + len(row.of(Kind.CARD)))
    numbers = [
        int(row.tokens[0].text) if row.of(Kind.NUMBER) == row.tokens[:1] else None for row in rows
    ]
    if numbers == positions:
        return True
    if numbers == list(range(start, start + len(rows))) and all(row.of(Kind.CARD) for row in rows):
        return False
    raise _stray_number(rows)


def _stray_number(rows: list[_Row]) -> Unclear:
    numbered = [row for row in rows if row.of(Kind.NUMBER)]
    if 2 * len(numbered) > len(rows) > 1:
        culprit = next(row for row in rows if not _paired(row, Kind.NUMBER))
        return Unclear(
            culprit.line.where,
            "the numbers here do not give one position to each card. Number every card, or none.",
        )
    return Unclear(
        numbered[0].line.where,
        f"{quoted(numbered[0].of(Kind.NUMBER)[0].typed)} is a value with no suit, or a position "
        "where other cards have none. Write each card whole, and number every card or none.",
    )


def _may_run_down(rows: list[_Row]) -> bool:
    """Whether this looks like a spreadsheet's columns, which people fill downwards.

    Text that is wrapped, with single spaces or a comma to end each line, runs across.
    """
    widths = [len(row.of(Kind.CARD)) for row in rows]
    if len(rows) < 3 or widths[1] < 2 or widths != sorted(widths, reverse=True):
        return False
    texts = [row.line.text.strip(" ") for row in rows]
    in_cells = re.search(r"\t|\||;|,\S|[^,\s] {2,}\S", texts[0]) and not texts[0].endswith(",")
    tall = len(rows) > widths[0]
    last_column_is_short = widths[-2] == widths[-1] == widths[0] - 1
    return bool(in_cells) and (tall or last_column_is_short)


def _downwards(grid: list[list[Entry]]) -> list[Entry]:
    for above, row in zip(grid, grid[1:], strict=False):
        if len(row) > len(above):
            raise Unclear(above[0].where, "the grid has a gap here. Fill each column from the top.")
    return [entry for column in zip_longest(*grid) for entry in column if entry]
