"""Cuts a show file's text into its head, its routines and its foot, each with its own comments."""

import re
from itertools import pairwise
from typing import NamedTuple

HEADER = re.compile(r"""^[ \t]*\[\[?[ \t]*["']?routine["']?[ \t]*\]\]?""", re.MULTILINE)
# Text in quotes or in a comment, or else a no-break space.
_WORDS_OR_SPACE = re.compile(r"""("(?:\\.|[^"\\\n])*"|'[^'\n]*'|#.*)|\u00a0""")


class Sections(NamedTuple):
    head: str
    routines: list[str]
    foot: str


def sections(source: str) -> Sections:
    """A comment belongs to the routine that it touches, or else to the one that follows it.

    Any other comment above the first routine is the head's, and below the last is the foot's.
    """
    spaced = _WORDS_OR_SPACE.sub(lambda found: found[1] or " ", source)
    lines = spaced.rstrip("\n").split("\n")
    headers = [at for at, line in enumerate(lines) if HEADER.match(line)]
    cuts = [0]
    for header in headers:
        pick = max if header == headers[0] else min
        cuts.append(pick(_blanks_above(lines, header), default=_below_last_key(lines, header)))
    end = len(lines)
    cuts += [min(_blanks_above(lines, end), default=end) if headers else end, end]
    head, *routines, foot = (
        "\n".join(lines[start:stop]).strip("\n") + "\n" for start, stop in pairwise(cuts)
    )
    return Sections(head, routines, foot)


def is_key(line: str) -> bool:
    """Whether a line is neither blank nor a comment."""
    return line.strip()[:1] not in ("", "#")


def _below_last_key(lines: list[str], below: int) -> int:
    return next((at for at in range(below, 0, -1) if is_key(lines[at - 1])), 0)


def _blanks_above(lines: list[str], below: int) -> list[int]:
    """The blank lines between this one and the last key above it."""
    return [at for at in range(_below_last_key(lines, below), below) if not lines[at].strip()]
