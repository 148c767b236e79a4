"""The scene of a box that cannot perform. It names the fault, and never shows a card."""

from peekbox import cues
from peekbox.modes.mode import Mode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from peekbox.app import App


class Fault(Mode):
    def __init__(self, app: "App", what: str, routine: str) -> None:
        super().__init__(app)
        self._what = what
        self._routine = routine
        print("peekbox:", what, "in", routine, "- run peekbox flash")

    def press(self, button: int) -> None:
        self.app.feel(cues.DOUBT * 3)

    def draw(self) -> list[bytes]:
        return self.app.canvas.message("~" * 21, self._what, self._routine, "RUN: PEEKBOX FLASH")
