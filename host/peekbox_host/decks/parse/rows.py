"""Splits lines into the cells of a table."""

import csv
from typing import NamedTuple

from peekbox_host.decks.parse.lines import Line, Unclear

DELIMITERS = "\t;,|"


class Row(NamedTuple):
    where: str
    cells: list[str]

    def cell(self, column: int) -> Line:
        return Line(self.where, self.cells[column] if column < len(self.cells) else "")

    def line(self) -> Line:
        return Line(self.where, " ".join(cell for cell in self.cells if cell))


def split_rows(lines: list[Line], delimiter: str) -> list[Row]:
    """One row for each line, or for several where a quoted cell runs on."""
    reader = csv.reader(
        (line.text + "\n" for line in lines), delimiter=delimiter, skipinitialspace=True
    )
    rows, start = [], 0
    try:
        for cells in reader:
            rows.append(Row(lines[start].where, [cell.strip() for cell in cells]))
            start = reader.line_num
    except csv.Error:
        raise Unclear(lines[start].where, "this line is far too long. Check the file.") from None
    return rows
