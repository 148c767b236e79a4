"""The motor's signals: `.` is short, `-` long and `=` very long; space and `/` are pauses."""

# For each mark, the beats on and then the beats off. A pause adds to the rest after a pulse.
BEATS = {".": (1, 2), "-": (4, 2), "=": (10, 3), " ": (0, 4), "/": (0, 10)}

SYMBOLS = ("- ", ". ", "-. ", ".- ", "..- ")  # Red or yes, black or no, third, fourth, missed.
UNDO = ".. "
CLEAR = "-- "
TURN = "... "
LOCK = "-.- "
UNLOCK = ".-. "
REFUSED = "...... "
POWER_ON = ".=. "
TRICK = "-..- "
NAMED = "..-- "
GONE = "--.. "
BACK = ".--. "
RESTACK = "-.-. "
ANY_CARD = "..... "
LINK_LOST = "  -=- "  # It may break into a spelling, so it keeps its distance.
WARNING = "=-= "  # The marks and settings were lost, or could not be saved.
LOW_BATTERY = "/---- "
DOUBT = "="  # Once: not the plain reading. Twice: ask a question. Three times: no reading.
FAILED = "==="


def number(value: int) -> str:
    """A number in pulses: a long for each five, then a short for each one."""
    return "-" * (value // 5) + "." * (value % 5)
