"""The commands that go on to ask for a few taps: which routine, whose card, or which card."""

from peekbox import const
from peekbox.inputs import commands
from peekbox.outputs import cues
from peekbox.outputs.view import TEXT, View
from peekbox.show.pages import PER_PAGE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

# What a dialog is asking for.
ROUTINE = "routine"
SPECTATOR = "spectator"
CARD = "card"
ALL_BACK = "all back"  # This and the next two are over, and ask for nothing.
ANSWERED = "answered"
CANCELLED = "cancelled"

WHERE = "where"  # In place of a command, for the dialogs of `show.where`, which no hold opens.

# A card is three taps of buttons 1 to 4: its suit, its row, and its place in the row.
SUITS = ("CLUBS", "HEARTS", "SPADES", "DIAMONDS")
ROWS = (("A", "2", "3", "4"), ("5", "6", "7", "8"), ("9", "10", "J", "Q"), ("K", "JOKER"))
_ALL_BACK_BUTTON = const(5)
_BACK_BUTTON = const(6)

_OPENING_CUES = {commands.TRICK: cues.TRICK, commands.GONE: cues.GONE, commands.NAMED: cues.NAMED}
_HEADINGS = {
    commands.TRICK: "WHICH TRICK?",
    commands.GONE: "WHOSE CARD IS GONE?",
    commands.NAMED: "WHO NAMED A CARD?",
    WHERE: "WHERE IS WHICH CARD?",
}


class Dialog:
    """A dialog never changes: `again` and `tapped` give the next.

    There are `choices` routines or spectators, and button 1 stands for number `first`, from 0.
    `chosen` is the one tapped, if any. `card` has the taps for a card so far, each less one.
    """

    def __init__(
        self,
        command: str,
        step: str,
        choices: int = 0,
        first: int = 0,
        chosen: "int | None" = None,
        card: bytes = b"",
    ) -> None:
        self.command = command
        self.step = step
        self.choices = choices
        self.first = first
        self.chosen = chosen
        self.card = card

    def again(self) -> "Dialog":
        """The same hold once more moves on six. A gone card may also be none of theirs."""
        first = 0 if self.step == CARD else self.first + PER_PAGE
        if first < self.choices:
            step = SPECTATOR if self.step == CARD else self.step
            return Dialog(self.command, step, self.choices, first)
        step = CARD if self.command == commands.GONE else self.step
        return Dialog(self.command, step, self.choices)

    def tapped(self, button: int) -> "Dialog | None":
        """The dialog after a tap, or None if that button means nothing now."""
        card = self.card
        if self.step != CARD:
            chosen = self.first + button - 1
            if chosen >= self.choices:
                return None
            return self._at(CARD if self.command == commands.NAMED else ANSWERED, chosen)
        if button == _BACK_BUTTON:
            return self._at(CARD if card else CANCELLED, self.chosen, card[:-1])
        if button == _ALL_BACK_BUTTON and self.command == commands.GONE and not card:
            return self._at(ALL_BACK, None)
        if button > len(self._card_choices()):
            return None
        card += bytes((button - 1,))
        return self._at(ANSWERED if len(card) == 3 else CARD, self.chosen, card)

    def cue(self) -> str:
        """What is felt as the dialog opens or moves on: which command, and what 1 stands for."""
        if self.step == CARD:
            return _OPENING_CUES[self.command] + cues.ANY_CARD
        return _OPENING_CUES[self.command] + (cues.number(self.first + 1) if self.first else "")

    def echo(self, before: "Dialog") -> str:
        """What is felt for the tap that led here. Those of a card feel as they do in a sequence."""
        if len(self.card) > len(before.card):
            return cues.SYMBOLS[self.card[-1]]
        if before.step == CARD or self.chosen is None:
            return cues.UNDO
        return cues.number(self.chosen + 1) + " " + cues.ANY_CARD

    def card_name(self) -> str:
        """The card that has been entered, as `Table.name_of` would give it."""
        suit, row, place = self.card
        value = ROWS[row][place]
        return "JKR" if value == "JOKER" else value + SUITS[suit][0]

    def view(self, routines: "list[dict[str, Any]]") -> View:
        """What the dialog is asking. `routines` are those in box.json."""
        heading, first = _HEADINGS[self.command], self.first
        last = min(first + PER_PAGE, self.choices)
        again = "AGAIN: MORE" if last < self.choices else ""
        if self.step == ROUTINE:
            heading = f"FROM TRICK {first + 1} ON" if first else heading + " AGAIN:7+" * bool(again)
            lines = _in_pairs([routine["title"] for routine in routines[first:last]])
        elif self.step == SPECTATOR:
            keys = f"TAP 1-{last - first}" + (f" FOR {first + 1}-{last}" if first else "")
            any_card = "AGAIN: ANY CARD" if self.command == commands.GONE else ""
            lines = [keys, again or any_card, commands.hint(commands.UNDO) + ": CANCEL"]
        else:
            if self.chosen is not None:
                heading = f"CARD OF #{self.chosen + 1}?"
            elif self.command == commands.GONE:
                heading = "GONE, OR BACK?"
            all_back = self.command == commands.GONE and not self.card
            keys = "5=ALL BACK  6=CANCEL" if all_back else "6=UNDO" if self.card else "6=CANCEL"
            lines = (_in_pairs(self._card_choices()) + [""])[:2] + [keys]
        return View(TEXT, heading, *lines)

    def _card_choices(self) -> list[str]:
        if not self.card:
            return list(SUITS)
        if len(self.card) == 1:
            return [row[0] + "-" + row[-1] for row in ROWS]
        return list(ROWS[self.card[-1]])

    def _at(self, step: str, chosen: "int | None", card: bytes = b"") -> "Dialog":
        return Dialog(self.command, step, self.choices, self.first, chosen, card)


def _in_pairs(names: list[str]) -> list[str]:
    """The names as lines of text: numbered from 1, in two columns."""
    short = [name if len(name) <= 8 else name[:9].rsplit(" ", 1)[0] for name in names]
    cells = [(f"{at + 1}={name}" + " " * 10)[:10] for at, name in enumerate(short)] + [" " * 10]
    return [cells[at] + " " + cells[at + 1] for at in range(0, len(names), 2)]
