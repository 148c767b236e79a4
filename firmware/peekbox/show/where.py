"""Any card at any number: how deep a card lies, and the cut that would bring it to a number.

A reading's `sought` is the labels of the card, and the number or 0.
"""

from peekbox import const
from peekbox.decode.engine import without
from peekbox.inputs import commands
from peekbox.outputs import cues
from peekbox.outputs import view as views
from peekbox.show import dialogs, pages
from peekbox.show.dialogs import Dialog

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from peekbox.decode.engine import Candidate
    from peekbox.decode.reading import Reading
    from peekbox.outputs.view import View
    from peekbox.stored.table import Table

NOUGHT_BUTTON = 6


def locate(candidate: "Candidate", reading: "Reading") -> "tuple[int, int, int] | None":
    """The sought card's depth from 1, how many to cut, and the label then at the bottom.

    The dealt cards count as back in their places. None if the card is not in the deck. Of two
    copies, it is the upper one.
    """
    assert reading.sought
    labels, number = reading.sought
    deck = without(candidate.from_top(reading.count), reading.gone)
    for depth, label in enumerate(deck, 1):
        if label in labels:
            cut = (depth - number) % len(deck) if number else 0
            return depth, cut, deck[cut - 1]
    return None


class Where:
    """What a show does for a routine that has `where`. It keeps nothing."""

    def dialog(self, reading: "Reading") -> "Dialog | None":
        """What a tap now begins to enter: a card on a page about the deck, and then a number."""
        if reading.sought:
            return _Number(dialogs.WHERE, dialogs.CARD)
        if reading.settled and pages.current(reading, True).kind in pages.ABOUT_THE_DECK:
            return Dialog(dialogs.WHERE, dialogs.CARD)
        return None

    def seek(self, dialog: Dialog, reading: "Reading", table: "Table") -> "Reading | str":
        """The reading with what the dialog has entered, or the reason for refusing that."""
        if reading.doubtful:
            return "NOT SURE OF CUT"
        if not reading.sought:
            reading = reading.but(sought=(table.labels_named(dialog.card_name()), 0))
            return reading if locate(reading.candidates[0], reading) else "NOT IN THE DECK"
        tens, some, more = dialog.card
        number = 10 * tens + some + more
        if not 0 < number <= table.labels - len(reading.gone):
            return "NO SUCH NUMBER"
        return reading.but(sought=(reading.sought[0], number))

    def tell(self, view: "View", reading: "Reading", titled: bool, spelt: bool) -> None:
        """Put the answer into the view of a reading that has a `sought` card."""
        found = locate(reading.candidates[0], reading)
        assert found
        assert reading.sought
        assert view.table
        assert view.assets
        (depth, cut, bottom), (labels, number) = found, reading.sought
        view.labels, view.first = b"", 0
        if number:
            view.body, view.labels = views.ONE, bytes((bottom,))
            title, short = f"CUT {cut}. BOTTOM:", f"CUT {cut}"
            said = [("cut", cut), ("label", bottom)]
            pulses = _figures(cut) + "/" + view.assets.pulses(bottom)
        else:
            view.body, view.item, name = views.NUMBER, depth, view.table.name_of(labels[0])
            title, short = f"{name} LIES AT", f"{name} AT"
            said, pulses = [("depth", depth)], _figures(depth)
            deck = without(reading.candidates[0].from_top(reading.count), reading.gone)
            if holder := reading.hand().find(deck[depth - 1 : depth]) + 1:
                title, short = f"#{holder} HAS {name}, AT", f"#{holder}:{name}"
                said.append(("holder", holder))
                pulses += "/" + cues.NAMED + cues.number(holder)
        if titled:
            view.title, view.short = title, short
        if spelt:
            view.said = said
            view.cue += "/" + pulses


class _Number(Dialog):
    """A number is three taps: its tens, then two that add up to its units. `card` holds them."""

    def tapped(self, button: int) -> Dialog:
        taps = self.card + bytes((button % NOUGHT_BUTTON,))
        return _Number(self.command, dialogs.CARD if len(taps) < 3 else dialogs.ANSWERED, card=taps)

    def echo(self, before: Dialog) -> str:
        return _figures(self.card[-1]) + " "

    def view(self, routines: "list[dict[str, Any]]") -> "View":
        so_far = 10 * sum(self.card[:1]) + sum(self.card[1:])
        title = ("TENS?", f"{so_far} + TWO TAPS", f"{so_far} + ONE MORE TAP")[len(self.card)]
        cancel = commands.hint(commands.UNDO) + ": CANCEL"
        keys = f"1-5 ADD  {NOUGHT_BUTTON}=NOTHING"
        return views.View(views.TEXT, "AT " + title, keys, "", cancel)


def _figures(number: int) -> str:
    """A number in pulses, figure by figure, with zero as ten."""
    return " ".join([cues.number(int(figure) or 10) for figure in str(number)])
