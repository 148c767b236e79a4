"""The heap that the box needs on an emulated Pico, and whether it grows on unix MicroPython."""

from bench import emulated, shows
from peekbox_host import bundle
from peekbox_host.config.routine import Routine
from peekbox_host.config.show import make_show
from peekbox_host.sim.simulator import Simulator
from support import isolated, needs, screen, truth, unix
from support.box import built

_PICO_W_KIB = 120  # About what CircuitPython leaves free on one (circuitpython#9085).
_DEFAULT_IN_USE_KIB = 96
_KH = truth.UNIVERSAL[:6]
_EVERY_VIEW = "1+6 hold:1 " + "hold:2 " * 10 + "hold:5 hold:2 1 2 hold:6 1+2+3+4+5+6 hold:6 1 6"
_AN_EVENING = (
    "hold:3+4 4 1 hold:3+4 5 1 hold:3+4 6 1 hold:3+4 1 hold:2+6 3 1 1 2 3 hold:1 hold:6 "
    "4 hold:1 hold:5 hold:5 1 hold:1+5 3 1 2 3 hold:6 hold:2+6 5 1 6 hold:1"
)
_BALLAST = """
import gc
gc.collect()
ballast = bytearray(gc.mem_free() + gc.mem_alloc() - {kib} * 1024)
"""
_FOUR = (
    Routine("Sensor", input="sensor"),
    Routine("Six"),
    Routine("Liar", answers=12),
    Routine("Questions", "questions"),
)


def _boxes():
    """Each box's bundle, the first heap to try in KiB, keys, and the cards that they end on."""
    default = built()
    full = bundle.precompile(built(*_FOUR, motor=True))
    tour = "down:3+4 wait:200 up 2 3 6 2 3 1 hold:6 2 3 1 6 6 1 2 2 2 2 1 hold:5 hold:4"
    largest = bundle.precompile(shows.largest())
    starter = bundle.precompile(shows.starter(motor=True))
    return {
        "default, precompiled": (bundle.precompile(default), 128, _EVERY_VIEW, _KH),
        "default, from source": (default, 160, _EVERY_VIEW, _KH),
        "256 outcomes x 32": (largest, 128, shows.LARGEST_KEYS, shows.LARGEST_CARDS),
        "every part, 4 routines": (full, 128, tour, _KH),
        "circuitpython": (
            bundle.build(make_show(), "circuitpython"),
            _PICO_W_KIB,
            _EVERY_VIEW,
            _KH,
        ),
        "starter show, motor": (starter, 128, _AN_EVENING, _KH),
    }


def _record(made):
    """A box with a sensor has been calibrated, which takes memory too."""
    record = Simulator(made).port.record
    return {"peekbox.settings": record} if record else {}


def on_the_emulator(files):
    board = emulated.Board(files)
    used, idle = map(int, board.await_line("HEAP").split())
    return used, idle, board.panel.pixels()


def _tour(made, kib, keys, cards):
    """Ballast takes all the heap but `kib`, before anything of ours is imported."""
    ballast = _BALLAST.format(kib=kib)
    files = emulated.rigged(made, "tour", repr(keys), "len(ballast)", first=ballast) | _record(made)
    try:
        used, idle, pixels = isolated.call(on_the_emulator, files, timeout=3000)
    except RuntimeError as error:
        if "MemoryError" in str(error):
            return None
        raise
    assert screen.cards(pixels) == cards
    return used, idle


def _on_a_pico(name, made, first_kib, keys, cards):
    """If the first heap is too little, try more, in steps of 32 KiB."""
    for kib in range(first_kib, 225, 32):
        if found := _tour(made, kib, keys, cards):
            used, idle = found
            target = _DEFAULT_IN_USE_KIB if name == "default, precompiled" else None
            print(
                f"{name:23} runs in {kib} KiB, with up to {used / 1024:.1f} in use"
                f"{f' (<= {target})' * bool(target)}; idling allocates {idle} bytes (0)",
                flush=True,
            )
            return not idle and (not target or used <= target * 1024)
    print(f"{name:23} runs out of memory")
    return False


def _on_unix(micropython):
    made = bundle.precompile(built())
    # Going to sleep, at 300 s, is not idling: it makes a report, and then collects garbage.
    keys = "wait:200 1 6 hold:1 wait:2000 idle:290000 wait:15000 idle:110000"
    idle = unix.run(micropython, made, keys, quiet=True)
    print(f"unix: allocated in 400 idle seconds, awake and then dark: {idle.idle_bytes} (0)")
    keys = "wait:20 1 6 hold:1 hold:6 heap again:10000"
    heaps = unix.run(micropython, made, keys, quiet=True, heap_kib=256, timeout=3000).heaps
    early, late = max(heaps[:100]), max(heaps[-100:])
    print(f"unix: heap over {len(heaps)} performances: {early} bytes at first, {late} last (flat)")
    return idle.idle_bytes == [0, 0] and len(heaps) == 10_000 and late <= early


def main():
    micropython = needs.find_micropython()
    if not micropython:
        print("Not measured: MicroPython is missing.")
        return False
    met = not emulated.wanted("unix") or _on_unix(micropython)
    for name, (made, *tour) in _boxes().items():
        if emulated.uf2(emulated.runtime_of(made)) and emulated.wanted(name):
            met &= _on_a_pico(name, made, *tour)
        else:
            print(f"{name:23} not measured")
    return met
