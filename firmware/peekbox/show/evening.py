"""The one owner of what a show knows: its routine, its reading, and those that came before."""

from peekbox import const, since
from peekbox.decode.reading import Reading
from peekbox.outputs import cues
from peekbox.parts import INPUTS, load
from peekbox.show.routine import Routine
from peekbox.show.watch import Watch

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from peekbox.inputs.sensor import Sensor
    from peekbox.parts import Parts

_DEPTH = const(40)  # Steps that can be undone, which is more than the longest entry.
_MOST_DEALS = const(16)  # Each adds 10 ms to a rescue. Named cards find an older bad reset.
_STALE_MS = const(50_000)  # Answers about dealt cards never come this far apart in one group.


class Evening:
    """Anyone may look at `routine` and `reading`, but only the verbs here change them.

    The reading says which routine is open and which cards are gone, so undo covers those too. A
    verb that opens a routine may raise Unreadable, and then changes nothing.
    """

    def __init__(self, parts: "Parts") -> None:
        self._parts = parts
        for routine in parts.config["routines"]:  # Now, so that nothing is imported in mid-show.
            load(INPUTS[routine["input"]])
        self._now_ms = parts.port.ticks_ms
        self._answered_at = 0
        self._watch: "Watch | None" = None  # While the reading is finished.
        self._past: list[Reading] = []
        self._deals: dict[str, list[bytes]] = {}  # For each stack, the latest first.
        self._take_up(Routine(parts, parts.routine_index()))
        self.reading = self._cleared()

    # Entering answers.

    def after_tap(self, reading: Reading, buttons: tuple[int, ...]) -> "Reading | None":
        """What a tap would make of a reading, or None if it would be refused. Nothing changes."""
        performance = self.routine.performance
        if reading.question and buttons in ((1,), (2,)):
            return performance.reply(reading, buttons[0] == 1)
        if reading.finished:
            return None
        answers = self._input.tap(reading.answers or self.routine.untouched, buttons)
        return None if answers is None else performance.enter(reading, answers)

    def tap(self, buttons: tuple[int, ...], unsure: bool) -> "str | None":
        """Enter an answer or a reply, and give the cue that confirms it; or None to refuse it."""
        before = self.reading.answers or self.routine.untouched
        after = self.after_tap(self.reading, buttons)
        if not after:
            return None
        if self.reading.question:
            cue = cues.SYMBOLS[buttons[0] - 1]
            self._step(after)
            self.note_tap(buttons, None)
        elif len(after.answers) < len(before):
            cue = cues.UNDO
            self._take_back()
        else:
            new = [x for at, x in enumerate(after.answers) if at >= len(before) or x != before[at]]
            cue = "".join([cues.SYMBOLS[symbol] for symbol in new])
            self._answer(after)
        if unsure:
            self.reading = self.reading.but(unsure=buttons[0])
        return cue

    def sense(self, answers: bytes) -> None:
        """Enter the answers as the sensor has them: one more, or another in place of the last."""
        if len(answers) == len(self.reading.answers):
            self._take_back()
        self._answer(self.routine.performance.enter(self.reading, answers))

    def finish(self) -> bool:
        """Make the entry final. False if nothing has been entered that could be."""
        reading, answers = self.reading, self.reading.answers
        if not answers:
            reading, last = self._freshened(reading), (self._past or [reading])[-1]
            if last.routine != reading.routine and not self._stale():
                answers = self._carried(last)  # The heads were counted after done.
            if answers:  # Or else this is a new group, and all black.
                reading = reading.but(uncleared=True)
        answers = answers or self.routine.untouched
        if answers:
            self._step(self.routine.performance.finish(reading, answers))
            self._answered_at = self._now_ms()
        return bool(answers)

    # Watching a finished reading, in case it should have been cleared.

    def note_tap(self, buttons: tuple[int, ...], place: "int | None") -> bool:
        """Note a tap, which spelt the card in this `place` or none. True if it raises a doubt."""
        watch, now_ms = self._watch, self._now_ms()
        if not watch:
            return False
        watch.note(now_ms, place)
        if watch.late(now_ms):
            rival = watch.rival if watch.rival and not watch.rival.finished else self._cleared()
            watch.rival = self.after_tap(rival, buttons) or watch.rival
            self._answered_at = now_ms
        return bool(watch.rival and watch.rival.finished) and self.note_done()

    def note_done(self) -> bool:
        """Note what would have ended a new group's entry. True if it raises a doubt."""
        watch, reading = self._watch, self.reading
        if not watch or reading.uncleared or reading.rescued:
            return False
        if watch.suspicious(self._now_ms()):
            self._step(reading.but(uncleared=True, page=0))
        return self.reading.uncleared

    # Putting a reading right.

    def rescue(self) -> None:
        """Give up the reading, and look for what may have gone wrong."""
        self._step(self.routine.performance.rescue(self.reading, self._earlier_deals()))

    def name_card(self, place: int, labels: tuple[int, ...]) -> None:
        """The spectator in this place, from 0, says that their card is one of these labels."""
        performance = self.routine.performance
        self._step(performance.know(self.reading, place, labels, self._earlier_deals()))

    def mark(self, gone: tuple[int, ...]) -> bool:
        """Make these the cards that are gone. True if the answers had to be read again."""
        before = self.reading
        self._step(self.routine.performance.mark(self.reading, gone, self._earlier_deals()))
        return (self.reading.absent, self.reading.maybe_held) != (before.absent, before.maybe_held)

    def undo(self) -> bool:
        """Go back one step. False if there is none to go back to."""
        if not self._past:
            return False
        if self.reading.uncleared:  # The magician says that it is the same group.
            self._watch = None
        self._keep(self._past[-1].but(page=0))
        self._past.pop()
        self._answered_at = self._now_ms()
        return True

    # Moving on.

    def turn_to(self, page: int) -> None:
        """Show another page of the reading. That is no step, so undo passes over it."""
        self.reading = self.reading.but(page=page, sought=None)

    def seek(self, reading: Reading) -> None:
        """Go on to a reading with a `sought` card. The taps for that were no new group's."""
        self._watch = None
        self._step(reading)
        self.reading = reading

    def clear(self) -> None:
        """Make ready for the next group."""
        self._note_deal()
        (self._step if self.reading.answers else self._keep)(self._cleared())

    def forget(self) -> None:
        """Clear, so that it cannot be undone."""
        self._past = []
        self._keep(self._cleared())

    def change_routine(self, index: int) -> None:
        """Open another routine. It takes over an unfinished entry, if it asks the same thing."""
        before = self.reading
        self._note_deal()
        self._switch_to(index)
        reading = self._cleared()
        if self._watch and self.routine.table.dealt:
            # Its entry may have begun before the change, on a box that was not cleared.
            mixed = self._watch.suspicious(self._now_ms()) and not self._stale()
            reading, self._answered_at = reading.but(uncleared=mixed), self._now_ms()
        if before.under_way and (answers := self._carried(before)):
            reading = reading.but(unsure=before.unsure, uncleared=before.uncleared)
            reading = self.routine.performance.enter(reading, answers)
        if self.sensor:
            self.sensor.shut = bool(reading.answers)
        self._step(reading)

    def _carried(self, reading: Reading) -> bytes:
        """A reading's answers, fitted to this routine; or none, unless deck and signal match."""
        routine, answers = self.routine, reading.answers
        signal = self._parts.config["routines"][reading.routine]["signal"]
        if not (answers and signal and signal == routine.config["signal"]):
            return b""
        return (answers + routine.untouched[len(answers) :])[: routine.table.answers]

    def _answer(self, reading: Reading) -> None:
        """Go on to a reading with a new answer."""
        self._step(self._freshened(reading))
        self._answered_at = self._now_ms()

    def _freshened(self, reading: Reading) -> Reading:
        """After a long gap, any answers so far were another group's, and nothing else matters."""
        routine = self.routine
        if not (routine.table.dealt and self._stale()):
            return reading
        old = self.reading.answers
        return reading.but(uncleared=bool(old) and (reading.uncleared or old != routine.untouched))

    def _stale(self) -> bool:
        return since(self._now_ms(), self._answered_at) >= _STALE_MS

    def _take_back(self) -> None:
        """Drop the last answer, and nothing else that has been done since it was entered."""
        reading, past = self.reading, self._past
        while past and (past[-1].routine, past[-1].answers) == (reading.routine, reading.answers):
            past.pop()
        earlier = self.routine.performance.enter(reading, reading.answers[:-1])
        last = (past or [reading])[-1]
        if last.answers == earlier.answers and _setting(last) == _setting(reading):
            earlier = past.pop()  # This also drops any doubt about the press that entered it.
        self._keep(earlier)

    def _step(self, reading: Reading) -> None:
        """Go on to a reading. Once a new entry has begun, undo cannot reach the last group's."""
        past, before = self._past, self.reading
        if reading.sought:  # Only `seek` keeps it: after any other step it may be wrong.
            reading = reading.but(sought=None)
        if reading.answers and not before.answers and not (past and past[-1].under_way):
            past = []
        self._keep(reading)
        self._past = past[1 - _DEPTH :] + [before]

    def _keep(self, reading: Reading) -> None:
        """Make this the reading, and bring all that follows from it into line."""
        if reading.routine != self.routine.index:
            self._switch_to(reading.routine)
            if self.sensor:
                self.sensor.shut = reading.under_way  # Nothing was watching for its cards.
        reopened = self.reading.finished and not reading.finished
        if self.sensor and (reopened or not reading.answers):
            self.sensor.listen_from(self._now_ms(), not reading.answers)
        if not reading.finished:
            self._watch = None
        elif not self._watch or reading.answers != self.reading.answers:
            self._watch = Watch(self._now_ms(), reading.count)
        self._parts.settings.mark(self.routine.stack, reading.gone)
        self.reading = reading

    def _cleared(self) -> Reading:
        routine = self.routine
        return Reading().but(routine=routine.index, gone=self._parts.settings.gone(routine.stack))

    def _earlier_deals(self) -> list[bytes]:
        """The labels of each deal from this routine's stack, in the order that they were dealt."""
        return self._deals.get(self.routine.stack, [])

    def _note_deal(self) -> None:
        """Remember the cards that are going back on the deck, in case they go back wrong."""
        reading = self.reading
        if self.routine.table.dealt and reading.settled and not reading.disturbed:
            deal = reading.candidates[0].dealt(reading.count)
            others = [each for each in self._earlier_deals() if each != deal]
            self._deals[self.routine.stack] = [deal] + others[: _MOST_DEALS - 1]

    def _switch_to(self, index: int) -> None:
        self._take_up(Routine(self._parts, index))
        self._parts.choose_routine(index)
        self._parts.settings.save()  # So that a blip of the battery does not change trick.

    def _take_up(self, routine: Routine) -> None:
        self.routine = routine
        self._input: "Any" = load(INPUTS[routine.config["input"]])(self._parts, routine)
        self.sensor: "Sensor | None" = self._input if self._input.senses else None
        routine.performance.deck(self._parts.settings.gone(routine.stack))  # Not at the first tap.


def _setting(reading: Reading) -> object:
    """What taking back an answer must leave as it is."""
    return reading.routine, reading.gone, reading.uncleared
