"""`peekbox doctor` against real MicroPython on a pseudo-terminal, as itself and in disguise."""

import json

import pytest

from peekbox.stored import settings
from peekbox_host import bundle
from peekbox_host.bundle import launching
from peekbox_host.config.routine import Routine
from support.box import built
from support.circuitpython_box import Script, drive_files, nvm_of
from support.computer import CIRCUITPYTHON_PICO, UID
from support.plugged_in import (
    assert_running,
    circuitpython_board,
    micropython_board,
    peekbox,
    put,
)

pytestmark = pytest.mark.slow
ERRORS = {"routine": "rob", "errors": 2, "last_error": "MemoryError: \x1b[2J"}


@pytest.fixture
def root(tmp_path):
    return put(tmp_path / "pico", bundle.on_board(bundle.precompile(built())))


@pytest.fixture
def doctor(root, capsys):
    def run(*flags, rig="", running="universal"):
        with micropython_board(root, rig) as board:
            result = peekbox(capsys, "doctor", "--port", board.port, *flags)
            if running:
                assert_running(board, running)
        return result

    return run


def lines(said, grade):
    return [line[9:] for line in said.splitlines() if line.startswith(grade)]


def test_a_sound_box(doctor):
    status, said = doctor()
    assert status == 0, said
    assert [line.split(":")[0] for line in lines(said, "ok")] == [
        *("Connection", "Python", "Files", "Routine", "Errors", "Display", "Battery", "Buttons")
    ]
    assert "universal (deck universal)" in said
    assert "the supply is 4.2 V" in said
    assert said.endswith("\nREADY. Not checked: button wires.\n")


def test_no_board_is_a_verdict_too(capsys):
    status, said = peekbox(capsys, "doctor")
    assert status == 1
    assert lines(said, "FAULT")[0].startswith("Connection: No Pico was found.")
    assert said.endswith("NOT READY. Put right: connection.\n")


def edit_manifest(**changes):
    def edit(root):
        path = root / "peekbox_a/manifest.json"
        path.write_text(json.dumps({**json.loads(path.read_text()), **changes}))

    return edit


@pytest.mark.parametrize(
    ("damage", "expected"),
    [
        (lambda r: (r / "main.py").unlink(), "peekbox is not installed"),
        (lambda r: put(r, {"main.py": b"print(1)"}), "main.py is another program"),
        (lambda r: (r / "peekbox_a").rename(r / "gone"), "manifest.json is missing or damaged"),
        (lambda r: put(r, {"peekbox_a/manifest.json": b"\xff{"}), "is missing or damaged"),
        (edit_manifest(routines=[1]), "is missing or damaged"),
        (edit_manifest(format=2), "Update peekbox on this computer"),
        (edit_manifest(runtime="circuitpython"), "built for circuitpython"),
        (lambda r: put(r, {"peekbox_a/routine1.table": b""}), "routine1.table has changed"),
        (lambda r: (r / "peekbox_a/peekbox/start.mpy").unlink(), "peekbox/start.mpy is missing"),
        (lambda r: put(r, {"peekbox_a/peekbox/start.py": b""}), "start.mpy is overruled"),
    ],
)
def test_a_damaged_install(root, doctor, damage, expected):
    damage(root)
    status, said = doctor(running=None)
    assert status == 1
    assert expected in lines(said, "FAULT")[0]
    assert said.endswith("NOT READY. Put right: files.\n")


def test_whole_files_that_the_runtime_cannot_load(doctor):
    status, said = doctor(rig="del machine.I2C", running=None)
    assert status == 1
    assert "Files: they do not load (ImportError" in said


@pytest.mark.parametrize(
    ("rig", "grade", "expected"),
    [
        ("addresses = []", "FAULT", "Display: does not answer. Check its four wires"),
        (
            "addresses = list(range(8, 120))",
            "FAULT",
            "Display wires: SDA (GP4) or SCL (GP5)",
        ),
        (
            "held_bits = 10**9",
            "FAULT",
            "Display wires: SDA (GP4) or SCL (GP5) seems to",
        ),
        ("addresses = [0x3D, 0x68]", "ok", "Display: answers at 3D"),
        ("closed_pins = {12}", "FAULT", "Buttons: stuck down: button 3 (GP12)."),
        ("vsys_mv = 3100", "WARNING", "Battery: low, at 3.1 V"),
        ("vsys_mv = 90", "WARNING", "Battery: unknown"),
        ("vsys_mv = 4800", "skipped", "Battery: hidden by USB power"),
    ],
)
def test_wiring(doctor, rig, grade, expected):
    status, said = doctor(rig="machine." + rig, running=None)
    assert status == (grade == "FAULT")
    assert [line for line in lines(said, grade) if line.startswith(expected)], said


