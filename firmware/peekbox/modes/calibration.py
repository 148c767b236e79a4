"""Teaches the box its owner's cards: bare paper, no card, then three cards of each kind."""

from peekbox import assembly, cues
from peekbox.clock import since
from peekbox.drivers.tcs34725 import SATURATED, Tcs34725
from peekbox.inputs.palette import TINTED, Palette, is_grey, shade, slot
from peekbox.modes.mode import BACK, CHOOSE, Mode
from peekbox.sealed import Unreadable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from peekbox.app import App

_EACH = 3
_STEPS = 2 + 2 * _EACH
_SAMPLES = 12
_SILENT_MS = 500
_DIMMEST = 150  # In any channel, for paper. With fewer counts, a faint tint is lost in rounding.
_ALIKE = "CANNOT TELL APART"


class Calibration(Mode):
    """Button 3 measures and 6 leaves. Nothing is stored until every card reads as its kind."""

    def __init__(self, app: "App", routine: "dict[str, Any]", leave: "Callable[[], None]") -> None:
        super().__init__(app)
        self._routine = routine
        self._faces = routine["by"] == "colours"
        self._leave = leave
        self._chip = Tcs34725(app.port, 3)
        self._readings: list[list[int]] = []
        self._samples: "list[tuple[int, int, int]] | None" = None  # A list while measuring.
        self._record: "list[Any]" = []
        self._heard_at = 0
        self.trouble = self.outcome = ""
        try:
            table, assets = assembly.open_routine(app.port, routine)
            assets.close()
            self._names = table.section(b"S").decode().split("\0")
            app.feel(self._prompt()[1])
        except Unreadable as error:
            self._names = []
            self._finish(error.args[0])

    def press(self, button: int) -> None:
        if button == BACK or (button == CHOOSE and self.outcome):
            self._leave()
        elif self._samples is None and not self.outcome:
            if button == CHOOSE:
                self._measure(self._chip.gain if self._readings else 3)
            else:
                self.app.feel(self._prompt()[1])

    def draw(self) -> list[bytes]:
        message = self.app.canvas.message
        if self.outcome:
            detail = "NOTHING WAS CHANGED" if self.trouble else "BOTH KINDS READ WELL"
            return message(self.outcome, self.trouble, detail, "6 MENU")
        title = f"CALIBRATE {len(self._readings) + 1}/{_STEPS}"
        keys = "3 MEASURE   6 CANCEL" if self._samples is None else "MEASURING"
        return message(title, self._prompt()[0], self.trouble, keys)

    def tick(self, now_ms: int) -> None:
        chip, samples = self._chip, self._samples
        if len(self._readings) == _STEPS and not self.outcome:
            self._conclude()
        elif samples is None:
            return
        elif len(samples) == _SAMPLES:
            self._take(samples)
        elif chip.poll(now_ms):
            self._heard_at = now_ms
            # Paper sets the gain, with room left for the light to grow.
            if chip.clear < (SATURATED if self._readings else SATURATED * 7 // 8):
                samples.append((chip.red, chip.green, chip.blue))
            elif chip.gain and not self._readings:
                self._measure(chip.gain - 1)
            else:
                self._ask("TOO BRIGHT")
        elif since(now_ms, self._heard_at) > _SILENT_MS:
            self._ask("NO COLOUR SENSOR")

    def _prompt(self) -> tuple[str, str]:
        """What to put on the sensor, in words and in pulses."""
        step = len(self._readings)
        if step < 2:
            return ("PLAIN WHITE OF A CARD", "NO CARD ON THE SENSOR")[step], "." * (3 + step)
        kind, card = divmod(step - 2, _EACH)
        name = self._names[kind][:9].upper()
        return f"{name} {'FACE' if self._faces else 'BACK'} {card + 1} OF 3", cues.SYMBOLS[kind]

    def _measure(self, gain: int) -> None:
        self._chip.restart(gain)
        self._samples = []
        self._heard_at = self.app.port.ticks_ms()
        self.trouble = ""

    def _take(self, samples: list[tuple[int, int, int]]) -> None:
        readings = self._readings
        mean = [(sum(channel) + _SAMPLES // 2) // _SAMPLES for channel in zip(*samples)]
        levels = list(map(sum, samples))
        level = sum(mean)
        white = sum(readings[0]) if readings else level
        trouble = ""
        if not readings and min(mean) < _DIMMEST:
            trouble = "TOO DARK"
        elif max(levels) - min(levels) > white // 20:
            trouble = "HOLD IT STILL"
        elif len(readings) == 1 and 5 * level > white:
            trouble = "SHADE THE SENSOR"
        elif len(readings) > 1 and level < 3 * sum(readings[1]) // 2 + white // 16:
            trouble = "NO CARD SEEN"
        elif 10 * level > 11 * white:
            trouble = "BRIGHTER THAN WHITE"
        else:
            readings.append(mean)
        self._ask(trouble)

    def _ask(self, trouble: str) -> None:
        self._samples = None
        self.trouble = trouble
        if len(self._readings) < _STEPS:
            self.app.feel((cues.REFUSED + "/") * bool(trouble) + self._prompt()[1])
            self.app.redraw()

    def _conclude(self) -> None:
        """Over three ticks: learn one ink, learn the other, and try them on the six cards."""
        readings = self._readings
        record = self._record
        if not record:
            darkest = min(sum(readings[0]) * 7 // 16, min(map(sum, readings[2:])))
            record += [self._names, self._chip.gain, darkest, readings[0], readings[1]]
        if len(record) < 7:
            first = 2 + (len(record) - 5) * _EACH
            record.append(self._ink(readings[first : first + _EACH]))
            return
        one, other = record[5:]
        palette = Palette(record)
        read = [palette.kind(*reading) for reading in readings[2:]]
        if not (one or other) or (one and other and one[0] * other[0] + one[1] * other[1] > 46_000):
            self._finish(_ALIKE)  # Both black, or within 45 degrees on the colour wheel.
        elif self._faces and other and not one:
            self._finish("RED CARDS COME FIRST")
        elif read != [0] * _EACH + [1] * _EACH or (self._faces and (other or one[0] < 180)):
            self._finish(_ALIKE)
        else:
            self._store(record)
            self._finish("")

    def _ink(self, cards: list[list[int]]) -> list[int]:
        """Heavily inked cards count for most, as their tint is the least disturbed by noise."""
        x = y = dark = brightness = 0
        for red, green, blue in cards:
            light, card_x, card_y = shade(red, green, blue, self._readings[0])
            x += card_x * light >> 10
            y += card_y * light >> 10
            dark += 1024 - light
            brightness += light
        length = abs(x) + abs(y) + 1
        for _ in range(3):  # Newton's square root.
            length = max(1, (length + (x * x + y * y) // length) // 2)
        tint = length * 1024 // brightness
        if is_grey(brightness // _EACH, tint, 0):
            return []
        darkness = max(300, dark * 256 // length)
        # Faces differ in how much ink they show, and may mix two. Backs are all alike.
        if self._faces:
            limits = [TINTED, min(darkness, 450) * 5 // 4]
        else:
            limits = [max(TINTED, tint // 3), 3 * darkness]
        return [x * 256 // length, y * 256 // length] + limits

    def _store(self, record: "list[Any]") -> None:
        settings = self.app.settings
        kept = dict(settings.values.get("calibration", {}))
        if len(kept) > 9:  # Routines come and go, and the settings must stay small.
            used = [slot(each) for each in self.app.config["routines"] if "by" in each]
            kept = {key: kept[key] for key in used if key in kept}
        kept[slot(self._routine)] = record
        settings.set("calibration", kept)
        settings.save()  # Now: the owner may well switch off on seeing that it is done.

    def _finish(self, trouble: str) -> None:
        self.trouble = trouble
        self.outcome = "CALIBRATION FAILED" if trouble else "CALIBRATED"
        self.app.feel(cues.DOUBT * 3 if trouble else cues.CLEAR)
        self.app.redraw()
