"""Small pieces of English for messages."""

from collections.abc import Iterable


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """`a, b and c`."""
    *rest, last = items
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def counted(number: int, noun: str) -> str:
    """`1 cut`, `2 cuts`."""
    return f"{number} {noun}" + ("" if number == 1 else "s")


def quoted(text: str) -> str:
    """A user's text, short enough and safe to print inside a message."""
    return repr(text if len(text) <= 40 else text[:37] + "...")
