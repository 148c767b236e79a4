"""Notices when a new group's answers are being tapped on to the last group's reading."""

from peekbox import const, since

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from peekbox.decode.reading import Reading

_BETWEEN_GROUPS_MS = const(30_000)  # No new group has cut and dealt in less than this.
_REVEAL_MS = const(5000)  # No card is felt and revealed in less than this.


class Watch:
    """Follows the taps on one finished reading, from the time that it was finished.

    Taps that come late enough are also tried as an entry of their own, the `rival`. If that is
    ever finished, the box was probably not cleared. Revealing the cards takes the same buttons,
    so taps that go slowly along the line of `count` spectators are let pass.
    """

    def __init__(self, now_ms: int, count: int) -> None:
        self.rival: "Reading | None" = None
        self._began_at = self._tapped_at = now_ms
        self._line = list(range(count))
        self._revealed: "list[int] | None" = []  # The places, for as long as it looks like that.

    def late(self, now_ms: int) -> bool:
        """Whether a tap now could be a new group's."""
        return bool(self.rival) or since(now_ms, self._began_at) >= _BETWEEN_GROUPS_MS

    def note(self, now_ms: int, place: "int | None") -> None:
        """Note a tap, which has spelt the card in this place, from 0, or else none."""
        revealed = self._revealed
        if place is None or revealed is None or (revealed and not self._paused(now_ms)):
            self._revealed = None
        else:
            revealed.append(place)
        self._tapped_at = now_ms

    def suspicious(self, now_ms: int) -> bool:
        """Whether there is a rival that is more than the reveal: whole, or so far from the last."""
        revealed, backwards = self._revealed, self._line[::-1]
        if revealed in (self._line, backwards):
            return False
        under_way = revealed and revealed == backwards[: len(revealed)] and self._paused(now_ms)
        return bool(self.rival) and not under_way

    def _paused(self, now_ms: int) -> bool:
        return since(now_ms, self._tapped_at) >= _REVEAL_MS
