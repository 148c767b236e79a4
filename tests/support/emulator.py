"""An emulated RP2040 with an official image, six buttons and I2C chips. Nothing is a stand-in.

Use it through `support.isolated.call`. All times are emulated, at 125 MHz.
"""

import subprocess
import tempfile
from pathlib import Path, PurePosixPath

from littlefs import LittleFS, UserContext
from rp2040py.boards import build_rp2040
from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.device.load_flash import load_uf2
from rp2040py.execute_batch import execute_batch
from rp2040py.external.key_mock import KeyMock
from rp2040py.memory_map import FLASH_START_ADDRESS
from rp2040py.peripherals import ssi as flash
from rp2040py.simulator import Simulator
from rp2040py.usb.cdc import USBCDC
from rp2040py.utils.logging import ConsoleLogger, LogLevel

from support import needs
from support.emulator_bus import Bus

# The files fill the top of the flash. These are their sizes, by runtime and board.
_FLASH_BYTES, _FS_BLOCK_BYTES = 2 << 20, 4096
_LITTLEFS_KIB = {"pico": 1408, "pico_w": 848}
_DRIVE_KIB = {"pico": 1024, "pico_w": 508}
# Assumed, as typical of such chips. Interrupts are off meanwhile.
_FLASH_MS = {flash.CMD_PAGE_PROGRAM: 0.4, flash.CMD_SECTOR_ERASE: 45, flash.CMD_BLOCK_ERASE: 150}
_MAKE_FAT = """
import os, sys, vfs
class Blocks:
    data = bytearray(int(sys.argv[1]))
    def readblocks(self, n, buffer): buffer[:] = self.data[n * 512 : n * 512 + len(buffer)]
    def writeblocks(self, n, buffer): self.data[n * 512 : n * 512 + len(buffer)] = buffer
    def ioctl(self, op, _): return {4: len(self.data) // 512, 5: 512}.get(op, 0)
vfs.VfsFat.mkfs(Blocks())
fat = vfs.VfsFat(Blocks())
def copy(folder):
    for name, kind, *_ in os.ilistdir("." + folder):
        path = folder + "/" + name
        if kind == 0x4000:
            fat.mkdir(path)
            copy(path)
        else:
            with open("." + path, "rb") as source, fat.open(path, "wb") as target:
                target.write(source.read())
copy("")
sys.stdout.buffer.write(Blocks.data)
"""


def _board_of(uf2):
    """An official image has its board's name in it."""
    data = Path(uf2).read_bytes()
    program = b"".join(data[at + 32 : at + 288] for at in range(0, len(data), 512))
    return "pico_w" if b"Raspberry Pi Pico W" in program else "pico"


def _littlefs(files, board):
    size = _LITTLEFS_KIB[board] << 10
    context = UserContext(buffsize=size)
    disk = LittleFS(
        context,
        block_size=_FS_BLOCK_BYTES,
        block_count=size // _FS_BLOCK_BYTES,
        prog_size=256,
        disk_version=0x00020000,
    )
    for name, data in files.items():
        if "/" in name:
            disk.makedirs(str(PurePosixPath(name).parent), exist_ok=True)
        with disk.open(name, "wb") as file:
            file.write(data)
    return bytes(context.buffer)


def _fat(files, board):
    """CircuitPython's drive, ready-made, since the emulator has no USB storage."""
    with tempfile.TemporaryDirectory() as folder:
        for name, data in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(data)
        command = [needs.find_micropython(), "-X", "heapsize=16M", "-c", _MAKE_FAT]
        command.append(str(_DRIVE_KIB[board] << 10))
        return subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, check=True).stdout


class Pico:
    """`files` are CircuitPython's if they have a code.py. `chips` maps I2C addresses to models.

    It is a Pico W if the image is for one. That has the radio chip's bus but no Bluetooth, so
    starting the radio fails. Its Wi-Fi reaches the real network: never join one.
    """

    def __init__(self, uf2, files, chips, button_pins=range(10, 16)):
        self.console = bytearray()
        self.erases = 0
        board = _board_of(uf2)
        self.mcu = mcu = build_rp2040(board)
        self._simulator = Simulator(rp2040=mcu)
        self._clock = self._simulator.clock
        mcu.logger = ConsoleLogger(LogLevel.ERROR)
        mcu.load_bootrom(BOOTROM_B1)
        load_uf2(Path(uf2), mcu)
        if files:
            image = (_fat if "code.py" in files else _littlefs)(files, board)
            mcu.flash[_FLASH_BYTES - len(image) : _FLASH_BYTES] = image
        self.usb = USBCDC(mcu.usb_ctrl)
        self.usb.on_serial_data = self.console.extend
        self.buttons = [KeyMock(pin, active_high=False) for pin in button_pins]
        for button in self.buttons:
            button.attach(mcu)
        self.bus = Bus(mcu, self._clock, chips)
        self._slow_flash()
        self._alarm = self._clock.create_alarm(self._pause)
        mcu.core.pc = FLASH_START_ADDRESS

    @property
    def now_ms(self):
        return self._clock.nanos / 1e6

    def advance(self, ms):
        self._alarm.schedule(ms * 1e6)
        self._simulator.stopped = False
        while not self._simulator.stopped:
            execute_batch(self._simulator, 1)

    def advance_until(self, condition, limit_ms, step_ms=5):
        deadline = self.now_ms + limit_ms
        while not condition():
            if self.now_ms > deadline:
                raise TimeoutError(f"nothing after {limit_ms} ms; console: {bytes(self.console)}")
            self.advance(step_ms)

    def press(self, numbers, ms):
        for number in numbers:
            self.buttons[number - 1].press()
        self.advance(ms)
        for number in numbers:
            self.buttons[number - 1].release()

    def _pause(self):
        self._simulator.stopped = True

    def _slow_flash(self):
        """The emulated flash takes no time. A real one reports that it is busy, for a while."""
        ssi = self.mcu.ssi
        shift, busy_until = ssi._shift_byte, 0

        def shift_slowly(byte):
            nonlocal busy_until
            reply, command = shift(byte), ssi._tx_buffer
            if len(command) == 4 and command[0] in _FLASH_MS:
                busy_until = self.now_ms + _FLASH_MS[command[0]]
                self.erases += command[0] != flash.CMD_PAGE_PROGRAM
            if len(command) > 1 and command[0] == flash.CMD_READ_STATUS_1:
                return reply | (self.now_ms < busy_until)
            return reply

        ssi._shift_byte = shift_slowly
