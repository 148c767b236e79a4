"""Flash, doctor and a performance on an emulated RP2040 with official images. This is slow."""

import pytest

from support import emulator_cable, isolated, needs, screen, truth
from support.plugged_in import peekbox

pytestmark = pytest.mark.slow
HAND = truth.deal(truth.UNIVERSAL, 0)
REDS = [1, 6]


def test_micropython():
    flashed, examined, pixels = isolated.call(
        emulator_cable.flash_and_perform, needs.uf2(), REDS, timeout=1500
    )
    print(flashed[1], examined[1])
    assert (flashed[0], examined[0]) == (0, 0)
    assert "on Raspberry Pi Pico, at" in flashed[1]
    assert "Display: answers at 3C" in examined[1]
    assert screen.cards(pixels) == HAND


def test_circuitpython(computer, capsys):
    uf2 = needs.uf2("PEEKBOX_CIRCUITPYTHON_UF2")
    drive = computer.add_drive(uid="F" * 16)  # The emulated flash chip has no number of its own.
    assert peekbox(capsys, "flash")[0] == 0
    examined, pixels = isolated.call(
        emulator_cable.boot_drive_and_perform, uf2, drive, REDS, timeout=1500
    )
    print(examined[1])
    assert examined[0] == 0
    assert "Python: CircuitPython" in examined[1]
    assert "Display: answers at 3C" in examined[1]
    assert screen.cards(pixels) == HAND
