"""Writes the state for the phone's page. docs/formats.md lists its keys."""

import json

from peekbox import const
from peekbox.radio.caption import Caption

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from peekbox.outputs.view import View
    from peekbox.parts import Parts

# The voice names these pages of the deck, known by their short titles, before their cards.
_PAGES = ("NEXT", "PUT BACK", "BOTTOM")


def write(view: "View", turn: int, cue: str, parts: "Parts") -> bytes:
    """The state to send. `turn` and `cue` are the transmitter's, for the far motor."""
    state = {name: value for name, value in Caption(view).__dict__.items() if value}
    state.update(turn=turn, cue=cue, beat=parts.config["radio"]["beat_ms"])
    if view.locked:
        state["locked"] = True
    if view.said:
        state["say"] = say(view)
    elif cue != view.cue:  # Like the cue, the words last the turn, as they may not have arrived.
        last = json.loads(parts.link().station.state or b"{}")
        if "say" in last and last["turn"] == turn:
            state["say"] = last["say"]
    return json.dumps(state, separators=(",", ":")).encode()


def say(view: "View") -> "list[object]":
    """What the view spells, as phrases for a voice. The host has their words in each language."""
    table: "Any" = view.table  # A view that spells no label may have none.
    said = view.said
    phrases: "list[object]" = []
    mark = "?" if said[0][0] == "ask" else ""
    for word, number in said:
        if word == "label":
            text = table.text(b"L", number) + mark
            phrases.append(text if table.dealt or table.adaptive else ["word", text])
        elif word == "trait":
            phrases.append(table.text(b"T", number))
        else:
            phrases.append([word, number] if number and (not mark or table.dealt) else word)
    if view.short in _PAGES:
        phrases.insert(1 if said[0][0] == "doubt" else 0, view.short.lower())
    return phrases
