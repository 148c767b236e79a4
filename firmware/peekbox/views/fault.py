"""The scene of a box that cannot perform. It names the fault, and never shows a card."""

from peekbox import cues
from peekbox.gestures import LIFT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from peekbox.app import App


class Fault:
    def __init__(self, app: "App", what: str, routine: str) -> None:
        self.what = what
        self._app = app
        self._routine = routine
        print("peekbox:", what, "in", routine, "- run peekbox flash")

    def handle(self, event: int) -> None:
        self._app.wake()
        if event == LIFT:
            self._app.feel(cues.DOUBT * 3)

    def tick(self, now_ms: int) -> None:
        pass

    def restful(self) -> bool:
        return True

    def recover(self, again: bool) -> None:
        pass

    def draw(self) -> list[bytes]:
        return self._app.canvas.message("~" * 21, self.what, self._routine, "RUN: PEEKBOX FLASH")
