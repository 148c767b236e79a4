"""Puts the supply voltage into words."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# A Pico runs from 1.8 to 5.5 V, so anything else is a fault of the measurement.
_LEAST_MV = 1800
_MOST_MV = 5700


class Battery:
    def __init__(self, read_mv: "Callable[[], int]", low_mv: int) -> None:
        self._read_mv = read_mv
        self._low_mv = low_mv

    def level(self) -> str:
        millivolts = self._read_mv()
        if not _LEAST_MV <= millivolts <= _MOST_MV:
            return "BATTERY UNKNOWN"
        tenths = (millivolts + 50) // 100
        words = "LOW BATTERY" if millivolts < self._low_mv else "BATTERY"
        return f"{words} {tenths // 10}.{tenths % 10}V"

    def warning(self) -> str:
        """The level if it is low, and otherwise nothing."""
        level = self.level()
        return level if level.startswith("LOW") else ""
