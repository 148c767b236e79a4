"""The shipped firmware on real MicroPython, with Bumble as its Bluetooth."""

import pytest

from radio import performances
from radio.gadgets import GADGETS
from support import isolated, needs, screen

pytestmark = pytest.mark.slow
FIRST_SIX = ["KH", "2C", "AS", "3C", "6C", "10H"]


def test_a_box_and_a_receiver():
    seen = isolated.call(performances.with_a_pico, needs.micropython(), timeout=300)
    assert seen["console"] == []
    assert "NO LINK" in screen.text(seen["alone"])
    assert screen.cards(seen["done"]) == FIRST_SIX
    assert seen["done"] == seen["near"]
    assert ("NO LINK" in screen.text(seen["lost"]), screen.cards(seen["lost"])) == (True, [])
    assert "1=YES 2=NO" in screen.text(seen["back"])
    assert seen["back"] == seen["near again"]
    assert seen["far buzzes"] > 5
    assert seen["idle"].count(0) > 0.85 * len(seen["idle"]) > 0  # The others handle a poll.


@pytest.fixture(scope="module")
def bought():
    return isolated.call(performances.with_each_gadget, needs.micropython(), timeout=300)


@pytest.mark.parametrize("kind", GADGETS)
def test_a_bought_receiver(bought, kind):
    seen = bought[kind]
    assert seen["console"] == seen["faults"] == []
    assert GADGETS[kind].name.decode().upper() in screen.text(seen["list"])
    assert seen["done"] == "DONE\nKH 2C AS\n3C 6C 10H"
    assert "NO LINK" in screen.text(seen["lost"])
    assert seen["back"].startswith("READY")
    assert seen["idle"].count(0) > 0.85 * len(seen["idle"]) > 0
