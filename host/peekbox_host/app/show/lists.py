"""Shows how a stack or a word list was read, and makes new stacks."""

import secrets
from collections.abc import Callable
from typing import Any

from peekbox_host import decks
from peekbox_host.app.show.controls import choice_label
from peekbox_host.check import report
from peekbox_host.check.backs import with_one_way_marks
from peekbox_host.decks.model import Deck
from peekbox_host.decks.parse import read_deck_file
from peekbox_host.decks.prose import counted, listed, quoted
from peekbox_host.decks.signals import needs, signals
from peekbox_host.decks.write import deck_text
from peekbox_host.design.brief import make_brief
from peekbox_host.words import read_word_file

_DESIGN_SECONDS = 300


def read_deck(name: str, data: bytes) -> dict[str, Any]:
    file = read_deck_file(name, data)
    deck = file.deck
    backs = [deck.marks[mark] for mark in deck.backs] or [""] * len(deck.cards)
    return {
        "summary": file.summary,
        "items": _items([card.name for card in deck.cards], file.places, file.clashes),
        "backs": backs,
        "fault": decks.duplicates_fault(deck),
        "notes": [*file.notes, *report.the_cards(deck, ())[1]],
        "needs": [
            {
                "by": choice_label("by", each.name),
                "answers": counted(needs(each.symbols) or 0, "answer")
                if report.is_usable(each)
                else "",
            }
            for each in signals(deck)
        ],
    }


def read_words(name: str, data: bytes) -> dict[str, Any]:
    file = read_word_file(name, data)
    twice = [
        f"{quoted(file.entries[group[0]])} is at {listed(file.places[at] for at in group)}"
        for group in file.clashes
    ]
    return {
        "summary": file.summary,
        "items": _items(list(file.entries), file.places, file.clashes),
        "fault": f"{'; '.join(twice)}. Keep each entry once." if twice else None,
        "notes": file.notes,
    }


READERS = {"deck": read_deck, "words": read_words}


def _items(names: list[str], places: tuple[str, ...], clashes: list[list[int]]) -> list[Any]:
    twice = {at for group in clashes for at in group}
    return [
        {"name": name, "place": place, "twice": at in twice}
        for at, (name, place) in enumerate(zip(names, places, strict=True))
    ]


def marked(name: str, data: bytes) -> str:
    """The same stack as a deck file with one-way marks."""
    deck = with_one_way_marks(read_deck_file(name, data).deck)
    return deck_text(deck, ["Turn each card marked `turned` end for end."])


def designed(pack: str, pins: str, progress: Callable[[str], None]) -> str:
    """A new deck file, which lists its guarantees."""
    from peekbox_host.design.search import design  # This loads the solver.

    brief = make_brief(pack, pins=[pins] if pins.strip() else [])
    seed = secrets.randbelow(10**12)
    cards, kept = design(brief, seed, _DESIGN_SECONDS, progress)
    remarks = [f"A private deck, from seed {seed}, in which:", *(f"  {each}" for each in kept)]
    return deck_text(Deck("", cards), remarks)
