"""One button for each spectator: a tap turns that answer to red (or yes), another turns it back."""

from peekbox import cues
from peekbox.gestures import BUTTONS, TAP
from peekbox.performance import OPEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from peekbox.performance import Performance


class Six:
    takes_chords = True

    def __init__(self, performance: "Performance") -> None:
        self._performance = performance
        self._untouched = b"\1" * performance.table.answers
        self._amend = False

    def answers(self) -> bytes:
        """What "done" would make final."""
        return self._performance.answers or self._untouched

    def tap(self, event: int) -> str:
        """Return the cue to be felt."""
        if event & ~BUTTONS == TAP:
            self._amend = False
        answers = bytearray(self.answers())
        cue = ""
        if self._performance.stage == OPEN:
            for button in range(len(answers)):
                if event >> button & 1:
                    answers[button] ^= 1
                    cue += cues.SYMBOLS[answers[button]]
        if not cue:
            return cues.REFUSED
        self._performance.enter(bytes(answers), self._amend)
        self._amend = True  # Buttons pressed together are undone together.
        return cue
