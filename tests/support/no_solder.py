"""Performs on the no-solder box's own pins, on the emulator. Use it through `isolated.call`."""

# Keys A, B, X and Y, then the joystick, from Pico-LCD-1.3.py in waveshare/Pico_code.
UP, DOWN = 2, 18
PINS = (15, 17, 19, 21, UP, DOWN)

# The emulator has no Bluetooth. This module answers at once as a watch would, and prints each
# alert. The numbers are those of MicroPython's Bluetooth events.
_WATCH = """
UUID = str
class BLE:
    def active(self, on): pass
    def config(self, **_): pass
    def irq(self, handler): self.tell = handler
    def gap_scan(self, duration, *_):
        if duration is not None: self.tell(5, (ADDRESS[0], ADDRESS[1:], 0, -50, b""))
    def gap_connect(self, *_): self.tell(7, (1,))
    def gattc_exchange_mtu(self, *_): self.tell(21, (1, 256))
    def gattc_discover_services(self, *_): self.tell(9, (1, 1, 9)), self.tell(10, (1, 0))
    def gattc_discover_characteristics(self, *_):
        self.tell(11, (1, 1, 2, 8)), self.tell(12, (1, 0))
    def gattc_read(self, *_): self.tell(16, (1, 2, 0))
    def gattc_write(self, connection, handle, data, mode):
        print("ALERT", data[3:].decode().replace("\\0", " "))
        self.tell(17, (1, 2, 0))
"""


def perform(uf2, files, watch_address, hands):
    """What the watch shows after each hand, which is given as the buttons of its red cards."""
    from support.emulator import Pico

    bluetooth = f"ADDRESS = {watch_address!r}{_WATCH}".encode()
    pico = Pico(uf2, files | {"bluetooth.py": bluetooth}, {}, PINS)
    pico.advance_until(lambda: b"ALERT READY" in pico.console, 10_000)
    alerts = []
    for reds in hands:
        clear = [(6, 1000)] if alerts else []
        for button, ms in [*clear, *((red, 60) for red in reds), (1, 1000)]:
            pico.press([button], ms)
            pico.advance(200)
        alerts.append(pico.console.decode().rpartition("ALERT")[2])
    return alerts
