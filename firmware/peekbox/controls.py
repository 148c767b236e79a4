"""The scene of a show: routes each gesture to the input or to a command."""

from peekbox import cues
from peekbox.engine import WAITING
from peekbox.gestures import BUTTONS, CHORD, HOLD, LIFT, LOCK_BUTTONS, TAP, first_button
from peekbox.performance import OPEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from peekbox.app import App
    from peekbox.inputs.sequence import Sequence
    from peekbox.inputs.six import Six
    from peekbox.outputs.spelling import Spelling
    from peekbox.performance import Performance
    from peekbox.views.reading import ReadingView


class Controls:
    """A tap acts at contact, and is taken back if it turns into a hold.

    So the screen follows at once, but nothing looks final or is felt until the finger lifts.
    """

    def __init__(self, app: "App", performance: "Performance", entry: "Six | Sequence") -> None:
        self.performance = performance
        self.locked = False
        self.clears = 0
        self.notice = ""  # Shown on a cleared box.
        self.alert = ""  # Shown in the middle of a sequence.
        # The optional parts, which `assembly` fits.
        self.view: "ReadingView | None" = None
        self.spelling: "Spelling | None" = None
        self.sense: "Callable[[int], str] | None" = None
        self._app = app
        self._input = entry
        self._mark = performance.mark()
        self._cue = ""
        self._cancelled = False  # The rest of this gesture is to be ignored.
        self._tentative = False

    def handle(self, event: int) -> None:
        kind, buttons = event & ~BUTTONS, event & BUTTONS
        if kind == TAP:
            self._mark = self.performance.mark()
            self._cue = ""
            self._cancelled = False
        if kind == HOLD:
            if buttons == LOCK_BUTTONS or not self.locked:
                self._cancel("")
                self._hold(buttons)
        elif self.locked:
            return
        elif kind == LIFT:
            self._confirm(self._cue, self._tentative)
            if self._tentative and self.performance.stage != OPEN:
                self._app.redraw()
            self._tentative = False
        else:
            self._app.wake()
            if not self._cancelled:
                self._tap(event, kind == CHORD or bool(buttons & (buttons - 1)))
                self._app.redraw()

    def tick(self, now_ms: int) -> None:
        if self.sense:
            cue = self.sense(now_ms)
            if cue:
                self._app.wake()
                self._app.redraw()
                self._confirm(cue, True)

    def listening(self) -> bool:
        """Whether a card at the sensor may be entered now."""
        gestures = self._app.gestures
        return (
            not self.locked and gestures.down == gestures.ignored and self.performance.stage == OPEN
        )

    def restful(self) -> bool:
        """Whether no entry is under way, so that the box may stop to save."""
        return self.performance.stage != OPEN or not self.performance.answers

    def draw(self) -> list[bytes]:
        assert self.view
        notice = self.alert if self.performance.answers else self.notice
        return self.view.draw(self._input.answers(), self._tentative, self.locked, notice)

    def recover(self, again: bool) -> None:
        """After an error. A finished reading stands, but an open one may have lost a tap."""
        self._cancelled = True
        self._cue = ""
        if again or self._tentative or not self.restful():
            self._clear()
            self.notice = "ERROR: ENTER AGAIN"
            if not again:
                self._app.feel(cues.DOUBT * 3)
        self._tentative = False

    def _tap(self, event: int, chord: bool) -> None:
        performance = self.performance
        asking = performance.question and performance.stage != OPEN
        if chord and (asking or not self._input.takes_chords):
            self._cancel(cues.REFUSED)  # A finger across two buttons: neither can be trusted.
            return
        if asking and event & 3:
            performance.reply(bool(event & 1))
            cue = cues.SYMBOLS[first_button(event)]
        else:
            cue = self._input.tap(event)
        if cue != cues.REFUSED:
            self._cue += cue
            self._tentative = True
        elif performance.stage == OPEN or not self._app.hushed:  # Else it only asked for quiet.
            self._cue = cue

    def _clear(self) -> None:
        self.performance.clear()
        self._mark = self.performance.mark()
        self.clears += 1
        self.alert = ""

    def _cancel(self, cue: str) -> None:
        self.performance.rewind(self._mark)
        self._cue = cue
        self._cancelled = True
        self._tentative = False

    def _hold(self, buttons: int) -> None:
        performance = self.performance
        button = first_button(buttons) + 1
        cue, spell = cues.PAGE, False
        if buttons == LOCK_BUTTONS:
            self.locked = not self.locked
            cue = cues.LOCK if self.locked else cues.UNLOCK
        elif button == 1 and self._input.answers():
            performance.finish(self._input.answers())
            cue, spell = "", True
        elif button == 2 and performance.status != WAITING:
            performance.page += 1
        elif button == 3:
            self._app.blanked = not self._app.blanked
        elif button == 4 and performance.undo():
            cue = cues.UNDO
        elif button == 5 and performance.status != WAITING:
            performance.rescue()
            cue, spell = "", True
        elif button == 6:
            self._clear()
            self.notice = self._app.battery_warning()
            cue = cues.CLEAR + (cues.LOW_BATTERY if self.notice else "")
        else:
            cue = cues.REFUSED
        self._app.wake()
        self._app.redraw()
        self._confirm(cue, spell)

    def _confirm(self, cue: str, spell: bool) -> None:
        if spell and self.spelling and self.performance.stage != OPEN:
            cue += "/" + self.spelling.spell()
        if cue:
            self._app.feel(cue)
