"""A deck in its prepared order."""

from typing import NamedTuple

from peekbox_host.decks.cards import Card

FEWEST_CARDS = 2
MOST_CARDS = 128


class Deck(NamedTuple):
    """`cards` run from the top of the face-down deck."""

    name: str
    cards: tuple[Card, ...]
    # Each card's back as an index into `marks`, two lower-case names with different initials.
    backs: tuple[int, ...] = ()
    marks: tuple[str, ...] = ()
    # What the owner has declared to be deliberate.
    short: bool = False
    duplicates: bool = False
    # The file that it came from; empty for a built-in.
    path: str = ""
