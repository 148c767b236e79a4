"""Cards at the sensor, fingers on the buttons and loose wires, through the whole box."""

import itertools
import struct

import pytest

from bench import sensor as bench
from peekbox_host.sim.optics import Card
from peekbox_host.sim.simulator import Simulator
from support import motor, screen
from support.box import box, built, play, unpowered

RED, BLACK = Card({"red": 0.2}), Card({"black": 0.2})


@pytest.fixture
def sim():
    return box(input="sensor", motor=True)


def entered(sim):
    assert "last_error" not in sim.supervisor.parts.settings.values
    return "".join("RB..?"[symbol] for symbol in sim.reading.answers)


def travel(sim, card, *steps):
    """Each step is the ms that it takes, and the depth that it reaches."""
    start = ms = sim.clock.micros / 1000
    sim.sensor.scene.move(card, (ms, 0), *[(ms := ms + taken, depth) for taken, depth in steps])
    sim.advance(ms - start + 150)


def warnings(sim):
    """Each is three very long pulses."""
    sim.settle()
    return sum(end - start > 500 for start, end in sim.port.pulses) / 3


def test_two_reds_count_twice_and_a_card_left_lying_once(sim):
    play(sim, "card:R card:R")
    sim.lay(BLACK)
    sim.advance(600)
    assert entered(sim) == "RRB"
    sim.advance(30_000)
    sim.lift()
    assert entered(sim) == "RRB"


@pytest.mark.parametrize("share", [0.05, 0.1, 0.3, 0.6])
def test_any_amount_of_ink(sim, share):
    sim.pass_card(Card({"red": share}))
    sim.pass_card(Card({"black": share}))
    assert entered(sim) == "RB"


@pytest.mark.parametrize(
    "inks",
    [{}, {"red": 0.2, "black": 0.2}, {"red": 0.1, "black": 0.4}, {"blue": 0.5}, {"yellow": 0.3}],
)
def test_anything_else_is_missed_and_the_buttons_correct_it(sim, inks):
    sim.pass_card(Card(inks))
    assert entered(sim) == "?"
    play(sim, "6 2 card:R")
    assert entered(sim) == "BR"


def test_a_card_too_quick_to_read_still_takes_its_place(sim):
    travel(sim, RED, (40, 2), (40, 0))
    assert entered(sim) == "?"


@pytest.mark.parametrize("phase_ms", range(0, 21, 3))
def test_a_change_in_mid_integration_gives_the_new_colour_alone(sim, phase_ms):
    """The first sample is part dark, which with a faint red looks like a great deal of black."""
    sim.advance(100 + phase_ms)
    travel(sim, Card({"red": 0.06}), (0, 2), (150, 2), (0, 0))
    travel(sim, BLACK, (0, 2), (150, 2), (0, 0))
    assert entered(sim) == "RB"


@pytest.mark.parametrize(("pause_ms", "expected"), [(80, "R"), (300, "?"), (900, "?")])
def test_a_margin_held_half_across_the_window_is_not_taken_for_black(sim, pause_ms, expected):
    travel(sim, RED, (30, 0.6), (pause_ms, 0.6), (30, 2), (300, 2), (60, 0))
    assert entered(sim) == expected


def test_a_red_too_dim_to_be_trusted_still_retracts_a_black(sim):
    sim.sensor.scene.light.lamp_lux *= 0.6
    travel(sim, RED, (30, 0.9), (900, 0.9), (30, 2), (200, 2), (60, 0))
    assert entered(sim) == "?"


def test_even_the_last_answer_is_retracted(sim):
    play(sim, "1 2 2 2 2")
    travel(sim, RED, (30, 0.6), (900, 0.6), (30, 2), (300, 2), (60, 0))
    assert entered(sim) == "RBBBB?"


def test_a_retraction_spares_what_the_buttons_entered(sim):
    sim.sensor.scene.move(RED, (sim.clock.ms, 0.6))
    play(sim, "wait:900 6 1")
    sim.sensor.scene.move(RED, (sim.clock.ms, 2))
    sim.advance(500)
    assert entered(sim) == "R"


def test_saturation_is_missed(sim):
    sim.sensor.scene.light.lamp_lux *= 5
    play(sim, "card:R card:B")
    assert entered(sim) == "??"


def test_a_warm_room_does_not_turn_black_to_red(sim):
    light = sim.sensor.scene.light
    light.room_lux, light.room_kelvin = 700, 2200
    sim.advance(1000)
    for share, leak in itertools.product((0.05, 0.3), (0.1, 0.25, 0.4)):
        sim.pass_card(Card({"black": share}, leak=leak))
    assert len(entered(sim)) == 6
    assert "R" not in entered(sim)


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        ((0, 0, 0, 0), ""),
        ((0, 900, 300, 300), ""),
        ((900, 2000, 300, 300), ""),
        ((8192, 8192, 8192, 8192), "?"),
        ((65535, 65535, 0, 0), "?"),
    ],
)
def test_impossible_counts_are_no_answer_and_no_error(sim, counts, expected):
    sim.sensor.read = lambda count: struct.pack("<B4H", 1, *counts)
    sim.advance(1200)
    assert entered(sim) == expected
    assert (sim.box.view.notice == "NO COLOUR SENSOR") == (max(counts) > counts[0])


def test_a_card_waits_for_the_finger_to_lift(sim):
    sim.port.set_button(2, True)
    sim.port.set_button(2, False, 700)
    sim.pass_card(RED)
    assert entered(sim) == "B"
    sim.advance(400)
    assert entered(sim) == "BR"


