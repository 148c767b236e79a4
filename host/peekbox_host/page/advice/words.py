"""The form that advice takes, and the gestures in words from the firmware's own tables."""

from collections.abc import Sequence
from typing import NamedTuple

from peekbox.inputs.commands import DONE, TROUBLE, hint
from peekbox_host.decks.prose import listed
from peekbox_host.tricks.model import Trick

# Moods.
RIGHT = "right"  # The box has named what the spectators hold.
WRONG = "wrong"
MISHEARD = "misheard"  # Wrong, because the magician did not enter what a spectator said.


class Advice(NamedTuple):
    """`verdict` is how things stand, and `step` is one sentence on what to do about it.

    The page lights what the step means: the buttons to tap, the command to hold after those, the
    spectators' seats from 1, and any action at the table.
    """

    step: str
    verdict: str = ""
    mood: str = ""
    taps: Sequence[int] = ()
    hold: str = ""
    seats: Sequence[int] = ()
    action: str = ""
    deal: int = 0  # How many cards should be out, in a routine where the box says when to stop.
    cut: int = 0  # How many cards the box says to cut.


def hold(command: str, why: str, verdict: str = "", mood: str = "") -> Advice:
    return Advice(f"{hint(command).capitalize()} {why}.", verdict, mood, hold=command)


def tap(buttons: Sequence[int], why: str, verdict: str = "") -> Advice:
    return Advice(f"Tap {listed(map(str, buttons))} {why}.", verdict, taps=buttons)


def by_backs(trick: Trick) -> bool:
    """Whether the answers are read from the backs of the cards, with nobody asked."""
    marks = trick.deck.marks if trick.deck and trick.deck.backs else ()
    return tuple(each[0] for each in trick.words) == tuple(marks)


def how_to_enter(trick: Trick, entry: str) -> str:
    """`entry` is the name of the routine's input."""
    words = [each[0] for each in trick.words]
    if trick.glimpsed:
        return "Tap the card’s suit, its row, and its place in the row."
    if entry == "six":
        return f"Tap a button for each {words[0]}, then {hint(DONE).lower()}."
    return f"Tap {', '.join(f'{at} for {word}' for at, word in enumerate(words, 1))}."


WAY_OUT = (
    "After a statement, tap 1 for yes or 2 for no. If a card is wrong, tap that person’s number "
    f"and {hint(TROUBLE).lower()}. If the box wants a card named, tap whose it is, and then its "
    "suit, row and place."
)
