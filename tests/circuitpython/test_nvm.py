"""Saves to the stand-in `nvm`, cut at every step. The port runs on CPython here, for speed."""

import importlib.util
import sys

import pytest

from peekbox.stored.settings import Settings
from support.circuitpython_box import STANDINS

PADDING = "x" * 100  # So that the sector fills in about thirty saves.


def load(name, path):
    spec = importlib.util.spec_from_file_location(name, path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@pytest.fixture
def chip(monkeypatch):
    for name in ("world", "board", "busio", "digitalio", "supervisor", "keypad", "microcontroller"):
        monkeypatch.setitem(sys.modules, name, load(name, STANDINS / f"{name}.py"))
    monkeypatch.setitem(sys.modules, "adafruit_framebuf", None)  # The port replaces it.
    return sys.modules["microcontroller"]


@pytest.fixture
def port(chip, tmp_path):
    (tmp_path / "box.json").write_text('{"buttons": []}')
    source = importlib.util.find_spec("peekbox.ports.circuitpython").origin
    return load("port", source).Port(str(tmp_path))


def save(port, number):
    settings = Settings(port)
    settings.set("routine", f"{number}{PADDING}")
    settings.save()


def loaded(port):
    settings = Settings(port)
    if settings.lost:
        return "lost"
    return int(settings.values["routine"].rstrip("x")) if settings.values else "defaults"


def outcomes_of_cuts(chip, port, number):
    """What is loaded after a cut at each step. Saving must work again after every one."""
    before, outcomes = bytes(chip.nvm.flash), []
    while True:
        chip.nvm.flash[:], chip.nvm.steps_left = before, len(outcomes)
        try:
            save(port, number)
        except chip.PowerCut:
            outcomes.append(loaded(port))
            save(port, 999)
            assert loaded(port) == 999
        else:
            chip.nvm.steps_left = -1
            assert loaded(port) == number
            return outcomes


def test_a_cut_keeps_the_old_record_while_there_is_room(chip, port):
    assert loaded(port) == "defaults"
    save(port, 1)
    outcomes = outcomes_of_cuts(chip, port, 2)
    assert len(outcomes) > 100
    assert set(outcomes) == {1}


def test_a_cut_while_a_full_sector_is_rewritten_gives_the_defaults(chip, port):
    for number in range(99):
        full = bytes(chip.nvm.flash)
        save(port, number)
        if chip.nvm.erases:
            break
    assert number >= 25
    chip.nvm.flash[:] = full
    old, blank, *partial = outcomes_of_cuts(chip, port, number)
    assert (old, blank) == (number - 1, "defaults")  # Just erased looks the same as new.
    assert set(partial) == {"lost"}


@pytest.mark.parametrize(("saves", "erases"), [(10, 0), (20, 1)])
def test_a_half_full_sector_is_erased_before_the_buttons_are_watched(chip, port, saves, erases):
    for number in range(saves):
        save(port, number)
    port.keys()
    assert (loaded(port), chip.nvm.erases) == (saves - 1, erases)
    for number in range(15):
        save(port, number)
    assert chip.nvm.erases == erases


@pytest.mark.parametrize("left", [b"\0", b"another program's ", b"\xff\xff\xff\x01"])
def test_what_another_program_left_is_replaced(chip, port, left):
    chip.nvm.flash[:] = (left * 4096)[:4096]
    assert loaded(port) in ("defaults", "lost")
    save(port, 1)
    assert loaded(port) == 1


def test_a_record_that_cannot_fit_is_an_oserror_and_costs_nothing(port):
    save(port, 1)
    for size in (4094, 5000):
        with pytest.raises(OSError, match="too large"):
            port.save_record(b"x" * size)
    assert loaded(port) == 1
