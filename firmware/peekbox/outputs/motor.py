"""Plays cues on the vibration motor without ever blocking."""

from peekbox.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Beats on, then beats off. A pause adds to the rest that follows every pulse.
_BEATS = {".": (1, 2), "-": (4, 2), "=": (10, 3), " ": (0, 4), "/": (0, 10)}


class Motor:
    def __init__(self, drive: "Callable[[bool], None]", beat_ms: int) -> None:
        self._drive = drive
        self._beat_ms = beat_ms
        self._changed_at = 0
        self.close()

    def play(self, cue: str) -> None:
        self._drive(False)
        self._cue = cue.lstrip("/")
        self._next = self._wait_ms = self._rest_ms = 0
        self.busy = bool(self._cue)

    def close(self) -> None:
        self.play("")

    def tick(self, now_ms: int) -> None:
        if since(now_ms, self._changed_at) < self._wait_ms:
            return
        self._changed_at = now_ms
        if self._rest_ms:
            self._drive(False)
            self._wait_ms, self._rest_ms = self._rest_ms, 0
        elif self._next < len(self._cue):
            on, off = _BEATS[self._cue[self._next]]
            self._next += 1
            self._drive(on > 0)
            self._wait_ms, self._rest_ms = on * self._beat_ms, off * self._beat_ms
        else:
            self.close()