def test_routines_sensor_and_motor(root, doctor):
    made = built(Routine(input="sensor"), Routine(deck="rob"), motor=True)
    (root / "peekbox_a").rename(root / "old")
    put(root, {**bundle.on_board(made), "peekbox.settings": settings.encode(ERRORS)})
    rig = (
        "def log(pin, level):\n"
        "    if 'port' not in globals(): return  # Not the doctor, but the box as it starts.\n"
        "    with open('pins', 'a') as file: print(pin, level, file=file)\n"
        "machine.on_output = log"
    )
    _, said = doctor(rig=rig, running="rob")
    routines = [line for line in lines(said, "ok") if line.startswith("Routine")]
    assert ["starts in this one" in line for line in routines] == [False, True]
    assert lines(said, "FAULT")[0].startswith("Colour sensor: does not answer")
    assert set((root / "pins").read_text().splitlines()) == {"16 0"}


def test_the_error_record_warns_until_it_is_cleared(root, doctor):
    put(root, {"peekbox.settings": settings.encode(ERRORS)})
    status, said = doctor()
    assert status == 0
    assert r"recovered from 2 errors, the last being 'MemoryError: \x1b[2J'" in said
    assert "READY, but read the warnings: errors." in said
    assert "Errors: cleared" in doctor("--clear-errors")[1]
    assert settings.decode((root / "peekbox.settings").read_bytes()) == {"routine": "rob"}


def test_settings_survive_reflashing(root, capsys):
    put(root, {"peekbox.settings": settings.encode(ERRORS)})
    with micropython_board(root) as board:
        for _ in launching.SLOTS:
            assert peekbox(capsys, "flash", "--port", board.port)[0] == 0
        assert "recovered from 2 errors" in peekbox(capsys, "doctor", "--port", board.port)[1]


def test_damaged_settings(root, doctor):
    put(root, {"peekbox.settings": settings.encode(ERRORS)[:-1]})
    _, said = doctor(running=None)
    assert "the saved settings are damaged" in said


@pytest.fixture
def drive(computer):
    return put(computer.add_drive(), drive_files())


def test_circuitpython_with_a_walk_that_finds_swapped_wires(computer, drive, capsys):
    script = Script()
    for button in (1, 2, 4, 3, 5, 6):
        script.press(button, ms=10).press(button).wait(100)  # The first contact is a bounce.
    with circuitpython_board(drive, script) as board:
        computer.add_port(board.port, CIRCUITPYTHON_PICO, UID)
        status, said = peekbox(capsys, "doctor", "--walk")
        assert status == 1
        assert "Python: CircuitPython 9.2.8 on Raspberry Pi Pico" in said
        assert said.count("Press button") == 6
        assert lines(said, "FAULT") == [
            "Button wires: buttons 3 and 4 are swapped. Exchange the wires on GP12 and GP13."
        ]


def test_circuitpython_without_its_drive_or_pull_ups(computer, drive, capsys):
    """The files are then hashed on the computer, as CircuitPython 9 has no SHA-256."""
    computer.drives.clear()
    with circuitpython_board(drive, Script(addresses=[])) as board:
        status, said = peekbox(capsys, "doctor", "--port", board.port)
    assert status == 1
    assert "files are as flashed" in said
    assert said.endswith("NOT READY. Put right: display.\n")


def test_circuitpython_errors_are_cleared_and_the_box_restarted(computer, drive, capsys):
    record = settings.encode(ERRORS)
    entry = len(record).to_bytes(2, "little") + record + b"\0"
    nvm_of(drive).write_bytes(entry.ljust(4096, b"\xff"))
    with circuitpython_board(drive) as board:
        computer.add_port(board.port, CIRCUITPYTHON_PICO, UID)
        assert "Errors: cleared" in peekbox(capsys, "doctor", "--clear-errors")[1]
        assert "Errors: none recorded" in peekbox(capsys, "doctor")[1]
        assert_running(board)


def test_a_drive_alone_gives_the_file_checks(computer, drive, capsys):
    computer.drives.clear()
    computer.add_drive(board="Raspberry Pi Pico W", version="8.2.0")
    status, said = peekbox(capsys, "doctor")
    assert status == 0
    assert said.endswith("read the warnings: connection, python, model. Not checked: wiring.\n")
    put(drive, {"code.txt": b""})
    status, said = peekbox(capsys, "doctor")
    assert (status, "code.txt runs instead" in said) == (1, True)
