"""What both runtimes need to mend an I2C bus."""

from peekbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    Line = Callable[[bool], int]  # Lets a line rise, or pulls it low, and gives its level.


def timeout_us(frequency: int) -> int:
    """Ample for the longest transfer, which is one page of the panel: 135 bytes of nine bits."""
    return 3000 + 200 * 9000 // (frequency // 1000)


def free(scl: "Line", sda: "Line") -> None:
    """Clock a chip through the byte that it was stopped in. Raises OSError if a line stays low.

    Such a chip holds SDA until power-off, and the Pico's controller does nothing about it.
    """
    pulses = 0
    while not scl(True) & sda(True):  # SDA rising after SCL is a stop, which resets every chip.
        if pulses == 9:
            raise OSError("SDA or SCL is held low")
        pulses += 1
        scl(False)
        sda(False)
