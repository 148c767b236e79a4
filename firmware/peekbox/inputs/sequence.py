"""Answers one after another: buttons 1 to 4 are the symbols, 5 is missed and 6 is undo."""

from peekbox import cues
from peekbox.gestures import first_button
from peekbox.performance import OPEN
from peekbox.table import MISSED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from peekbox.performance import Performance

_UNDO_BUTTON = 5


class Sequence:
    takes_chords = False

    def __init__(self, performance: "Performance") -> None:
        self._performance = performance

    def answers(self) -> bytes:
        """What "done" would make final."""
        return self._performance.answers

    def tap(self, event: int) -> str:
        """Return the cue to be felt."""
        button = first_button(event)
        if button == _UNDO_BUTTON:
            return cues.UNDO if self._performance.undo() else cues.REFUSED
        return self.add(button)

    def add(self, symbol: int) -> str:
        performance = self._performance
        table = performance.table
        # Where the next question depends on this answer, it cannot be skipped.
        allowed = not table.adaptive if symbol == MISSED else symbol < table.symbols
        if performance.stage != OPEN or not allowed:
            return cues.REFUSED
        performance.enter(performance.answers + bytes((symbol,)))
        return cues.SYMBOLS[symbol]
