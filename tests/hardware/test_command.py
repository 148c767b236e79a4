"""`peekbox case`, as it is typed."""

import pytest
from PIL import Image

from peekbox_host.case import mesh, pocket
from peekbox_host.config.board import load_board

pytestmark = pytest.mark.slow


def test_it_writes_both_cases_and_a_left_handed_board_file(peekbox, tmp_path):
    folder = tmp_path / "new" / "case"
    options = ("--clearance", "0,3mm", "--left-handed", "--board", "pico2-w")
    status, out, _ = peekbox("case", "-o", folder, *options)
    assert status == 0
    assert "never been printed" in out
    assert f"--board {folder / 'left-handed.json'}" in out
    assert len(list(folder.glob("*.stl"))) == 6
    (lid,) = [each for each in pocket.case(0.3, True).printed if each.name == "lid"]
    assert (folder / "pocket-lid.stl").read_bytes() == mesh.stl(lid.on_the_bed())
    for name in ("pocket.png", "receiver.png"):
        grey = Image.open(folder / name).convert("L")
        assert 0.15 < sum(grey.histogram()[:240]) / (grey.width * grey.height) < 0.7
    board = load_board(str(folder / "left-handed.json"))
    assert board.buttons == (12, 11, 10, 15, 14, 13)
    assert (board.model, board.motor, board.battery_enable) == ("pico2-w", 16, 25)


def test_a_board_file_is_replaced_only_until_it_has_been_edited(peekbox, tmp_path):
    board = tmp_path / "left-handed.json"
    for model in ("pico", "pico-w"):
        peekbox("case", "-o", tmp_path, "--left-handed", "--board", model)
    board.write_text(board.read_text().replace("{", '{"motor": 18, '))
    assert peekbox("case", "-o", tmp_path, "--left-handed")[0] == 0
    kept = load_board(str(board))
    assert (kept.model, kept.motor) == ("pico-w", 18)


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        *((["--clearance", each], "0.1 to 0.4") for each in ("0", "2", "-0.2", "nan", "wide", "")),
        (["--board", "pico-w"], "only for --left-handed"),
        (["--left-handed", "--board", "picow3"], "pico-w"),
    ],
)
def test_a_bad_option_is_refused_before_anything_is_written(peekbox, tmp_path, options, advice):
    status, _, error = peekbox("case", "-o", tmp_path / "case", *options)
    assert status == 2
    assert advice in error
    assert not (tmp_path / "case").exists()


def test_a_file_in_the_folders_place_is_kept(peekbox, tmp_path):
    (tmp_path / "case").write_text("kept")
    status, _, error = peekbox("case", "-o", tmp_path / "case")
    assert (status, (tmp_path / "case").read_text()) == (2, "kept")
    assert "Choose another" in error
