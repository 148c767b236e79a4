"""The menu, and the record that remembers its choices."""

from pathlib import Path

import pytest

from peekbox.stored import settings
from peekbox_host.config.routine import Routine
from support import motor, screen, truth
from support.box import box, play, unpowered

SIX, DAY, ROB = Routine("Six"), Routine("Day", "numbers"), Routine("Rob", deck="rob")


def reflashed(old, *routines, **options):
    new = unpowered(*routines, **options)
    new.port.record = old.port.record
    return new.power_on()


def test_switching_routine_lasts_through_restarts_and_reflashing():
    prop = box(SIX, DAY, ROB)
    assert "DAY" in screen.lines(play(prop, "menu 3"))
    assert screen.number(play(prop, "6 1 5 hold:1")) == "17"
    assert "DAY" in screen.lines(play(prop, "restart"))
    assert "DAY" in screen.lines(reflashed(prop, ROB, SIX, DAY).pixels())
    assert "ROB" in screen.lines(reflashed(prop, ROB, SIX).pixels())


def test_the_presses_that_open_and_close_the_menu_enter_nothing():
    prop = box(SIX, DAY)
    play(prop, "menu hold:6")
    assert "SIX" in screen.lines(prop.pixels())
    assert prop.result()["status"] == "waiting"


def test_brightness_lasts_until_the_show_file_changes_its_own():
    prop = box(brightness=7)
    play(prop, "menu 1 3 wait:2000 restart")  # Switched off without leaving the menu.
    assert prop.panel.contrast == 255
    assert reflashed(prop, brightness=7).panel.contrast == 255
    assert reflashed(prop, brightness=1).panel.contrast == 1


@pytest.mark.parametrize("display", ["ssd1306", "ssd1306-128x32"])
def test_stepping_through_the_stack(display):
    prop = box(display=display)
    pixels = play(prop, "menu 1 1 3")
    assert "1 OF 52 TOP" in screen.lines(pixels)
    for card in truth.UNIVERSAL:
        assert screen.cards(pixels) == [card]
        pixels = play(prop, "1")
    assert "52 OF 52 BOTTOM" in screen.lines(play(prop, "2"))
    assert screen.cards(play(prop, "6 6 1 6")) == truth.UNIVERSAL[:6]


def test_the_self_test():
    prop = box(SIX, DAY)
    assert "1 2 _ 4 5 6" in screen.lines(play(prop, "menu 2 3 1 2 4 5 6"))
    assert "ALL WELL" in screen.lines(play(prop, "3"))
    prop.port.files["routine2.table"] += b"!"
    assert "2: TABLE DAMAGED" in screen.lines(play(prop, "hold:6 3 1 2 3 4 5 6"))


def test_the_self_test_tunes_the_motor_until_the_show_file_changes_its_own_beat():
    def short_ms(prop):
        motor.after(prop, "hold:3")
        start, end = prop.port.pulses[-1]
        return round(end - start, -1)

    prop = box(motor=True)
    assert "BUZZ 120MS" in screen.text(play(prop, "menu 2 3 1 2 3 4 5 6 1 1 1 2"))
    play(prop, "hold:1 6 restart")
    assert short_ms(prop) == short_ms(reflashed(prop, motor=True)) == 120
    assert short_ms(reflashed(prop, motor=True, motor_beat_ms=60)) == 60


def test_a_routine_can_be_chosen_by_feel():
    prop = box(SIX, DAY, ROB, display="none", motor=True)
    play(prop, "menu")
    assert [motor.after(prop, "3") for _ in range(3)] == ["..", "...", "."]


def test_a_performance_writes_nothing():
    prop = box()
    play(prop, "1 6 hold:1 wait:5000 hold:6 wait:5000")
    assert prop.port.record == b""


def test_a_record_cut_at_any_byte_gives_defaults_and_says_so():
    old = box(SIX, DAY)
    play(old, "menu 3 6")
    whole = old.port.record
    for length in range(1, len(whole)):
        old.port.record = whole[:length]
        assert {"SIX", "SETTINGS WERE LOST"} <= set(screen.lines(reflashed(old, SIX, DAY).pixels()))


def test_a_released_record_still_opens():
    prop = unpowered(SIX, DAY)
    prop.port.record = (Path(__file__).parent.parent / "fixtures/format1.settings").read_bytes()
    assert "DAY" in screen.lines(prop.power_on().pixels())
    assert prop.panel.contrast == 255
    assert settings.decode(prop.port.record + b"\xff" * 9)["errors"] == 2
