"""The slow steps of an evening on an emulated Pico, from the judged press to the last pixel."""

import ast

from bench import emulated, shows
from peekbox_host import bundle
from support import isolated, truth

_STEP_MS = 500
_TAP_MS = 80  # A change is timed from contact, so add a tap's length and its debounce.
_DONE = "1+6 hold:1"


def _deals(count):
    hands = [truth.deal(truth.UNIVERSAL, top) for top in range(1, count + 1)]
    return " ".join(f"{truth.six_keys(truth.answers(hand))} hold:1 hold:6" for hand in hands)


def _steps():
    """For each, the keys that lead there and the key that is timed. Each follows the last."""
    changes = {f"change to routine {to}": ("hold:3+4", str(to)) for to in (2, 3, 4, 5, 6, 1)}
    return changes | {
        "first rescue": (_DONE, "hold:5"),
        "second rescue, 1 deal": (f"hold:6 {_DONE} hold:5", "hold:5"),
        "named card, 1 deal": (f"hold:6 {_DONE} hold:1+5 3 1 2", "3"),
        "second rescue, 16 deals": (f"{_deals(16)} {_DONE} hold:5", "hold:5"),
        "named card, 16 deals": (f"hold:6 {_DONE} hold:1+5 3 1 2", "3"),
        "shuffled, first named card": (f"hold:6 {_DONE} hold:1+5 1 1 2", "3"),
        "shuffled, second named card": ("hold:1+5 6 4 3", "1"),
        "shuffled, third named card": ("hold:1+5 3 3 2", "2"),
        "shuffled, hold 5": ("", "hold:5"),
        "mark a card": ("hold:6 hold:2+6 3 1", "1"),
        "change with a card gone": ("hold:3+4", "2"),
    }


def on_the_emulator(files):
    return ast.literal_eval(emulated.Board(files).await_line("TIMES"))


def main():
    steps = {name: step for name, step in _steps().items() if emulated.wanted(name)}
    if not (emulated.uf2() and steps):
        print("Not measured.")
        return True
    made = bundle.precompile(shows.starter(motor=True))
    files = emulated.rigged(made, "timed", repr(list(steps.values())))
    met = True
    for name, ms in zip(steps, isolated.call(on_the_emulator, files, timeout=3000), strict=True):
        if name.startswith("change"):
            met &= ms + _TAP_MS < _STEP_MS
            print(f"{name:28} {ms:5} ms, {ms + _TAP_MS} from contact (< {_STEP_MS})")
        else:
            met &= ms < _STEP_MS
            print(f"{name:28} {ms:5} ms (< {_STEP_MS})")
    return met
