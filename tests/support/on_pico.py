"""Things to do on the emulated Pico, each through `support.isolated.call`."""

from peekbox_host.sim.panel import Panel


def _booted(uf2, files):
    from support.emulator import Pico

    panel = Panel()
    pico = Pico(uf2, files, {0x3C: panel})
    pico.advance_until(lambda: panel.lit, 20_000)
    return pico, panel


def perform(uf2, files):
    """The panel when ready, after tapping 1 and 6, after done, and after Ctrl-C."""
    pico, panel = _booted(uf2, files)
    shots = [panel.pixels()]
    for presses in ([(1, 15), (6, 15)], [(1, 850)]):
        for button, ms in presses:
            pico.press([button], ms)
            pico.advance(70)
        shots.append(panel.pixels())
    pico.usb.send_serial_byte(3)
    pico.advance_until(lambda: pico.console.endswith(b">>> "), 500)
    return [*shots, panel.pixels()], bytes(pico.console)


def read_hands(uf2, files, hands):
    """The panel after each hand, given as the buttons of its red cards, and the console."""
    pico, panel = _booted(uf2, files)
    shots = []
    for reds in hands:
        clear = [(6, 1000)] if shots else []
        for button, ms in [*clear, *((red, 60) for red in reds), (1, 1000)]:
            pico.press([button], ms)
            pico.advance(200)
        shots.append(panel.pixels())
    return shots, bytes(pico.console)
