"""A model of the SSD1306 and SH1106 that is driven by their real command bytes."""

import random

WIDTH = 128
Pixels = tuple[tuple[bool, ...], ...]

_HORIZONTAL, _VERTICAL, _PAGE = 0, 1, 2
_SHARED = dict.fromkeys(b"\x81\xa8\xd3\xda\xd5\xd9\xdb\xad", 1)
_ARGUMENTS = {"ssd1306": {**_SHARED, 0x20: 1, 0x8D: 1, 0x21: 2, 0x22: 2}, "sh1106": _SHARED}
_BITS = [tuple(bool(byte >> bit & 1) for bit in range(8)) for byte in range(256)]


class UndefinedBehaviour(BaseException):
    """The firmware relied on something that no source promises.

    It is no `Exception`, so that the firmware's own recovery cannot hide it.
    """


class Panel:
    """One display module. Its memory is random at power-on, as a real one's is."""

    def __init__(self, chip: str = "ssd1306", height: int = 64, seed: int = 0) -> None:
        self.chip = chip
        self.height = height
        self.data_bytes = 0
        self._columns = 132 if chip == "sh1106" else WIDTH
        self._random = random.Random(seed)
        self.power_on()

    def power_on(self) -> None:
        """Forget everything, as after the lead was pulled out."""
        self._memory = [bytearray(self._random.randbytes(self._columns)) for _ in range(8)]
        self._pending: list[int] = []
        self._mode = _PAGE
        self._page = self._column = self._start_line = self._offset = 0
        self._column_range = (0, WIDTH - 1)
        self._page_range = (0, 7)
        self._rows = 64
        self._row_wiring = 0x12
        self._on = self._pump = self._all_lit = self._inverted = False
        self._columns_remapped = self._rows_remapped = False
        self.contrast = 0x7F

    @property
    def lit(self) -> bool:
        return self._on and self._pump

    def read(self, count: int) -> bytes:
        """The status byte, whose bit 6 is set while the display is off."""
        return bytes([0x03 if self._on else 0x43]) * count

    def write(self, data: bytes) -> None:
        """One I2C transfer. A control byte with bit 7 governs one byte, otherwise the rest."""
        at = 0
        while at < len(data):
            control = data[at]
            end = at + 2 if control & 0x80 else len(data)
            if control & 0x40:
                self._store(data[at + 1 : end])
            else:
                for byte in data[at + 1 : end]:
                    self._collect(byte)
            at = end

    def pixels(self) -> Pixels:
        """What a viewer sees, as rows from the top."""
        if not self.lit or self._all_lit:
            return ((self.lit,) * WIDTH,) * self.height
        if (self._rows, self._row_wiring) != (self.height, 0x12 if self.height == 64 else 0x02):
            raise UndefinedBehaviour("the panel was lit with the wrong row settings")
        first = (self._columns - WIDTH) // 2
        invert = 0xFF if self._inverted else 0
        rows: list[tuple[bool, ...]] = []
        for page in self._memory:
            rows += zip(*(_BITS[b ^ invert] for b in page[first : first + WIDTH]), strict=True)
        shift = (self._start_line + self._offset) % 64
        rows = (rows[shift:] + rows[:shift])[: self.height]
        # Modules are wired so that the picture is upright with both remappings on.
        if not self._columns_remapped:
            rows = [row[::-1] for row in rows]
        return tuple(rows if self._rows_remapped else rows[::-1])

    def _store(self, data: bytes) -> None:
        self.data_bytes += len(data)
        if self._mode == _PAGE:
            end = self._column + len(data)
            if end > self._columns:
                raise UndefinedBehaviour("data ran past the end of a page")
            self._memory[self._page][self._column : end] = data
            self._column = end
            return
        for byte in data:
            self._memory[self._page][self._column] = byte
            if self._mode == _VERTICAL:
                if self._next_page():
                    self._next_column()
            elif self._next_column():
                self._next_page()

    def _next_column(self) -> bool:
        wrapped = self._column >= self._column_range[1]
        self._column = self._column_range[0] if wrapped else self._column + 1
        return wrapped

    def _next_page(self) -> bool:
        wrapped = self._page >= self._page_range[1]
        self._page = self._page_range[0] if wrapped else self._page + 1
        return wrapped

    def _collect(self, byte: int) -> None:
        self._pending.append(byte)
        command, *arguments = self._pending
        if len(arguments) == _ARGUMENTS[self.chip].get(command, 0):
            self._pending = []
            if arguments:
                self._set(command, arguments[0], arguments[-1])
            else:
                self._switch(command)

    def _set(self, command: int, value: int, last: int) -> None:
        if command == 0x20:
            self._mode = value & 3
        elif command == 0x21:
            self._column_range, self._column = (value & 127, last & 127), value & 127
        elif command == 0x22:
            self._page_range, self._page = (value & 7, last & 7), value & 7
        elif command == 0x81:
            self.contrast = value
        elif command == 0x8D:
            self._pump = value == 0x14
        elif command == 0xAD and self.chip == "sh1106":
            self._pump = value == 0x8B
        elif command == 0xA8:
            self._rows = value + 1
        elif command == 0xD3:
            self._offset = value
        elif command == 0xDA:
            self._row_wiring = value

    def _switch(self, command: int) -> None:
        if command < 0x20 or 0xB0 <= command <= 0xB7:
            if self._mode != _PAGE:
                raise UndefinedBehaviour(f"command {command:02X} needs page mode")
            if command < 0x10:
                self._column = self._column & 0xF0 | command
            elif command < 0x20:
                self._column = self._column & 0x0F | (command & 0x0F) << 4
            else:
                self._page = command & 7
        elif 0x40 <= command <= 0x7F:
            self._start_line = command & 63
        elif command in (0xAE, 0xAF):
            self._on = command == 0xAF
        elif command in (0xA4, 0xA5):
            self._all_lit = command == 0xA5
        elif command in (0xA6, 0xA7):
            self._inverted = command == 0xA7
        elif command in (0xA0, 0xA1):
            self._columns_remapped = command == 0xA1
        elif command in (0xC0, 0xC8):
            self._rows_remapped = command == 0xC8
        elif command != 0xE3 and (command != 0x2E or self.chip == "sh1106"):
            raise UndefinedBehaviour(f"the {self.chip} has no command {command:02X}")
