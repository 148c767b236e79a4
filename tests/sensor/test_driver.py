"""The driver against the register model, and the model against what is known of the chip."""

import pytest

from peekbox.drivers.tcs34725 import Tcs34725
from peekbox_host.sim.optics import Card
from support.box import unpowered

RED, BLACK = Card({"red": 0.5}), Card({"black": 0.5})


@pytest.fixture
def rig():
    rig = unpowered(input="sensor")
    rig.sensor.noise = 0
    rig.sensor.scene.light.room_lux = 0
    rig.sensor.scene.move(RED, (0, 2))
    return rig


def samples(rig, driver, ms):
    found = []
    for _ in range(ms):
        rig.port.sleep_ms(1)
        before = rig.clock.micros
        if driver.poll(rig.port.ticks_ms()):
            found.append((driver.clear, driver.red, driver.green, driver.blue))
        assert rig.clock.micros - before < 500  # Simulated time on the bus: it never waits.
    return found


@pytest.mark.parametrize(("identity", "works"), [(0x44, 1), (0x4D, 1), (0x10, 1), (0xEE, 0)])
def test_another_chip_at_the_address_is_left_alone(rig, identity, works):
    rig.sensor.identity = identity
    assert bool(samples(rig, Tcs34725(rig.port, 0), 200)) == works
    assert rig.sensor.registers[:2] == (b"\x03\xf8" if works else b"\x00\xff")


@pytest.mark.parametrize("phase_ms", range(0, 21, 3))
def test_no_sample_is_from_before_a_restart(rig, phase_ms):
    driver = Tcs34725(rig.port, 0)
    old = samples(rig, driver, 200 + phase_ms)[-1]
    rig.sensor.scene.move(BLACK, (rig.clock.ms, 2))
    driver.restart(1)
    first, *later = samples(rig, driver, 200)
    assert set(later) == {first}
    assert 3.5 < first[2] / old[2] < 4  # Four times the gain, and a little less green.


def test_a_chip_that_is_never_ready_is_started_again(rig):
    read = rig.sensor.read
    rig.sensor.read = lambda count: bytes(value & 0xFE for value in read(count))
    driver = Tcs34725(rig.port, 0)
    assert not samples(rig, driver, 1000)
    rig.sensor.read = read
    rig.sensor.power_on()
    assert samples(rig, driver, 150)


@pytest.mark.parametrize("error", [OSError, RuntimeError])
def test_a_bus_that_cannot_be_had_is_asked_for_again(rig, error):
    def refuse():
        raise error("no pull-ups")

    driver = Tcs34725(rig.port, 0)
    rig.port.bus = refuse
    assert not samples(rig, driver, 600)
    del rig.port.bus
    assert samples(rig, driver, 400)
