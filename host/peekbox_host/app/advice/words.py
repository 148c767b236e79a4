"""The gestures in words, from the firmware's own tables."""

from collections.abc import Iterable

from peekbox.inputs import commands
from peekbox_host.decks.cards import Card
from peekbox_host.tricks import glimpse
from peekbox_host.tricks.model import Trick


def hold(command: str) -> str:
    return "hold " + " + ".join(map(str, commands.BUTTONS[command]))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed_taps(buttons: Iterable[int]) -> str:
    return "tap " + ", ".join(map(str, buttons))


def taps(card: Card, entered: bytes = b"") -> str:
    """How to go on with a card, of which these taps are in. Each is its button less one."""
    wanted = glimpse.taps(card)
    if not wanted.startswith(entered):
        return "tap 6 to take back the last tap"
    return listed_taps(tap + 1 for tap in wanted[len(entered) :])


def by_backs(trick: Trick) -> bool:
    """Whether the answers are read from the backs of the cards, with nobody asked."""
    marks = trick.deck.marks if trick.deck and trick.deck.backs else ()
    return tuple(each[0] for each in trick.words) == tuple(marks)


def how_to_enter(trick: Trick, entry: str) -> str:
    """`entry` is the name of the routine's input."""
    words = [each[0] for each in trick.words]
    if trick.glimpsed:
        return "On the box, tap the bottom card’s suit, its row, and its place in the row."
    if entry != "six":
        keys = ", ".join(f"{button} for {word}" for button, word in enumerate(words, 1))
        return f"On the box, tap {keys}, in order."
    if not trick.deck:
        each = "each yes"
    else:
        each = f"each {words[0]} back" if by_backs(trick) else f"each spectator who says {words[0]}"
    return f"On the box, tap the number of {each}. Then {hold(commands.DONE)}."


WAY_OUT = (
    f"When a card is wrong, {hold(commands.RESCUE)} and do as the box asks. For a question, tap 1 "
    "for yes or 2 for no. For a named card, tap whose it is, and then its suit, row and place. If "
    f"the cards are still wrong, {hold(commands.RESCUE)} again. If the box asks whether this is a "
    f"new group, {hold(commands.CLEAR)} and enter the answers afresh."
)
