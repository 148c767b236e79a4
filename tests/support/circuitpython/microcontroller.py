"""After shared-bindings/nvm/ByteArray.c and ports/raspberrypi/common-hal/nvm/ByteArray.c."""

_SECTOR_BYTES = 4096


class PowerCut(BaseException):
    pass


class ByteArray:
    """Power fails after `steps_left` more steps, each an erase or the programming of a byte."""

    def __init__(self):
        self.flash = bytearray(b"\xff" * _SECTOR_BYTES)
        self.erases = 0
        self.steps_left = -1
        self.on_change = None

    def __len__(self):
        return _SECTOR_BYTES

    def __getitem__(self, where):
        return self.flash[where]

    def __setitem__(self, where, value):
        if isinstance(where, int):
            if where >= _SECTOR_BYTES:
                raise IndexError("ByteArray index out of range")
            where, value = slice_of[where : where + 1], bytes([value])
        old, start = self.flash[where], where.start or 0
        if len(old) != len(value):
            raise ValueError("Slice and value different lengths.")
        if old != b"\xff" * len(old):
            value = self.flash[:start] + value + self.flash[start + len(value) :]
            start = 0
            self._step()
            self.flash[:] = b"\xff" * _SECTOR_BYTES
            self.erases += 1
        for at, byte in enumerate(value, start):
            if byte != 0xFF:
                self._step()
                self.flash[at] &= byte
        if self.on_change:
            self.on_change()

    def _step(self):
        self.steps_left -= 1
        if self.steps_left == -1:
            raise PowerCut


class _Slicer:
    """MicroPython has no `slice(...)`."""

    def __getitem__(self, where):
        return where


class cpu:
    uid = bytes.fromhex("E6614103E7452D2F")


slice_of = _Slicer()
nvm = ByteArray()
