"""Decides what is spelt of a finished reading, and puts that into the motor's code.

What is spelt is a list of pairs. Each is a word from `_SIGNS` with a number, where 0 is none; or
"label" or "trait" with its number in the table. A phone's voice says the same list.
"""

from peekbox import const
from peekbox.decode.engine import DISTURBED, IMPOSSIBLE, MISSING
from peekbox.outputs import cues
from peekbox.show.telling import IN_VIEW, RESULT
from peekbox.stored.assets import TRAIT_PULSES

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from peekbox.decode.reading import Reading
    from peekbox.outputs.view import View

_SIGNS = {
    "doubt": cues.DOUBT + " ",  # Its number is that of any wrong answer.
    "ask": cues.DOUBT * 2 + "/",  # Its number is that of the spectator.
    "name": cues.DOUBT + " " + cues.NAMED,  # Have that spectator name their card.
    "uncleared": cues.DOUBT + " " + cues.CLEAR,
    "no match": cues.FAILED,
    "missing": cues.DOUBT + " " + cues.GONE,
    "restack": cues.DOUBT + " " + cues.RESTACK,
    "shuffled": cues.DOUBT + " " + cues.RESTACK,
}
_MENDING = {MISSING: "missing", DISTURBED: "shuffled"}


def spell(view: "View", reading: "Reading", how: str) -> None:
    """Set what the view has `said`, and add its pulses to the cue. `how` is from `telling`."""
    view.said = _said(view, reading, how)
    if how == RESULT and view.item is not None and not view.dark:
        view.cue += "/" + cues.DOUBT * 2  # The rest of the question is on the screen.
        return
    assert view.assets
    for word, number in view.said:
        if word in _SIGNS:
            pulses = (_SIGNS[word] + cues.number(number)).rstrip()
        elif word == "trait":
            pulses = view.assets.pulses(number, TRAIT_PULSES)
        else:
            pulses = view.assets.pulses(number)
        view.cue += "/" + pulses


def _said(view: "View", reading: "Reading", how: str) -> list[tuple[str, int]]:
    """Any doubt comes first, then the cards, and then how to mend the deck."""
    if reading.wanted:
        return [("name", reading.wanted)]
    if reading.status == IMPOSSIBLE:
        return [("no match", 0)]
    if question := reading.question:
        what = ("label", question.label) if question.trait is None else ("trait", question.trait)
        return [("ask", question.place + 1), what]
    if how == IN_VIEW:
        return [("doubt", 0)] * reading.doubtful + _labels(view.labels)
    candidate = reading.candidates[0]
    doubt = ("uncleared", 0) if reading.uncleared else ("doubt", candidate.wrong)
    said = [doubt] * reading.doubtful + _labels(reading.hand())
    if mishap := candidate.mishap:
        said += [(_MENDING.get(mishap.kind, "restack"), 0)] + _labels(mishap.labels)
    return said


def _labels(labels: bytes) -> list[tuple[str, int]]:
    return [("label", label) for label in labels]
