"""Turns the buttons' edges into taps and holds.

Each press is judged by its own length, oldest first, from the times that the port recorded. So
it makes no difference how late the edges are read.

    1 ━━━            a tap
    1 ━━━━━━━━━━━    a hold
    2      ━         nothing: it began during a hold
    6 ━━━            a tap that rolls into a hold:
    1   ━━━━━━━━━    both count
"""

from peekbox import const, since
from peekbox.inputs import commands
from peekbox.inputs.commands import HOLD, HOLD_MS, LAPSE, TAP, TOUCH, Event

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from peekbox.ports import Keys, Port

_CHORD_MS = const(40)  # Buttons that land within this of each other were pressed together.
_SLOW_MS = const(500)  # No ordinary tap, brush or overlap of two fingers lasts so long.
_STUCK_MS = const(6000)

# The states of a press.
_TAP_OR_HOLD = const(0)
_HOLD_ONLY = const(1)  # It began during a hold, so it is no answer.
_SPENT = const(2)  # It has had its effect as a hold, or never will, and is not yet let go.
_STUCK = const(3)  # Down for too long, or since power-on. The others work as if it were up.


class _Press:
    """One button, from first contact until it has stayed open for the debounce time."""

    def __init__(self, button: int, began_ms: int, state: int) -> None:
        self.button = button
        self.began_ms = began_ms
        self.state = state
        self.closed = True
        self.lifted = False
        self.length_ms = 0  # Up to now, or to the last time that it opened.

    def delay_ms(self, earlier: "_Press") -> int:
        return since(self.began_ms, earlier.began_ms)

    def overlap_ms(self, earlier: "_Press") -> int:
        return min(self.length_ms, earlier.length_ms - self.delay_ms(earlier))


class Gestures:
    """Call `tick`, then take what it has put in `events`."""

    def __init__(self, port: "Port") -> None:
        self._keys: "Keys" = port.keys()
        self._ticks_ms = port.ticks_ms
        self._debounce_ms: int = port.config["debounce_ms"]
        down = [button for button in range(1, 7) if self._keys.held >> button - 1 & 1]
        self.menu_held = all(button in down for button in commands.MENU_BUTTONS)  # At power-on.
        self._presses = [_Press(button, port.ticks_ms(), _STUCK) for button in down]
        self.events: list[Event] = []

    def pressed(self) -> bool:
        """Whether a finger is on a button."""
        return any(press.state != _STUCK for press in self._presses)

    def disregard(self) -> None:
        """Let nothing come of the events that are waiting, or of any finger that is down."""
        self.events.clear()
        for press in self._presses:
            press.state = max(press.state, _SPENT)

    def tick(self) -> None:
        while edge := self._keys.next_edge():
            button, closed, at_ms = edge
            self._advance(at_ms)
            self._move(button, closed, at_ms)
        if self._presses:
            self._advance(self._ticks_ms())

    def _move(self, button: int, closed: bool, at_ms: int) -> None:
        state = _TAP_OR_HOLD
        for press in self._presses:
            if press.button == button and not press.lifted:
                press.closed = closed  # It is being let go, or is bouncing.
                return
            if press.state == _SPENT and press.closed:
                state = _HOLD_ONLY
        if closed:
            self._presses.append(_Press(button, at_ms, state))
            if state == _TAP_OR_HOLD:
                self._send(TOUCH, at_ms)

    def _advance(self, now_ms: int) -> None:
        """Bring every press up to this time, and judge those that can be judged."""
        for press in self._presses:
            age_ms = since(now_ms, press.began_ms)
            if press.closed:
                press.length_ms = age_ms
            elif age_ms - press.length_ms >= self._debounce_ms:
                press.lifted = True
        at = 0
        while at < len(self._presses):
            press = self._presses[at]
            if press.state >= _SPENT:
                self._wait_out(press, at)
            elif not self._judge(press, at, now_ms):
                return  # Later presses must wait: what they mean depends on this one.
            if press.lifted:
                del self._presses[at]
            else:
                at += 1

    def _wait_out(self, hold: _Press, at: int) -> None:
        """A button that stays down with a hold is part of it, and gives no command of its own."""
        if hold.length_ms >= _STUCK_MS:
            hold.state = _STUCK
        elif hold.state == _SPENT:
            for later in range(at + 1, len(self._presses)):
                if self._presses[later].overlap_ms(hold) >= _SLOW_MS:
                    self._presses[later].state = _SPENT

    def _judge(self, press: _Press, at: int, now_ms: int) -> bool:
        """Send the event that a press comes to. False if it is too soon to tell."""
        if press.length_ms < HOLD_MS and not press.lifted:
            return False
        later = self._presses[at + 1 :]
        if press.length_ms >= HOLD_MS:
            return self._judge_long(press, later, now_ms)
        return press.state == _HOLD_ONLY or self._judge_short(press, later, now_ms)

    def _judge_short(self, first: _Press, later: list[_Press], now_ms: int) -> bool:
        """A short press is a tap, along with any others that were pressed with it."""
        together = [first] + [
            press
            for press in later
            if press.state == _TAP_OR_HOLD
            and (press.delay_ms(first) < _CHORD_MS or press.overlap_ms(first) >= _SLOW_MS)
        ]
        short = [press for press in together if press.length_ms < HOLD_MS]
        if not all(press.lifted for press in short):
            return False
        grazed = False  # Whether it landed with a hold, and not even a moment before.
        for press in together:
            if press in short or press.overlap_ms(first) >= _SLOW_MS:
                press.state = _SPENT
            if press not in short and not press.delay_ms(first):
                grazed = True
        if not grazed:
            unsure = any(press.length_ms >= _SLOW_MS for press in together)
            self._send(TAP, now_ms, _buttons(short), unsure)
        for press in short[1:]:
            self._presses.remove(press)
        if grazed:
            self._send(LAPSE, now_ms)
        return True

    def _judge_long(self, first: _Press, later: list[_Press], now_ms: int) -> bool:
        """A long press is a hold: alone, or with any others that have stayed down beside it."""
        partners = [press for press in later if press.overlap_ms(first) >= _SLOW_MS]
        together = [first] + partners
        all_down = not any(press.lifted for press in together)
        if all_down and any(not (press.lifted or press in partners) for press in later):
            return False  # That newcomer is either a brush or another partner.
        command = commands.held(_buttons(together))
        held_ms = min([first.length_ms] + [press.overlap_ms(first) for press in partners])
        if command and held_ms < commands.hold_ms(command):
            if all_down:
                return False
            command = ""
        for press in later:
            if press.state == _TAP_OR_HOLD and press.delay_ms(first) < first.length_ms:
                press.state = _HOLD_ONLY
        for press in together:
            press.state = _SPENT
        if command:
            self._send(HOLD, now_ms, _buttons(together))
        else:
            self._send(LAPSE, now_ms)
        return True

    def _send(
        self, kind: str, at_ms: int, buttons: tuple[int, ...] = (), unsure: bool = False
    ) -> None:
        chords: list[list[_Press]] = []
        for press in self._presses:
            if press.state == _TAP_OR_HOLD:
                if chords and press.delay_ms(chords[-1][0]) < _CHORD_MS:
                    chords[-1].append(press)
                else:
                    chords.append([press])
        pending = tuple(map(_buttons, chords))
        self.events.append(Event(kind, at_ms, buttons, pending, unsure))


def _buttons(presses: list[_Press]) -> tuple[int, ...]:
    return tuple(sorted([press.button for press in presses]))
