"""The box on each official image, with the emulated chip's own pins, I2C controller and flash."""

import pytest

from bench import taps
from peekbox.stored import settings
from peekbox_host import bundle
from radio.pairs import starter
from support import isolated, needs, on_pico, screen, truth
from support.box import built, play
from support.rehearsal import Rehearsal

pytestmark = pytest.mark.slow
HAND = truth.deal(truth.UNIVERSAL, 0)


def assert_it_performs(variable, made, rehearsed):
    uf2, rehearsal = needs.uf2(variable), Rehearsal(rehearsed)
    groups = [rehearsal.read(HAND)]
    shots, console = isolated.call(
        on_pico.perform, uf2, bundle.on_board(made), groups, timeout=1800
    )
    assert "BATTERY 4.2V" in screen.text(shots[0])
    assert screen.cards(shots[1]) == HAND
    assert shots[1] == rehearsal.pixels()
    assert screen.dark(shots[2])
    assert b"peekbox:" not in console


@pytest.mark.parametrize("form", [lambda made: made, bundle.precompile], ids=["source", "bytecode"])
def test_a_pico(form):
    assert_it_performs("PEEKBOX_UF2", form(built()), built())


def test_the_starter_show_on_circuitpython_on_a_pico_w_which_has_the_least_memory():
    options = {"receiver": None, "board": "pico-w"}
    made = starter(runtime="circuitpython", **options)
    assert_it_performs("PEEKBOX_CIRCUITPYTHON_PICO_W_UF2", made, starter(**options))


def test_the_starter_show_on_a_pico_2_w():
    uf2, made = needs.uf2("PEEKBOX_PICO2_W_UF2"), starter(receiver=None, board="pico2-w")
    rehearsal = Rehearsal(made)
    groups = [rehearsal.read(HAND)]
    play(rehearsal, "hold:3+4 2")
    groups.append(rehearsal.take())
    files, modules = bundle.on_board(bundle.precompile(made)), needs.rp2350js()
    shots, pulses, record = isolated.call(
        on_pico.perform_on_a_pico_2, uf2, files, groups, modules, timeout=1800
    )
    assert "BATTERY 4.2V" in screen.text(shots[0])
    assert screen.cards(shots[1]) == HAND
    assert shots[2] == rehearsal.pixels()
    assert screen.dark(shots[3])
    assert pulses > 3
    assert settings.decode(record) == {"routine": made.tricks[1].name}


@pytest.mark.parametrize(
    ("runtime", "variable"),
    [("micropython", "PEEKBOX_UF2"), ("circuitpython", "PEEKBOX_CIRCUITPYTHON_UF2")],
)
def test_no_tap_is_lost_while_the_box_is_busy(runtime, variable):
    needs.uf2(variable)
    counted, _ = taps.measure(runtime, list(taps.TRIALS))
    assert counted == taps.TRIALS


@pytest.mark.parametrize("pending", [False, True])
def test_the_emulated_processor_sleeps_unless_an_interrupt_is_pending(pending):
    assert isolated.call(on_pico.sleeps_on, needs.uf2(), pending, timeout=60) == (not pending)
