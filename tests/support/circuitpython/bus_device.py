"""The built-in adafruit_bus_device, after its I2CDevice.c in shared-bindings and shared-module.

It outranks a copy on the drive. Unlike that copy, it probes with `probe`, and has methods only.
"""


class I2CDevice:
    def __init__(self, i2c, device_address, probe=True):
        object.__setattr__(self, "_hidden", (i2c, device_address))
        if probe:
            with self:
                found = i2c.probe(device_address)
            if not found:
                raise ValueError(f"No I2C device at address: 0x{device_address:x}")

    def __setattr__(self, name, value):
        raise AttributeError(f"can't set attribute '{name}'")

    def __enter__(self):
        while not self._hidden[0].try_lock():
            pass
        return self

    def __exit__(self, *_):
        self._hidden[0].unlock()

    def readinto(self, buffer, *, start=0, **end):
        i2c, address = self._hidden
        i2c.readfrom_into(address, buffer, start=start, **end)

    def write(self, buffer, *, start=0, **end):
        i2c, address = self._hidden
        i2c.writeto(address, buffer, start=start, **end)
