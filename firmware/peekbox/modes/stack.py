"""Steps through the deck from the top, so that its owner can set it or check it."""

from peekbox.assets import LARGE
from peekbox.canvas import centred
from peekbox.modes.mode import BACK, NEXT, PREVIOUS, Mode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from peekbox.app import App
    from peekbox.assets import Assets
    from peekbox.table import Table


class Stack(Mode):
    def __init__(
        self, app: "App", table: "Table", assets: "Assets", leave: "Callable[[], None]"
    ) -> None:
        super().__init__(app)
        self._size = table.labels
        self._assets = assets
        self._leave = leave
        self._at = 0

    def press(self, button: int) -> None:
        if button in (NEXT, PREVIOUS):
            self._at = (self._at + (1 if button == NEXT else -1)) % self._size
        elif button == BACK:
            self._assets.close()
            self._leave()

    def draw(self) -> list[bytes]:
        canvas = self.app.canvas
        end = " TOP" if self._at == 0 else " BOTTOM" if self._at == self._size - 1 else ""
        frame = [canvas.line(f"{self._at + 1} OF {self._size}{end}")]
        frame += [centred(row) for row in self._assets.rows(LARGE, self._at)]
        return frame + [canvas.line("1 NEXT 2 BACK 6 MENU")] * (canvas.pages == 8)
