"""After shared-bindings/digitalio/DigitalInOut.c."""

import world


class Pull:
    UP, DOWN = "up", "down"


class DigitalInOut:
    def __init__(self, pin):
        world.claim(pin)
        self._pin = pin
        self.switch_to_input()

    def switch_to_input(self, pull=None):
        self._pull, self._level = pull, None

    def switch_to_output(self, value=False):
        self._level = not value
        self.value = value

    @property
    def value(self):
        # Without a pull-up, erratum E9 latches an RP2350's input high.
        return self._pull != Pull.UP or self._pin not in world.closed

    @value.setter
    def value(self, level):
        if self._level is None:
            raise AttributeError("Cannot set value when direction is input.")
        if self._level != bool(level):
            print("PIN", self._pin, int(level), world.micros // 1000)
        self._level = bool(level)
