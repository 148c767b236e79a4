"""The output that hands each view to the radio link."""

from peekbox import const, since
from peekbox.outputs import cues
from peekbox.outputs.view import DEFER, FOLLOW, TEXT, View
from peekbox.parts import load

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from peekbox.parts import Parts

    # Given a view, the turn and the cue, it makes the state to send; or None to send nothing.
    Writer = Callable[[View, int, str, Parts], bytes | None]

# What puts a view into the form that each kind of receiver needs.
WRITERS = {
    "pico": "radio.parcel.write",
    "phone": "radio.phone.write",
    "bought": "radio.profiles.write",
}

_LONGEST_CUE = const(400)
_LONGEST_TAP = const(20)  # Any longer cue is a spelling.
_PADDED = const(100)
_FRESH_MS = const(6000)  # A cue that a lost link has held up for longer would come out of the blue.


class Transmitter:
    """It sends states, which can arrive twice, or be skipped, without harm.

    So a state has the whole cue since the motor was last interrupted, and a turn that counts the
    interruptions. A receiver stops its motor when the turn changes, and plays whatever part of
    the cue it has not yet had.
    """

    def __init__(self, parts: "Parts") -> None:
        self._parts = parts
        self._station = parts.link().station
        self._write: "Writer" = load(WRITERS[parts.config["transmitter"]])
        self._padded = parts.config["transmitter"] != "bought"
        self._turn = 0
        self._cue = ""
        self._view = View(TEXT)
        self._cued_at = 0
        self._error = self._write(View(TEXT, "ERROR"), -1, "", parts)

    def present(self, view: View) -> None:
        station = self._station
        if station.delivered and not station.linked:  # Or it would be felt all over again.
            self._interrupt()
        if view.manner != DEFER and view.cue != cues.LINK_LOST:
            if view.manner != FOLLOW or len(self._cue) > _LONGEST_CUE:
                self._interrupt()
            self._cue += view.cue
            if view.cue:
                self._cued_at = self._parts.port.ticks_ms()
        self._view = view
        self._send(view)

    def tick(self, now_ms: int) -> bool:
        view = self._view
        if (
            self._cue
            and not self._station.linked
            and (view.locked or since(now_ms, self._cued_at) >= _FRESH_MS)
        ):
            self._interrupt()
            view.said = []
            self._send(view)
        return False

    def _send(self, view: View) -> None:
        try:
            state = self._write(view, self._turn, self._cue, self._parts)
        except Exception:  # It must neither cost the box its reading, nor leave the old one up.
            state = self._error
        if state:
            if self._padded and len(self._cue) > _LONGEST_TAP:  # Its length would hint at cards.
                state += b" " * (-len(self._cue) % _PADDED)
            self._station.send(state)

    def recover(self, again: bool) -> None:
        self._interrupt()

    def close(self) -> None:
        self._station.close()

    def _interrupt(self) -> None:
        self._turn = (self._turn + 1) % 100
        self._cue = ""
