"""Reads a table with one card in each row, telling its columns by heading and content."""

from peekbox_host.decks.cards import Card
from peekbox_host.decks.model import MOST_CARDS
from peekbox_host.decks.parse.doubts import not_a_card, suspects
from peekbox_host.decks.parse.entries import Entry, Found, are_codes, by_labels, by_position
from peekbox_host.decks.parse.headings import digits, position_column, words_of
from peekbox_host.decks.parse.lines import Line, Unclear, too_many
from peekbox_host.decks.parse.rows import DELIMITERS, Row, split_rows
from peekbox_host.decks.parse.spelling import RANKS, SUITS, Kind, Speller, Token, with_traits
from peekbox_host.decks.prose import quoted

_MOST_COLUMNS = 40
_CARD_HEADINGS = ({"card"}, {"cards"}, {"card", "name"}, {"name"}, {"code"})
_RANK_WORDS = {"rank", "value", "face", "pip"}
_BACK_WORDS = {"back", "backs", "mark", "marks"}


def read_delimited(lines: list[Line], speller: Speller) -> Found | None:
    """The cards of a CSV or the like, or None if the lines are not one card to a row."""
    for delimiter in DELIMITERS:
        if sum(delimiter in line.text for line in lines) < 2:
            continue
        rows = split_rows(lines, delimiter)
        if max(len([cell for cell in row.cells if cell]) for row in rows) > _MOST_COLUMNS:
            continue
        body = [at for at, row in enumerate(rows) if _holds_card(row, speller)]
        if len(body) < 2 or all(sum(map(bool, row.cells)) < 2 for row in rows):
            continue
        start, end = body[0], body[-1] + 1
        while start and _numbered_alike(rows[start - 1], rows[start]):
            start -= 1
        titles, footers = rows[:start], rows[end:]
        header = titles.pop() if titles and _is_header(titles[-1], rows[start]) else None
        records = [r for r in rows[start:end] if not header or r.cells != header.cells]
        if entries := read_table(header.cells if header else None, records, speller):
            return Found(
                entries,
                [row.line() for row in titles],
                [row.line() for row in footers],
                header.line() if header else None,
            )
    return None


def read_table(header: list[str] | None, rows: list[Row], speller: Speller) -> list[Entry] | None:
    """The entries in order, or None if no one column, or pair of columns, holds the cards."""
    return _Table(header, rows, speller).entries()


def _numbered_alike(row: Row, below: Row) -> bool:
    """Whether a row with no card is a record all the same, whose card is misspelt."""
    return any(digits(a) and digits(b) for a, b in zip(row.cells, below.cells, strict=False))


def _is_header(row: Row, first: Row) -> bool:
    if any(map(digits, row.cells)):
        return False
    named = sum(map(bool, row.cells))
    return len(row.cells) > 1 and 2 * named > min(2, sum(map(bool, first.cells)))


def _holds_card(row: Row, speller: Speller) -> bool:
    return any(
        cell.lower() in SUITS or _entry(Line(row.where, cell), speller)
        for cell in row.cells
        if cell
    )


def _entry(cell: Line, speller: Speller) -> Entry | None:
    """The card in a cell that holds just one."""
    tokens = speller.tokens(cell)
    marks = [token.text for token in tokens if token.kind is Kind.MARK]
    rest = [token for token in tokens if token.kind is not Kind.MARK]
    card = rest[0].card if len(rest) == 1 else None
    if len(rest) == 2:
        for rank, suit in (rest, rest[::-1]):
            if rank.text in RANKS and suit.kind is Kind.SUIT:
                card = Card(RANKS[rank.text], SUITS[suit.text])
    return Entry(cell.where, card, "".join(marks)) if card and len(marks) < 2 else None


