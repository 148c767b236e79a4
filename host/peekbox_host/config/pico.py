"""The forty pins round the edge of a Pico, the same on all four models."""

# In physical order from pin 1: down the left side from the USB socket, then up the right.
_ORDER = (
    "GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15 "
    "GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 AGND GP28 VREF 3V3 3V3_EN GND "
    "VSYS VBUS"
)
PINS = tuple(_ORDER.split())
POWER_OUT, POWER_IN = 36, 39


def physical(gp: int) -> int:
    return PINS.index(f"GP{gp}") + 1


def on_left(pin: int) -> bool:
    return pin <= 20


def row(pin: int) -> int:
    """Counted from 0 at the USB end."""
    return pin - 1 if on_left(pin) else 40 - pin
