"""Keeps the panel showing the latest view, whatever happens to its lead."""

from peekbox import const, since
from peekbox.drivers.oled import Oled
from peekbox.outputs.frames import WIDTH, Frames

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from peekbox.outputs.view import View
    from peekbox.parts import Parts
    from peekbox.ports import Port

_FONT_BYTES = const(570)
_CHECK_MS = const(250)
_STRIDE = const(16)  # Comparing this many columns is quicker than sending them.
_NOT_SET_UP: list[bytes] = []


class Screen:
    """The output that draws each view, and hands the frame to its `panel`."""

    def __init__(self, parts: "Parts") -> None:
        self._parts = parts
        config = parts.config["display"]
        with parts.port.open("font.bin") as file:
            self._frames = Frames(file.read(_FONT_BYTES), config["height"])
        self.panel = Panel(parts.port, config)
        self._undrawn: "View | None" = None

    def present(self, view: "View") -> None:
        self._undrawn = view

    def tick(self, now_ms: int) -> bool:
        if view := self._undrawn:
            frame = None if view.dark else self._frames.draw(view)
            self.panel.show(frame, self._parts.brightness())
            self._undrawn = None
        self.panel.tick(now_ms)
        return False

    def recover(self, again: bool) -> None:
        """Send everything anew. If that keeps failing, show nothing rather than an old answer."""
        self.panel.resend()
        if again:
            self.close()

    def close(self) -> None:
        self.panel.close()


class Panel:
    """Sends frames to the display. `fault` says why there is no picture, if there is none."""

    def __init__(self, port: "Port", config: "dict[str, Any]") -> None:
        self.fault = ""
        self._port = port
        self._config = config
        self._oled: "Oled | None" = None
        self._frame: "list[bytes] | None" = None
        self._brightness = 1
        self._shown = _NOT_SET_UP  # The rows in the panel's memory; empty ones are unknown.
        self._ink: list[tuple[int, int]] = []  # Where the lit columns of each start and end.
        self._checked_at = port.ticks_ms()

    def show(self, frame: "list[bytes] | None", brightness: int) -> None:
        """Have the next `tick` send this frame. None is darkness."""
        self._frame = frame
        self._brightness = brightness

    def tick(self, now_ms: int) -> None:
        due = since(now_ms, self._checked_at) >= _CHECK_MS
        if due:
            self._checked_at = now_ms
        elif self.fault:
            return
        try:
            if self._frame:
                self._refresh(self._frame, due)
            else:
                self._darken()
        except (OSError, ValueError) as error:
            self._lost("no display answers: check its four wires", error)
        except RuntimeError as error:  # CircuitPython refuses a bus that has no pull-ups.
            self._lost("no pull-ups on SDA and SCL: check the display's wires and power", error)

    def resend(self) -> None:
        """Stop relying on what the panel is thought to hold."""
        self._forget(len(self._shown))

    def close(self) -> None:
        """A stopped box must not go on showing an old answer."""
        self._frame = None
        try:
            self._darken()
        except OSError:
            pass

    def _darken(self) -> None:
        self._shown = _NOT_SET_UP  # A dark panel cannot tell that it was reset.
        if self._oled and self._oled.power:
            self._oled.poweroff()

    def _refresh(self, frame: list[bytes], due: bool) -> None:
        oled = self._oled if self._oled and self._shown else self._connect()
        if frame != self._shown:
            with oled.i2c_device:
                self._send(oled, frame)
        elif due and not oled.alive():
            raise OSError("it was reset or cut off")
        if oled.level != self._brightness:
            oled.dim(self._brightness)
        if not oled.power:  # Only ever light a whole frame.
            oled.light()

    def _connect(self) -> Oled:
        addresses = self._config["addresses"]
        for address in addresses:
            try:
                if self._oled:
                    self._oled.move_to(address)
                    self._oled.init_display()
                else:
                    self._oled = Oled(self._port.bus(), address, self._config)
                break
            except (OSError, ValueError):  # Adafruit's probe reports absence as a ValueError.
                if address == addresses[-1]:
                    raise
        assert self._oled
        self._forget(self._oled.pages)
        self.fault = ""
        return self._oled

    def _forget(self, pages: int) -> None:
        self._shown = [b""] * pages
        self._ink = [(0, WIDTH)] * pages

    def _send(self, oled: Oled, frame: list[bytes]) -> None:
        """Send each changed row, less its dark margins and any long stretch that stays the same.

        Finding the exact columns would take Python as long as sending the spare ones does.
        """
        shown, ink = self._shown, self._ink
        for page in range(len(frame)):
            row, old = frame[page], shown[page]
            if row != old:
                start, end = ink[page]
                lit = row.strip(b"\0")
                first = row.find(lit) if lit else WIDTH
                last = first + len(lit) if lit else 0
                ink[page] = first, last
                start, end = min(start, first), max(end, last)
                if old and row[start] == old[start]:
                    while row[start : start + _STRIDE] == old[start : start + _STRIDE]:
                        start += _STRIDE
                if old and row[end - 1] == old[end - 1]:
                    while end > _STRIDE and row[end - _STRIDE : end] == old[end - _STRIDE : end]:
                        end -= _STRIDE
                oled.write_span(page, row, start, end)
            shown[page] = row  # The same object, so that comparing frames is quick.

    def _lost(self, fault: str, error: Exception) -> None:
        self._shown = _NOT_SET_UP
        if fault != self.fault:
            self.fault = fault
            print("peekbox:", fault, "-", error)