class _Table:
    def __init__(self, header: list[str] | None, rows: list[Row], speller: Speller) -> None:
        self._speller = speller
        self._header = Row("", header) if header else None
        filled = {at for row in rows for at, cell in enumerate(row.cells) if cell}
        # Columns leave this as they are understood; what stays is the owner's notes.
        self._columns = {at: [row.cell(at) for row in rows] for at in sorted(filled)}

    def entries(self) -> list[Entry] | None:
        entries = self._whole_cards() or self._ranks_and_suits()
        if not entries:
            return None
        if len(entries) > MOST_CARDS:
            raise too_many()
        entries = self._with_marks(entries)
        if not self._rest_are_notes(entries):
            return None
        columns = [(self._heading(at), cells) for at, cells in self._columns.items()]
        if positions := position_column(columns):
            return by_position(entries, positions)
        for heading, cells in columns:
            numbers = [Line(cell.where, digits(cell.text) or "?") for cell in cells]
            if are_codes([number.text for number in numbers]):
                return by_labels(entries, numbers)
            if (
                heading is None
                and any(digits(cell.text) for cell in cells[:1])
                and len(columns) < 2
            ):
                return None  # A lone column of numbers is no note, so let its fault be named.
        return entries

    def _heading(self, column: int) -> str | None:
        return self._header.cell(column).text if self._header else None

    def _words(self, column: int) -> set[str]:
        return words_of(self._heading(column) or "")

    def _mostly(self, spellings: dict[str, int] | dict[str, str]) -> list[int]:
        return [
            at
            for at, cells in self._columns.items()
            if 2 * sum(self._plain(cell) in spellings for cell in cells) > len(cells)
        ]

    def _plain(self, cell: Line) -> str:
        return " ".join(token.text for token in self._speller.tokens(cell))

    def _whole_cards(self) -> list[Entry] | None:
        found = {}
        for at, cells in self._columns.items():
            column = [_entry(cell, self._speller) for cell in cells]
            if 2 * sum(map(bool, column)) > len(cells):
                found[at] = column
        if any(column != next(iter(found.values())) for column in found.values()):
            found = {at: found[at] for at in found if self._words(at) in _CARD_HEADINGS}
            if len(found) > 1:
                return None
        if not found:
            return None
        columns = [self._columns.pop(at) for at in found]
        return [self._card(cell) for cell in columns[0]]

    def _ranks_and_suits(self) -> list[Entry] | None:
        suits = self._mostly(SUITS)
        ranks = self._mostly(RANKS)
        if len(ranks) > 1:
            ranks = [at for at in ranks if self._words(at) & _RANK_WORDS] or [
                at for at in ranks if not all(digits(cell.text) for cell in self._columns[at])
            ]
        if len(suits) > 1:
            suits = [at for at in suits if "suit" in self._words(at)]
        if len(suits) != 1 or len(ranks) != 1:
            return None
        pairs = zip(self._columns.pop(ranks[0]), self._columns.pop(suits[0]), strict=True)
        return [self._pair(rank, suit) for rank, suit in pairs]

    def _pair(self, rank: Line, suit: Line) -> Entry:
        for one, other in ((rank, suit), (suit, rank)):
            joker = _entry(one, self._speller)
            if joker and joker.card.rank == 0:
                traits = self._plain(other)
                if traits in ("joker", "none", "n a", "0"):
                    return joker
                return joker._replace(card=with_traits(joker.card, traits, one.where))
        return self._card(Line(rank.where, f"{digits(rank.text) or rank.text} {suit.text}"))

    def _card(self, cell: Line) -> Entry:
        if entry := _entry(cell, self._speller):
            return entry
        tokens = self._speller.tokens(cell)
        if not tokens:
            raise Unclear(cell.where, "there is no card in this row. Add it, or delete the row.")
        whole = Token(Kind.WORD, "", cell.text.strip())
        raise not_a_card(next((t for t in tokens if t.kind is Kind.WORD), whole), cell, tokens)

    def _with_marks(self, entries: list[Entry]) -> list[Entry]:
        marks = self._speller.marks
        spellings = {*marks, *(mark[0] for mark in marks)}
        named = [at for at in self._columns if self._words(at) & _BACK_WORDS]
        fitting = [
            at
            for at, cells in self._columns.items()
            if all(cell.text.lower() in spellings for cell in cells)
        ]
        if not (columns := named or fitting):
            return entries
        if len(columns) > 1:
            raise Unclear(entries[0].where, "two columns could give the backs. Keep one of them.")
        pairs = zip(entries, self._columns.pop(columns[0]), strict=True)
        return [entry._replace(mark=cell.text.lower()) for entry, cell in pairs]

    def _rest_are_notes(self, entries: list[Entry]) -> bool:
        """Whether the other cells can be passed over. Under a header they may mention a card."""
        held = {entry.card for entry in entries}
        for at, cells in self._columns.items():
            for cell in cells:
                doubtful = suspects(self._speller.tokens(cell))
                if doubtful and not self._heading(at):
                    return False
                swallowed = "\n" in cell.text  # An unclosed quotation mark takes in later rows.
                for token in doubtful if swallowed or _entry(cell, self._speller) else []:
                    word = swallowed and token.typed.islower() and token.typed.isalpha()
                    if token.card and token.card not in held and not word:
                        raise Unclear(
                            cell.where,
                            f"{quoted(token.typed)} is outside the column of cards. Keep one "
                            "card in each row, and close any quotation mark.",
                        )
        return True
