"""Boots a CircuitPython drive through its own code.py, on the stand-ins in circuitpython/."""

from pathlib import Path
from typing import NamedTuple

from peekbox_host import bundle
from peekbox_host.config.routine import Routine
from peekbox_host.config.show import make_show
from peekbox_host.sim.panel import Panel
from support import isolated, needs

STANDINS = Path(__file__).parent / "circuitpython"
PROGRAMS = ("code.txt", "code.py", "main.py", "main.txt")  # In the order of main.c.

_PROGRAM = """
import disguise, world
world.script = {script!r}
world.spend(0)
try:
    with open("code.py") as file:
        exec(file.read(), {{"__name__": "__main__"}})
except (KeyboardInterrupt, world.ReloadException) as error:
    print("ENDED BY", type(error).__name__)
"""


class Run(NamedTuple):
    looks: list  # The panel's pixels at each `look`.
    motor: list  # (level, ms) at each change.
    console: list
    panel: Panel


class Script:
    """What happens to the box, in order. Each call but `set` takes time."""

    def __init__(self, **world):
        self.ms, self.events = 0, []
        self.set(**world).wait(400)

    def set(self, **world):
        self.events += [(self.ms, name, value) for name, value in world.items()]
        return self

    def wait(self, ms):
        self.ms += ms
        return self

    def press(self, *buttons, ms=60):
        return self.set(closed=[9 + b for b in buttons]).wait(ms).set(closed=[]).wait(80)

    def tap(self, buttons):
        for button in buttons:
            self.press(button)
        return self

    def hold(self, button):
        return self.press(button, ms=900)

    def look(self):
        return self.set(say="LOOK")

    def replug_display(self):
        return self.set(say="POWER", addresses=[0x3C])

    def run(self, drive, panel=None, ending="ctrl-c"):
        program = _PROGRAM.format(script=[*self.events, (self.ms, "raise", ending)])
        output = isolated.run(
            [needs.micropython(), "-c", program],
            cwd=drive,
            env={"MICROPYPATH": str(STANDINS), "NVM": str(nvm_of(drive))},
            timeout=60,
        )
        return replay(output, panel)


def drive_files(*routines, **settings):
    show = make_show(*(Routine(**routine) for routine in routines), **settings)
    return bundle.on_board(bundle.build(show, "circuitpython"))


def nvm_of(drive):
    return drive.with_suffix(".nvm")


def replay(output, panel=None):
    run = Run([], [], [], panel or Panel())
    for line in output.decode(errors="replace").splitlines():
        match line.split():
            case ["I2C", _, *data]:
                run.panel.write(bytes.fromhex("".join(data)))
            case ["PIN", _, level, ms]:
                run.motor.append((int(level), int(ms)))
            case ["LOOK"]:
                run.looks.append(run.panel.pixels())
            case ["POWER"]:
                run.panel.power_on()
            case _:
                run.console.append(line)
    return run
