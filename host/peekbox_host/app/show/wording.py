"""Rewords the host's messages, which name flags and commands, to name the page's controls."""

import re

from peekbox_host.app.show.controls import CONTROLS, choice_label

_MARKING = "“Mark the backs”, under “See the cards”,"
# Advice for which the page has a button, or which does not hold there.
_PHRASES = {
    r'name = "\.\.\."': "name",
    r"`peekbox deck (check|design --backs-for) DECK[^`]*`": _MARKING,
    r"`peekbox deck design --pattern [^`]*`": "In a terminal, `peekbox deck design`",
    r"`peekbox init` writes": "“New” gives",
    r"[Rr]un `peekbox doctor --clear-errors`": "check again with “Forget old errors”",
    r"Run `peekbox flash`(, with the same options as before)?": "Press “Flash”",
    r"run `peekbox doctor --walk`": "check again with “Walk through the buttons”",
    r"([Aa])dd --walk": r"\1dd “Walk through the buttons”",
    r"`peekbox doctor`": "“Check my box”",
    r"`peekbox flash`": "“Flash”",
    r" \(--board pico-w or pico2-w\)": " as the “Board”",
    r"Raise --time-limit, try another seed, or ask for less with --want": "Try again",
    r"Change --pin or --cards": "Change “Fix cards” or “Pack”",
    r" on the Show page, or run `peekbox flash --uf2 FILE`": " here",
    r"Give lowest\.\.highest, such as 1\.\.31": "Give two whole numbers, the lower first",
    r"--pin\b": "“Fix cards”:",
    r",? or (name it with --drive|leave out --port to have it found)": "",
    r"(?s)choose one with:.*": "choose one under “Which Pico”.",
    r"Name the board's port with --port": "Plug the box in again",
    r"`([^`]*)`": r"“\1”",
}
_FLAG = re.compile(r"(?<![\w-])--([a-z][a-z_-]*)(?: ([\w-]+))?")


def for_the_page(message: str) -> str:
    for pattern, phrase in _PHRASES.items():
        message = re.sub(pattern, phrase, message)
    return _FLAG.sub(_control, message)


def _control(flag: re.Match[str]) -> str:
    key, word = flag[1].replace("-", "_"), flag[2]
    if key not in CONTROLS:
        return flag[0]
    control = CONTROLS[key]
    if word in map(str, control.choices):
        return f"“{control.label}: {choice_label(key, word)}”"
    return f"“{control.label}”" + (f" {word}" if word else "")
