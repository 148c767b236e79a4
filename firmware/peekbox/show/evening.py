"""The one owner of what a show knows: its routine, its reading, and those that came before."""

from peekbox import const
from peekbox.decode.reading import Reading
from peekbox.outputs import cues
from peekbox.parts import INPUTS, load
from peekbox.show.routine import Routine

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from peekbox.inputs.sensor import Sensor
    from peekbox.parts import Parts

_DEPTH = const(40)  # Steps that can be undone, which is more than the longest entry.
_MOST_DEALS = const(64)


class Evening:
    """Anyone may look at `routine` and `reading`, but only the verbs here change them.

    The reading says which routine is open and which cards are gone, so undo covers those too. A
    verb that opens a routine may raise Unreadable, and then changes nothing.
    """

    def __init__(self, parts: "Parts") -> None:
        self._parts = parts
        for routine in parts.config["routines"]:  # Now, so that nothing is imported in mid-show.
            load(INPUTS[routine["input"]])
        self._past: list[Reading] = []
        self._deals: dict[str, list[bytes]] = {}  # For each stack, since power-on; latest first.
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
        elif len(after.answers) < len(before):
            cue = cues.UNDO
            self.undo()
        else:
            new = [x for at, x in enumerate(after.answers) if at >= len(before) or x != before[at]]
            cue = "".join([cues.SYMBOLS[symbol] for symbol in new])
            self._step(after)
        if unsure:
            self.reading = self.reading.but(unsure=buttons[0])
        return cue

    def sense(self, answers: bytes) -> None:
        """Enter the answers as the sensor has them: one more, or another in place of the last."""
        while len(self.reading.answers) >= len(answers):
            self.reading = self._past.pop()
        self._step(self.routine.performance.enter(self.reading, answers))

    def finish(self) -> bool:
        """Make the entry final. False if nothing has been entered that could be."""
        answers = self.reading.answers or self.routine.untouched
        if answers:
            self._step(self.routine.performance.finish(self.reading, answers))
        return bool(answers)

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
        absent = self.reading.absent
        self._step(self.routine.performance.mark(self.reading, gone, self._earlier_deals()))
        return self.reading.absent != absent

    def undo(self) -> bool:
        """Go back one step. False if there is none to go back to."""
        if not self._past:
            return False
        self._keep(self._past[-1].but(page=0))
        self._past.pop()
        return True

    # Moving on.

    def turn_to(self, page: int) -> None:
        """Show another page of the reading. That is no step, so undo passes over it."""
        self.reading = self.reading.but(page=page)

    def clear(self) -> None:
        """Make ready for the next group."""
        self._note_deal()
        (self._step if self.reading.answers else self._keep)(self._cleared())

    def forget(self) -> None:
        """Clear, so that it cannot be undone."""
        self._past = []
        self._keep(self._cleared())

    def change_routine(self, index: int) -> None:
        self._note_deal()
        self._switch_to(index)
        self._step(self._cleared())

    def _step(self, reading: Reading) -> None:
        """Go on to a reading. Once a new entry has begun, undo cannot reach the last group's."""
        past, before = self._past, self.reading
        if reading.answers and not before.answers and not (past and past[-1].under_way):
            past = []
        self._keep(reading)
        self._past = past[1 - _DEPTH :] + [before]

    def _keep(self, reading: Reading) -> None:
        """Make this the reading, and bring the routine, the sensor and the marks into line."""
        if reading.routine != self.routine.index:
            self._switch_to(reading.routine)
            if self.sensor:
                self.sensor.shut = reading.under_way  # Nothing was watching for its cards.
        reopened = self.reading.finished and not reading.finished
        if self.sensor and (reopened or not reading.answers):
            self.sensor.listen_from(self._parts.port.ticks_ms(), not reading.answers)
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
        if self.routine.table.dealt and reading.settled:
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
