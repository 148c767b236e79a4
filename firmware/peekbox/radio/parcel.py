"""Packs a view for a Pico receiver, and unpacks it there.

Both ends have the same firmware and tables, or else they do not link, so this may change freely.
"""

import json
from binascii import hexlify, unhexlify

from peekbox import const
from peekbox.outputs.view import View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from peekbox.parts import Parts
    from peekbox.stored.assets import Assets


def write(view: View, turn: int, cue: str, parts: "Parts") -> bytes:
    """The state to send. `turn` and `cue` are the transmitter's, for the far motor."""
    words = view.body, view.title, view.short, view.trust, view.notice, view.lines
    symbols = len(view.answers), hexlify(view.tiles).decode(), hexlify(view.labels).decode()
    rest = view.assets and view.assets.routine, view.first, view.item, view.dark
    return json.dumps((turn, cue, words, symbols, rest), separators=(",", ":")).encode()


def read(state: bytes, assets_of: "Callable[[int], Assets]") -> tuple[View, int]:
    """The view that was sent, and its turn. `assets_of` opens a routine's pictures."""
    view = View("")
    turn, view.cue, words, (entered, tiles, labels), rest = json.loads(state)
    view.body, view.title, view.short, view.trust, view.notice, lines = words
    view.tiles, view.labels = unhexlify(tiles), unhexlify(labels)
    view.answers = view.tiles[:entered]
    routine, view.first, view.item, view.dark = rest
    view.lines, view.assets = tuple(lines), None if routine is None else assets_of(routine)
    return view, turn
