"""The four decks whose cards spell their own colours, generated from their rules."""

from collections.abc import Callable
from typing import NamedTuple

from peekbox_host.decks.cards import JOKER, Card

CODE_BITS = 6


class Naming(NamedTuple):
    """How six bits name a card."""

    suit_first: bool
    suits: str
    ace: int
    red_bit: str

    @property
    def black_bit(self) -> str:
        return "10"[int(self.red_bit)]

    def split(self, code: str) -> tuple[str, str]:
        """The value's bits and the suit's."""
        return (code[2:], code[:2]) if self.suit_first else (code[:4], code[4:])

    def spell(self, code: str) -> tuple[int, str]:
        """The rank, which may be one that no card has, and the suit."""
        value, suit = self.split(code)
        return int(value, 2) + 1 - self.ace, self.suits[int(suit, 2)]


class Rule(NamedTuple):
    """Card i is named by the six of `bits` that start at i; `bits` runs five past the deck."""

    bits: str
    naming: Naming
    stand_in: Callable[[str], Card]

    def is_exception(self, code: str) -> bool:
        return not 1 <= self.naming.spell(code)[0] <= 13

    def card(self, code: str) -> Card:
        return self.stand_in(code) if self.is_exception(code) else Card(*self.naming.spell(code))

    def codes(self) -> list[str]:
        return [self.bits[i : i + CODE_BITS] for i in range(len(self.bits) - CODE_BITS + 1)]

    def cards(self) -> tuple[Card, ...]:
        return tuple(self.card(code) for code in self.codes())


def next_bit(code: str) -> str:
    """The bit that follows six others: 1 if the first two differ."""
    return "0" if code[0] == code[1] else "1"


def _grow(bits: str, cards: int) -> str:
    while len(bits) < cards + CODE_BITS - 1:
        bits += next_bit(bits[-CODE_BITS:])
    return bits


def _wrapped(cycle: str) -> str:
    return cycle + cycle[: CODE_BITS - 1]


_PERFECT_NAMING = Naming(suit_first=False, suits="DCHS", ace=0, red_bit="0")
_ROB_NAMING = Naming(suit_first=True, suits="CSDH", ace=1, red_bit="1")

_PERFECT_STAND_INS = {
    "110101": "010101",
    "110110": "110000",
    "110111": "010111",
    "111101": "011111",
    "111001": "101111",
    "111011": "101011",
    "111010": "000000",
    "110100": "100000",
}
_MENTAL_STAND_INS = {
    "001110": Card(1, "C"),
    "101110": Card(8, "H"),
    "101111": Card(12, "H"),
    "011110": Card(3, "C"),
    "010000": Card(7, "C"),
}


def _perfect_stand_in(code: str) -> Card:
    return Card(*_PERFECT_NAMING.spell(_PERFECT_STAND_INS[code]))


def _full64_stand_in(code: str) -> Card:
    rank, suit = _PERFECT_NAMING.spell(code)
    return Card(rank - 13, suit)


def _rob_stand_in(code: str) -> Card:
    rank, suit = _ROB_NAMING.spell(code)
    if suit == "C":
        return Card(rank - 13, suit)
    return JOKER if suit == "S" else Card({14: 8, 15: 12}[rank], "H")


RULES = {
    "perfect": Rule(_grow("000001", 52), _PERFECT_NAMING, _perfect_stand_in),
    "rob": Rule(_grow("000100", 54), _ROB_NAMING, _rob_stand_in),
    "full64": Rule(_wrapped("0" + _grow("000001", 58)), _PERFECT_NAMING, _full64_stand_in),
    "mental": Rule(
        _wrapped("0000100011000101001110010010110111011001101010111101"),
        _ROB_NAMING,
        _MENTAL_STAND_INS.__getitem__,
    ),
}
