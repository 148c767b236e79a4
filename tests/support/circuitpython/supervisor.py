"""After shared-bindings/supervisor/__init__.c, where the count first wraps at 65.536 s."""

import world


def ticks_ms():
    return (world.micros // 1000 + 0x1FFF0000) % (1 << 29)
