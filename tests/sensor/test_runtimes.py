"""The sensor's code on a real MicroPython, fed with samples that the model made beforehand."""

from pathlib import Path

import pytest

from peekbox_host import bundle
from peekbox_host.bundle import bytecode
from peekbox_host.config.routine import Routine
from peekbox_host.sim.optics import Card
from peekbox_host.sim.sensor import ColourSensor
from peekbox_host.sim.simulator import Simulator
from support import circuitpython_box, needs, screen, truth, unix
from support.box import built

pytestmark = pytest.mark.slow
HAND = truth.deal(truth.UNIVERSAL, 0)
RED, BLACK = Card({"red": 0.1}), Card({"black": 0.3})
CALIBRATION = [Card({}), None] + [RED] * 3 + [BLACK] * 3
CALIBRATING = "down:3+4 wait:300 3+4 2 3 wait:400 " + "3 wait:860 " * len(CALIBRATION)
DEAL = [RED if letter == "R" else BLACK for letter in truth.answers(HAND)]


def files(calibrate_ms, deal_ms):
    """From these times on, there is a second for each card."""
    now, film = 0, b""
    chips = [ColourSensor(lambda: now) for _ in range(4)]
    for gain, chip in enumerate(chips):
        chip.write(bytes((0x8F, gain)))
        chip.write(b"\x80\x01\xf8")
    stays = {calibrate_ms + 1000 * at: (card, 950) for at, card in enumerate(CALIBRATION)}
    stays |= {deal_ms + 1000 * at: (card, 300) for at, card in enumerate(DEAL)}
    for now in range(10, deal_ms + 7000, 10):
        card, ms = stays.get(now, (None, 0))
        for chip in chips:
            if card:
                chip.scene.move(card, (now, 0), (now + 30, 2), (now + ms, 2), (now + ms + 30, 0))
            chip.write(b"\x80\x03")
            chip.write(b"\xb3")
            film += chip.read(9)
    replay = Path(__file__).with_name("replay.py").read_bytes()
    return {"film.bin": film, "replay.mpy": bytecode.mpy("replay.py", replay)}


def on_micropython(show, keys, calibrate_ms, deal_ms, record=None, **options):
    show = bundle.precompile(show)
    fit = b"import machine, replay, time\nreplay.fit(machine.I2C, lambda: time.ms)\n"
    extra = files(calibrate_ms, deal_ms) | {"main.py": fit + bundle.on_board(show)["main.py"]}
    if record:
        extra["peekbox.settings"] = record
    run = unix.run(needs.micropython(), show, keys, files=extra, **options)
    assert run.console == ["REPL"]
    return run


def every_part():
    others = Routine(trick="questions"), Routine(trick="numbers"), Routine(deck="mnemonica")
    return built(Routine(input="sensor"), *others, motor=True)


def test_micropython_calibrates_and_then_performs():
    run = on_micropython(every_part(), CALIBRATING + "shot 6 6 wait:7500 shot", 1000, 10_500)
    assert "CALIBRATED" in screen.lines(run.shots[0])
    assert screen.cards(run.shots[1]) == HAND


def test_waiting_for_a_card_allocates_nothing():
    show = built(input="sensor", display="none", motor=True)
    keys, record = "wait:4900 idle:1000 wait:1000", Simulator(show).port.record
    run = on_micropython(show, keys, -9000, 6000, record)
    assert run.idle_bytes == [0]
    # The sensor was live: one card is felt, after the three pulses of power-on.
    assert [level for level, _ in run.motor].count(1) == 3 + 1


def test_circuitpythons_port_calibrates_and_performs(tmp_path):
    drive = tmp_path / "drive"
    contents = circuitpython_box.drive_files({"input": "sensor"}, display="none", motor=True)
    contents |= files(1000, 10_500)
    fit = b"import busio, replay, world\nreplay.fit(busio.I2C, lambda: world.micros // 1000)\n"
    contents["code.py"] = fit + contents["code.py"]
    for name, data in contents.items():
        (drive / name).parent.mkdir(parents=True, exist_ok=True)
        (drive / name).write_bytes(data)
    script = circuitpython_box.Script(closed=[12, 13]).set(closed=[]).wait(100).tap([2, 3])
    script.wait(320)
    for _ in CALIBRATION:
        script.press(3).wait(860)
    run = script.tap([6, 6]).wait(6000).run(drive)
    assert run.console == ["ENDED BY KeyboardInterrupt"]
    began = [ms for level, ms in run.motor if level and ms > 10_500]
    ended = [ms for level, ms in run.motor if not level and ms > began[0]]
    felt = ["BR"[end - start > 150] for start, end in zip(began, ended, strict=False)]
    assert "".join(felt[:5]) == truth.answers(HAND[:5])
