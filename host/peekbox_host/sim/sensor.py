"""A TCS34725 at the level of its registers. Like the chip, it gives its last finished sample."""

import math
import random
from collections.abc import Callable

from peekbox_host.sim.optics import Scene

ADDRESS = 0x29
_ENABLE, _TIME, _GAIN, _IDENTITY, _STATUS, _DATA = 0x00, 0x01, 0x0F, 0x12, 0x13, 0x14
_COMMAND = 0x80
_GAINS = (1, 4, 16, 60)
_WARM_UP_MS = 2.4
_COUNTS_PER_LUX_MS = 0.004
_INSTANTS = 6  # At which the scene is looked at, in one integration.


class ColourSensor:
    """`now_ms` is the clock. `noise` scales a spread of 0.2% plus shot noise and dark noise."""

    def __init__(self, now_ms: Callable[[], float], seed: int = 0) -> None:
        self.scene = Scene()
        self.noise = 1.0
        self.identity = 0x44
        self._now_ms = now_ms
        self._random = random.Random(seed)
        self._cycle_ms = 2.4 * self._random.uniform(0.95, 1.05)
        self.power_on()

    def power_on(self) -> None:
        self.registers = bytearray(32)
        self.registers[_TIME] = 0xFF
        self._pointer = 0
        self._warm_at = math.inf
        self._running: tuple[float, int, int] | None = None  # Its start, cycles and gain.

    def write(self, data: bytes) -> None:
        if not data or not data[0] & _COMMAND:
            return
        self._catch_up()
        self._pointer = data[0] & 31
        for at, value in enumerate(data[1:], self._pointer):
            if at < _IDENTITY:
                self.registers[at] = value
            if at == _ENABLE:
                self._enable(value)

    def read(self, count: int) -> bytes:
        if self._pointer <= _DATA:  # A read that has begun on the counts stays with one sample.
            self._catch_up()
        self.registers[_IDENTITY] = self.identity
        data = bytes(self.registers[(self._pointer + at) % 32] for at in range(count))
        self._pointer = (self._pointer + count) % 32
        return data

    def _enable(self, value: int) -> None:
        now = self._now_ms()
        self._warm_at = min(self._warm_at, now + _WARM_UP_MS) if value & 1 else math.inf
        if value & 3 != 3:
            self._running = None
        elif not self._running and now >= self._warm_at:
            self._begin(now + self._cycle_ms)

    def _begin(self, start: float) -> None:
        self._running = start, 256 - self.registers[_TIME], _GAINS[self.registers[_GAIN] & 3]

    def _catch_up(self) -> None:
        """An integration keeps the settings with which it began."""
        now = self._now_ms()
        while self._running:
            start, cycles, gain = self._running
            end = start + cycles * self._cycle_ms
            if end > now:
                return
            period = (256 - self.registers[_TIME]) * self._cycle_ms
            later = (now - end) // period
            if not later:
                self._latch(start, end, cycles, gain)
            self._begin(end + max(0, later - 1) * period)

    def _latch(self, start: float, end: float, cycles: int, gain: int) -> None:
        step = (end - start) / _INSTANTS
        seen = [self.scene.at(start + (at + 0.5) * step) for at in range(_INSTANTS)]
        most = min(65535, 1024 * cycles)
        for at, channel in enumerate(zip(*seen, strict=True)):
            # The converter clips at each instant, so flicker saturates before the mean does.
            rates = [min(lux * gain * _COUNTS_PER_LUX_MS, 1024 / self._cycle_ms) for lux in channel]
            count = sum(rates) * step
            spread = math.sqrt((0.002 * count) ** 2 + count * gain / 2000 + 1)
            count = min(most, max(0, round(self._random.gauss(count, spread * self.noise))))
            self.registers[_DATA + 2 * at : _DATA + 2 * at + 2] = count.to_bytes(2, "little")
        self.registers[_STATUS] |= 1
