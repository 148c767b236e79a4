"""Debounces the six buttons into events.

A tap is reported at first contact, with no wait. A button is released only once it has stayed
open for the debounce time, so chatter on either edge adds nothing. An event is a kind plus a
set of buttons, in which bit 0 is button 1.
"""

from peekbox.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

BUTTONS = 63
TAP = 64  # Contact while no other button is down: a gesture begins.
ROLL = 128  # Contact before the previous button was let go.
CHORD = 192  # The same, but so soon that the two were pressed together.
HOLD = 256  # One button alone for 0.8 s, or 1 and 6 for 2 s.
LIFT = 320  # The last button was let go.
LOCK_BUTTONS = 33

_HOLD_MS = 800
_LOCK_MS = 2000
_CHORD_MS = 40
_STUCK_MS = 6000  # After this a button is ignored until it opens, so the others still work.


def first_button(event: int) -> int:
    """The lowest button of an event, counted from 0."""
    button = 0
    while not event >> button & 1:
        button += 1
    return button


class Gestures:
    """`read` gives the closed buttons. Those closed at power-on count only once reopened."""

    def __init__(
        self, read: "Callable[[], int]", clock: "Callable[[], int]", debounce_ms: int
    ) -> None:
        self.events: list[int] = []
        self._read = read
        self._clock = clock
        self._debounce_ms = debounce_ms
        self._closed = self.down = self.ignored = read()
        self._opened_at = [0] * 6
        self._contact_at = 0
        self._holding = 0  # The buttons that may yet make a hold.

    def poll(self) -> None:
        """Sample the pins. Slow jobs call this too, so the usual case is kept cheap."""
        closed = self._read()
        if closed != self._closed:
            self._change(closed)

    def tick(self, now_ms: int) -> None:
        """Report the releases and holds that are due."""
        opening = self.down & ~self._closed
        if opening:
            active = self.down & ~self.ignored
            for button in range(6):
                if opening >> button & 1 and (
                    since(now_ms, self._opened_at[button]) >= self._debounce_ms
                ):
                    self.down &= ~(1 << button)
                    self.ignored &= self.down
                    self._holding = 0 if active >> button & 1 else self._holding
            if active and not self.down & ~self.ignored:
                self.events.append(LIFT)
        elif self.down != self.ignored:
            held_ms = since(now_ms, self._contact_at)
            if self._holding and held_ms >= (
                _LOCK_MS if self._holding == LOCK_BUTTONS else _HOLD_MS
            ):
                self.events.append(HOLD + self._holding)
                self._holding = 0
            elif held_ms >= _STUCK_MS:
                self.ignored = self.down
                self.events.append(LIFT)

    def _change(self, closed: int) -> None:
        now_ms = self._clock()
        if self.down:
            self.tick(now_ms)
            for button in range(6):
                if (self._closed & ~closed) >> button & 1:
                    self._opened_at[button] = now_ms
        self._closed = closed
        fresh = closed & ~self.down
        if not fresh:
            return
        if self.down == self.ignored:
            kind, held = TAP, fresh
        else:
            kind = CHORD if since(now_ms, self._contact_at) < _CHORD_MS else ROLL
            held = self._holding | fresh if self._holding else 0
        alone = kind == TAP and not held & (held - 1)
        self._holding = held if alone or held == LOCK_BUTTONS else 0
        self._contact_at = now_ms
        self.down |= fresh
        self.events.append(kind + fresh)
