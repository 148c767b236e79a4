"""Writes a deck file that `reader` reads back the same."""

from collections.abc import Iterable

from peekbox_host.decks.cards import JOKER, SUIT_WORDS, Card, missing, repeated
from peekbox_host.decks.model import Deck


def deck_text(deck: Deck, remarks: Iterable[str]) -> str:
    """The file's text. It has no title, so the deck goes by whatever the file is called."""
    lines = [f"# {remark}" for remark in remarks]
    lines.append("order: top first")
    if missing(deck.cards):
        lines.append("short: yes")
    if repeated(deck.cards):
        lines.append("duplicates: yes")
    if deck.backs:
        lines.append(f"backs: {' '.join(deck.marks)}")
    lines.append("")
    for at, card in enumerate(deck.cards):
        lines.append(_spelt(card) + (f" {deck.marks[deck.backs[at]]}" if deck.backs else ""))
    return "\n".join(lines) + "\n"


def _spelt(card: Card) -> str:
    if card.rank or card == JOKER:
        return card.name
    traits = [SUIT_WORDS[card.suit]] + ["high"] * card.high + ["odd"] * card.odd
    return f"Joker ({' '.join(traits)})"
