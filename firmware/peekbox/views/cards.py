"""Pages of one candidate: all its cards, each one large, what follows, and how to reset."""

from peekbox.assets import CELL, LARGE
from peekbox.canvas import centred
from peekbox.engine import BACKWARD, label, top

TYPE_CHECKING = False
if TYPE_CHECKING:
    from peekbox.assets import Assets
    from peekbox.performance import Performance


class Cards:
    def __init__(self, performance: "Performance", assets: "Assets", tall: bool) -> None:
        self._performance = performance
        self._assets = assets
        self._across = 3 if tall else 6

    def screens(self) -> int:
        """How many pages it takes to show every spectator's card."""
        return (self._performance.count + 5) // 6

    def pages(self) -> int:
        performance = self._performance
        return 2 * self.screens() + performance.count + 2 if performance.table.dealt else 1

    def draw(self, candidate: int, page: int) -> tuple[str, str, list[bytes]]:
        """The page's long and short names, which are empty for the first, and its rows."""
        table, count = self._performance.table, self._performance.count
        if not table.dealt:
            return "", "", self.large(label(table, candidate, 0))
        screens = self.screens()
        if page < screens:
            first, last = 6 * page, min(6 * page + 6, count)
            name = f"{first + 1}-{last}" if page else ""
            step = -1 if candidate & BACKWARD else 1
            return name, name, self._grid(label(table, candidate, first), step, last - first)
        page -= screens
        if page < count:
            name = f"#{page + 1}"
            return "CARD " + name, name, self.large(label(table, candidate, page))
        page -= count
        was_top = top(table, candidate, count)
        if page == 0:
            return (
                "NEXT CARDS",
                "NEXT",
                self._grid(was_top + count, 1, min(6, table.labels - count)),
            )
        if page == 1:
            return "BOTTOM CARD", "BOTTOM", self.large((was_top - 1) % table.labels)
        left = count - 6 * (page - 2)
        name = f"PUT BACK {page - 1}/{screens}" if screens > 1 else "PUT BACK IN ORDER"
        return name, "PUT BACK", self._grid(was_top + left - 1, -1, min(6, left))

    def large(self, index: int) -> list[bytes]:
        return [centred(row) for row in self._assets.rows(LARGE, index)]

    def _grid(self, first: int, step: int, count: int) -> list[bytes]:
        run, across = self._assets.run, self._across
        rows = run(CELL, first, step, min(count, across), b"\0")
        if count > across:
            rows += run(CELL, first + step * across, step, count - across, b"\0")
        return rows
