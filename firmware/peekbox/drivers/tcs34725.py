"""A TCS34725 colour sensor, polled. Adafruit's driver sleeps, and waits for it without limit."""

from peekbox import TICKS_MASK, const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from peekbox.ports import Port

_ADDRESS = const(0x29)
_IDENTITIES = (0x44, 0x4D, 0x10)
_PERIOD_MS = const(21)  # Eight cycles of 2.4 ms, and a little over for a slow oscillator.
SATURATED = 6144  # Three quarters of 1024 a cycle: beyond that, ripple in the light is clipped.

_STOPPED, _WARMING, _RUNNING = 0, 1, 2


class Tcs34725:
    """`red`, `green`, `blue` and `clear` are the raw counts of the latest sample."""

    def __init__(self, port: "Port", gain: int) -> None:
        self._port = port
        self._data = bytearray(9)
        self._polled_at = 0
        self.red = self.green = self.blue = self.clear = 0
        self.restart(gain)

    def restart(self, gain: int) -> None:
        """Gains 0 to 3 amplify 1, 4, 16 and 60 times. No older sample will be reported."""
        self.gain = gain
        self._stage = _STOPPED
        self._wait_ms = 0

    def poll(self, now_ms: int) -> bool:
        """Whether there is a new sample. A sensor that is absent or faulty just gives none."""
        return (now_ms - self._polled_at) & TICKS_MASK >= self._wait_ms and self._step(now_ms)

    def _step(self, now_ms: int) -> bool:
        """Apart from `poll`, because MicroPython takes a frame this large from the heap."""
        self._polled_at = now_ms
        stage, data = self._stage, self._data
        # Unless this step succeeds, start again: at once after a glitch, at leisure otherwise.
        self._stage, self._wait_ms = _STOPPED, 0 if stage else 250
        try:
            if stage == _RUNNING:
                self._transfer(b"\xb3", data)  # The status and the four counts after it.
                if data[0] & 1:  # If not, it has lost power, or missed its deadline.
                    self._stage, self._wait_ms = _RUNNING, _PERIOD_MS
                    self.clear = data[1] | data[2] << 8
                    self.red = data[3] | data[4] << 8
                    self.green = data[5] | data[6] << 8
                    self.blue = data[7] | data[8] << 8
                    # Beyond dark noise, no light gives a filtered channel more than the clear.
                    return max(self.red, self.green, self.blue) <= self.clear + 8
            elif stage == _WARMING:
                self._transfer(bytes((0x8F, self.gain)))
                self._transfer(b"\x80\x03")
                self._stage, self._wait_ms = _RUNNING, 2 * _PERIOD_MS + 3
            else:
                self._transfer(b"\xb2", data)
                if data[0] in _IDENTITIES:
                    self._transfer(b"\xa0\x01\xf8")  # Power on, not measuring; eight cycles.
                    self._stage, self._wait_ms = _WARMING, 6
        except (OSError, RuntimeError):
            pass
        return False

    def _transfer(self, command: bytes, reply: "bytearray | None" = None) -> None:
        bus = self._port.bus()
        bus.try_lock()
        try:
            bus.writeto(_ADDRESS, command)
            if reply:
                bus.readfrom_into(_ADDRESS, reply)
        finally:
            bus.unlock()
