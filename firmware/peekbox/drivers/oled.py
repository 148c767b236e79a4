"""Adafruit's SSD1306 driver, taught to start dark, send a span at a time and drive an SH1106.

The library finds the panel, sets it up, turns, dims and switches it, and carries every command.
Its frame buffer goes unused: `show` sends all 1024 bytes, and drawing in Python is too slow.
"""

from adafruit_bus_device.i2c_device import I2CDevice
from adafruit_ssd1306 import SET_SEG_REMAP, SSD1306_I2C

from peekbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from peekbox.ports import Bus

_ON = const(0xAF)
_NOTHING = const(0xE3)
_STATUS_OFF = const(0x40)
# Off, clock, 64 rows, offset, start line, supply on, row wiring, show memory, not inverted.
_SH1106_START = b"\xae\xd5\x80\xa8\x3f\xd3\x00\x40\xad\x8b\xda\x12\xa4\xa6"
_PAGE_MODE = b"\x20\x02"
_CONTRASTS = b"\x01\x01\x08\x18\x38\x68\xa8\xff"


class Oled(SSD1306_I2C):  # type: ignore[misc]
    """Both chips run in page mode, the only one that an SH1106 has."""

    addr: int

    def __init__(self, bus: "Bus", address: int, config: "dict[str, Any]") -> None:
        self._config = config
        self._bus = bus
        self._margin = 2 if config["chip"] == "sh1106" else 0
        # In one transfer: the page, the column's two halves, then data.
        self._position = bytearray(b"\x80\xb0\x80\x00\x80\x10\x40")
        self._transfer = memoryview(bytearray(7 + 128))
        self._drawn = False
        self._status = bytearray(1)
        # The stock frame buffer goes unused, so ask for one page of it and no more.
        super().__init__(128, 8, bus, addr=address)

    def move_to(self, address: int) -> None:
        if address != self.addr:  # CircuitPython's built-in I2CDevice has no address to set.
            self.addr = address
            self.i2c_device = I2CDevice(self._bus, address, probe=False)

    def init_display(self) -> None:
        """Set the panel up, and leave it dark."""
        self._drawn = self._reports_status = False
        self.level = 0
        self.height = self._config["height"]
        self.pages = self.height // 8
        if self._margin:
            self._commands(_SH1106_START)
        else:
            super().init_display()
            self._commands(_PAGE_MODE)
        self._power = False
        flip = self._config["flip"]
        self.rotate(not flip)
        if self._config["mirror"]:
            self.write_cmd(SET_SEG_REMAP | flip)

    def write_cmd(self, cmd: int) -> None:
        """Drop the stock start-up's "on", which would show the panel's random memory."""
        if cmd != _ON or self._drawn:
            super().write_cmd(cmd)

    def fill(self, colour: int) -> None:
        """Skipped in the stock start-up: the first frame covers every byte anyway."""

    def show(self) -> None:
        """Skipped too: a whole frame in one transfer times out on a slow bus."""

    def write_span(self, page: int, row: bytes, start: int, end: int) -> None:
        """The caller holds the bus, with `i2c_device`, for all of a frame's spans."""
        position, transfer, column = self._position, self._transfer, start + self._margin
        position[1] = 0xB0 | page
        position[3] = column & 15
        position[5] = 0x10 | column >> 4
        transfer[7:] = row
        transfer[start : start + 7] = position  # Just before the first column to be sent.
        self._bus.writeto(self.addr, transfer[start : end + 7])

    def dim(self, level: int) -> None:
        """From 1 to 8. Contrast alone leaves a panel bright, so 1 also lowers the drive."""
        self.contrast(_CONTRASTS[level - 1])
        self._commands(b"\xd9\x22\xdb\x10" if level == 1 else b"\xd9\xf1\xdb\x30")
        self.level = level

    def light(self) -> None:
        """Switch on, and learn whether this panel's status byte can be believed."""
        was_off = self._says_off()
        self._drawn = True
        self.poweron()
        self._reports_status = was_off is True and self._says_off() is False

    def alive(self) -> bool:
        """False if the panel lost power since it was lit. If absent, False or OSError."""
        if self._power and self._reports_status:
            return self._says_off() is False
        self.write_cmd(_NOTHING)
        return True

    def _says_off(self) -> "bool | None":
        try:
            with self.i2c_device as device:
                device.readinto(self._status)
        except OSError:
            return None
        return bool(self._status[0] & _STATUS_OFF)

    def _commands(self, commands: bytes) -> None:
        for command in commands:
            self.write_cmd(command)
