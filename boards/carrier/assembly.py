"""The two tables from which JLCPCB fits the board's small parts. They need no KiCad."""

import csv
import io
import math
from collections.abc import Sequence

from circuit import PARTS, Part, Product

from peekbox_host.case import layout

_FITTED = {reference: part for reference, part in PARTS.items() if not part.product.by_hand}


def tables() -> dict[str, str]:
    """The text of each CSV file, by its name."""
    return {"parts.csv": _csv(_parts_list()), "positions.csv": _csv(_positions())}


def _parts_list() -> Sequence[Sequence[str]]:
    """JLCPCB looks a part up by its Comment, so that is the maker's exact number."""
    references: dict[Product, list[str]] = {}
    for reference, part in _FITTED.items():
        references.setdefault(part.product, []).append(reference)
    return [("Comment", "Designator", "Footprint", "LCSC Part #")] + [
        (product.number, ",".join(names), product.footprint.rpartition(":")[2], product.lcsc)
        for product, names in references.items()
    ]


def _positions() -> Sequence[Sequence[str]]:
    return [("Designator", "Mid X", "Mid Y", "Layer", "Rotation")] + [
        (reference, *_position(part), "Top", str((part.turn + part.product.their_turn) % 360))
        for reference, part in _FITTED.items()
    ]


def _position(part: Part) -> tuple[str, str]:
    """Where JLCPCB's origin for the part lies, from the same corner as the Gerbers."""
    right, up = part.product.their_origin
    cos, sin = math.cos(math.radians(part.turn)), math.sin(math.radians(part.turn))
    x = layout.BOARD_RIGHT + part.at[0] + right * cos - up * sin
    y = layout.BOARD_END + part.at[1] + right * sin + up * cos
    return f"{x:.3f}mm", f"{y:.3f}mm"


def _csv(rows: Sequence[Sequence[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()
