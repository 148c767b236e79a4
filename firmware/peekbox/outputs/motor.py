"""Plays each view's cue on the vibration motor, without ever blocking."""

from peekbox import const, since
from peekbox.outputs.cues import BEATS
from peekbox.outputs.view import DEFER, INSIST, INTERRUPT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from peekbox.outputs.view import View
    from peekbox.parts import Parts


class Motor:
    def __init__(self, parts: "Parts") -> None:
        self._drive = parts.port.motor()
        self._parts = parts
        self._changed_at = 0
        self._cut_short = False  # Whether the last interruption had anything to interrupt.
        self.close()

    @property
    def busy(self) -> bool:
        return bool(self._urgent or self._queue or self._wait_ms)

    def present(self, view: "View") -> None:
        cue = view.cue
        if view.manner == INSIST:
            self.close()
            self._urgent = cue
            return
        if view.manner == INTERRUPT:
            self._cut_short = self.busy
            self._queue = ""
            if not self._urgent:
                self.close()
        if not (view.manner == DEFER and self._cut_short):
            self._queue += cue if self.busy else cue.lstrip("/")

    def tick(self, now_ms: int) -> bool:
        if self.busy and since(now_ms, self._changed_at) >= self._wait_ms:
            self._changed_at = now_ms
            self._step()
        return self.busy

    def recover(self, again: bool) -> None:
        self.close()

    def close(self) -> None:
        self._drive(False)
        self._urgent = self._queue = ""  # What is still to be played. The urgent goes first.
        self._wait_ms = self._rest_ms = 0

    def _step(self) -> None:
        """End a pulse, or begin the next."""
        if self._rest_ms:
            self._drive(False)
            self._wait_ms, self._rest_ms = self._rest_ms, 0
            return
        if self._urgent:
            mark, self._urgent = self._urgent[0], self._urgent[1:]
        else:
            mark, self._queue = self._queue[:1], self._queue[1:]
        on, off = BEATS.get(mark, (0, 0))
        beat_ms = self._parts.beat_ms()
        self._drive(on > 0)
        self._wait_ms, self._rest_ms = (on * beat_ms, off * beat_ms) if on else (off * beat_ms, 0)
