"""The bundle on an emulated RP2040 with an official image: real pins, a real I2C controller."""

import pytest

from peekbox_host import bundle
from support import isolated, needs, on_pico, screen, truth
from support.box import box, built, play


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


def test_a_tap_during_a_garbage_collection_counts():
    files = bundle.on_board(bundle.precompile(built()))
    pixels, unpolled_ms = isolated.call(on_pico.tap_in_a_pause, needs.uf2(), files, timeout=900)
    assert unpolled_ms > 3
    assert screen.colours(pixels) == "RBBBBB"
