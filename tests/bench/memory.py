"""The heap that the box needs on MicroPython: the 64-bit unix port, and an emulated Pico."""

import os

from bench import latency, worst_case
from peekbox_host import bundle
from peekbox_host.config.routine import Routine
from peekbox_host.sim.panel import Panel
from peekbox_host.sim.simulator import Simulator
from support import isolated, needs, screen, truth, unix
from support.box import built

_KH = truth.UNIVERSAL[:6]
_EVERY_VIEW = "1+6 hold:1 " + "hold:2 " * 10 + "hold:5 hold:2 1 2 hold:6 1+2+3+4+5+6 hold:6 1 6"
_FOUR = (
    Routine("Sensor", input="sensor"),
    Routine("Six"),
    Routine("Liar", answers=12),
    Routine("Questions", "questions"),
)


def _boxes():
    """Each box's bundle, target in KiB, keys, and the cards that must show at the end."""
    default = built()
    full = bundle.precompile(built(*_FOUR, motor=True))
    tour = "down:3+4 wait:200 up 2 3 6 2 3 1 hold:6 2 3 1 6 6 1 2 2 2 2 1 hold:5 hold:4"
    largest = bundle.precompile(worst_case.made())
    return {
        "default, precompiled": (bundle.precompile(default), 64, _EVERY_VIEW, _KH),
        "default, from source": (default, 160, _EVERY_VIEW, _KH),
        "256 outcomes x 32": (largest, 64, worst_case.KEYS, worst_case.FIRST_SIX),
        "every part, 4 routines": (full, 96, tour, _KH),
    }


def _record(made):
    """A box with a sensor has been calibrated, which takes memory too."""
    record = Simulator(made).port.record
    return {"peekbox.settings": record} if record else {}


def _runs_on_unix(made, keys, cards, kib):
    keys = ("" if keys.startswith("down") else "wait:200 ") + keys + " wait:100 shot"
    try:
        run = unix.run(needs.find_micropython(), made, keys, heap_kib=kib, files=_record(made))
    except RuntimeError:
        return False
    return run.console == ["REPL"] and screen.cards(run.shots[-1]) == cards


def _least_on_unix(made, keys, cards):
    """The size from which every larger one tried, in steps of 2 KiB, works too."""
    return next(kib + 2 for kib in range(170, 0, -2) if not _runs_on_unix(made, keys, cards, kib))


def on_the_emulator(uf2, files, keys, kib):
    """Ballast takes all the heap but `kib`, before anything of ours is imported."""
    from support.emulator import Pico

    main = f"""
import gc
gc.collect()
ballast = bytearray(gc.mem_free() + gc.mem_alloc() - {kib} * 1024)
import sys
sys.path.insert(0, "peekbox_a")
from peekbox.ports.micropython import Port
import rig
rig.tour(Port("peekbox_a"), {keys!r}, len(ballast))
"""
    panel = Panel()
    pico = Pico(uf2, latency.with_rig(files, main), {0x3C: panel})
    pico.advance_until(lambda: pico.console.endswith(b">>> "), 30_000)
    return panel.pixels(), pico.console.decode()


def _on_a_pico(uf2, made, keys, cards, kib):
    pixels, console = isolated.call(
        on_the_emulator, uf2, bundle.on_board(made) | _record(made), keys, kib, timeout=2400
    )
    if "Error" in console or screen.cards(pixels) != cards:
        return False, "fails"
    return True, f"runs, {int(console.split('HEAP')[1].split()[0]) / 1024:.0f} KiB in use"


def main():
    micropython, uf2 = needs.find_micropython(), os.environ.get("PEEKBOX_UF2")
    if not micropython:
        print("Not measured: MicroPython is missing.")
        return False
    met = True
    for name, (made, kib, keys, cards) in _boxes().items():
        least = _least_on_unix(made, keys, cards)
        met &= least <= kib
        line = f"{name:23} target {kib:3} KiB; 64-bit unix needs {least:3}"
        if uf2:
            runs, words = _on_a_pico(uf2, made, keys, cards, kib)
            met &= runs
            line += f"; a Pico with {kib} KiB {words}"
        print(line, flush=True)

    made = bundle.precompile(built())
    idle = unix.run(micropython, made, "wait:200 1 6 hold:1 wait:2000 idle:400000", quiet=True)
    print(f"allocated in 400 idle seconds, awake and then dark: {idle.idle_bytes[0]} bytes (0)")
    keys = "wait:20 1 6 hold:1 hold:6 heap again:10000"
    heaps = unix.run(micropython, made, keys, quiet=True, heap_kib=96, timeout=3000).heaps
    early, late = max(heaps[:100]), max(heaps[-100:])
    print(f"heap over {len(heaps)} performances: {early} bytes at first, {late} at the end (flat)")
    return met and idle.idle_bytes == [0] and len(heaps) == 10_000 and late <= early
