"""What the menu and its pages share."""

from peekbox import cues
from peekbox.gestures import HOLD, first_button

TYPE_CHECKING = False
if TYPE_CHECKING:
    from peekbox.app import App

NEXT, PREVIOUS, CHOOSE, BACK = 1, 2, 3, 6


class Mode:
    """A scene that knows only plain presses."""

    def __init__(self, app: "App") -> None:
        self.app = app

    def handle(self, event: int) -> None:
        self.app.wake()
        if event < HOLD:
            self.app.feel(cues.SYMBOLS[1])
            self.press(first_button(event) + 1)
            self.app.redraw()

    def press(self, button: int) -> None:
        """Buttons count from 1."""
        raise NotImplementedError

    def draw(self) -> list[bytes]:
        raise NotImplementedError

    def tick(self, now_ms: int) -> None:
        pass

    def restful(self) -> bool:
        return True

    def recover(self, again: bool) -> None:
        pass
