"""The bundle on an emulated RP2040 with an official image: real pins, a real I2C controller."""

import pytest

from bench import taps
from peekbox_host import bundle
from support import isolated, needs, on_pico, screen, truth
from support.box import box, built, play

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("form", [lambda made: made, bundle.precompile], ids=["source", "bytecode"])
def test_a_performance(form):
    files = bundle.on_board(form(built()))
    shots, console = isolated.call(on_pico.perform, needs.uf2(), files, timeout=1800)
    prop = box()
    assert shots[1:3] == [play(prop, "1 6"), play(prop, "hold:1")]
    assert "UNIVERSAL" in screen.lines(shots[0])
    assert screen.cards(shots[2]) == truth.UNIVERSAL[:6]
    assert screen.dark(shots[3])
    assert b"KeyboardInterrupt" in console
    assert b"peekbox:" not in console


@pytest.mark.parametrize(
    ("runtime", "variable"),
    [("micropython", "PEEKBOX_UF2"), ("circuitpython", "PEEKBOX_CIRCUITPYTHON_UF2")],
)
def test_no_tap_is_lost_while_the_box_is_busy(runtime, variable):
    needs.uf2(variable)
    counted, _ = taps.measure(runtime, list(taps.TRIALS))
    assert counted == taps.TRIALS
