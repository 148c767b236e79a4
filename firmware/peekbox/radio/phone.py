"""Writes the state for the phone's page. docs/formats.md lists its keys."""

import json

from peekbox import const
from peekbox.radio.caption import Caption

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from peekbox.outputs.view import View
    from peekbox.parts import Parts


def write(view: "View", turn: int, cue: str, parts: "Parts") -> bytes:
    """The state to send. `turn` and `cue` are the transmitter's, for the far motor."""
    state = {name: value for name, value in Caption(view).__dict__.items() if value}
    state.update(turn=turn, cue=cue, beat=parts.config["radio"]["beat_ms"])
    return json.dumps(state, separators=(",", ":")).encode()
