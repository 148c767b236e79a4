"""An emulated Pico or Pico W with an official image, six buttons and I2C chips.

Use it through `support.isolated.call`. All times are emulated, at 125 MHz.
"""

import re
import struct
import subprocess
import tempfile
from functools import cached_property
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
from support.emulator_chip import Controller

# The files fill the top of the flash. These are their sizes, by runtime and board.
_FLASH_BYTES, _FS_BLOCK_BYTES = 2 << 20, 4096
_LITTLEFS_KIB = {"pico": 1408, "pico_w": 848}
_DRIVE_KIB = {"pico": 1024, "pico_w": 508}
# Assumed, as typical of such chips. Interrupts are off meanwhile.
_FLASH_MS = {flash.CMD_PAGE_PROGRAM: 0.4, flash.CMD_SECTOR_ERASE: 45, flash.CMD_BLOCK_ERASE: 150}
_RAM = 0x20000000
_HEAP_BLOCK_BYTES = 16
# MicroPython's table of its heap has two bits for each block, which are 0 if it is free.
_BLOCKS = ["".join("#" if byte >> at & 3 else " " for at in (0, 2, 4, 6)) for byte in range(256)]
_DOZE_MS = 60
_WAKE_NANOS = 100_000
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


def littlefs(files, kib):
    size = kib << 10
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


def _fat(files, kib):
    """CircuitPython's drive, ready-made, since the emulator has no USB storage."""
    with tempfile.TemporaryDirectory() as folder:
        for name, data in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(data)
        command = [needs.find_micropython(), "-X", "heapsize=16M", "-c", _MAKE_FAT]
        command.append(str(kib << 10))
        return subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, check=True).stdout


class Emulated:
    """What can be done with any board that has `advance`, `move`, `now_ms` and a `console`."""

    def advance_until(self, condition, limit_ms, step_ms=5):
        deadline = self.now_ms + limit_ms
        while not condition():
            if self.now_ms > deadline:
                raise TimeoutError(f"nothing after {limit_ms} ms; console: {bytes(self.console)}")
            self.advance(step_ms)

    def press(self, numbers, ms):
        self.move(numbers, closed=True)
        self.advance(ms)
        self.move(numbers, closed=False)

    def perform(self, presses):
        """Each is its buttons and its milliseconds, as `support.rehearsal` gives them."""
        for numbers, ms in presses:
            self.press(numbers, ms)
            self.advance(250)


