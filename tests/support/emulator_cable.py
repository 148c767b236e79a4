"""The emulated RP2040 with what flashing, the doctor and CircuitPython need besides.

That is a serial port, a reset, the bus's pull-up resistors, and chips that answer the probes
which both runtimes send by toggling the pins. Use it through `support.isolated.call`.
"""

import contextlib
import os
import subprocess
import sys
import tempfile
import tty

from rp2040py.gpio_pin import GPIOPinState
from rp2040py.peripherals import reset

from peekbox_host.sim.panel import Panel
from support.emulator import Pico

_SDA, _SCL = 4, 5
_DRIVE_START = 0x100000
# The emulator can be a hundred times slower than the chip.
_PATIENT_PEEKBOX = """
import pathlib, sys
from peekbox_host import cli
from peekbox_host.install import link, volumes
volumes.mounted = lambda: list(map(pathlib.Path, {drives!r}))
link._BOOT_S = link._SILENCE_S = link._BABBLE_S = 300
link._WAKE_S = 15
sys.exit(cli.main())
"""
_MAKE_FAT = """
import os, sys, vfs
class Blocks:
    data = bytearray(1 << 20)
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


class CabledPico(Pico):
    def __init__(self, uf2, files, chips):
        super().__init__(uf2, files, chips)
        self.mcu.watchdog.on_watchdog_trigger = self._reset
        self._reset_i2c_on_request()
        self._lines, self._bits = (True, True), None
        self._drives = []
        for pin in (_SDA, _SCL):
            self.mcu.gpio[pin].set_input_value(True)  # The display module's pull-ups.
            self.mcu.gpio[pin].add_listener(lambda *_: self._follow_probe())

    def load_drive(self, interpreter, folder):
        """Make a folder CircuitPython's drive, since the emulator has no USB storage."""
        command = [interpreter, "-X", "heapsize=16M", "-c", _MAKE_FAT]
        image = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, check=True).stdout
        self._drives = [str(folder)]
        self.mcu.flash[_DRIVE_START : _DRIVE_START + len(image)] = image

    def peekbox(self, *arguments):
        """Run a command against this board's serial port. Returns its status and its output."""
        cable, socket = os.openpty()
        tty.setraw(socket)
        os.set_blocking(cable, False)
        program = _PATIENT_PEEKBOX.format(drives=self._drives)
        command = [sys.executable, "-c", program, *arguments, "--port", os.ttyname(socket)]
        with tempfile.TemporaryFile() as output:
            process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=output, stderr=output
            )
            while process.poll() is None:
                self._relay(cable)
            self._relay(cable)
            os.close(cable)
            os.close(socket)
            output.seek(0)
            return process.returncode, output.read().decode()

    def _relay(self, cable):
        queue = self.usb.tx_fifo
        with contextlib.suppress(BlockingIOError):
            for byte in os.read(cable, queue.size - queue.item_count):
                self.usb.send_serial_byte(byte)
        seen = len(self.console)
        self.advance(1)
        with contextlib.suppress(BlockingIOError):
            os.write(cable, self.console[seen:])

    def _reset(self):
        self.mcu.enter_reset(from_watchdog=True)
        self.mcu.leave_reset()

    def _reset_i2c_on_request(self):
        """The emulator ignores this, which is how CircuitPython frees the controller."""
        write = self.mcu.resets.write_uint32

        def write_and_reset(offset, value):
            write(offset, value)
            if offset == reset.RESET and value & reset.RESET_I2C0:
                self.mcu.i2c[0].reset()

        self.mcu.resets.write_uint32 = write_and_reset

    def _follow_probe(self):
        was_sda, was_scl = self._lines
        sda, scl = self._lines = [self.mcu.gpio[p].value != GPIOPinState.LOW for p in (_SDA, _SCL)]
        if scl and was_scl and was_sda and not sda:
            self._bits = []  # A start condition.
        elif self._bits is not None and scl and not was_scl:
            self._bits.append(sda)
        elif self._bits is not None and was_scl and not scl and len(self._bits) in (8, 9):
            address = sum(bit << 6 - at for at, bit in enumerate(self._bits[:7]))
            acknowledge = len(self._bits) == 8 and address in self.chips
            self.mcu.gpio[_SDA].set_input_value(not acknowledge)


def flash_and_perform(uf2, buttons):
    """Flash a blank MicroPython, call the doctor, and tap. Returns both results and the pixels."""
    panel = Panel()
    pico = CabledPico(uf2, {}, {0x3C: panel})
    pico.advance(300)
    flashed = pico.peekbox("flash")
    pico.advance_until(lambda: panel.lit, 10_000)
    return flashed, *_examine_and_perform(pico, panel, buttons)


def boot_drive_and_perform(uf2, interpreter, folder, buttons):
    """The same for CircuitPython, from a drive that has been flashed already."""
    panel = Panel()
    pico = CabledPico(uf2, {}, {0x3C: panel})
    pico.load_drive(interpreter, folder)
    pico.advance_until(lambda: panel.lit, 10_000)
    return _examine_and_perform(pico, panel, buttons)


def _examine_and_perform(pico, panel, buttons):
    examined = pico.peekbox("doctor")
    pico.advance_until(lambda: panel.lit, 10_000)
    for button in buttons:
        pico.press([button], 40)
        pico.advance(80)
    pico.press([1], 900)
    pico.advance(100)
    return examined, panel.pixels()
