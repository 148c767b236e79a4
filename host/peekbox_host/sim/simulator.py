"""A whole box: the shipped firmware, a bundle's files and models of the parts."""

from collections.abc import Iterable

from peekbox.controls import Controls
from peekbox.engine import WAITING
from peekbox.performance import OPEN
from peekbox.start import Box
from peekbox_host import reading
from peekbox_host.bundle import Bundle
from peekbox_host.sim.panel import WIDTH, Panel, Pixels
from peekbox_host.sim.port import Clock, FakePort

TAP_MS = 60
HOLD_MS = 900
LOCK_MS = 2100
GAP_MS = 60
_MENU_BUTTONS = (3, 4)


class Simulator:
    """It is switched off until `power_on`, so that a test can rig it first."""

    def __init__(self, bundle: Bundle, *, seed: int = 0, start_ms: int = 0) -> None:
        self.bundle = bundle
        self.clock = Clock(start_ms)
        self.port = FakePort(bundle.files, self.clock)
        self.panel: Panel | None = None
        self.box = Box(self.port)
        if display := self.port.config["display"]:
            self.panel = Panel(display["chip"], display["height"], seed)
            self.port.i2c.chips[display["addresses"][0]] = self.panel

    def power_on(self, *, menu: bool = False) -> "Simulator":
        """Start, or start again. Only the settings record outlives a power cut."""
        self.port.drive_motor(False)
        if self.panel:
            self.panel.power_on()
        self.box = Box(self.port)
        self.press(_MENU_BUTTONS if menu else (), 100)
        return self

    def advance(self, ms: float) -> None:
        """Run for at least this long. A tick that has begun is finished."""
        clock, step = self.clock, self.box.step
        until = clock.micros + 1000 * ms
        while clock.micros < until:
            step()

    def press(self, buttons: Iterable[int], ms: float = TAP_MS) -> None:
        """Close these buttons together, open them after `ms`, and let the box catch up."""
        for number in buttons:
            self.port.set_button(number, True)
            self.port.set_button(number, False, ms)
        self.advance(ms + GAP_MS + self.port.config["debounce_ms"])

    def settle(self) -> None:
        """Run until the motor has finished."""
        self.advance(GAP_MS)
        while self.box.app and self.box.app.motor and self.box.app.motor.busy:
            self.advance(GAP_MS)

    def pixels(self) -> Pixels:
        return self.panel.pixels() if self.panel else ((False,) * WIDTH,) * 64

    @property
    def controls(self) -> Controls | None:
        """None in the menu, or when the table is damaged."""
        scene = self.box.app.scene if self.box.app else None
        return scene if isinstance(scene, Controls) else None

    def result(self) -> reading.Result:
        """What `peekbox sim --json` prints."""
        if not self.controls:
            return {"status": WAITING, "candidates": [], "done": False}
        now = self.controls.performance
        names = [routine["name"] for routine in self.port.config["routines"]]
        chosen = self.box.app.settings.values.get("routine") if self.box.app else None
        trick = self.bundle.tricks[names.index(chosen) if chosen in names else 0]
        fields = reading.result(trick, now.table, now.status, now.candidates, now.count)
        return {**fields, "done": now.stage != OPEN}
