"""A show that is too large for its board, and the estimate against a real littlefs."""

import pytest
from littlefs import LittleFS

from peekbox_host import bundle
from peekbox_host.bundle import room
from radio.pairs import starter
from support.box import built
from support.plugged_in import files_in, peekbox


@pytest.fixture
def show_of(monkeypatch):
    """Pads the default show, since drawing a large one takes seconds."""
    build = bundle.build

    def pad(kilobytes):
        def padded(*arguments):
            made = build(*arguments)
            padding = bytes(kilobytes * 1024 - sum(map(len, made.files.values())))
            return made._replace(files={**made.files, "padding": padding})

        monkeypatch.setattr(bundle, "build", padded)

    return pad


@pytest.mark.parametrize(
    ("kilobytes", "board", "runtime", "status", "expected"),
    [
        (2600, "pico", "micropython", 2, "shorten a list, or use a Pico 2."),
        (3100, "pico2", "micropython", 2, "shorten a list.\n"),
        (900, "pico-w", "micropython", 2, "cannot fit a Pico W"),
        (900, "pico", "micropython", 0, "fits a Pico only once"),
        (520, "pico-w", "circuitpython", 2, "cannot fit a Pico W"),
        (520, "pico-w", "micropython", 0, "fits a Pico W only once"),
    ],
)
def test_build(capsys, tmp_path, show_of, kilobytes, board, runtime, status, expected):
    show_of(kilobytes)
    folder = tmp_path / "box"
    result, said = peekbox(capsys, "build", "-o", folder, "--board", board, "--runtime", runtime)
    assert (result, folder.exists()) == (status, status == 0)
    assert expected in said


def test_flash_goes_by_the_board_that_is_there(computer, capsys, show_of):
    show_of(1100)
    small = computer.add_drive("SMALL", board="Raspberry Pi Pico")
    status, said = peekbox(capsys, "flash", "--drive", small, "--board", "pico2")
    assert (status, "cannot fit a Pico:" in said) == (2, True)
    assert list(files_in(small)) == ["boot_out.txt"]
    large = computer.add_drive("LARGE", board="Raspberry Pi Pico 2")
    status, said = peekbox(capsys, "flash", "--drive", large)
    assert (status, "only once" in said) == (0, False)


@pytest.mark.parametrize("show", [built, starter])
@pytest.mark.parametrize("form", [lambda made: made, bundle.precompile], ids=["source", "bytecode"])
def test_the_estimate_is_never_too_low(form, show):
    made = form(show())
    disk = LittleFS(block_size=4096, block_count=352, read_size=32, prog_size=256, cache_size=1024)
    empty = disk.used_block_count
    for name, data in made.files.items():
        disk.makedirs(f"slot/{name}".rpartition("/")[0], exist_ok=True)
        with disk.open(f"slot/{name}", "wb") as file:
            file.write(data)
    used_kb = 4 * (disk.used_block_count - empty)
    assert used_kb <= room.needed_kb(made, "micropython") <= 1.25 * used_kb


@pytest.mark.parametrize("board", ["pico", "pico-w"])
def test_only_a_pico_w_under_circuitpython_is_warned_of_its_memory(peekbox, tmp_path, board):
    _, said, _ = peekbox("build", "-o", tmp_path, "--board", board, "--runtime", "circuitpython")
    assert ("little memory" in said) == (board == "pico-w")
