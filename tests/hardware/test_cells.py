"""The low-battery warning follows the cells."""

import pytest

from peekbox.parts import battery_level
from peekbox_host.bundle.box_json import box_config
from peekbox_host.config.show import make_show, read_show
from peekbox_host.errors import PeekboxError

DIODE_VOLTS = 0.24


@pytest.fixture
def low_mv(tmp_path):
    def read(*lines):
        path = tmp_path / "show.toml"
        path.write_text("\n".join(["format = 1", *lines]))
        routines, settings = read_show(str(path))
        return box_config(make_show(*routines, **settings), [])["battery"]["low_mv"]

    return read


@pytest.mark.parametrize(
    ("cells", "working", "failing"),
    [("alkaline", 1.25, 1.15), ("NiMH", 1.2, 1.12), ("lithium", 1.42, 1.3)],
)
def test_it_warns_of_failing_cells_and_not_of_working_ones(low_mv, cells, working, failing):
    def warning(volts_a_cell):
        millivolts = round((3 * volts_a_cell - DIODE_VOLTS) * 1000)
        return battery_level(round(millivolts), low_mv(f'cells = "{cells}"'))

    assert "LOW" not in warning(working * 0.98)
    assert "LOW" in warning(failing)


def test_a_stated_voltage_stands_and_a_silent_show_warns_at_3_3(low_mv):
    assert low_mv() == 3300
    assert low_mv('cells = "nimh"', "low_battery_volts = 3.5") == 3500


def test_an_unknown_chemistry_is_refused(low_mv):
    with pytest.raises(PeekboxError, match="nimh"):
        low_mv('cells = "lipo"')
