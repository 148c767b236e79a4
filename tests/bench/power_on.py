"""From power-on to READY on an emulated Pico, and where the time goes."""

import ast

from bench import emulated
from peekbox_host import bundle
from peekbox_host.bundle.launching import RUNTIMES
from peekbox_host.config.show import make_show
from radio.pairs import starter
from support import isolated

_STAGES = ("runtime and first frame", "imports", "outputs, routine")
# The launcher's own steps, with the time after each. The last draws, and then starts any radio.
_MAIN = """
import sys
from {clock} import ticks_ms
times = [ticks_ms()]
sys.path.insert(0, "peekbox_a")
from peekbox.ports.{runtime} import Port
from peekbox.start import Supervisor
times.append(ticks_ms())
supervisor = Supervisor(Port("peekbox_a"))
supervisor.step()
times.append(ticks_ms())
supervisor.step()
print("TIMES", times)
"""


def on_the_emulator(files, image):
    board = emulated.Board(files, image)
    board.pico.advance_until(lambda: board.panel.lit, 30_000, step_ms=1)
    lit_ms, times = board.pico.now_ms, ast.literal_eval(board.await_line("TIMES"))
    later = [after - before for before, after in zip(times, times[1:], strict=False)]
    return lit_ms, [lit_ms - sum(later), *later]


def main():
    source = bundle.build(make_show())
    boxes = {  # Each with the image that it runs on, and any target in ms.
        "default, precompiled": (bundle.precompile(source), "micropython", 950),
        "starter show with a radio": (bundle.precompile(starter()), "pico-w", 1300),
        "default, from source": (source, "micropython", None),
        "circuitpython": (bundle.build(make_show(), "circuitpython"), "circuitpython", None),
    }
    met = True
    for name, (made, image, target_ms) in boxes.items():
        runtime = emulated.runtime_of(made)
        if not (emulated.uf2(image) and emulated.wanted(name)):
            print(f"{name}: not measured")
            continue
        clock = "time" if runtime == "micropython" else "supervisor"
        main = _MAIN.format(clock=clock, runtime=runtime).encode()
        files = bundle.on_board(made) | {RUNTIMES[runtime]: main}
        total, stages = isolated.call(on_the_emulator, files, emulated.uf2(image), timeout=1800)
        parts = "; ".join(f"{stage} {ms:.0f}" for stage, ms in zip(_STAGES, stages, strict=True))
        met &= not target_ms or total <= target_ms
        print(
            f"{name}: {total:.0f} ms{f' (<= {target_ms})' * bool(target_ms)}: {parts}", flush=True
        )
    return met
