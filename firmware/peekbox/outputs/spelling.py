"""Turns a finished reading into a cue for the motor."""

from peekbox import cues
from peekbox.assets import PULSES
from peekbox.engine import IMPOSSIBLE, WRONG, label
from peekbox.fishing import FIRST
from peekbox.performance import RESCUE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from peekbox.assets import Assets
    from peekbox.engine import Poll
    from peekbox.performance import Performance


class Spelling:
    def __init__(self, performance: "Performance", assets: "Assets", poll: "Poll") -> None:
        self._performance = performance
        self._assets = assets
        self._poll = poll

    def spell(self) -> str:
        performance = self._performance
        if performance.status == IMPOSSIBLE:
            return cues.DOUBT * 3
        candidate = performance.candidates[0]
        if performance.question:
            place, trait, _ = performance.question
            if trait != FIRST:  # That question is for the screen.
                return cues.DOUBT * 2
            return "/".join((cues.DOUBT * 2, cues.number(place + 1), self._code(candidate, place)))
        parts = [self._code(candidate, place) for place in range(performance.count)]
        if candidate >= WRONG:
            parts.insert(0, cues.DOUBT + " " + cues.number(candidate // WRONG))
        elif performance.stage == RESCUE or len(performance.candidates) > 1:
            parts.insert(0, cues.DOUBT)
        return "/".join(parts)

    def _code(self, candidate: int, place: int) -> str:
        self._poll()
        index = label(self._performance.table, candidate, place)
        return self._assets.rows(PULSES, index)[0].rstrip(b"\0").decode()
