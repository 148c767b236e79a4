"""The scene of a show: it turns each event into one of the evening's verbs, and gives a view."""

from peekbox import const, since
from peekbox.decode.engine import WAITING
from peekbox.inputs import commands
from peekbox.outputs import cues
from peekbox.outputs.view import DEFER, FOLLOW, INSIST, INTERRUPT
from peekbox.parts import SPELLING, WHERE, load
from peekbox.show import dialogs, pages, telling
from peekbox.show.dialogs import Dialog
from peekbox.show.evening import Evening
from peekbox.show.telling import AGAIN, IN_VIEW, RESULT
from peekbox.stored.sealed import Unreadable

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from peekbox.inputs.commands import Event
    from peekbox.inputs.sensor import Sensor
    from peekbox.outputs.view import View
    from peekbox.parts import Parts
    from peekbox.show.where import Where

# The states of the screen.
_LIT = const(0)
_BLANKED = const(1)  # Until it is asked for again.
_ASLEEP = const(2)  # Until the next press.
_WAKING = const(3)  # Lit by a finger that is still down.

_DIALOG_MS = const(30_000)  # A dialog that has had no tap for this long was opened by mistake.


class Show:
    """The `evening` has all that is known. This has the lock, the light and any open `dialog`.

    While a finger is down, the view is of the reading that its tap would give, which is `shown`.
    That is only ever provisional, and nothing is kept or felt until the press has been judged.
    """

    def __init__(self, parts: "Parts") -> None:
        self._parts = parts
        self._spell = load(SPELLING) if parts.config["spells"] else None
        self._where: "Where | None" = load(WHERE)() if parts.config["where"] else None
        self.evening = Evening(parts)
        self.dialog: "Dialog | None" = None
        self._pending: tuple[tuple[int, ...], ...] = ()
        self._lapsed = False  # Whether the next tap may be meant for a dialog that has lapsed.
        self._hidden: list[int] = parts.settings.values.get("hidden", [0, _LIT])  # As last saved.
        self._locked, self._screen = bool(self._hidden[0]), self._hidden[1]
        self._failures = parts.settings.failures
        self._idle_ms: int = parts.config["idle_seconds"] * 1000
        self._active_at = parts.port.ticks_ms()
        self._notice = "SETTINGS WERE LOST" if parts.settings.lost else parts.battery_level()
        # Each gives None if it does not apply now.
        self._commands: "dict[str, Callable[[], View | None]]" = {
            commands.DONE: self._done,
            commands.NEXT_PAGE: self._turn_page,
            commands.BLANK: self._blank,
            commands.UNDO: self._undo,
            commands.RESCUE: self._rescue,
            commands.CLEAR: self._clear,
            commands.LOCK: self._lock,
            commands.DECK: self._about_the_deck,
            commands.TRICK: self._ask_routine,
            commands.GONE: self._ask_gone,
            commands.NAMED: self._ask_named,
        }

    def begin(self, came_from: str) -> "View":
        """A restart in mid-entry loses answers, so the cue for it cannot be cut short."""
        if came_from:
            self._locked, self._screen = False, _LIT
            return self._view()
        cue = cues.POWER_ON + cues.WARNING * self._parts.settings.lost
        cue += self._routine_cue() + self._gone_cue()
        cue += cues.LOCK * self._locked + cues.TURN * (self._screen == _BLANKED)
        return self._view(cue, INSIST)

    def handle(self, event: "Event") -> "View | None":
        if self._locked and event.command != commands.LOCK:
            return self._view() if event.kind == commands.TOUCH else None
        self._pending, self._active_at = event.pending, event.at_ms
        self._failures = self._parts.settings.failures
        if self._screen == _ASLEEP:
            self._screen = _WAKING
        if event.kind == commands.TOUCH:
            return self._view()
        if event.kind == commands.TAP:
            self.dialog = self.dialog or self._awaited()
            view = self._answer(self.dialog, event) if self.dialog else self._tap(event)
        elif event.kind == commands.HOLD:
            view = self._hold(event.command)
        else:
            view = self._view("", FOLLOW)
        if self._screen == _WAKING:
            self._screen = _LIT
        self._lapsed = False
        return view or self._view(cues.REFUSED)

    def tick(self, now_ms: int) -> "View | None":
        if sensor := self.evening.sensor:
            sensor.tick(now_ms)
            if sensor.news and not self._pending:  # A card waits for the finger to lift.
                return self._sense(sensor, now_ms)
        if self.dialog and since(now_ms, self._active_at) >= _DIALOG_MS:
            self.dialog, self._lapsed = None, True
            return self._view(cues.UNDO, FOLLOW)
        if self._screen in (_LIT, _WAKING) and 0 < self._idle_ms <= since(now_ms, self._active_at):
            self._screen = _ASLEEP
            return self._view("", FOLLOW)
        return None

    def recover(self, again: bool) -> "View":
        """A finished reading stands, but an open one may have lost a tap."""
        reading = self.evening.reading
        lost = again or reading.under_way or (self._pending and not reading.finished)
        self._pending, self.dialog = (), None
        if lost:
            self.evening.forget()
            self._notice = "ERROR: ENTER AGAIN"
        return self._view(cues.FAILED, INSIST) if lost and not again else self._view()

    def retell(self, cue: str, manner: str) -> "View":
        return self._view(cue, manner)

    def may_save(self) -> bool:
        return not self.evening.reading.under_way

    # Taps, and cards at the sensor.

    def _tap(self, event: "Event") -> "View":
        evening, reading, buttons = self.evening, self.evening.reading, event.buttons
        cue = evening.tap(buttons, event.unsure or (self._lapsed and reading.finished))
        if cue is not None:
            return self._view(cue, FOLLOW, RESULT)
        place = self._page().first_spectator() + buttons[0] - 1
        spelt = self._parts.config["tap_to_spell"] and reading.settled and len(buttons) == 1
        spelt = spelt and place < reading.count
        if evening.note_tap(buttons, place if spelt else None):
            return self._view(spell=RESULT)
        if not spelt:
            return self._view(cues.REFUSED, DEFER if reading.finished else FOLLOW)
        evening.turn_to(pages.number_of(reading, pages.CARD) + place)
        return self._view(spell=IN_VIEW)

    def _sense(self, sensor: "Sensor", now_ms: int) -> "View":
        """Only a card wakes the screen, and only a card or a warning cuts the motor short."""
        answers, cue = sensor.take(self.evening.reading, self._locked)
        if answers and not cue and self.evening.note_tap((answers[-1] + 1,), None):
            return self._view(spell=RESULT)
        if not (answers and cue):
            return self._view(cue, INTERRUPT if cue else FOLLOW)
        self.evening.sense(answers)
        self.dialog, self._active_at = None, now_ms
        if self._screen == _ASLEEP:
            self._screen = _LIT
        return self._view(cue, spell=RESULT)

    # Holds.

    def _hold(self, command: str) -> "View | None":
        """In a dialog, its own hold moves it on, undo only cancels it, and any other ends it."""
        dialog = self.dialog
        if dialog and command == dialog.command:
            return self._ask(dialog.again())
        if command != commands.BLANK:
            self.dialog = None
        if dialog and command == commands.UNDO:
            return self._view(cues.UNDO)
        return self._commands[command]()

    def _done(self) -> "View | None":
        if self.evening.reading.finished:
            self.evening.note_done()
            if not self.evening.reading.sought:
                self.evening.turn_to(0)
            return self._view(spell=AGAIN)
        return self._view(spell=RESULT) if self.evening.finish() else None

    def _turn_page(self) -> "View | None":
        reading, page, step = self.evening.reading, self._page(), 1
        if reading.status == WAITING:
            return None
        by_tap, first = self._parts.config["tap_to_spell"], page.first_spectator()
        if by_tap and page.kind == pages.CARD and first + pages.PER_PAGE < page.total:
            step = first + pages.PER_PAGE - page.first  # The taps reach these six, so go past them.
        self.evening.turn_to(reading.page + step)
        moved_to = self._page().first_spectator()
        return self._view(cues.TURN + cues.number(moved_to + 1) * (by_tap and moved_to != first))

    def _about_the_deck(self) -> "View | None":
        reading = self.evening.reading
        if not (self.evening.routine.table.dealt and reading.settled) or reading.disturbed:
            return None
        self.evening.turn_to(pages.about_the_deck(reading))
        turns = 1 + pages.ABOUT_THE_DECK.index(self._page().kind)
        return self._view(cues.TURN * turns, spell=IN_VIEW)

    def _blank(self) -> "View":
        self._screen = _BLANKED if self._screen == _LIT else _LIT
        return self._view(cues.TURN)

    def _undo(self) -> "View | None":
        before = self.evening.reading
        if not self.evening.undo():
            return None
        if self.evening.reading.routine != before.routine:
            return self._announce_routine(cues.UNDO)
        return self._view(cues.UNDO + cues.GONE * (self.evening.reading.gone != before.gone))

    def _rescue(self) -> "View | None":
        reading = self.evening.reading
        if reading.status == WAITING:
            return None
        if reading.wanted or (reading.rescued and not self.evening.routine.table.dealt):
            return self._done()  # There is nothing more to suspect, so say the same again.
        self.evening.rescue()
        return self._view(spell=RESULT)

    def _clear(self) -> "View":
        disturbed, low = self.evening.reading.disturbed, self._parts.battery_warning()
        self.evening.clear()
        self._notice = "RESTACK THE DECK" if disturbed else low
        cue = cues.CLEAR + self._routine_cue() + cues.RESTACK * disturbed
        return self._view(cue + cues.LOW_BATTERY * bool(low))

    def _lock(self) -> "View":
        self._locked, self._pending = not self._locked, ()
        if self.evening.sensor:
            self.evening.sensor.listen_from(self._active_at, False)
        return self._view(cues.LOCK if self._locked else cues.UNLOCK)

    # Holds that open a dialog, and what comes of it.

    def _ask_routine(self) -> "View":
        routines = self._parts.config["routines"]
        return self._ask(Dialog(commands.TRICK, dialogs.ROUTINE, len(routines)))

    def _ask_gone(self) -> "View | None":
        if not self.evening.routine.table.dealt:
            return None
        if not self.evening.reading.settled:
            return self._ask(Dialog(commands.GONE, dialogs.CARD))
        choices, first = len(self._choices()), self._page().first_spectator()
        return self._ask(Dialog(commands.GONE, dialogs.SPECTATOR, choices, first))

    def _ask_named(self) -> "View | None":
        reading = self.evening.reading
        if not self.evening.routine.table.dealt or reading.status == WAITING:
            return None
        return self._ask(self._naming())

    def _awaited(self) -> "Dialog | None":
        """The dialog that a tap begins with no hold before it, because the view asks for one."""
        reading = self.evening.reading
        if self._where and self.evening.routine.config["where"] and not reading.wanted:
            return self._where.dialog(reading)
        return self._naming() if reading.wanted else None

    def _naming(self) -> Dialog:
        """The dialog for a named card, turned to the spectator whose card is wanted, if any is."""
        reading = self.evening.reading
        place = max(reading.wanted - 1, 0)
        first = place - place % pages.PER_PAGE
        return Dialog(commands.NAMED, dialogs.SPECTATOR, reading.count, first)

    def _ask(self, dialog: Dialog) -> "View":
        self.dialog = dialog
        return self._view(dialog.cue())

    def _answer(self, asked: Dialog, event: "Event") -> "View | None":
        clean = len(event.buttons) == 1 and not event.unsure  # A slow press may be a hold given up.
        dialog = asked.tapped(event.buttons[0]) if clean else None
        if asked.command == dialogs.WHERE:
            self.evening.note_tap(event.buttons, None)
        if not dialog:
            return None
        self.dialog = dialog if dialog.step == dialogs.CARD else None
        if self.dialog:
            return self._view(dialog.echo(asked), FOLLOW)
        if dialog.step == dialogs.CANCELLED:
            return self._view(cues.UNDO)
        if dialog.step == dialogs.ALL_BACK:
            return self._view(cues.BACK, spell=RESULT * self.evening.mark(()))
        if self._where and dialog.command == dialogs.WHERE:
            found = self._where.seek(dialog, self.evening.reading, self.evening.routine.table)
            if isinstance(found, str):
                return self._view(cues.REFUSED, notice=found)
            self.evening.seek(found)
            return self._view(spell=RESULT)
        labels = self.evening.routine.table.labels_named(dialog.card_name()) if dialog.card else ()
        if dialog.card and not labels:
            return self._view(cues.REFUSED, notice="NO SUCH CARD")
        if dialog.chosen is None:
            return self._mark(labels)
        if dialog.command == commands.GONE:
            return self._mark((self._choices()[dialog.chosen],))
        if dialog.command == commands.TRICK:
            return self._change_routine(dialog.chosen)
        self.evening.name_card(dialog.chosen, labels)
        return self._view(spell=RESULT)

    def _mark(self, copies: tuple[int, ...]) -> "View":
        """Mark a card as gone, or put it back if it is. A deck may hold several `copies` of it."""
        gone, routine = self.evening.reading.gone, self.evening.routine
        marked = [label for label in copies if label in gone]
        if marked:
            label, cue, words = marked[0], cues.BACK, " BACK"
            gone = tuple([each for each in gone if each != label])
        elif len(copies) > 1:
            return self._view(cues.REFUSED, notice="TWO SUCH CARDS")
        elif len(gone) >= routine.performance.may_be_gone:
            return self._view(cues.REFUSED, notice="TOO MANY GONE")
        else:
            label, cue, words = copies[0], cues.GONE, " GONE"
            gone += copies
        cue += "/" + routine.assets.pulses(label) + "/"
        notice = routine.table.name_of(label) + words
        return self._view(cue, spell=RESULT * self.evening.mark(gone), notice=notice)

    def _change_routine(self, index: int) -> "View":
        try:
            self.evening.change_routine(index)
        except Unreadable as error:
            return self._view(cues.FAILED, notice=error.args[0])
        return self._announce_routine("", RESULT)

    def _announce_routine(self, cue: str, spell: str = "") -> "View":
        number = self.evening.routine.index + 1
        self._notice = f"TRICK {number}"
        cue += cues.TRICK + cues.number(number) + " " + self._gone_cue()
        return self._view(cue, spell=spell)

    # Shared by those.

    def _routine_cue(self) -> str:
        """A reminder of which routine this is, unless it is the first."""
        index = self.evening.routine.index
        return cues.TRICK + cues.number(index + 1) + " " if index else ""

    def _gone_cue(self) -> str:
        """A reminder of how many cards are marked as gone, if any are."""
        gone = self.evening.reading.gone
        return cues.GONE + cues.number(len(gone)) + " " if gone else ""

    def _page(self) -> pages.Page:
        return pages.current(self.evening.reading, self.evening.routine.table.dealt)

    def _choices(self) -> bytes:
        """The cards that a button can point at: the spectators', or those that need mending."""
        page, reading = self._page(), self.evening.reading
        return page.labels if page.kind == pages.MEND else reading.hand()

    def _remember_hiding(self) -> None:
        """Save the lock and the darkness, so that a blip of the battery gives nothing away.

        A box that has only fallen asleep must still light up when it is next switched on.
        """
        screen = self._screen
        dark = screen == _BLANKED or (screen == _ASLEEP and self._locked)
        hidden = [int(self._locked), screen if dark else _LIT]
        if hidden != self._hidden:
            self._hidden = hidden
            self._parts.settings.set("hidden", hidden)
            self._parts.settings.save()

    def _view(
        self, cue: str = "", manner: str = INTERRUPT, spell: str = "", notice: str = ""
    ) -> "View":
        """All that there is to say now. A `notice` given here lasts only until the next view."""
        evening, sensor, fleeting = self.evening, self.evening.sensor, False
        reading, settings = evening.reading, self._parts.settings
        self._remember_hiding()
        if cue and settings.failures != self._failures:
            self._failures, cue, notice = settings.failures, cues.WARNING + cue, "NOT SAVED"
        spell = spell if reading.finished else ""
        if not (spell or self.dialog):  # What is spelt has to be what was really entered.
            for buttons in self._pending:
                if after := evening.after_tap(reading, buttons):
                    reading, fleeting = after, True
        if not reading.answers:
            notice = notice or (sensor.trouble if sensor else "") or self._notice
        elif sensor and sensor.shut and reading.status == WAITING:
            notice = notice or "NO SENSOR"
        if self.dialog:
            view = self.dialog.view(self._parts.config["routines"])
        else:
            view = telling.view_of(reading, evening.routine, fleeting, notice, self._locked)
        view.dark = self._screen in (_BLANKED, _ASLEEP)
        view.cue, view.manner, view.trouble = cue, manner, self._parts.link_trouble()
        if self._where and reading.sought and not self.dialog:
            self._where.tell(view, reading, not (notice or self._locked), bool(spell))
        elif spell and self._spell:
            self._spell(view, reading, spell)
        self.shown = reading
        return view
