"""What the motor says: `.` is short, `-` long and `=` very long; space and `/` are pauses."""

SYMBOLS = ("- ", ". ", "-. ", ".- ", "..- ")  # Red or yes, black or no, third, fourth, missed.
UNDO = ".. "
CLEAR = "-- "
PAGE = "... "
LOCK = "-.- "
UNLOCK = ".-. "
REFUSED = "...... "
LOW_BATTERY = "/---- "
DOUBT = "="  # Once: corrected or rescued. Twice: ask a question. Three times: no reading.


def number(value: int) -> str:
    """A long for each five, then a short for each one."""
    return "-" * (value // 5) + "." * (value % 5)
