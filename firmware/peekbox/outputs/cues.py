"""Every signal that the box gives. The motor plays its pulses, and a voice says its name.

In the pulses, `.` is short, `-` long and `=` very long; space and `/` are pauses.
"""

from peekbox import const
from peekbox.stored.assets import PULSES, TRAIT_PULSES

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from peekbox.stored.assets import Assets

    Signal = str | tuple[str, int]  # A name, or a name and its number.

# For each mark, the beats on and then the beats off. A pause adds to the rest after a pulse.
BEATS = {".": (1, 2), "-": (4, 2), "=": (10, 3), " ": (0, 4), "/": (0, 10)}

SYMBOLS = ("- ", ". ", "-. ", ".- ", "..- ")  # Red or yes, black or no, third, fourth, missed.
LINK_LOST = "  -=- "  # It may break into a spelling, so it keeps its distance.

# A signal's number is counted out after these pulses, unless it is 0.
SIGNALS = {
    "yes": SYMBOLS[0],
    "no": SYMBOLS[1],
    "click": ". ",
    "sample": "...-",
    "undo": ".. ",
    "clear": "-- ",
    "all well": "/-- ",
    "page": "... ",
    "dark": "... ",
    "lit": "... ",
    "next": "... ",
    "put back": "... ... ",
    "bottom": "... ... ... ",
    "locked": "-.- ",
    "unlocked": ".-. ",
    "refused": "...... ",
    "switched on": ".=. ",
    "trick": "-..- ",
    "whose": "..-- ",
    "gone": "--.. ",
    "back": ".--. ",
    "card": "..... ",
    "number": "",
    "no link": LINK_LOST,
    "not saved": "=-= ",
    "low battery": "/---- ",
    "failed": "===",
    "no match": "/===",
    "doubt": "/= ",
    "wrong": "/= ",
    "ask": "/==/",
    "name": "/= ..-- ",
    "missing": "/= --..",
    "restack": "/= -.-. ",
    "shuffled": "/= -.-. ",
    "holder": "/..-- ",
}


def number(value: int) -> str:
    """A number in pulses: a long for each five, then a short for each one."""
    return "-" * (value // 5) + "." * (value % 5)


def figures(value: int) -> str:
    """A number in pulses, figure by figure, with zero as ten."""
    return " ".join([number(int(figure) or 10) for figure in str(value)])


def pulses(name: str, value: int, assets: "Assets | None") -> str:
    """What is felt for a signal and its value. Those not in SIGNALS give only the value."""
    if name in SIGNALS:
        return SIGNALS[name] + number(value) + " " if value else SIGNALS[name]
    if name == "answer":  # A symbol.
        return SYMBOLS[value]
    if name == "key":  # A button, in entering a card.
        return SYMBOLS[value - 1]
    if name in ("button", "after", "prompt"):  # The hand knows these, so only a voice gives them.
        return ""
    if name in ("depth", "cut", "figure"):
        return "/" + figures(value)
    assert assets
    return "/" + assets.pulses(value, {"label": PULSES, "trait": TRAIT_PULSES}[name])
