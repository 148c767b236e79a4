"""The names that all four boards' pins.c have. There is no `I2C()` and no `GP29`."""

VOLTAGE_MONITOR = 29
globals().update({f"GP{number}": number for number in list(range(23)) + [26, 27, 28]})