def test_a_hold_does_not_take_a_card_with_it(sim):
    sim.port.set_button(3, True)
    play(sim, "card:R card:B card:R")
    sim.port.set_button(3, False)
    sim.advance(100)
    assert entered(sim) == "RBR"


@pytest.mark.parametrize("before", ["", "card:B", "1 2 2 2 2 1"])
def test_a_clear_forgets_the_cards_before_it_but_not_those_after(sim, before):
    play(sim, before)
    sim.port.set_button(6, True)
    play(sim, "card:R wait:500 card:B")
    sim.port.set_button(6, False)
    sim.advance(100)
    assert entered(sim) == "B"


@pytest.mark.parametrize(
    ("before", "after"),
    [("", "restart"), ("", "hold:6"), ("1 2 2 2 2 1", "hold:6"), ("hold:1+6", "hold:1+6")],
)
def test_a_card_that_was_lying_there_is_not_entered(sim, before, after):
    play(sim, before)
    sim.lay(RED)
    assert "SENSOR COVERED OR LIT" in screen.text(play(sim, after + " wait:2500"))
    sim.lift()
    assert "SENSOR" not in screen.text(sim.pixels())
    play(sim, "card:B")
    assert entered(sim) == "B"


@pytest.mark.parametrize(("keys", "expected"), [("hold:1+6", ""), ("1 2 2 2 2 1", "RBBBBR")])
def test_a_locked_or_finished_box_keeps_still(sim, keys, expected):
    play(sim, keys)
    sim.settle()
    before = list(sim.port.pulses), sim.pixels()
    play(sim, "card:R card:?")
    del sim.port.i2c.chips[0x29]
    sim.advance(1000)
    assert entered(sim) == expected
    assert sim.port.pulses == before[0]
    assert screen.cards(sim.pixels()) == screen.cards(before[1])


def test_with_no_sensor_the_buttons_work_and_it_returns_when_plugged_in():
    sim = unpowered(input="sensor", motor=True)
    del sim.port.i2c.chips[0x29]
    assert "NO COLOUR SENSOR" in screen.text(play(sim.power_on(), "wait:600"))
    sim.settle()
    assert motor.felt(sim.port.pulses) == ".=. ==="
    assert screen.cards(play(sim, "1 2 2 2 2 1")) == ["KH", "2C", "AS", "3C", "6C", "10H"]
    assert "NO COLOUR SENSOR" in screen.text(play(sim, "hold:6"))
    sim.port.i2c.chips[0x29] = sim.sensor
    assert "SENSOR" not in screen.text(play(sim, "wait:500"))
    play(sim, "card:B")
    assert entered(sim) == "B"


def test_an_uncalibrated_sensor_enters_nothing():
    sim = Simulator(built(input="sensor", motor=True), calibrated=False).power_on()
    assert "SENSOR NOT CALIBRATED" in screen.text(play(sim, "card:R hold:6"))
    play(sim, "2 card:R 1")
    assert entered(sim) == "BR"


def test_a_low_battery_is_not_hidden_for_good(sim):
    sim.port.millivolts = 3000
    del sim.port.i2c.chips[0x29]
    play(sim, "hold:6")
    sim.port.i2c.chips[0x29] = sim.sensor
    assert "LOW BATTERY" in screen.text(play(sim, "wait:500"))


def test_a_sensor_lost_in_mid_entry_warns_and_leaves_the_rest_to_the_buttons(sim):
    play(sim, "card:R card:B")
    del sim.port.i2c.chips[0x29]
    play(sim, "card:B")
    sim.sensor.power_on()
    sim.port.i2c.chips[0x29] = sim.sensor
    play(sim, "wait:500 card:B card:B")
    assert entered(sim) == "RB"
    assert warnings(sim) == 1
    assert "NO SENSOR" in screen.text(sim.pixels())
    assert screen.cards(play(sim, "2 2 2 1")) == ["KH", "2C", "AS", "3C", "6C", "10H"]
    assert "NO SENSOR" not in screen.text(play(sim, "hold:6 card:B"))
    assert entered(sim) == "B"


@pytest.mark.parametrize("glitch", ["transfer", "power"])
def test_a_glitch_under_a_card_neither_drops_nor_doubles_it(sim, glitch):
    play(sim, "card:B")
    sim.lay(RED)
    if glitch == "power":
        sim.sensor.power_on()
    else:
        sim.port.i2c.fail_after = 4
    sim.advance(300)
    sim.lift()
    play(sim, "card:R")
    assert entered(sim) == "BRR"


def test_a_card_wakes_a_sleeping_box_and_a_loose_wire_does_not():
    sim = box(input="sensor", idle_seconds=2)
    del sim.port.i2c.chips[0x29]
    assert screen.dark(play(sim, "wait:3000"))
    sim.port.i2c.chips[0x29] = sim.sensor
    assert screen.dark(play(sim, "wait:1000"))
    assert screen.colours(play(sim, "card:R wait:100")) == "R....."


def test_the_clock_may_wrap_under_a_card():
    sim = Simulator(built(input="sensor"), start_ms=2**29 - 800).power_on()
    play(sim, "card:R card:B card:R")
    assert entered(sim) == "RBR"


@pytest.mark.slow
@pytest.mark.parametrize("by", ["colours", "backs"])
def test_a_sample_of_the_benchmark(by):
    tally = bench.measure(by, 100)
    assert tally["right"] >= 95
    assert tally["right"] + tally["missed"] == 100
