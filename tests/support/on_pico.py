"""Things to do on an emulated Pico, each through `support.isolated.call`."""

import ast

from peekbox_host.sim.panel import Panel
from support.emulator import Pico
from support.emulator_rp2350 import Pico2


def perform(uf2, files, groups):
    """The panel when ready, after each group's presses, and after Ctrl-C; and the console."""
    panel = Panel()
    pico = Pico(uf2, files, {0x3C: panel})
    return _perform(pico, panel, groups), bytes(pico.console)


def perform_on_a_pico_2(uf2, files, groups, modules):
    """The same panels, the motor's pulses, and the settings record that is left in flash."""
    panel = Panel()
    pico = Pico2(uf2, files, panel, modules)
    shots = _perform(pico, panel, groups)
    pico.console.clear()
    pico.type(b"open('peekbox.settings', 'rb').read()\r")
    pico.advance_until(lambda: pico.console.endswith(b">>> "), 500)
    return shots, pico.pulses, ast.literal_eval(pico.console.splitlines()[-2].decode())


def sleeps_on(uf2, pending):
    """Whether a processor that masks interrupts and then waits for one is asleep 1 ms later."""
    pico, ram = Pico(uf2, {}, {}), 0x20000000
    for at, instruction in enumerate((0xBF30, 0xE7FE)):  # WFI, and an endless loop.
        pico.mcu.write_uint16(ram + 2 * at, instruction)
    core = pico.mcu.core
    core.pc, core.pm, core.enabled_interrupts = ram, True, 1
    core.set_interrupt(0, pending)
    pico.advance(1)
    return core.waiting


def _perform(pico, panel, groups):
    pico.advance_until(lambda: panel.lit, 20_000)
    shots = [panel.pixels()]
    pico.drowsy = True
    for presses in groups:
        pico.perform(presses)
        shots.append(panel.pixels())
    pico.type(b"\x03")
    pico.advance_until(lambda: b"KeyboardInterrupt" in pico.console and not panel.lit, 2000)
    pico.advance(100)
    return [*shots, panel.pixels()]
