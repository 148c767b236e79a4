"""Keeps the panel showing the current frame, whatever happens to its lead."""

from peekbox.canvas import WIDTH
from peekbox.clock import since
from peekbox.drivers.oled import Oled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from peekbox.app import Scene
    from peekbox.gestures import Gestures
    from peekbox.ports import Port

_CHECK_MS = 250
_UNKNOWN: list[bytes] = []  # In place of the rows shown, while the panel needs setting up.


class Screen:
    """`fault` says why there is no picture, and is empty while there is one."""

    def __init__(
        self, port: "Port", config: "dict[str, Any]", gestures: "Gestures", brightness: int
    ) -> None:
        self.stale = True
        self.fault = ""
        self._port = port
        self._config = config
        self._gestures = gestures
        self.brightness = brightness
        self._oled: "Oled | None" = None
        self._frame: list[bytes] = []
        self._shown = _UNKNOWN
        self._shown_bits: list[int] = []
        self._sending = False
        self._checked_at = port.ticks_ms()

    def tick(self, now_ms: int, scene: "Scene", dark: bool) -> None:
        if self.stale and not dark and not self._gestures.events:
            self._frame = scene.draw()
            self.stale = False
            self._sending = True
        due = since(now_ms, self._checked_at) >= _CHECK_MS
        if due:
            self._checked_at = now_ms
        try:
            if dark:
                self._shown = _UNKNOWN  # A dark panel cannot tell that it was reset.
                if self._oled and self._oled.power and (due or not self.fault):
                    self._oled.poweroff()
            elif not self._shown and (due or not self.fault):
                self._connect()
            if self._shown and self._oled:
                self._refresh(self._oled, due)
        except (OSError, ValueError) as error:
            self._lost("no display answers: check its four wires", error)
        except RuntimeError as error:  # CircuitPython refuses a bus that has no pull-ups.
            self._lost("no pull-ups on SDA and SCL: check the display's wires and power", error)

    def distrust(self, again: bool) -> None:
        """After an error, draw and send everything anew. If that fails too, show nothing."""
        self.stale = True
        self._shown = [b""] * len(self._shown)
        if again:
            self.close()

    def close(self) -> None:
        """A stopped box must not go on showing an old answer."""
        try:
            if self._oled:
                self._oled.poweroff()
        except OSError:
            pass

    def _connect(self) -> None:
        addresses = self._config["addresses"]
        for address in addresses:
            try:
                if self._oled:
                    self._oled.move_to(address)
                    self._oled.init_display()
                else:
                    self._oled = Oled(self._port.bus(), address, self._config, self._gestures.poll)
                break
            except (OSError, ValueError):  # Adafruit's probe reports absence as a ValueError.
                if address == addresses[-1]:
                    raise
        assert self._oled
        self._shown = [b""] * self._oled.pages
        self._shown_bits = [0] * self._oled.pages
        self._sending = True
        self.fault = ""

    def _refresh(self, oled: Oled, due: bool) -> None:
        if self._sending and not self.stale:
            with oled.i2c_device:
                self._send(oled)
            self._gestures.poll()
        elif due and not oled.alive():
            raise OSError("it was reset")
        if oled.level != self.brightness:
            oled.dim(self.brightness)
        if not (oled.power or self._sending or self.stale):  # Only ever light a whole frame.
            oled.light()

    def _send(self, oled: Oled) -> None:
        """Send the changed span of each page, giving way as soon as there is a new press."""
        shown, shown_bits = self._shown, self._shown_bits
        poll, events = self._gestures.poll, self._gestures.events
        frame = self._frame
        for page in range(len(frame)):
            row = frame[page]
            if row != shown[page]:
                poll()
                if events:
                    return
                bits = int.from_bytes(row, "little")
                if shown[page]:
                    # One long XOR finds the span far sooner than a loop in Python would.
                    changes = (bits ^ shown_bits[page]).to_bytes(WIDTH, "little")
                    start = WIDTH - len(changes.lstrip(b"\0"))
                    oled.write_span(page, start, row[start : len(changes.rstrip(b"\0"))])
                else:
                    oled.write_span(page, 0, row)
                shown[page] = row
                shown_bits[page] = bits
        self._sending = False

    def _lost(self, fault: str, error: Exception) -> None:
        self._shown = _UNKNOWN
        if fault != self.fault:
            self.fault = fault
            print("peekbox:", fault, "-", error)
