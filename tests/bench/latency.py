"""From a tap's contact to the last pixel, and the longest that the buttons go unread.

With PEEKBOX_UF2 set, time is that of an emulated RP2040; otherwise only the bus takes time.
"""

import os
import random
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path
from statistics import mean

from bench import rig, worst_case
from peekbox_host import bundle
from peekbox_host.sim.panel import Panel
from peekbox_host.sim.port import Clock, FakePort
from support import isolated, truth
from support.box import built

_PRESS_MS = 90  # Long enough for the baseline to finish before the release changes anything.
_EMULATED_TAPS = 6


def _views():
    """Each view's routine, and its taps as (keys that lead there, the button to tap)."""
    deck = truth.UNIVERSAL
    cuts = [truth.answers(truth.deal(deck, top)) for top in range(52)]
    whole = [truth.six_keys(colours) for colours in cuts]
    taps = [
        (keys, at + 1)
        for keys, colours in zip(whole, cuts, strict=True)
        for at in range(6)
        if truth.slipped(colours, at) in cuts
    ]
    misses = [
        (keys, at + 1)
        for keys, colours in zip(whole, cuts, strict=True)
        for at in range(6)
        if truth.slipped(colours, at) not in cuts
    ]

    def page(number):
        return [(keys + " hold:2" * number, button) for keys, button in taps]

    def last_tap(answers, alphabet="RB"):
        *keys, last = truth.sequence_keys(answers, alphabet).split()
        return " ".join(keys), int(last)

    twelves = [truth.answers(truth.deal(deck, top, 12)) for top in range(52)]
    shared = []
    for colours in ("RBRBRR", "BRBRRR", "BRBRBR"):
        for at in range(6):
            shared.append((truth.six_keys(truth.slipped(colours, at)), at + 1))
    return {
        "first tap": ({}, [("", button) for button in range(1, 7)]),
        "six cards": ({}, taps),
        "one card": ({}, page(1)),
        "next cards": ({}, page(7)),
        "bottom card": ({}, page(8)),
        "put back": ({}, page(9)),
        "no match": ({}, misses),
        "two fit": ({"deck": "perfect"}, shared),
        "rescue reply": (
            {},
            [(f"{keys} hold:1 hold:5", 1 + at % 2) for at, keys in enumerate(whole)],
        ),
        "progress": ({"answers": 12}, [last_tap(each[:5]) for each in twelves]),
        "12th answer": ({"answers": 12}, [last_tap(each) for each in twelves]),
        "liar": (
            {"answers": 12},
            [last_tap(truth.slipped(each, at % 12)) for at, each in enumerate(twelves)],
        ),
        "question": (
            {"trick": "questions"},
            [last_tap(truth.six_questions(card)[:4], "YN") for card in truth.PACK],
        ),
        "number": (
            {"trick": "numbers"},
            [(str(a), b) for a in range(1, 6) for b in range(1, 6) if a != b],
        ),
    }


def _on_the_bus(made, taps, baseline):
    clock = Clock()
    port = FakePort(made.files, clock)
    panel = port.i2c.chips[0x3C] = Panel()
    box, times, sent = rig.start(port, baseline), [], []
    port.i2c.on_write = lambda: sent.append((clock.micros, panel.data_bytes))
    for keys, button in taps:
        rig.prepare(box, keys)
        before, contact = panel.data_bytes, clock.micros + 500
        sent.clear()
        port.set_button(button, True, 0.5)
        rig.run(box, _PRESS_MS)
        last = min(when for when, count in sent if count == panel.data_bytes > before)
        times.append((last - contact) / 1000)
        port.set_button(button, False)
        rig.run(box, 80)
    return times, port.longest_unread_us / 1000, None


def on_the_emulator(uf2, files, taps, baseline, press_ms=_PRESS_MS):
    from support.emulator import Pico

    main = (
        'import sys\nsys.path.insert(0, "peekbox_a")\nimport rig\n'
        "from peekbox.ports.micropython import Port\n"
        f'rig.serve(Port("peekbox_a"), {baseline}, {[keys for keys, _ in taps]})\n'
    )
    files = {**files, "main.py": main.encode(), "rig.py": Path(rig.__file__).read_bytes()}
    pico = Pico(uf2, files, {0x3C: Panel()})
    reads, times, unread = pico.watch_buttons(), [], 0
    for number, (_, button) in enumerate(taps, 1):
        pico.advance_until(lambda n=number: pico.console.count(b"READY") == n, 5000)
        pico.advance(2 + number * 0.37 % 1)  # Contact falls anywhere in the loop.
        contact = pico.now_ms
        del reads[:-1], pico.transfers[:]
        pico.press([button], press_ms)
        unread = max(unread, *(b - a for a, b in pairwise(reads)))
        times.append(max(when for when, data in pico.transfers if len(data) > 7) - contact)
    pico.advance_until(lambda: b"HEAP" in pico.console and pico.console.endswith(b">>> "), 2000)
    return times, unread, int(pico.console.split(b"HEAP")[1].split()[0])


def _measure(made, taps, baseline, press_ms=_PRESS_MS):
    if uf2 := os.environ.get("PEEKBOX_UF2"):
        taps = random.Random(1).sample(taps, min(len(taps), _EMULATED_TAPS))
        files = bundle.on_board(bundle.precompile(made))
        return isolated.call(on_the_emulator, uf2, files, taps, baseline, press_ms, timeout=900)
    return _on_the_bus(made, taps, baseline)


def main(only=()):
    print("Emulated time." if os.environ.get("PEEKBOX_UF2") else "Bus time at 400 kHz.")
    print("view           ours ms  baseline ms  mean  worst tap (<= 60%)  unread ms (<= 5)")
    met = True
    for name, (options, taps) in _views().items():
        if only and name not in only:
            continue
        made = built(**options)
        with ThreadPoolExecutor(2) as pool:
            (ours, unread, _), (plain, *_) = pool.map(
                _measure, [made] * 2, [taps] * 2, (False, True)
            )
        worst = max(a / b for a, b in zip(ours, plain, strict=True))
        met &= worst <= 0.6 and unread <= 5
        print(
            f"{name:14} {mean(ours):7.1f} {mean(plain):12.1f} {mean(ours) / mean(plain):5.0%}"
            f" {worst:10.0%} {unread:18.1f}",
            flush=True,
        )
    for name, keys in worst_case.ENTRIES.items():
        if not only or name in only:
            *setup, last = keys.split()
            ours, unread, _ = _measure(
                worst_case.made(), [(" ".join(setup), int(last))], False, 200
            )
            met &= unread <= 5
            print(f"256 x 32, {name}: {ours[0]:.1f} ms, unread {unread:.1f} ms")
    return met
