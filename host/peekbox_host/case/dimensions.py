"""The figures in boards/dimensions.toml, a table to each name: `PICO.length` is 51."""

import tomllib
from pathlib import Path

from peekbox_host.config.board import boards_folder

_TABLES = tomllib.loads(Path(boards_folder(), "dimensions.toml").read_text(encoding="utf-8"))


class _Figures:
    def __init__(self, table: str) -> None:
        self._table = _TABLES[table]

    def __getattr__(self, name: str) -> float:
        if name not in self._table:
            raise AttributeError(name)
        millimetres, _source = self._table[name]
        return float(millimetres)


ANTENNA = _Figures("antenna")
BUTTONS = _Figures("buttons")
CARRIER = _Figures("carrier")
CATCH = _Figures("catch")
CELL = _Figures("cell")
FOAM = _Figures("foam")
HOLDER = _Figures("holder")
MOTOR = _Figures("motor")
OLED = _Figures("oled")
PICO = _Figures("pico")
POCKET = _Figures("pocket")
POWER = _Figures("power")
RECEIVER = _Figures("receiver")
SCREW = _Figures("screw")
SLIDE = _Figures("slide")
SOCKET = _Figures("socket")
SWITCH = _Figures("switch")
USB = _Figures("usb")