class Pico(Emulated):
    """`files` are CircuitPython's if they have a code.py. `chips` maps I2C addresses to models.

    It is a Pico W, with a `radio`, if the image is for one. While `drowsy`, it oversleeps, and
    its bus takes no time. That is many times quicker to emulate, and spoils any timing.
    """

    def __init__(self, uf2, files, chips, button_pins=range(10, 16)):
        self.console = bytearray()
        self.erases, self.drowsy = 0, False
        board = _board_of(uf2)
        self.mcu = mcu = build_rp2040("pico")
        self._simulator = Simulator(rp2040=mcu)
        self.clock = self._simulator.clock
        self.radio = Controller(mcu, self.clock) if board == "pico_w" else None
        mcu.adc.channel_values[3] = round(4095 * 4.2 / 9.9)  # A third of a full battery's volts.
        mcu.logger = ConsoleLogger(LogLevel.ERROR)
        mcu.load_bootrom(BOOTROM_B1)
        load_uf2(Path(uf2), mcu)
        if files:
            make, kib = (_fat, _DRIVE_KIB) if "code.py" in files else (littlefs, _LITTLEFS_KIB)
            image = make(files, kib[board])
            mcu.flash[_FLASH_BYTES - len(image) : _FLASH_BYTES] = image
        self.usb = USBCDC(mcu.usb_ctrl)
        self.usb.on_serial_data = self.console.extend
        self._quiet_usb()
        self.buttons = [KeyMock(pin, active_high=False) for pin in button_pins]
        for button in self.buttons:
            button.attach(mcu)
        self.bus = Bus(mcu, self.clock, chips)
        self._slow_flash()
        self._wake_for_pending_interrupts()
        self._alarm = self.clock.create_alarm(self._pause)
        mcu.core.pc = FLASH_START_ADDRESS

    @property
    def now_ms(self):
        return self.clock.nanos / 1e6

    def advance(self, ms):
        until, self.bus.instant = self.now_ms + ms, self.drowsy
        # The radio's driver sleeps after every block that it loads.
        while self.drowsy and self.now_ms < until and (not self.radio or self.radio.loaded):
            self._run(0.1)
            if self.mcu.core.waiting:
                self.clock.tick(1e6 * max(0, min(_DOZE_MS, until - self.now_ms)))
        self._run(max(0, until - self.now_ms))

    def move(self, numbers, closed):
        for number in numbers:
            button = self.buttons[number - 1]
            (button.press if closed else button.release)()

    def levels(self):
        """How each GP pin is set, such as "LOW", "HIGH" or "INPUT_PULL_UP"."""
        return [pin.value.name for pin in self.mcu.gpio]

    def type(self, data):
        """Send bytes down the serial port."""
        for byte in data:
            self.usb.send_serial_byte(byte)
        if data and self._awaited_read:
            request, self._awaited_read = self._awaited_read, None
            self.mcu.usb_ctrl.on_endpoint_read(*request)

    def busy_share(self, ms):
        """Advance, and say for how much of the time the processor was awake."""
        before = self.mcu.core.cycles
        self._run(ms)
        return (self.mcu.core.cycles - before) / (125_000 * ms)

    def heap(self):
        """The bytes in use and the largest free block. Garbage counts as in use."""
        blocks = "".join(_BLOCKS[byte] for byte in bytes(self.mcu.sram[self._heap_table]))
        largest = max(map(len, re.findall(" +", blocks)), default=0)
        return _HEAP_BLOCK_BYTES * blocks.count("#"), _HEAP_BLOCK_BYTES * largest

    @cached_property
    def _heap_table(self):
        """MicroPython notes its start and length, another table, and the heap's two ends."""
        ram = bytes(self.mcu.sram)
        for at in range(0, len(ram) - 20, 4):
            table, length, _, start, end = struct.unpack_from("<5I", ram, at)
            if _RAM < table < start < end == start + 4 * _HEAP_BLOCK_BYTES * length:
                return slice(table - _RAM, table - _RAM + length)
        raise LookupError("MicroPython's heap is not to be found")

    def _run(self, ms):
        self._alarm.schedule(ms * 1e6)
        self._simulator.stopped = False
        while not self._simulator.stopped:
            execute_batch(self._simulator, 1)

    def _quiet_usb(self):
        """A computer with nothing to say sends nothing.

        The emulator's sends an empty packet every 10 microseconds, and each is an interrupt.
        Only the serial port's read is kept for `type`. CircuitPython also waits on its drive,
        keyboard and MIDI endpoints, which are never answered.
        """
        answer, self._awaited_read = self.mcu.usb_ctrl.on_endpoint_read, None

        def read(endpoint, size):
            if endpoint == self.usb._out_endpoint and not self.usb.tx_fifo.item_count:
                self._awaited_read = endpoint, size
            else:
                answer(endpoint, size)

        self.mcu.usb_ctrl.on_endpoint_read = read

    def _wake_for_pending_interrupts(self):
        """A real processor does not sleep while an interrupt is pending, even a masked one.

        The emulator's wakes only for a new one. CircuitPython masks interrupts before it sleeps,
        so a tick that came just then would be its last. WFI has no hook, so this keeps looking.
        """
        core = self.mcu.core

        def look():
            if core.pending_interrupts & core.enabled_interrupts:
                core.waiting = False
            alarm.schedule(_WAKE_NANOS)

        alarm = self.clock.create_alarm(look)
        look()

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
