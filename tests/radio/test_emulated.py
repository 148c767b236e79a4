"""The shipped box on an emulated RP2040, which has real timers and no radio."""

import pytest

from peekbox_host import bundle
from radio import performances
from radio.pairs import built
from support import isolated, needs, screen

pytestmark = pytest.mark.slow
# Like the real one, it runs scheduled callbacks while it blocks.
SLOW = b"""
import time
class BLE:
    def active(self, on):
        if on:
            time.sleep_ms(15_000)
"""


def test_the_screen_follows_the_buttons_while_the_radio_starts():
    files = bundle.on_board(bundle.precompile(built())) | {"bluetooth.py": SLOW}
    pixels, console = isolated.call(performances.on_the_emulator, needs.uf2(), files, timeout=900)
    assert screen.cards(pixels) == ["KH", "2C", "AS", "3C", "6C", "10H"]
    assert ("NO LINK" in screen.text(pixels), console) == (True, b"")
