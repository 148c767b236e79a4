"""Enters the cards that pass the colour sensor, and keeps them in step with the buttons."""

from peekbox import cues
from peekbox.clock import TICKS_MASK, since
from peekbox.drivers.tcs34725 import Tcs34725
from peekbox.inputs.palette import Palette, slot
from peekbox.inputs.passage import NOTHING, RETRACT, Passage
from peekbox.performance import OPEN
from peekbox.table import MISSED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from peekbox.app import App
    from peekbox.controls import Controls
    from peekbox.inputs.sequence import Sequence

_ABSENT = "NO COLOUR SENSOR"
_UNCALIBRATED = "SENSOR NOT CALIBRATED"
_COVERED = "SENSOR COVERED OR LIT"
_BLIND_MS = 150  # With no sample for this long, a card may have gone by unseen.
_COVERED_SAMPLES = 90


def fit(app: "App", routine: "dict[str, Any]", controls: "Controls", entry: "Sequence") -> None:
    record = app.settings.values.get("calibration", {}).get(slot(routine))
    # A deck file that now names its backs otherwise may mean them the other way round.
    fits = record and record[0] == controls.performance.table.section(b"S").decode().split("\0")
    controls.sense = Sensor(app, controls, entry, Palette(record) if fits else None).sense


class Sensor:
    def __init__(
        self, app: "App", controls: "Controls", entry: "Sequence", palette: "Palette | None"
    ) -> None:
        self._app = app
        self._controls = controls
        self._entry = entry
        self._chip = Tcs34725(app.port, palette.gain if palette else 0)
        self._passage = Passage(palette) if palette else None
        self._waiting: list[int] = []  # Cards that came while a finger was down.
        self._before = controls.performance.mark()
        self._after: "bytes | None" = None  # The answers as our last card left them.
        self._clears = controls.clears
        self._sampled_at = app.port.ticks_ms()
        self._fresh = self._voting = self._halted = False
        self._fault = self._displaced = ""

    def sense(self, now_ms: int) -> str:
        """One small step a tick: enter a card, or fetch, weigh or vote on a sample."""
        controls, gestures = self._controls, self._app.gestures
        pressed = gestures.down & ~gestures.ignored
        if self._clears != controls.clears:
            self._clears = controls.clears
            self._waiting.clear()
            if self._passage:
                self._passage.disregard()
        if self._waiting and not (pressed or controls.locked):
            return self._enter(self._waiting.pop(0))
        if self._fresh:
            self._fresh = False
            self._weigh(pressed)
            return ""
        if self._voting and self._passage:
            self._voting = False
            self._queue(self._passage.vote())
            return ""
        if (now_ms - self._sampled_at) & TICKS_MASK > _BLIND_MS:
            self._go_blind()
            if since(now_ms, self._sampled_at) > 3 * _BLIND_MS:
                self._announce(_ABSENT)
        if self._chip.poll(now_ms):
            self._sampled_at, self._fresh = now_ms, True
        return ""

    def _weigh(self, pressed: int) -> None:
        controls, passage = self._controls, self._passage
        if not passage:
            self._announce(_UNCALIBRATED)
            return
        performance = controls.performance
        if not (pressed or performance.answers):
            self._halted, controls.alert = False, ""
        # A finished entry takes no new card, but its last one may still have to be retracted.
        closed = not (pressed or passage.present) and performance.stage != OPEN
        if controls.locked or self._halted or closed:
            passage.disregard()
        self._queue(passage.see(self._chip))
        self._voting = passage.present > 0
        if passage.present > _COVERED_SAMPLES:
            self._announce(_COVERED)
        elif self._fault:
            self._announce("")

    def _queue(self, report: int) -> None:
        if report != NOTHING and len(self._waiting) < 32:  # No entry is longer.
            self._waiting.append(report)

    def _enter(self, report: int) -> str:
        controls, performance = self._controls, self._controls.performance
        if report == RETRACT:
            if performance.answers is not self._after:  # The buttons have had their say since.
                return ""
            performance.rewind(self._before)
        if not controls.listening():
            self._after = None
            return ""
        self._before = performance.mark()
        cue = self._entry.add(MISSED if report == RETRACT else report)
        self._after = performance.answers
        return cues.UNDO + cue if report == RETRACT else cue

    def _go_blind(self) -> None:
        """Nobody knows how many cards went by, so the rest of this entry is for the buttons."""
        performance = self._controls.performance
        if self._passage:
            self._passage.disregard()
            if not self._halted and performance.answers and performance.stage == OPEN:
                self._halted, self._controls.alert = True, "NO SENSOR"
                self._app.redraw()
                if not self._fault or self._fault == _COVERED:
                    self._warn()

    def _announce(self, fault: str) -> None:
        """Borrow the notice while there is a fault. Every clear writes another over it."""
        controls = self._controls
        if fault != self._fault and fault in (_ABSENT, _UNCALIBRATED) and not self._halted:
            self._warn()
        if controls.notice != self._fault or not self._fault:
            self._displaced = controls.notice
        self._fault = fault
        if controls.notice != (fault or self._displaced):
            controls.notice = fault or self._displaced
            self._app.redraw()

    def _warn(self) -> None:
        """Felt only: a loose wire must not light a sleeping panel, nor cut a spelling short."""
        if not self._controls.locked and self._controls.performance.stage == OPEN:
            self._app.feel(cues.DOUBT * 3)
