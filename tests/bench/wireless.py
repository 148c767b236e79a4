"""The link: performances over a bad one, coming back into range, and a tap's time to get across.

The air is the simulator's. With PEEKBOX_PICO_W_UF2 set, each end runs on an emulated Pico W.
"""

import random
from pathlib import Path
from statistics import mean

from bench import emulated
from peekbox_host import bundle
from peekbox_host.bundle import bytecode
from peekbox_host.sim.panel import Panel
from peekbox_host.sim.radio_air import airtime_us
from peekbox_host.sim.radio_pair import Pair
from radio import soak
from radio.pairs import built, linked, starter
from support import isolated
from support.box import play

_PERFORMANCES = 10_000
_INTERVAL_MS = 30
_BALLAST = """
import gc
gc.collect()
ballast = bytearray(gc.mem_free() + gc.mem_alloc() - {kib} * 1024)
"""
# Every routine, a gone card, every kind of rescue, and where a card is.
_EVENING = (
    "hold:3+4 4 1 hold:3+4 5 1 hold:3+4 6 1 hold:3+4 2 1 hold:1 hold:3+4 1 hold:2+6 3 1 1 2 3 "
    "hold:1 hold:6 4 hold:1 hold:5 hold:5 1 hold:1+5 3 1 2 3 hold:3+4 3 1 hold:1 hold:5 hold:5 "
    "hold:5 1 2 4 1 hold:5 4 1 2 3 hold:6 hold:2+6 5 hold:3+4 hold:3+4 2 1 6 hold:1 hold:1+2 1 2 3"
)
_TAPS = {
    "first tap": ("", 1),
    "six cards": ("1", 6),
    "no match or other cards": ("1 6", 3),
    "a rescue's reply": ("1 6 hold:1 hold:5", 2),
}


def _bad_link():
    tally, stalest_ms = soak.perform(_PERFORMANCES)
    print(
        f"{_PERFORMANCES} performances, with {tally['drop']} drops and "
        f"{tally['box'] + tally['receiver']} restarts: {tally['right']} right, "
        f"{tally['right later']} said NO LINK and then were right, "
        f"{tally['said no link']} said NO LINK to the end, {tally['wrong']} wrong (0). "
        f"Nothing outlived the box's own by more than {stalest_ms} ms (<= {soak.STALEST_MS})."
    )
    return not tally["wrong"] and stalest_ms <= soak.STALEST_MS


def _coming_back():
    pair, chance, times = linked(), random.Random(1), []
    for _ in range(300):
        pair.air.in_range = False
        pair.press([chance.randint(1, 6)])
        pair.advance(chance.randrange(4000))
        pair.air.in_range, start = True, pair.clock.ms
        while pair.far.box.view.answers != pair.reading.answers:
            pair.advance(5)
        times.append(pair.clock.ms - start)
        pair.advance(500)
    print(f"Back in range, 300 times: mean {mean(times):.0f} ms, worst {max(times)} ms (<= 2000).")
    return max(times) <= 2000


def _on_the_bus():
    pair, chance, times, sent = linked(), random.Random(1), [], []
    pair.far.port.i2c.on_write = lambda: sent.append((pair.far.clock.ms, pair.far.panel.data_bytes))
    for _ in range(300):
        pair.advance(300 + chance.randrange(_INTERVAL_MS))
        sent.clear()
        start = pair.clock.ms
        pair.press([chance.randint(1, 6)], 150)
        drawn = max(count for when, count in sent if when < start + 150)
        times.append(min(when for when, count in sent if count == drawn) - start)
    print(f"Tap to far pixel, bus and air alone: mean {mean(times):.0f} ms, worst {max(times)} ms.")
    return max(times) <= 100


def on_the_emulator(uf2, files):
    from support.emulator import Pico

    pico = Pico(uf2, files, {0x3C: Panel(), 0x3D: Panel()})
    pico.advance_until(lambda: b"END" in pico.console or b">>>" in pico.console, 120_000, 50)
    return pico.console.decode()


def _run(uf2, files, call, first=""):
    """The numbers on each line that the rig prints, or None if it ran out of memory."""
    rig = Path(__file__).with_name("wireless_rig.py")
    main = f"{first}\nimport sys\nsys.path.append('peekbox_a')\nimport rig\nrig.{call}\n"
    files |= {"main.py": main.encode(), "rig.mpy": bytecode.mpy(rig.name, rig.read_bytes())}
    console = isolated.call(on_the_emulator, uf2, files, timeout=1800)
    if "MemoryError" in console:
        return None
    assert "END" in console, console
    assert "peekbox:" not in console, console  # A part in trouble would spoil the figures.
    lines = console.partition("END")[0].splitlines()
    return [[int(each) for each in line.split()[1:]] for line in lines]


def _states(keys):
    """All that a box with the starter show sends for these keys, a line for each."""
    box, states = Pair(starter(), None).power_on(), []
    box.supervisor.parts.link().station.send = states.append
    play(box, keys)
    return b"\n".join(states)


def _heap(uf2, name, made, target_kib, keys=None):
    """Ballast takes the rest of the heap. If the target is too little, try more."""
    files = bundle.on_board(bundle.precompile(made)) | {"states": _states(_EVENING)}
    for kib in range(target_kib, 200, 16):
        call = f"weigh('peekbox_a', len(ballast), {keys!r})"
        if found := _run(uf2, files, call, _BALLAST.format(kib=kib)):
            print(
                f"Starter show, {name}: runs in {kib} KiB (<= {target_kib}), with up to "
                f"{found[0][0] / 1024:.0f} in use, not counting BTstack's own.",
                flush=True,
            )
            return kib == target_kib
    print(f"Starter show, {name}: runs out of memory.")
    return False


def _heaps(uf2):
    box = _heap(uf2, "box", starter(), 160, _EVENING)
    return _heap(uf2, "receiver", starter(as_receiver=True), 128) and box


def _emulated(uf2):
    far = bundle.precompile(built(as_receiver=True))
    files = bundle.on_board(far) | bundle.on_board(bundle.precompile(built()))  # Both ends' code.
    files |= {f"peekbox_b/{name}": data for name, data in far.files.items() if "/" not in name}
    cipher, *taps = _run(uf2, files, f"main({[*_TAPS.values()]})")
    keys, seal, unseal = (each / 1000 for each in cipher)
    print(f"Cipher: {keys:.1f} ms for the keys; {seal:.1f} to seal a state, {unseal:.1f} to open.")
    print("ms                       near screen  sent  air  far screen  mean  worst (<= 100)")
    met = True
    for name, (near_us, sent_us, far_us, *sizes) in zip(_TAPS, taps, strict=True):
        air_us = sum(map(airtime_us, sizes))
        least = (sent_us + air_us + far_us) / 1000
        met &= least + _INTERVAL_MS <= 100
        print(
            f"{name:24} {near_us / 1000:11.1f} {sent_us / 1000:5.1f} {air_us / 1000:4.1f} "
            f"{far_us / 1000:11.1f} {least + _INTERVAL_MS / 2:5.0f} {least + _INTERVAL_MS:6.0f}"
        )
    return met


def main():
    uf2 = emulated.uf2("pico-w")
    rows = {"far screen": _on_the_bus, "coming back": _coming_back, "bad link": _bad_link}
    if uf2:
        rows |= {"far screen": lambda: _emulated(uf2), "heap": lambda: _heaps(uf2)}
    return all([measure() for name, measure in rows.items() if emulated.wanted(name)])  # noqa: C419
