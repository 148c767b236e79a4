"""The two ways to enter answers by button. `parts.INPUTS` lists every input."""

from peekbox import const
from peekbox.stored.table import MISSED

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from peekbox.parts import Parts
    from peekbox.show.routine import Routine

_UNDO_BUTTON = const(6)


class Input:
    """A way to enter answers. It proposes them, and never decodes."""

    senses = False  # Whether it also sees cards with no press, as `inputs.sensor.Sensor` does.

    def __init__(self, parts: "Parts", routine: "Routine") -> None:
        self._table = routine.table

    def tap(self, answers: bytes, buttons: tuple[int, ...]) -> "bytes | None":
        """The answers after these buttons, or None to refuse. Fewer answers mean an undo.

        It is also asked about taps that may never happen, so it must change nothing.
        """
        raise NotImplementedError


class Six(Input):
    """A button for each spectator: a tap turns that answer red (or yes), and another back."""

    def tap(self, answers: bytes, buttons: tuple[int, ...]) -> "bytes | None":
        if buttons[0] > len(answers):  # There is no such spectator.
            return None
        changed = bytearray(answers)
        for button in buttons:
            if button <= len(answers):
                changed[button - 1] = 0 if answers[button - 1] else 1
        return bytes(changed)


class Sequence(Input):
    """Answers one after another: buttons 1 to 4 are the symbols, 5 is missed and 6 is undo."""

    def tap(self, answers: bytes, buttons: tuple[int, ...]) -> "bytes | None":
        if len(buttons) > 1:  # A finger across two buttons: neither can be trusted.
            return None
        if buttons[0] == _UNDO_BUTTON:
            return answers[:-1] if answers else None
        table, symbol = self._table, buttons[0] - 1
        # Where the next question depends on this answer, it cannot be skipped.
        allowed = not table.adaptive if symbol == MISSED else symbol < table.symbols
        return answers + bytes((symbol,)) if allowed else None
