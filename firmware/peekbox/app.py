"""Ticks the parts in order, and paces the loop."""

from peekbox.clock import since
from peekbox.gestures import HOLD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    from peekbox.battery import Battery
    from peekbox.canvas import Canvas
    from peekbox.gestures import Gestures
    from peekbox.outputs.motor import Motor
    from peekbox.outputs.screen import Screen
    from peekbox.ports import Port
    from peekbox.settings import Settings

    class Scene(Protocol):
        """What the box is doing: a show, the menu, a calibration."""

        def handle(self, event: int) -> None: ...
        def tick(self, now_ms: int) -> None: ...
        def draw(self) -> list[bytes]: ...
        def restful(self) -> bool: ...
        def recover(self, again: bool) -> None: ...


_QUIET_MS = 1500  # With no press for this long, there is time to save and to collect garbage.


class App:
    """`screen`, `motor` and `battery` stay None unless they are fitted."""

    scene: "Scene"
    canvas: "Canvas"

    def __init__(
        self, port: "Port", config: "dict[str, Any]", gestures: "Gestures", settings: "Settings"
    ) -> None:
        self.port = port
        self.config = config
        self.gestures = gestures
        self.settings = settings
        self.screen: "Screen | None" = None
        self.motor: "Motor | None" = None
        self.battery: "Battery | None" = None
        self.finished = False  # Set this to have the box assembled afresh.
        self.blanked = False
        self.hushed = False  # Whether the last press cut the motor short.
        self._idle_ms: int = config["idle_seconds"] * 1000
        self.wake()

    def enter(self, scene: "Scene") -> None:
        self.scene = scene
        self.wake()
        self.redraw()

    def wake(self) -> None:
        self._active_at = self.port.ticks_ms()
        self._asleep = self._tidied = False

    def redraw(self) -> None:
        if self.screen:
            self.screen.stale = True

    def feel(self, cue: str) -> None:
        """Play a cue in place of whatever the motor was saying."""
        if self.motor:
            self.motor.play(cue)

    def battery_warning(self) -> str:
        return self.battery.warning() if self.battery else ""

    def tick(self) -> None:
        gestures, motor, port = self.gestures, self.motor, self.port
        gestures.poll()
        if gestures.down and not gestures.events:
            gestures.tick(port.ticks_ms())
        while gestures.events:
            event = gestures.events.pop(0)
            if motor and event < HOLD:  # Any press silences the motor.
                self.hushed = motor.busy
                motor.close()
            self.scene.handle(event)
        now_ms = port.ticks_ms()
        self.scene.tick(now_ms)
        if self.screen:
            self.screen.tick(now_ms, self.scene, self.blanked or self._asleep)
        if motor and motor.busy:
            motor.tick(port.ticks_ms())
        elif not (self._asleep and self._tidied or gestures.events):
            self._rest()
        if not gestures.events:
            port.sleep_ms(3 if self._asleep else 1)

    def recover(self, again: bool) -> None:
        """Carry on after an error, as dark and as locked as before."""
        self.gestures.events.clear()
        self.scene.recover(again)
        if self.screen:
            self.screen.distrust(again)
        self._tidied = False

    def close(self) -> None:
        if self.motor:
            self.motor.close()
        if self.screen:
            self.screen.close()

    def _rest(self) -> None:
        quiet_ms = since(self.port.ticks_ms(), self._active_at)
        if quiet_ms >= _QUIET_MS:
            if not self._tidied:
                self._tidied = True
                if self.scene.restful():
                    self.settings.save()
                self.port.collect()  # Now, so that it need not happen in the middle of a tap.
            self._asleep |= 0 < self._idle_ms <= quiet_ms
