"""The little language of `--keys`."""

import re
from collections.abc import Callable

from peekbox_host.errors import PeekboxError
from peekbox_host.sim.simulator import HOLD_MS, LOCK_MS, Simulator

Step = Callable[[Simulator], object]
_LONGEST_WAIT_MS = 3_600_000


def perform(simulator: Simulator, keys: str) -> None:
    """Nothing is pressed unless the whole script can be read."""
    for step in [_step(word, simulator) for word in re.findall(r"[^\s,]+", keys.lower())]:
        step(simulator)


def _step(word: str, simulator: Simulator) -> Step:
    if word.startswith("card:"):
        return _card(word, simulator)
    if found := re.fullmatch(r"(hold:)?([1-6](?:\+[1-6])*)", word):
        buttons = {int(number) for number in found[2].split("+")}
        if not found[1]:
            return lambda box: box.press(buttons)
        return lambda box: box.press(buttons, HOLD_MS if len(buttons) == 1 else LOCK_MS)
    if (wait := re.fullmatch(r"wait:([0-9]{1,9})", word)) and int(wait[1]) <= _LONGEST_WAIT_MS:
        return lambda box: box.advance(int(wait[1]))
    if word in ("menu", "restart"):
        return lambda box: box.power_on(menu=word == "menu")
    raise PeekboxError(
        f"{word[:40]!r} is not a key. Use 1 to 6, 1+6, hold:3, hold:1+6, wait:500 (an hour at "
        "most), card:R (with --input sensor), menu or restart, with spaces between."
    )


def _card(word: str, simulator: Simulator) -> Step:
    letter, letters = word.removeprefix("card:").upper(), simulator.sensed_cards()
    if not letters:
        raise PeekboxError(f"{word[:40]!r} needs the colour sensor. Add --input sensor.")
    if letter not in letters:
        known = ", ".join(f"card:{each}" for each in letters)
        raise PeekboxError(f"{word[:40]!r} is no card that the sensor reads. Use {known}.")
    return lambda box: box.pass_card(box.sensed_cards()[letter])
