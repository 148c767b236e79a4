"""The menu, reached by holding 3 and 4 at power-on."""

import sys

from peekbox import assembly, cues
from peekbox.modes.mode import BACK, CHOOSE, NEXT, PREVIOUS, Mode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from peekbox.app import App

_ROUTINE = "ROUTINE"
_BRIGHTNESS = "BRIGHTNESS"
_STACK = "CHECK THE STACK"
_SELF_TEST = "SELF-TEST"
_CALIBRATE = "CALIBRATE SENSOR"


def _unload_modes() -> None:
    """A board then has their memory back as soon as nothing is using them."""
    if sys.implementation.name != "cpython" and "peekbox.modes" in sys.modules:
        for name in list(sys.modules):
            if name.startswith("peekbox.modes"):
                del sys.modules[name]
        delattr(sys.modules["peekbox"], "modes")


class Menu(Mode):
    """Buttons 1 and 2 move, 3 chooses or changes, and 6 starts the show."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._at = 0
        self._feel_routine()

    def press(self, button: int) -> None:
        if button in (NEXT, PREVIOUS):
            self._at = (self._at + (1 if button == NEXT else -1)) % len(self._items())
        elif button == CHOOSE:
            self._choose(self._items()[self._at])
        elif button == BACK:
            self.app.settings.save()
            self.app.finished = True
            _unload_modes()

    def draw(self) -> list[bytes]:
        app, items = self.app, self._items()
        item = items[self._at]
        value = assembly.current_routine(app)["title"]
        if item == _BRIGHTNESS and app.screen:
            value = "#" * app.screen.brightness + "." * (8 - app.screen.brightness)
        elif item == _SELF_TEST:
            value = ""
        verb = "CHANGE" if item in (_ROUTINE, _BRIGHTNESS) else "OPEN"
        title = f"{self._at + 1}/{len(items)} {item}"
        return app.canvas.message(title, value, f"1 NEXT   3 {verb}", "6 START THE SHOW")

    def _items(self) -> list[str]:
        items = [_ROUTINE]
        routine = assembly.current_routine(self.app)
        if self.app.screen:
            items += [_BRIGHTNESS] + [_STACK] * routine["dealt"]
        return items + [_SELF_TEST] + [_CALIBRATE] * (routine["input"] == "sensor")

    def _choose(self, item: str) -> None:
        app = self.app
        routine = assembly.current_routine(app)
        if item == _ROUTINE:
            routines = app.config["routines"]
            following = routines[(routines.index(routine) + 1) % len(routines)]
            app.settings.set("routine", following["name"])
            self._feel_routine()
        elif item == _BRIGHTNESS and app.screen:
            app.screen.brightness = app.screen.brightness % 8 + 1
            app.settings.set(
                "brightness", [app.screen.brightness, app.config["display"]["brightness"]]
            )
        elif item == _STACK:
            from peekbox.modes.stack import Stack

            opened = assembly.open_or_refuse(app, routine)
            if opened:
                app.enter(Stack(app, opened[0], opened[1], self._resume))
        elif item == _SELF_TEST:
            from peekbox.modes.selftest import SelfTest

            app.enter(SelfTest(app, self._resume))
        else:
            from peekbox.modes.calibration import Calibration

            app.enter(Calibration(app, routine, self._resume))

    def _resume(self) -> None:
        self.app.enter(self)
        _unload_modes()

    def _feel_routine(self) -> None:
        """Its number, for a box with no display."""
        routines = self.app.config["routines"]
        self.app.feel(cues.number(routines.index(assembly.current_routine(self.app)) + 1))
