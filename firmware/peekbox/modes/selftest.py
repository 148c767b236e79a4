"""Checks every routine's files, the sensor and the battery, and each button as it is pressed."""

from peekbox import assembly, cues
from peekbox.gestures import BUTTONS, HOLD
from peekbox.modes.mode import Mode
from peekbox.sealed import Unreadable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from peekbox.app import App

_SENSOR_ADDRESS = 0x29


class SelfTest(Mode):
    """Every press is part of the test, so it takes a hold to leave."""

    def __init__(self, app: "App", leave: "Callable[[], None]") -> None:
        super().__init__(app)
        self._leave = leave
        self._pressed = 0
        self._fault = self._find_fault()
        self._battery = app.battery.level() if app.battery else ""

    def handle(self, event: int) -> None:
        if event < HOLD:
            self._pressed |= event & BUTTONS
        elif event & ~BUTTONS == HOLD:
            self._leave()
        super().handle(event)

    def press(self, button: int) -> None:
        verdict = "/" + (cues.DOUBT * 3 if self._fault else cues.CLEAR)
        self.app.feel(cues.number(button) + verdict * (self._pressed == BUTTONS))

    def draw(self) -> list[bytes]:
        marks = [str(at + 1) if self._pressed >> at & 1 else "_" for at in range(6)]
        verdict = "ALL WELL" if self._pressed == BUTTONS else "PRESS EACH BUTTON"
        return self.app.canvas.message(
            self._fault or verdict, " ".join(marks), self._battery, "HOLD ONE TO LEAVE"
        )

    def _find_fault(self) -> str:
        app = self.app
        for number, routine in enumerate(app.config["routines"], 1):
            try:
                assembly.open_routine(app.port, routine)[1].close()
            except Unreadable as error:
                return f"{number}: {error.args[0]}"
            if routine["input"] == "sensor" and not self._has_sensor():
                return "NO COLOUR SENSOR"
        return app.battery_warning()

    def _has_sensor(self) -> bool:
        try:
            bus = self.app.port.bus()
            bus.try_lock()
            try:
                bus.readfrom_into(_SENSOR_ADDRESS, bytearray(1))
            finally:
                bus.unlock()
        except (OSError, RuntimeError):
            return False
        return True
