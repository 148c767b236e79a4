"""The firmware. It runs on the board and on CPython, and all of it is internal.

These few names are here because nearly every module needs them.
"""

# CircuitPython counts milliseconds modulo 2**29, and MicroPython modulo a multiple of that.
TICKS_MASK = 0x1FFFFFFF


def const(value: int) -> int:
    """MicroPython's `const`, for CPython. On a board the compiler puts each value in place."""
    return value


def since(now_ms: int, then_ms: int) -> int:
    """The milliseconds from one time to a later one, even if the clock has wrapped between."""
    return (now_ms - then_ms) & TICKS_MASK
