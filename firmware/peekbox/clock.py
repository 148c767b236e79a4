"""Time arithmetic that survives the wrap of either runtime's millisecond counter."""

# CircuitPython counts modulo 2**29, and MicroPython modulo a multiple of that.
TICKS_MASK = 0x1FFFFFFF


def since(now_ms: int, then_ms: int) -> int:
    return (now_ms - then_ms) & TICKS_MASK
