"""The starter show on the Pico W's own images, which leave the least memory of any board."""

import pytest

from peekbox_host import bundle
from peekbox_host.config.show import make_show, read_show
from peekbox_host.radio import fitting
from support import isolated, needs, on_pico, screen, truth

pytestmark = pytest.mark.slow
HANDS = [truth.deal(truth.UNIVERSAL, top) for top in (0, 19)]


@pytest.fixture
def starter(peekbox, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert peekbox("init")[0] == 0
    routines, settings = read_show("show.toml")
    return lambda **changes: make_show(*routines, **settings | changes)


def assert_it_names_the_cards(uf2, made):
    reds = [[int(key) for key in truth.six_keys(truth.answers(hand)).split()] for hand in HANDS]
    files = bundle.on_board(made)
    shots, console = isolated.call(on_pico.read_hands, uf2, files, reds, timeout=1800)
    assert [screen.cards(shot) for shot in shots] == HANDS
    assert b"MemoryError" not in console


def test_with_a_motor_and_a_receiver(starter):
    uf2 = needs.uf2("PEEKBOX_PICO_W_UF2")
    show = starter(motor=True, receiver="pico")
    assert_it_names_the_cards(uf2, bundle.precompile(fitting.build(show, key=bytes(16))))


def test_with_a_motor_on_circuitpython(starter):
    uf2 = needs.uf2("PEEKBOX_CIRCUITPYTHON_PICO_W_UF2")
    show = starter(motor=True, board="pico-w")
    assert_it_names_the_cards(uf2, fitting.build(show, "circuitpython"))
