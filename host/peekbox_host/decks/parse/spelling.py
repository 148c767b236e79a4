"""Turns a line of text into tokens, knowing the many ways to spell a card."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from peekbox_host.decks.cards import JOKER, SUIT_WORDS, Card
from peekbox_host.decks.parse.lines import Line, Unclear, too_many, uncommented
from peekbox_host.decks.prose import quoted

RANK_WORDS = {
    word: rank
    for rank, word in enumerate(
        ["ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
        + ["jack", "queen", "king"],
        1,
    )
} | {"deuce": 2, "knave": 11}
_RANK_SIGNS = {str(rank): rank for rank in range(1, 14)} | {f"0{n}": n for n in range(1, 10)}
_RANK_SIGNS |= {"a": 1, "t": 10, "j": 11, "q": 12, "k": 13}
RANKS = RANK_WORDS | _RANK_SIGNS

SUIT_NAMES = {name: suit for suit, word in SUIT_WORDS.items() for name in (word, word[:-1])}
SUIT_NAMES |= {"♣": "C", "♥": "H", "♠": "S", "♦": "D"}
SUITS = SUIT_NAMES | {suit.lower(): suit for suit in SUIT_WORDS}

_MOST_TOKENS = 1000


def _any(spellings: Iterable[str]) -> str:
    return "(?:" + "|".join(sorted(spellings, key=len, reverse=True)) + ")"


_RANK, _SUIT = _any(RANKS), _any(SUITS)
_JOKER = "(?:joker|jkr|jk|🃏)"
_INK = r"(?:[^\W_]|[♣♥♠♦🃏])"
_GAP = r"[ _-]{0,9}"
_SEPARATORS = r"""\s,;|:.\-_/\\()\[\]{}"'`=>→•*–—·~^#‘’“”„«»"""
# A rank in words takes no lone letter as its suit, or "Kings" would be a spade.
_RANK_FIRST = re.compile(
    rf"(?:(?P<rank>{_RANK})(?:of|(?<![a-z]{{3}})|(?={_any(SUIT_NAMES)}))(?P<suit>{_SUIT})"
    rf"|{_JOKER})(?={_RANK}|{_JOKER}|$)"
)
_SUIT_FIRST = re.compile(rf"(?:(?P<suit>{_SUIT})(?P<rank>{_RANK})|{_JOKER})(?={_SUIT}|{_JOKER}|$)")
_PIECE = re.compile(
    rf"(?:the )?(?P<rank>{_RANK})(?:{_GAP}of{_GAP}| ?\((?={_SUIT}\)))(?P<suit>{_SUIT})(?!{_INK})"
    rf"|(?:(?P<colour>red|black){_GAP})?{_JOKER}[12]?(?!{_INK})"
    r"(?: ?\((?P<traits>[a-z♣♥♠♦, ]{1,40})\))?"
    rf"|(?P<number>\d{{1,12}})(?:\.0+|st|nd|rd|th)?(?!{_INK})"
    rf"|(?P<word>\.\.\.|[^{_SEPARATORS}]+)"
)


class Kind(Enum):
    CARD = auto()
    RANK = auto()
    SUIT = auto()
    NUMBER = auto()
    MARK = auto()
    WORD = auto()


class Token(NamedTuple):
    """`text` is in lower case, and `typed` as the file has it."""

    kind: Kind
    text: str
    typed: str
    card: Card | None = None


def with_traits(joker: Card, traits: str, where: str) -> Card:
    """A joker that answers as `traits` says, as in "hearts, high, odd"."""
    for trait in traits.lower().replace(",", " ").split():
        if trait in ("red", "black"):
            if joker.red != (trait == "red"):
                joker = joker._replace(suit="H" if trait == "red" else "S")
        elif trait in SUITS:
            joker = joker._replace(suit=SUITS[trait])
        elif trait in ("high", "low"):
            joker = joker._replace(joker_high=trait == "high")
        elif trait in ("odd", "even"):
            joker = joker._replace(joker_odd=trait == "odd")
        else:
            raise Unclear(
                where,
                f"a joker cannot count as {quoted(trait)}. "
                "Choose from red, black, a suit, high, low, odd and even.",
            )
    return joker


class Speller(NamedTuple):
    """Reads cards under one file's declarations."""

    joker: Card = JOKER
    marks: tuple[str, ...] = ()

    def tokens(self, line: Line) -> list[Token]:
        typed = uncommented(line.text)
        lower = typed.lower()
        if len(lower) != len(typed):
            typed = lower
        found = []
        for piece in _PIECE.finditer(lower):
            for token in self._read(piece, typed[piece.start() : piece.end()], line.where):
                found.append(token)
                if len(found) > _MOST_TOKENS:
                    raise too_many(line.where)
        return found

    def _read(self, piece: re.Match[str], typed: str, where: str) -> Iterator[Token]:
        if piece["rank"]:
            yield Token(Kind.CARD, piece[0], typed, self._card(piece))
        elif piece["number"]:
            yield Token(Kind.NUMBER, piece["number"], typed)
        elif piece["word"]:
            yield from self._word(piece["word"], typed)
        else:
            colour = piece["colour"] or ""
            if colour in self.marks:
                yield Token(Kind.MARK, colour, colour)
                colour = ""
            joker = with_traits(self.joker, f"{colour} {piece['traits'] or ''}", where)
            yield Token(Kind.CARD, piece[0], typed, joker)

    def _word(self, word: str, typed: str) -> list[Token]:
        if cards := self._run(word, typed):
            return cards
        initials = [mark[0] for mark in self.marks]
        if word[0] in (initials or "rb") and len(cards := self._run(word[1:], typed[1:])) == 1:
            return [Token(Kind.MARK, word[0], typed[0]), *cards]
        if word in self.marks or word in initials:
            return [Token(Kind.MARK, word, typed)]
        kind = Kind.SUIT if word in SUITS else Kind.RANK if word in RANKS else Kind.WORD
        return [Token(kind, word, typed)]

    def _run(self, word: str, typed: str) -> list[Token]:
        """The cards that make up the whole of a word, with nothing between them; or none."""
        if all(glyphs := [self._glyph(character) for character in word[: _MOST_TOKENS + 1]]):
            return [Token(Kind.CARD, c, c, card) for c, card in zip(word, glyphs, strict=False)]
        for pattern in (_RANK_FIRST, _SUIT_FIRST):
            cards: list[Token] = []
            at = 0
            while match := pattern.match(word, at):
                cards.append(Token(Kind.CARD, match[0], typed[at : match.end()], self._card(match)))
                at = match.end()
                if at == len(word) or len(cards) > _MOST_TOKENS:
                    return cards
        return []

    def _card(self, match: re.Match[str]) -> Card:
        return Card(RANKS[match["rank"]], SUITS[match["suit"]]) if match["rank"] else self.joker

    def _glyph(self, character: str) -> Card | None:
        """Unicode's picture of a card. Its rows have a knight between the jack and the queen."""
        row, column = divmod(ord(character) - 0x1F0A0, 16)
        if not 0 <= row < 4 or column in (0, 12):
            return None
        if column == 15:
            return with_traits(self.joker, "red" if row == 1 else "", "")
        return Card(column - (column > 12), "SHDC"[row])
