"""An emulated RP2040 with an official image, six buttons and I2C chips. Nothing is a stand-in.

Use it through `support.isolated.call`. All times are emulated, at 125 MHz.
"""

from pathlib import Path, PurePosixPath

from littlefs import LittleFS, UserContext
from rp2040py.boards import build_rp2040
from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.device.load_flash import load_uf2
from rp2040py.execute_batch import execute_batch
from rp2040py.external.key_mock import KeyMock
from rp2040py.memory_map import FLASH_START_ADDRESS
from rp2040py.peripherals.i2c import R_TX_EMPTY
from rp2040py.simulator import Simulator
from rp2040py.usb.cdc import USBCDC
from rp2040py.utils.logging import ConsoleLogger, LogLevel

_FS_START, _FS_BLOCKS, _FS_BLOCK_BYTES = 0xA0000, 352, 4096
_GPIO_IN = 4
_BYTE_NANOS = 9 * 1e9 / 400_000  # Eight bits and an acknowledgement.


def _littlefs(files):
    context = UserContext(buffsize=_FS_BLOCKS * _FS_BLOCK_BYTES)
    disk = LittleFS(
        context,
        block_size=_FS_BLOCK_BYTES,
        block_count=_FS_BLOCKS,
        prog_size=256,
        disk_version=0x00020000,
    )
    for name, data in files.items():
        if "/" in name:
            disk.makedirs(str(PurePosixPath(name).parent), exist_ok=True)
        with disk.open(name, "wb") as file:
            file.write(data)
    return bytes(context.buffer)


class Pico:
    """`files` fill MicroPython's file system. `chips` maps I2C addresses to models."""

    def __init__(self, uf2, files, chips, button_pins=range(10, 16)):
        self.chips = chips
        self.console = bytearray()
        self.transfers = []  # (time in ms at which it ended, bytes written)
        self.mcu = mcu = build_rp2040("pico")
        self._simulator = Simulator(rp2040=mcu)
        self._clock = self._simulator.clock
        mcu.logger = ConsoleLogger(LogLevel.ERROR)
        mcu.load_bootrom(BOOTROM_B1)
        load_uf2(Path(uf2), mcu)
        if files:
            image = _littlefs(files)
            mcu.flash[_FS_START : _FS_START + len(image)] = image
        self.usb = USBCDC(mcu.usb_ctrl)
        self.usb.on_serial_data = self.console.extend
        self.buttons = [KeyMock(pin, active_high=False) for pin in button_pins]
        for button in self.buttons:
            button.attach(mcu)
        self._wire_i2c(mcu.i2c[0])
        self._alarm = self._clock.create_alarm(self._pause)
        mcu.core.pc = FLASH_START_ADDRESS

    def watch_buttons(self):
        """Return a list that grows by the time of every read of the input pins."""
        times, read = [], self.mcu.sio.read_uint32

        def watched(offset):
            if offset == _GPIO_IN:
                times.append(self.now_ms)
            return read(offset)

        self.mcu.sio.read_uint32 = watched
        return times

    @property
    def now_ms(self):
        return self._clock.nanos / 1e6

    def advance(self, ms):
        self._alarm.schedule(ms * 1e6)
        self._simulator.stopped = False
        while not self._simulator.stopped:
            execute_batch(self._simulator, 1)

    def advance_until(self, condition, limit_ms):
        deadline = self.now_ms + limit_ms
        while not condition():
            if self.now_ms > deadline:
                raise TimeoutError(f"nothing after {limit_ms} ms; console: {bytes(self.console)}")
            self.advance(5)

    def press(self, numbers, ms):
        for number in numbers:
            self.buttons[number - 1].press()
        self.advance(ms)
        for number in numbers:
            self.buttons[number - 1].release()

    def _pause(self):
        self._simulator.stopped = True

    def _wire_i2c(self, i2c):
        chip, written, then = None, bytearray(), None
        alarm = self._clock.create_alarm(lambda: then())

        def after_a_byte(action):
            nonlocal then
            then = action
            alarm.schedule(_BYTE_NANOS)

        def deliver():
            if chip and written:
                chip.write(bytes(written))
                self.transfers.append((self.now_ms, bytes(written)))
            written.clear()

        def connect(address, _mode):
            nonlocal chip
            deliver()
            chip = self.chips.get(address)
            after_a_byte(acknowledge)

        def acknowledge():
            i2c.complete_connect(chip is not None)
            if not chip:
                # An abort empties the FIFO, but the emulator forgets to say so. The SDK would
                # time out waiting for that, and the next transfer would meet the stale abort.
                i2c._set_interrupts(R_TX_EMPTY)

        def write(byte):
            written.append(byte)
            after_a_byte(lambda: i2c.complete_write(True))

        def stop():
            deliver()
            i2c.complete_stop()

        i2c.on_connect, i2c.on_write_byte, i2c.on_stop = connect, write, stop
        i2c.on_read_byte = lambda _ack: after_a_byte(lambda: i2c.complete_read(chip.read(1)[0]))
