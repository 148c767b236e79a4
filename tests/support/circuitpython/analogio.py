"""After ports/raspberrypi/common-hal/analogio/AnalogIn.c."""

import world


class AnalogIn:
    def __init__(self, pin):
        if not 26 <= pin <= 29:
            raise ValueError("Invalid pin")
        world.claim(pin)

    @property
    def value(self):
        sample = world.vsys_mv * 4095 // 9900
        return sample << 4 | sample >> 8
