"""What Word, Excel and RTF have in common: runs of text with a look, in lines, cells and rows."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from peekbox_host.decks.reader.lines import TOO_MUCH, Line, Look, Unclear, whole_letters

CELL, ROW = "\x1f", "\x1e"  # Each ends what it names.
STRIKE = "\u0336"  # Strikes out the letter before it.
WHITE = "FFFFFF"
NO_MARGINS = "Left out page headers, footers, footnotes and comments."
_BREAK = re.compile("[\r\v\u2028\u2029]")
_MOST_RUNS = 100_000


class Run(NamedTuple):
    """Text that is `gone` is struck out, deleted or hidden."""

    text: str
    look: Look = Look()
    gone: bool = False
    in_table: bool = False
    style: str = ""

    @property
    def is_white(self) -> bool:
        return self.look.colour == WHITE and self.look.fill in ("", WHITE)


def lines_of(source: Iterable[Run], unit: str) -> list[Line]:
    """Each line and row, numbered as in "row 3". What cannot be seen is struck out."""
    if len(runs := list(islice(source, _MOST_RUNS))) == _MOST_RUNS:
        raise Unclear("", TOO_MUCH)
    dark_page = all(run.is_white for run in runs if run.text.strip())
    lines: list[Line] = []
    cells: list[list[Line]] = [[]]
    line: list[Run] = []
    grids = 0
    for run in runs:
        for text in re.split(f"([\n{CELL}{ROW}])", _BREAK.sub("\n", run.text)):
            if text == ROW:
                grids += sum(cell[0].style == "item" for cell in cells if cell) > 1
                lines += _row(cells[:-1])
                cells = [[]]
            elif text in ("\n", CELL):
                if text != CELL and not run.in_table:
                    lines.append(_line(line))
                elif any(each.text.strip() for each in line):
                    cells[-1].append(_line(line))
                cells += [[]] * (text == CELL)
                line = []
            elif text:
                gone = run.gone or run.is_white and not dark_page
                line.append(run._replace(text=text, gone=gone))
    if grids > 1:
        cause = "Word numbers the cells of this table itself, so their order cannot be seen."
        raise Unclear("", f"{cause} Type the numbers, or keep to one column.")
    return [each._replace(where=f"{unit} {at}") for at, each in enumerate(lines, 1)]


def _line(runs: list[Run]) -> Line:
    """Its look is what all of its text has, bar slight differences such as pasting brings."""
    text = "".join(re.sub(".", rf"\g<0>{STRIKE}", x.text) if x.gone else x.text for x in runs)
    seen = [run for run in runs if run.text.strip() and not run.gone] or runs or [Run("")]
    look = Look(*map(min, zip(*(run.look for run in seen), strict=True)))
    look = look._replace(
        size=max(look.size, Look().size),
        colour="" if all(digit < "5" for digit in look.colour[::2]) else look.colour,
        fill="" if look.fill == WHITE else look.fill,
    )
    return Line("", whole_letters(text), style=seen[0].style, look=look)


def _row(cells: list[list[Line]]) -> list[Line]:
    every = [line for cell in cells for line in cell]
    labelled = any(len(c) == 2 and c[0].text.strip(" .").isdigit() for c in cells)  # 1 over 4C
    if not labelled and all(len(cell) != 1 for cell in cells):
        return every or [Line("", "")]  # Each cell holds a list of its own.
    first = min(every, key=lambda line: STRIKE in line.text)
    row = first._replace(style=min(line.style for line in every))
    return [row.holding(" ".join(line.text for line in cell) for cell in cells)]
